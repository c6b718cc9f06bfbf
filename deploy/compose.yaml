# docker compose -f deploy/compose.yaml up --build, then open http://localhost:8080/sudoku/
name: sudokud

# The gateway's own errors allow the same origins as the replicas.
x-origins: &origins
  SUDOKUD_CORS_ORIGINS: "${SUDOKUD_CORS_ORIGINS-*}"

x-replica: &replica
  build: ..
  environment: *origins
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 384m
  restart: unless-stopped
  # Above the drain's deadline.
  stop_grace_period: 25s

services:
  sudokud-1: *replica
  sudokud-2: *replica
  gateway:
    image: nginx:1.30-alpine
    ports: ["8080:8080"]
    # The image fills the origins into the template when it starts.
    environment:
      <<: *origins
      NGINX_ENVSUBST_OUTPUT_DIR: /tmp
    command: [nginx, -c, /tmp/nginx.conf, -g, "daemon off;"]
    volumes:
      - ./nginx.conf:/etc/nginx/templates/nginx.conf.template:ro
      # Batches wait here, in memory: room for eight of the largest.
      - { type: tmpfs, target: /tmp, tmpfs: { size: 260m } }
    read_only: true
    restart: unless-stopped
    depends_on:
      sudokud-1: { condition: service_healthy }
      sudokud-2: { condition: service_healthy }
