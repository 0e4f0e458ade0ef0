package skak.view;

import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.Uci;
import skak.game.Board;
import skak.game.DrawRules;
import skak.game.Game;
import skak.game.Origin;
import skak.game.Owner;
import skak.game.PlayedMove;
import skak.game.Snapshot;
import skak.game.Words;

@Schema(name = "Game", description = "A game as it stands at `serverTime`.")
public record GameView(
        @Schema(description = "Unguessable. Whoever has it may watch the game.", format = "uuid")
        String id,

        @Schema(description = "The number of the game's last event, from 1.", examples = "3")
        int version,

        @Schema(description = "`active` or `finished`.", examples = "active")
        String status,

        @Nullable OutcomeView outcome,

        @Schema(description = "`standard` or `chess960`.", examples = "standard")
        String variant,

        @Schema(description = "`automatic` or `fide`.", examples = "automatic")
        String drawRules,

        PlayerView white,
        PlayerView black,

        @Schema(description = "The position that the game began from.", examples = START)
        String initialFen,

        @Schema(
                description = "The position. It names an en passant square only if the capture is legal.",
                examples = START)
        String fen,

        @Schema(description = "The half-moves played in this game, from 0.", examples = "2")
        int ply,

        @Schema(
                description = "The side to move.",
                enumeration = {"white", "black"})
        String turn,

        @Schema(description = "Whether the side to move is in check.")
        boolean inCheck,

        @Nullable NotationView lastMove,

        @Schema(
                description =
                        "Every legal move in UCI, castling as `e1g1`, or in Chess960 as the king taking its rook. Empty once the game is over.")
        List<String> legalMoves,

        @Schema(
                description = "The side whose draw offer stands.",
                enumeration = {"white", "black"})
        @Nullable
        String drawOffer,

        @Schema(
                description =
                        "The draw that the side to move could claim: `threefold_repetition` or `fifty_moves`, under `fide` rules only.")
        @Nullable
        String drawClaim,

        TimeControlView timeControl,
        ClockView clock,

        @Schema(description = "The owning partner's own strings; null for anybody else.") @Nullable
        Map<String, String> metadata,

        @Schema(format = "date-time") String createdAt,

        @Schema(
                description = "The database's time when the game was read. Set a countdown by this.",
                format = "date-time")
        String serverTime) {

    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    /** Refs and metadata are shown only if {@code partner}, the one who asks, owns the game. */
    public static GameView of(Snapshot snapshot, @Nullable String partner) {
        Game game = snapshot.game();
        Origin origin = game.origin();
        Board board = game.board();
        Owner asker = origin.isOwnedBy(partner) ? origin.owner() : null;
        PlayedMove last = board.lastMove();
        return new GameView(
                game.id().toString(),
                game.version(),
                game.isOver() ? "finished" : "active",
                OutcomeView.of(game.outcome()),
                Words.of(origin.variant()),
                Words.of(origin.drawRules()),
                PlayerView.of(game.seats().white(), asker != null),
                PlayerView.of(game.seats().black(), asker != null),
                origin.initialFen(),
                board.fen(),
                board.ply(),
                Words.of(board.turn()),
                board.position().inCheck(),
                last == null ? null : new NotationView(last.uci(), last.san()),
                game.isOver() ? List.of() : Uci.legalMoves(board.position()),
                Words.ofNullable(game.offers().standing()),
                game.isOver() ? null : Words.ofNullable(DrawRules.claimable(board)),
                TimeControlView.of(game.clock().control()),
                ClockView.of(snapshot),
                asker == null ? null : asker.metadata(),
                Times.write(origin.createdAt()),
                Times.write(snapshot.moment().now()));
    }
}
