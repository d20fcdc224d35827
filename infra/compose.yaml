# echo SITE=games.example.org > infra/.env
# docker compose -f infra/compose.yaml up -d --build
name: sixfold

services:
  sixfold:
    build:
      context: ..
      dockerfile: infra/Dockerfile
    # Otherwise `up` keeps the old image after an upgrade.
    pull_policy: build
    restart: unless-stopped
    environment:
      TRUST_PROXY: '1'
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on:
      sixfold:
        condition: service_healthy
    environment:
      SITE: ${SITE:?Set SITE in infra/.env to your domain, or to this machine's address on your network}
      UPSTREAM: sixfold:8080
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without this, all IPv6 visitors come from the gateway's address and share its rate limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6f:6c64:6::/64

volumes:
  data:
  certificates:
