# One Frontdesk with its store on a volume:
#   FRONTDESK_TOKEN=... docker compose -f Docker/compose.yaml up --build --detach
name: frontdesk

services:
  frontdesk:
    image: frontdesk
    pull_policy: build
    build:
      context: ..
      dockerfile: Docker/Dockerfile
    environment:
      FRONTDESK_TOKEN: ${FRONTDESK_TOKEN:?choose a token, for example with `openssl rand -hex 32`}
      # A proxy on the host arrives from the network's gateway, not from loopback.
      FRONTDESK_TRUSTED_PROXY: 172.16.80.1
    ports:
      # Only this machine may reach it: it is plain HTTP, and believes the gateway's X-Forwarded-For.
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      # SQLite spills large sorts here, as when a migration builds an index.
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # The addresses are fixed so that the gateway can be named. Docker's own choices start at 172.17.
        - subnet: 172.16.80.0/24
          gateway: 172.16.80.1

volumes:
  data:
