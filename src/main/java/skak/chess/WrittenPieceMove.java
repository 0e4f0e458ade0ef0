package skak.chess;

import static skak.chess.Bitboards.bit;
import static skak.chess.Bitboards.contains;
import static skak.chess.Bitboards.first;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.chess.MoveRefusedException.Kind;

/**
 * A move to a named square.
 *
 * @param role null when the text is two squares, which move any piece
 * @param origins the squares that the text lets the piece start from: one, a file, a rank or all
 */
record WrittenPieceMove(
        @Nullable Role role,
        long origins,
        Square to,
        @Nullable Role promotion) implements WrittenMove {

    @Override
    public Move resolve(Position position) {
        Wing wing = castlingWing(position);
        if (wing != null) {
            return new WrittenCastling(wing).resolve(position);
        }
        MoveGenerator generator = new MoveGenerator(position);
        long able = promotion == null ? candidates(position) : candidates(position) & generator.promoters();
        long movers = position.isCastlingTarget(to.index()) ? 0 : generator.reaching(to.index(), able);
        if (movers == 0) {
            throw new Diagnosis(position, this).refusal();
        }
        if (Bitboards.several(movers)) {
            throw ambiguous(position, movers);
        }
        Move move = from(Square.at(first(movers)));
        if (promotion == null && contains(generator.promoters(), first(movers))) {
            throw promotionRequired(position, move);
        }
        return move;
    }

    /** The pieces of the side to move that fit the text. */
    long candidates(Position position) {
        Board board = position.board();
        return origins & (role == null ? board.of(position.turn()) : board.of(position.turn(), role));
    }

    /** Two squares castle when the king goes from its home to where it lands, or onto its own rook. */
    private @Nullable Wing castlingWing(Position position) {
        Color us = position.turn();
        long home = bit(Wing.kingHome(us));
        if (origins != home || (candidates(position) & position.board().kings()) == 0 || promotion != null) {
            return null;
        }
        long rooks = position.board().of(us, Role.ROOK);
        for (Wing wing : Wing.values()) {
            if (contains(bit(wing.kingTarget(us)) | (bit(wing.corner(us)) & rooks), to.index())) {
                return wing;
            }
        }
        return null;
    }

    private Move from(Square from) {
        return new Move(from, to, promotion);
    }

    private MoveRefusedException ambiguous(Position position, long movers) {
        List<String> choices = Words.squares(movers).stream()
                .map(from -> San.withoutCheck(position, from(from)) + " for the one on " + from)
                .toList();
        String noun = position.board().roleAt(first(movers)).noun();
        return new MoveRefusedException(
                Kind.AMBIGUOUS,
                "More than one " + noun + " can go to " + to + ". Write " + Words.list(choices, "or") + ".");
    }

    private MoveRefusedException promotionRequired(Position position, Move move) {
        String san = San.withoutCheck(position, move);
        List<String> choices = Role.PROMOTIONS.stream()
                .map(choice -> san + "=" + choice.letter() + " for a " + choice.noun())
                .toList();
        return new MoveRefusedException(
                Kind.PROMOTION_REQUIRED,
                "The pawn on " + move.from() + " must promote on " + to + ". Write " + Words.list(choices, "or") + ".");
    }
}
