package skak.engine.store;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.game.BoardState;
import skak.game.Game;
import skak.game.Offers;
import skak.game.Origin;
import skak.game.Repetitions;
import skak.game.Takebacks;
import skak.game.Words;
import skak.game.clock.Clock;
import skak.game.clock.Interventions;

/** The part of a game's row that changes during play. */
@Embeddable
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record StateColumns(
        int version,
        Instant changedAt,
        String fen,
        @Nullable MoveColumns lastMove,
        long[] repetitionKeys,
        Instant turnStartedAt,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable InterventionsJson interventions,
        @Nullable String drawOffer,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable TakebacksJson takebacks,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable RatingsJson ratings,
        @Embedded @EmbeddedColumnNaming("white_%s") SideColumns white,
        @Embedded @EmbeddedColumnNaming("black_%s") SideColumns black,
        boolean finished,
        @Nullable OutcomeColumns outcome) {

    static StateColumns of(Game game) {
        return new StateColumns(
                game.version(),
                game.changedAt(),
                game.board().fen(),
                MoveColumns.of(game.board().lastMove()),
                game.board().repetitions().keys(),
                game.clock().turnStartedAt(),
                InterventionsJson.of(game.clock().arbiter()),
                Words.ofNullable(game.offers().standing()),
                TakebacksJson.of(game.takebacks()),
                RatingsJson.of(game),
                SideColumns.of(game, Color.WHITE),
                SideColumns.of(game, Color.BLACK),
                game.isOver(),
                OutcomeColumns.of(game.outcome()));
    }

    Game toGame(UUID id, SetupColumns setup) {
        Origin origin = setup.toOrigin(id);
        ByColor<SideColumns> sides = new ByColor<>(white, black);
        return new Game(
                origin,
                version,
                changedAt,
                ByColor.of(side -> sides.get(side)
                        .toSeat(setup.computerOf(side), ratings == null ? null : ratings.toRating(side))),
                new BoardState(
                        Fen.parse(fen, origin.variant()),
                        lastMove == null ? null : lastMove.toMove(),
                        Repetitions.of(repetitionKeys)),
                new Clock(
                        origin.settings().timeControl(),
                        sides.map(side -> Duration.ofMillis(side.leftMs())),
                        turnStartedAt,
                        interventions == null ? Interventions.NONE : interventions.toInterventions()),
                new Offers(Words.parseNullable(Color.class, drawOffer), sides.map(SideColumns::declined)),
                takebacks == null ? Takebacks.NONE : takebacks.toTakebacks(),
                outcome == null ? null : outcome.toOutcome());
    }
}
