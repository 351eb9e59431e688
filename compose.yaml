# Two webhook replicas on one PostgreSQL, behind a proxy that fetches its own certificate.
# Point a domain at this machine, fill in .env (see .env.example), then: docker compose up -d
name: fapai

services:
  db:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: fapai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that initialises a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fapai]
      interval: 5s
      retries: 12

  bot:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    env_file: .env
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?set it in .env}
      FAPAI_DATABASE_URL: postgresql://fapai@db/fapai
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env} # outside the URL, it needs no escaping
      FAPAI_WEBHOOK_URL: https://${FAPAI_DOMAIN:?set it in .env}/telegram
      FAPAI_APP_URL: https://${FAPAI_DOMAIN:?set it in .env}/table
      FAPAI_HOST: 0.0.0.0
      FAPAI_PORT: "8080"
    depends_on:
      db:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8080/healthz")
      interval: 15s
      timeout: 10s
      start_period: 30s

  proxy:
    image: caddy:2.11-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${FAPAI_DOMAIN:?set it in .env} {
        # /metrics stays inside the network.
        @public path /telegram /table /table/* /healthz /readyz
        handle @public {
          reverse_proxy {
            dynamic a bot 8080 {
              refresh 5s
            }
            lb_policy round_robin
            lb_try_duration 5s
          }
        }
        handle {
          respond 404
        }
      }

volumes:
  database:
  certificates:
