# docs/server.md has the steps. Every line of .env in this folder reaches each of Rubric's processes.
name: rubric

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # rotates, which the default does not

x-rubric: &rubric
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgresql://rubric:${POSTGRES_PASSWORD:?set it in docker/.env}@postgres:5432/rubric
    REDIS_URL: redis://redis:6379/0
    RUBRIC_URL: ${RUBRIC_URL:?set it in docker/.env}
  volumes:
    - data:/data
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  migrate:
    <<: *rubric
    command: [rubric, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *rubric
    command: [rubric, serve, --host, 0.0.0.0, --port, "8000", --workers, "${WEB_PROCESSES:-2}", --no-browser]
    ports:
      - 127.0.0.1:8000:8000  # for a proxy of your own, and for Prometheus
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *rubric
    command: [celery, --quiet, -A, rubric_site, worker, --without-mingle, --without-gossip]
    stop_grace_period: 1m  # to finish the calls that have been paid for
    healthcheck:
      test: [CMD-SHELL, 'celery -A rubric_site inspect ping --timeout 5 --destination "celery@$$(hostname)"']
      interval: 1m
      timeout: 30s
      start_period: 60s

  scheduler:
    <<: *rubric
    command: [rubric, scheduler]
    healthcheck:
      test: [CMD, rubric, scheduler, --check]
      interval: 1m
      timeout: 30s
      start_period: 60s

  proxy:
    <<: *service
    profiles: [https]
    image: caddy:2
    environment:
      RUBRIC_URL: ${RUBRIC_URL}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web: {condition: service_healthy}

  postgres:
    <<: *service
    image: postgres:15
    # By default PostgreSQL logs a statement that fails, and the values in it.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: rubric
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, rubric]
      interval: 5s
      start_period: 60s

  # Holds only the doorbell, so nothing is lost with it.
  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
      interval: 5s

volumes:
  certificates:
  data:
  postgres:
