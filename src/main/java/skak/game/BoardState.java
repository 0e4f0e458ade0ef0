package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Move;
import skak.chess.Position;
import skak.chess.San;
import skak.chess.Uci;
import skak.chess.mate.MateProof;

/**
 * The present position, with as much of its past as the rules need.
 *
 * @param fen the position's FEN, which a move's event, row and response all need
 */
public record BoardState(
        Position position, String fen, @Nullable PlayedMove lastMove, Repetitions repetitions) {
    public BoardState(Position position, @Nullable PlayedMove lastMove, Repetitions repetitions) {
        this(position, Fen.write(position), lastMove, repetitions);
    }

    public static BoardState setUp(Position position) {
        return new BoardState(position, null, Repetitions.of(position.repetitionKey()));
    }

    /** The number of half-moves played in this game, regardless of the move number in the start position. */
    public int ply() {
        return lastMove == null ? 0 : lastMove.ply();
    }

    public Color turn() {
        return position.turn();
    }

    /** The result if this side resigns or its flag falls: a side that could never mate does not win (FIDE 5.1.2, 6.9). */
    public Result resultOfLossBy(Color loser) {
        return MateProof.cannotMate(position, loser.opposite()) ? Result.DRAW : Result.winFor(loser.opposite());
    }

    /** Whether {@link #resultOfLossBy} would have to search for a mate, which is slow. */
    public boolean lossNeedsSearch(Color loser) {
        return MateProof.quickly(position, loser.opposite()) == MateProof.Verdict.NEEDS_SEARCH;
    }

    public BoardState play(Move move) {
        Position next = position.play(move);
        PlayedMove played = new PlayedMove(ply() + 1, Uci.write(position, move), San.write(position, move));
        return new BoardState(next, played, repetitions.then(next));
    }
}
