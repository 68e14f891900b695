# Two replicas on one PostgreSQL database, behind nginx:
#   FRONTDESK_TOKEN=... POSTGRES_PASSWORD=... docker compose -f Docker/compose.replicas.yaml up --build --detach
name: frontdesk-replicas

x-replica: &replica
  build:
    context: ..
    dockerfile: Docker/Dockerfile
  environment:
    FRONTDESK_TOKEN: ${FRONTDESK_TOKEN:?choose a token, for example with `openssl rand -hex 32`}
    FRONTDESK_STORE: postgres://frontdesk@database/frontdesk
    FRONTDESK_TRUSTED_PROXY: &proxy-address 172.16.81.2
    # libpq reads this itself, so the password needs no URL escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database}
  depends_on:
    database:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

# nginx looks the replicas' addresses up only when it starts, so it restarts when they are replaced.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  database:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: frontdesk
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, because the temporary server that sets up a new volume answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=frontdesk]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  replica-1: *replica
  replica-2: *replica

  proxy:
    image: nginx:stable
    depends_on:
      replica-1: *upstream
      replica-2: *upstream
    networks:
      default:
        ipv4_address: *proxy-address
    ports:
      # Only this machine may reach it: it is plain HTTP, and believes the gateway's X-Forwarded-For.
      - 127.0.0.1:8080:8080
    volumes:
      - ./replicas.nginx.conf:/etc/nginx/conf.d/default.conf:ro
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # The addresses are fixed so that the replicas can name the proxy, and replicas.nginx.conf the gateway.
        - subnet: 172.16.81.0/24
          gateway: 172.16.81.1
          # The other containers start first, and must not be given the proxy's address.
          ip_range: 172.16.81.128/25

volumes:
  database:
