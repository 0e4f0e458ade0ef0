package skak.engine.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.persistence.Embeddable;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.sql.Array;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.JdbcTypeCode;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an entity or embeddable, with the names that Hibernate gives them. The statements for whole batches
 * are generated from this, so a stored field is declared only in its class.
 */
public final class Columns<R> {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A field, which is either one column or embeds several. */
    private record Member(Field field, @Nullable Columns<?> embedded, boolean json) {}

    private final List<Member> members = new ArrayList<>();
    private final Map<String, String> typeByName = new LinkedHashMap<>();
    private final Constructor<?> constructor;

    public Columns(Class<R> type) {
        this(type, Set.of());
    }

    /** Leaves out the fields with these names, at any depth. Such columns can be bound, but not read. */
    Columns(Class<R> type, Set<String> omitted) {
        this(type, "%s", omitted);
    }

    private Columns(Class<R> type, String naming, Set<String> omitted) {
        constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        for (Field field : type.getDeclaredFields()) {
            boolean stored = !Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers());
            if (stored && !omitted.contains(field.getName())) {
                add(field, naming, omitted);
            }
        }
    }

    private void add(Field field, String naming, Set<String> omitted) {
        field.setAccessible(true);
        if (field.getType().isAnnotationPresent(Embeddable.class)) {
            EmbeddedColumnNaming own = field.getAnnotation(EmbeddedColumnNaming.class);
            Columns<?> embedded =
                    new Columns<>(field.getType(), own == null ? naming : naming.formatted(own.value()), omitted);
            members.add(new Member(field, embedded, false));
            typeByName.putAll(embedded.typeByName);
        } else {
            String name = field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
            members.add(new Member(field, null, isJson(field)));
            typeByName.put(naming.formatted(name), sqlType(field));
        }
    }

    private static boolean isJson(Field field) {
        return field.isAnnotationPresent(JdbcTypeCode.class);
    }

    private static String sqlType(Field field) {
        if (isJson(field)) {
            return "jsonb";
        }
        return switch (field.getType().getSimpleName()) {
            case "UUID" -> "uuid";
            case "Instant" -> "timestamptz";
            case "String" -> "text";
            case "boolean" -> "bool";
            case "int", "Integer" -> "int4";
            case "long", "Long" -> "int8";
            case "long[]" -> "int8[]";
            default -> throw new IllegalArgumentException("No SQL type for " + field);
        };
    }

    public int count() {
        return typeByName.size();
    }

    /** Formats each column's name, and joins the results with commas. */
    public String names(String format) {
        return typeByName.keySet().stream().map(format::formatted).collect(Collectors.joining(", "));
    }

    /**
     * Returns a query that yields the rows that {@link #bind} binds. Each column is an array of text, which is cheapest
     * for the driver. A sub-select hides the first array's length from the planner, which would otherwise plan every
     * small batch again.
     */
    public String select() {
        List<String> columns = new ArrayList<>();
        typeByName.forEach((name, type) -> {
            String array = columns.isEmpty() ? "(select ?::varchar[])" : "?::varchar[]";
            columns.add("unnest(" + array + ")::" + type + " as " + name);
        });
        return "select " + String.join(", ", columns);
    }

    /** Binds the parameters of {@link #select}, and returns the index of the next parameter. */
    public int bind(PreparedStatement statement, int first, List<R> rows) throws SQLException {
        @Nullable String[][] columns = new String[count()][rows.size()];
        try {
            for (int row = 0; row < rows.size(); row++) {
                write(rows.get(row), columns, 0, row);
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
        for (int column = 0; column < columns.length; column++) {
            statement.setObject(first + column, columns[column]);
        }
        return first + columns.length;
    }

    /**
     * Reads a record from the columns that {@link #names} lists. As in Hibernate, the record is null if all its columns
     * are.
     */
    public @Nullable Object read(ResultSet row, int first)
            throws SQLException, IOException, ReflectiveOperationException {
        @Nullable Object[] values = new Object[members.size()];
        boolean present = false;
        for (int index = 0, column = first; index < values.length; index++) {
            Member member = members.get(index);
            Columns<?> embedded = member.embedded();
            values[index] = embedded == null ? value(row, column, member) : embedded.read(row, column);
            column += embedded == null ? 1 : embedded.count();
            present |= values[index] != null;
        }
        return present ? constructor.newInstance(values) : null;
    }

    private void write(Object source, @Nullable String[][] columns, int first, int row) throws IllegalAccessException {
        int column = first;
        for (Member member : members) {
            Object value = member.field().get(source);
            Columns<?> embedded = member.embedded();
            if (value != null && embedded != null) {
                embedded.write(value, columns, column, row);
            } else if (value != null) {
                columns[column][row] = member.json() ? JSON.valueToTree(value).toString() : text(value);
            }
            column += embedded == null ? 1 : embedded.count();
        }
    }

    private static String text(Object value) {
        if (value instanceof long[] numbers) {
            return Arrays.toString(numbers).replace('[', '{').replace(']', '}');
        }
        return value.toString();
    }

    private static @Nullable Object value(ResultSet row, int column, Member member) throws SQLException, IOException {
        Class<?> type = member.field().getType();
        Object value = type == Instant.class ? row.getObject(column, OffsetDateTime.class) : row.getObject(column);
        if (value instanceof Array numbers) {
            return Stream.of((Long[]) numbers.getArray())
                    .mapToLong(number -> number)
                    .toArray();
        }
        if (value instanceof OffsetDateTime time) {
            return time.toInstant();
        }
        return value != null && member.json() ? JSON.readValue(value.toString(), type) : value;
    }
}
