# A desk on the internet, behind Caddy. The log has the link that sets it up in a browser:
#   DOMAIN=desk.example.com docker compose -f Docker/compose.https.yaml up --build
name: frontdesk-https

services:
  frontdesk:
    image: frontdesk
    pull_policy: build
    build:
      context: ..
      dockerfile: Docker/Dockerfile
    environment:
      FRONTDESK_SETUP: "true"
      FRONTDESK_PUBLIC_URL: https://${DOMAIN:?give the domain name that points at this machine}
      FRONTDESK_BACKUP_DIR: /data/backups
      FRONTDESK_TRUSTED_PROXY: &proxy-address 172.16.82.2
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      # SQLite spills large sorts here, as when a migration builds an index.
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    networks:
      default:
        ipv4_address: *proxy-address
    ports:
      # IPv4 only: Docker would hand over every IPv6 guest with its own address, and they would share one rate limit.
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # The addresses are fixed so that Frontdesk can name the proxy.
        - subnet: 172.16.82.0/24
          gateway: 172.16.82.1
          ip_range: 172.16.82.128/25

volumes:
  data:
  certificates:
