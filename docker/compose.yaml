# Copy example.env to .env in this folder, fill it in, then: docker compose up --build
name: rubric

x-rubric: &rubric
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://rubric:${POSTGRES_PASSWORD:?set it in docker/.env}@postgres/rubric
    REDIS_URL: redis://redis/0
  volumes:
    - data:/data

services:
  web:
    <<: *rubric
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  worker:
    <<: *rubric
    command: [celery, -A, rubric_site, worker]
    depends_on:
      web: {condition: service_healthy}  # which has run the migrations

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: rubric
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rubric]
      interval: 5s

  # Holds only the doorbell, so nothing is lost with it.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
