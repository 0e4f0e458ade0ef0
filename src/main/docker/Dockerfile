# From the top of the project:
#   mvn -q package -DskipTests
#   docker build -f src/main/docker/Dockerfile -t skak .
FROM eclipse-temurin:17-jre

WORKDIR /opt/skak

# The libraries change least, so they get a layer of their own.
COPY target/quarkus-app/lib/ lib/
COPY target/quarkus-app/quarkus-run.jar target/quarkus-app/skak target/quarkus-app/*.options ./
COPY target/quarkus-app/quarkus/ quarkus/
COPY target/quarkus-app/app/ app/

# The archive of classes holds only for this Java. Making it runs the packaged PostgreSQL, which may be another platform's.
RUN sh skak prepare || echo "The image has no archive of classes, and starts more slowly."

# A number, so that Kubernetes can verify runAsNonRoot. This user can write nothing under /opt/skak.
USER 10001:10001

ENV QUARKUS_HTTP_HOST=0.0.0.0
EXPOSE 8080

# Games must outlive the container, so it does not start without a database. With exec, SIGTERM reaches Java.
CMD ["sh", "-c", ": \"${QUARKUS_DATASOURCE_JDBC_URL:?set it to the JDBC URL of a PostgreSQL database}\" && exec sh skak -XX:MaxRAMPercentage=75 -XX:+ExitOnOutOfMemoryError"]
