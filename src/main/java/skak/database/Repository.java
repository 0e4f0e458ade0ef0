package skak.database;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.persistence.LockModeType;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.hibernate.Timeouts;
import org.hibernate.jpa.SpecHints;
import org.hibernate.query.NativeQuery;

/**
 * A Panache repository with the query helpers that our repositories share. As in Panache, parameters are {@code ?1},
 * {@code ?2} and so on.
 */
public interface Repository<E, K> extends PanacheRepositoryBase<E, K> {
    /** Runs native SQL. A collection of ids is bound as an array, and a duration as milliseconds. */
    default <T> List<T> rows(Class<T> type, String sql, Object... parameters) {
        // If Hibernate is told the type of a plain value, it never finds the query's cached plan, and caches another
        // each time.
        Class<?> declared = type.getPackageName().startsWith("java.") && !type.isArray() ? Object.class : type;
        NativeQuery<?> query = getSession().createNativeQuery(sql, declared);
        for (int index = 0; index < parameters.length; index++) {
            Object value = parameters[index] instanceof Duration time ? time.toMillis() : parameters[index];
            query.setParameter(index + 1, value instanceof Collection<?> ids ? ids.toArray(new UUID[0]) : value);
        }
        return query.getResultList().stream().map(type::cast).toList();
    }

    /** Like {@link #rows}, for a statement that returns one row. */
    default <T> T row(Class<T> type, String sql, Object... parameters) {
        return rows(type, sql, parameters).get(0);
    }

    /**
     * Finds entities, ordered by id. The ids are bound as one array, because HQL's {@code in} would make a new
     * statement for each number of ids.
     */
    default PanacheQuery<E> byIds(Collection<UUID> ids) {
        return find(
                "where cast(sql('? = any(?)', id(this), :ids) as Boolean) order by id(this)",
                Map.of("ids", ids.toArray(UUID[]::new)));
    }

    static <T> List<T> first(int most, PanacheQuery<T> query) {
        return query.range(0, most - 1).list();
    }

    static <T> List<T> locked(PanacheQuery<T> query) {
        return query.withLock(LockModeType.PESSIMISTIC_WRITE).list();
    }

    /** Locks the rows that are free, and leaves out the others. */
    static <T> List<T> lockedIfFree(PanacheQuery<T> query) {
        return locked(query.withHint(SpecHints.HINT_SPEC_LOCK_TIMEOUT, Timeouts.SKIP_LOCKED_MILLI));
    }

    /**
     * Throws if a committed statement has a warning. When the wait for a synchronous standby is cancelled, PostgreSQL
     * reports success with a warning, although a failover could still lose the commit. Our statements cause no other
     * warnings, so any warning means that the outcome is unknown.
     */
    static void requireAcknowledged(Statement statement) throws SQLException {
        for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
            if (String.valueOf(warning.getSQLState()).startsWith("01")) {
                throw new SQLException("A commit was not acknowledged: " + warning.getMessage(), "40003");
            }
        }
    }
}
