package skak.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows of one entity as parameters of a statement: an array for each column, which {@code unnest} turns back. */
final class Columns<R> {
    private record Column<R>(String name, String type, Function<R, @Nullable Object> value) {}

    private final List<Column<R>> columns = new ArrayList<>();

    Columns<R> add(String name, String type, Function<R, @Nullable Object> value) {
        columns.add(new Column<>(name, type, value));
        return this;
    }

    /** Adds the columns of an embedded part. Where the part is null, so are they. */
    <P> Columns<R> add(String prefix, Function<R, @Nullable P> part, Columns<P> ofPart) {
        for (Column<P> column : ofPart.columns) {
            add(prefix + column.name(), column.type(), row -> {
                P value = part.apply(row);
                return value == null ? null : column.value().apply(value);
            });
        }
        return this;
    }

    /** Each name put into the format, with commas between them. */
    String names(String format) {
        return columns.stream().map(column -> format.formatted(column.name())).collect(Collectors.joining(", "));
    }

    /** A query for the rows. Every value travels as text: the driver sends arrays of strings with the least work. */
    String select() {
        StringJoiner values = new StringJoiner(", ");
        for (Column<R> column : columns) {
            values.add("unnest(?::varchar[])::%s as %s".formatted(column.type(), column.name()));
        }
        return "select " + values;
    }

    /** Binds the parameters of {@link #select}, and gives the index of the next one. */
    int bind(PreparedStatement statement, int firstIndex, List<R> rows) throws SQLException {
        int index = firstIndex;
        for (Column<R> column : columns) {
            @Nullable String[] values = new String[rows.size()];
            Arrays.setAll(values, row -> Objects.toString(column.value().apply(rows.get(row)), null));
            statement.setObject(index++, values);
        }
        return index;
    }
}
