# Two webhook replicas on one PostgreSQL, behind a proxy that fetches its own certificate.
# Point a domain at this machine, fill in .env (see .env.example), then: docker compose up -d
# docs/hosting.md has the lines for a backup, a restore and an upgrade.
name: fapai

services:
  db:
    image: postgres:17-alpine # the Dockerfile's client has the same major version
    restart: unless-stopped
    # Only containers that mount its socket can reach it, so it needs no password.
    network_mode: none
    environment:
      POSTGRES_USER: fapai
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the server that initialises a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fapai]
      interval: 5s
      retries: 12

  bot:
    build: .
    pull_policy: build # or `up` would keep the old image after an upgrade
    restart: unless-stopped
    deploy:
      replicas: 2
    volumes:
      - socket:/var/run/postgresql
    extra_hosts: &this-machine
      - host.docker.internal:host-gateway # for FAPAI_PROXY, as 127.0.0.1 is the container
    env_file: .env
    environment: &settings
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?set it in .env}
      FAPAI_DATABASE_URL: postgresql://fapai@/fapai?host=/var/run/postgresql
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

  # One command, with its files in ./backups: docker compose run --rm admin backup FILE
  admin:
    profiles: [admin]
    image: ${COMPOSE_PROJECT_NAME}-bot # the one that the replicas run
    pull_policy: never
    user: root # Docker makes ./backups for root
    working_dir: /backups
    command: [--help]
    volumes:
      - socket:/var/run/postgresql
      - ./backups:/backups
    extra_hosts: *this-machine
    env_file: .env
    environment: *settings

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
      (replicas) {
        dynamic a bot 8080 {
          refresh 5s
        }
        lb_policy round_robin
        transport http {
          # Less than the 9 s after which the page gives up. An open socket has no limit.
          response_header_timeout 5s
        }
      }
      ${FAPAI_DOMAIN:?set it in .env} {
        # /metrics stays inside the network.
        @public path /telegram /table /table/* /healthz /readyz
        handle @public {
          reverse_proxy {
            import replicas
            # A replica that fails is left out for this long. A page's request goes to the
            # other at once, and Telegram sends an update again by itself.
            fail_duration 30s
            lb_retries 1
          }
        }
        handle {
          respond 404
        }
        # Anyone's malformed request counts as a replica's failure, so with all out, try them all.
        handle_errors 503 {
          reverse_proxy {
            import replicas
            lb_try_duration 8s
          }
        }
      }

volumes:
  database:
  socket:
  certificates:
