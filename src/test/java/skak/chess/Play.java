package skak.chess;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.regex.Pattern;

/** Shorthand for the tests. A FEN may be given as "start". */
final class Play {

    private static final Pattern BLANK = Pattern.compile(" ");

    private Play() {}

    static Position position(String fen) {
        return fen.equals("start") ? Position.initial() : Fen.parse(fen);
    }

    static Position chess960(String fen) {
        return Fen.parse(fen, Variant.CHESS960);
    }

    static Position after(String fen, String moves) {
        return after(position(fen), moves);
    }

    /** The position after moves with blanks between them. */
    static Position after(Position start, String moves) {
        Position position = start;
        for (String move : BLANK.splitAsStream(moves).toList()) {
            position = position.play(MoveText.read(position, move));
        }
        return position;
    }

    static String san(Position position, String text) {
        return San.write(position, MoveText.read(position, text));
    }

    static MoveRefusedException refusal(Position position, String text) {
        return assertThrows(MoveRefusedException.class, () -> MoveText.read(position, text));
    }
}
