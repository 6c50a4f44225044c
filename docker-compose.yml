# `docker compose up -d` runs one node on port 8000. Settings go in a file called .env, where
# COMPOSE_PROFILES can add `https`, `cluster` or both. docs/hosting.md has the lines to write.

x-settings: &settings
  THIEVES_HOST: 0.0.0.0
  THIEVES_PORT: "8000"
  THIEVES_DATABASE_URL: ${THIEVES_DATABASE_URL:-postgresql://thieves@postgres/thieves}
  PGPASSWORD: ${POSTGRES_PASSWORD:-thieves} # Outside the URL, it may hold any character.
  THIEVES_PUBLIC_URL: ${THIEVES_PUBLIC_URL:-${HTTPS_DOMAIN:+https://${HTTPS_DOMAIN}}}
  # Caddy's address is somewhere in the ranges from which Docker makes its networks.
  THIEVES_TRUSTED_PROXIES: ${THIEVES_TRUSTED_PROXIES:-${HTTPS_DOMAIN:+172.16.0.0/12,192.168.0.0/16}}

x-app: &app
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  env_file: [{ path: .env, required: false }]
  depends_on:
    postgres: { condition: service_healthy }

x-node: &node
  <<: *app
  profiles: [cluster]
  environment:
    <<: *settings
    THIEVES_REDIS_URL: ${THIEVES_REDIS_URL:-redis://valkey:6379}
    THIEVES_TRUSTED_PROXIES: "*" # A node has no published port, so only a proxy reaches it.

services:
  app:
    <<: *app
    environment: *settings
    ports: ["${LISTEN_ON:-127.0.0.1}:8000:8000"]
    deploy:
      replicas: ${APP_REPLICAS:-1}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: thieves
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-thieves}
    volumes: ["games:/var/lib/postgresql/data", "./deploy/postgres-ready.sh:/ready.sh:ro"]
    healthcheck:
      test: ["CMD", "sh", "/ready.sh"]
      interval: 3s
      retries: 20

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      HTTPS_DOMAIN: ${HTTPS_DOMAIN:-localhost}
      NODES: ${NODES:-app:8000}
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    ports: ["80:80", "443:443", "443:443/udp"]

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
      # A node that is started again may have a new address, so nginx keeps asking Docker's DNS.
      NODES: >-
        zone nodes 64k; resolver 127.0.0.11 valid=2s ipv6=off;
        server node1:8000 resolve; server node2:8000 resolve; server node3:8000 resolve;
    volumes: ["./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro"]
    ports: ["${LISTEN_ON:-127.0.0.1}:8080:80"]

volumes:
  games:
  certificates:
