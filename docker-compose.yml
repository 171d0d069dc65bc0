# Two servers behind nginx, sharing one Redis: see docs/deploy.md.
name: letreiro

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  environment:
    LETREIRO_REDIS: redis://redis:6379
    LETREIRO_TRUST_PROXY: ${LETREIRO_TRUST_PROXY:-1}
    # A name with no value is passed on only when it is set, in the shell or in .env.
    LETREIRO_PUBLIC_URL:
    LETREIRO_KEEP_DAYS:
    LETREIRO_STORE_LIMIT:
    LETREIRO_TIME_ZONE:
    LETREIRO_LOG_LEVEL:
  networks: [front, store]
  depends_on:
    redis: { condition: service_healthy }

services:
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ['${LETREIRO_PUBLISH:-8080}:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    networks: [front]
    # nginx looks the servers up once, so it restarts whenever Compose replaces one.
    depends_on:
      server-1: { condition: service_healthy, restart: true }
      server-2: { condition: service_healthy, restart: true }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/readyz']
      interval: 10s
      timeout: 5s

  server-1: *server
  server-2: *server

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # A guess is acknowledged only once it is on disk, and no room is dropped to make space.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ['rooms:/data']
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      timeout: 3s
      start_period: 60s

networks:
  front:
  store:
    internal: true

volumes:
  rooms:
