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
    ports:
      # Plain HTTP, so only this machine may reach it.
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

volumes:
  data:
