# SITE=games.example.org docker compose -f infra/compose.yaml up -d
name: sixfold

services:
  sixfold:
    build:
      context: ..
      dockerfile: infra/Dockerfile
    restart: unless-stopped
    environment:
      TRUST_PROXY: '1'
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
      SITE: ${SITE:?Set SITE to your domain, or to this machine's address on your network}
      UPSTREAM: sixfold:8080
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
