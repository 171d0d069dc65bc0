# One server on the internet, with HTTPS: see docs/deploy.md.
#   LETREIRO_DOMAIN=letreiro.example.org docker compose -f docker-compose.public.yml up --build -d
name: letreiro-public

services:
  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      LETREIRO_DOMAIN: ${LETREIRO_DOMAIN:?give the domain name that points to this machine}
    # IPv4 only: Docker would relay IPv6 from one address of its own, and all would share its limits.
    ports: ['0.0.0.0:80:80', '0.0.0.0:443:443', '0.0.0.0:443:443/udp']
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    depends_on:
      server: { condition: service_healthy }

  # It publishes no port, so nobody can go around Caddy and forge an address.
  server:
    build: .
    restart: unless-stopped
    init: true
    environment:
      LETREIRO_PUBLIC_URL: https://${LETREIRO_DOMAIN}
      LETREIRO_TRUST_PROXY: 1
      # A name with no value is passed on only when it is set, in the shell or in .env.
      LETREIRO_KEEP_DAYS:
      LETREIRO_STORE_LIMIT:
      LETREIRO_TIME_ZONE:
      LETREIRO_LOG_LEVEL:
    volumes: ['rooms:/data']

volumes:
  certificates:
  rooms:
