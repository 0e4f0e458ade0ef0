package skak.store;

import io.agroal.api.AgroalDataSource;
import jakarta.inject.Singleton;

/** The connections to PostgreSQL. */
@Singleton
public class Pool {
    private final AgroalDataSource connections;

    Pool(AgroalDataSource connections) {
        this.connections = connections;
    }

    /** After the server has gone, each old connection would otherwise fail one more request once it is back. */
    public void discardConnections() {
        connections.flush(AgroalDataSource.FlushMode.GRACEFUL);
    }
}
