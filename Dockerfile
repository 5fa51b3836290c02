FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOUSERULES_HOST=0.0.0.0 HOUSERULES_PORT=8080 HOUSERULES_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HOUSERULES_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js", "serve"]
