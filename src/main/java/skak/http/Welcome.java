package skak.http;

import io.quarkus.vertx.http.HttpServer;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;
import skak.identity.Partners;

/** Logs the service's URLs once the port is open. */
@Singleton
class Welcome {
    private static final Logger LOG = Logger.getLogger("skak");

    void greet(@ObservesAsync HttpServerStart start, HttpServer server, Partners partners) {
        String host = start.options().getHost();
        String url = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.getPort();
        LOG.infof("Skák is ready at %s", url);
        LOG.infof("Play in a browser: %s/", url);
        String key = partners.allowAnonymousGames() ? "" : " -H \"Authorization: Bearer $PARTNER_KEY\"";
        LOG.infof("Create a game:     curl -X POST %s/v1/games%s", url, key);
        LOG.infof("Browse the API:    %s/q/swagger-ui", url);
    }
}
