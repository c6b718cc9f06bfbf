# docker compose -f deploy/compose.yaml up --build, then open http://localhost:8080/sudoku/
name: sudokud

x-replica: &replica
  build: ..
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
    image: nginx:1.28-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    read_only: true
    tmpfs: [/tmp]
    restart: unless-stopped
    depends_on:
      # nginx looks the names up when it starts, so it restarts when a replica is replaced.
      sudokud-1: { condition: service_healthy, restart: true }
      sudokud-2: { condition: service_healthy, restart: true }
