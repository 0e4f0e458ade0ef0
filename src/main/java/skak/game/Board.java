package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Move;
import skak.chess.Position;
import skak.chess.San;
import skak.chess.Uci;

/** The present position, with as much of its past as the rules need. */
public record Board(Position position, @Nullable PlayedMove lastMove, Repetitions repetitions) {
    public static Board setUp(Position position) {
        return new Board(position, null, Repetitions.of(position.repetitionKey()));
    }

    /** The half-moves played in this game, whatever the start position's own counter said. */
    public int ply() {
        return lastMove == null ? 0 : lastMove.ply();
    }

    public Color turn() {
        return position.turn();
    }

    public String fen() {
        return Fen.write(position);
    }

    public Board play(Move move) {
        Position next = position.play(move);
        PlayedMove played = new PlayedMove(ply() + 1, Uci.write(position, move), San.write(position, move));
        return new Board(next, played, repetitions.then(next));
    }
}
