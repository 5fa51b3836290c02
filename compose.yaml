# Two nodes behind one address. Set POSTGRES_PASSWORD (letters and digits), then: docker compose up
# Needs Docker Compose 2.23.1 or later, for the Caddyfile that is written inline under "configs".
name: houserules

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://houserules:${POSTGRES_PASSWORD:?Choose a password for the database}@postgres/houserules
    REDIS_URL: redis://redis
    HOUSERULES_PROXIES: "1"
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node-1: *node
  node-2: *node

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "8080:8080"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    depends_on: [node-1, node-2]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: houserules
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, houserules]
      interval: 2s
      retries: 30

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --save, ""]

configs:
  caddyfile:
    content: |
      :8080 {
        respond /metrics 404
        reverse_proxy node-1:8080 node-2:8080 {
          lb_try_duration 5s
          health_uri /healthz
          health_interval 2s
        }
      }

volumes:
  rooms:
