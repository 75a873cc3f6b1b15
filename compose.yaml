# Word Hunt on PostgreSQL. Put the tokens and POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://wordhunt:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@database/wordhunt?sslmode=disable
      HTTP_ADDR: ":8080"
    ports:
      - "127.0.0.1:8080:8080"
      # With HTTPS_ADDR=:443 and HUNT_PUBLIC_URL in .env:
      # - "443:443"
    volumes:
      - bot:/data # keeps the certificate
    stop_grace_period: 1m
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordhunt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=wordhunt"]
      interval: 2s
      retries: 30

volumes:
  bot:
  database:
