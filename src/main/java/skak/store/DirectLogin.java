package skak.store;

import static java.util.Objects.requireNonNull;

import io.quarkus.datasource.common.runtime.DataSourceUtil;
import io.quarkus.datasource.runtime.DataSourceRuntimeConfig;
import io.quarkus.datasource.runtime.DataSourcesRuntimeConfig;
import java.util.Map;
import java.util.Properties;

/** The driver's properties for a connection outside the pool: the pool's user, on the primary. */
final class DirectLogin {
    private DirectLogin() {}

    static Properties of(DataSourcesRuntimeConfig databases, Map<String, String> timeouts) {
        DataSourceRuntimeConfig database =
                requireNonNull(databases.dataSources().get(DataSourceUtil.DEFAULT_DATASOURCE_NAME));
        Properties login = new Properties();
        database.username().ifPresent(user -> login.put("user", user));
        database.password().ifPresent(password -> login.put("password", password));
        login.put("targetServerType", "primary");
        login.putAll(timeouts);
        return login;
    }
}
