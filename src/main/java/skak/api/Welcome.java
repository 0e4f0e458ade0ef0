package skak.api;

import org.jboss.logging.Logger;
import jakarta.inject.Singleton;
/** Says where to go, once the port is open. */
@Singleton
class Welcome {
    private static final Logger LOG = Logger.getLogger("skak");

    void greet(@jakarta.enterprise.event.ObservesAsync io.quarkus.vertx.http.HttpServerStart start) {
        String host = start.options().getHost();
        String url = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + start.options().getPort();
        LOG.infof("Skák is ready at %s", url);
        LOG.infof("Create a game:  curl -X POST %s/v1/games", url);
        LOG.infof("Browse the API: %s/q/swagger-ui", url);
    }
}
