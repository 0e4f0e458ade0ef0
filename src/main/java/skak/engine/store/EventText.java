package skak.engine.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Fen;
import skak.chess.Position;
import skak.chess.Uci;
import skak.chess.Variant;
import skak.game.Actor;
import skak.game.Event;
import skak.game.Outcome;
import skak.game.PlayedMove;
import skak.game.Words;

/**
 * The stored form of a run of events: the FEN before the first event, and then one line per event. Fields are separated
 * by commas, and empty fields at the end of a line are omitted. Durations are in milliseconds, and instants are
 * milliseconds since 1970.
 *
 * <pre>
 * at, spent, White's total, Black's total, ply, uci, san,
 * type, actor, fen,
 * result, reason, ended by, flag's colour, flag's limit, ended at
 * </pre>
 *
 * A move has only the first seven fields, and its position is computed by replaying it. A FEN is stored after a
 * takeback, and where the migration to this form found no earlier event.
 */
final class EventText {
    private EventText() {}

    /** Returns a complete run, for the events that a game begins with. */
    static String run(List<Event> events) {
        return events.get(0).fen() + lines(events);
    }

    /** Returns the lines that these events append to a run. */
    static String lines(List<Event> events) {
        StringBuilder text = new StringBuilder();
        for (Event event : events) {
            text.append('\n');
            write(event, text);
            while (text.charAt(text.length() - 1) == ',') {
                text.setLength(text.length() - 1);
            }
        }
        return text.toString();
    }

    static List<Event> read(String run, int lastVersion, Variant variant) {
        List<String> lines = run.lines().toList();
        List<Event> events = new ArrayList<>();
        Position position = Fen.parse(lines.get(0), variant);
        for (String line : lines.subList(1, lines.size())) {
            Fields fields = new Fields(line);
            Instant at = Instant.ofEpochMilli(requireNonNull(fields.number()));
            Duration spent = Duration.ofMillis(requireNonNull(fields.number()));
            ByColor<Duration> left = readTotals(fields);
            PlayedMove move = readMove(fields);
            Event.Type type = Words.parse(Event.Type.class, requireNonNullElse(fields.word(), "moved"));
            Actor actor = Words.parseNullable(Actor.class, fields.word());
            String fen = fields.word();
            if (move != null && actor == null) {
                actor = Actor.of(position.turn());
            }
            if (fen != null) {
                position = Fen.parse(fen, variant);
            } else if (move != null) {
                position = position.play(Uci.read(position, move.uci()));
            }
            int version = lastVersion - (lines.size() - 2 - events.size());
            events.add(
                    new Event(version, type, at, actor, move, spent, Fen.write(position), left, readOutcome(fields)));
        }
        return events;
    }

    private static void write(Event event, StringBuilder line) {
        ByColor<Duration> left = event.left();
        add(line, event.at().toEpochMilli(), event.spent().toMillis());
        add(
                line,
                left == null ? null : left.white().toMillis(),
                left == null ? null : left.black().toMillis());

        PlayedMove move = event.move();
        if (move != null) {
            add(line, move.ply(), move.uci(), move.san());
            return;
        }
        add(line, null, null, null, Words.of(event.type()), Words.ofNullable(event.by()));
        add(line, event.type() == Event.Type.TAKEN_BACK ? event.fen() : "");

        OutcomeColumns end = OutcomeColumns.of(event.outcome());
        if (end != null) {
            add(line, end.result(), end.reason(), end.endedBy(), end.flagColor(), end.flagLimit());
            add(line, end.endedAt().toEpochMilli());
        }
    }

    private static void add(StringBuilder line, @Nullable Object... fields) {
        for (Object field : fields) {
            line.append(field == null ? "" : field).append(',');
        }
    }

    private static @Nullable ByColor<Duration> readTotals(Fields fields) {
        Long white = fields.number();
        Long black = fields.number();
        return white == null || black == null ? null : new ByColor<>(white, black).map(Duration::ofMillis);
    }

    private static @Nullable PlayedMove readMove(Fields fields) {
        Long ply = fields.number();
        String uci = fields.word();
        String san = fields.word();
        return ply == null ? null : new PlayedMove(ply.intValue(), requireNonNull(uci), requireNonNull(san));
    }

    private static @Nullable Outcome readOutcome(Fields fields) {
        String result = fields.word();
        return result == null
                ? null
                : new OutcomeColumns(
                                result,
                                requireNonNull(fields.word()),
                                fields.word(),
                                fields.word(),
                                fields.word(),
                                Instant.ofEpochMilli(requireNonNull(fields.number())))
                        .toOutcome();
    }

    /** Returns a line's fields one by one. An empty field is null. */
    private static final class Fields {
        private final String[] all;
        private int taken;

        Fields(String line) {
            all = line.split(",", -1);
        }

        @Nullable
        String word() {
            String field = taken < all.length ? all[taken++] : "";
            return field.isEmpty() ? null : field;
        }

        @Nullable
        Long number() {
            String field = word();
            return field == null ? null : Long.valueOf(field);
        }
    }
}
