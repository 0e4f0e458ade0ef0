# From the top of the project:
#   mvn -q package -DskipTests
#   POSTGRES_PASSWORD=... docker compose -f src/main/docker/compose.yaml up --build
name: skak

services:
  skak:
    build:
      context: ../../..
      dockerfile: src/main/docker/Dockerfile
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/skak
      QUARKUS_DATASOURCE_USERNAME: skak
      QUARKUS_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    ports:
      - "127.0.0.1:8080:8080"
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: skak
      POSTGRES_USER: skak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while the image sets up a new database, a temporary server already answers on the Unix socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=skak"]
      interval: 2s
      retries: 60
    restart: unless-stopped

volumes:
  games:
