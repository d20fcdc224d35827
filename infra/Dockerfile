# From the top of the checkout: docker build -f infra/Dockerfile -t sixfold .

FROM node:22-bookworm-slim AS build
WORKDIR /build
COPY . .
RUN npm pack --silent
# The optional dependency is SQLite for an older Node.
RUN npm install --prefix /opt/sixfold --no-save --omit=optional ./sixfold-*.tgz
WORKDIR /opt/sixfold/node_modules/better-sqlite3
RUN rm -rf deps src prebuilds/darwin-* prebuilds/win32-* prebuilds/linuxmusl-*

FROM node:22-bookworm-slim
COPY --from=build /opt/sixfold /opt/sixfold
RUN install -d -o node -g node /data
ENV PATH=/opt/sixfold/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["sixfold"]
CMD ["serve"]
