# One node on port 8000:       docker compose up -d
# Three nodes on port 8080:    docker compose --profile cluster up -d proxy
# Settings go in a file called .env; docs/hosting.md lists them.

x-settings: &settings
  THIEVES_DATABASE_URL: postgresql://thieves:${POSTGRES_PASSWORD:-thieves}@postgres/thieves
  THIEVES_PUBLIC_URL: ${THIEVES_PUBLIC_URL:-}
  THIEVES_TRUSTED_PROXIES: ${THIEVES_TRUSTED_PROXIES:-}

x-app: &app
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres: { condition: service_healthy }

x-node: &node
  <<: *app
  profiles: [cluster]
  environment:
    <<: *settings
    THIEVES_REDIS_URL: redis://valkey:6379
    THIEVES_TRUSTED_PROXIES: "*" # A node has no published port, so only the proxy reaches it.

services:
  app:
    <<: *app
    environment: *settings
    ports: ["${LISTEN_ON:-127.0.0.1}:8000:8000"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: thieves
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-thieves}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "thieves"]
      interval: 3s
      retries: 20

  node1: *node
  node2: *node
  node3: *node

  valkey:
    image: valkey/valkey:8
    profiles: [cluster]
    restart: unless-stopped
    command: ["valkey-server", "--save", ""]

  proxy:
    image: nginx:stable
    profiles: [cluster]
    restart: unless-stopped
    depends_on: [node1, node2, node3, valkey]
    environment:
      LISTEN: "80"
      NODES: "server node1:8000; server node2:8000; server node3:8000;"
    volumes: ["./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro"]
    ports: ["${LISTEN_ON:-127.0.0.1}:8080:80"]

volumes:
  games:
