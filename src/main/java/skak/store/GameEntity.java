package skak.store;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.game.Board;
import skak.game.DrawOffers;
import skak.game.DrawRules;
import skak.game.Game;
import skak.game.Origin;
import skak.game.Owner;
import skak.game.Repetitions;
import skak.game.Snapshot;
import skak.game.Words;
import skak.game.clock.Clock;

/** A game's row. Words stay strings until {@link #toGame}, so that one unreadable row fails alone, not its batch. */
@Entity
@Table(name = "game")
class GameEntity {
    @Id
    UUID id;

    Instant createdAt;
    String initialFen;
    String drawRules;

    @Nullable
    String fingerprint;

    @Nullable
    String partner;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    Map<String, String> metadata;

    boolean owesWebhook;

    TimeControlColumns timeControl;

    int version;
    Instant changedAt;

    @Embedded
    @EmbeddedColumnNaming("white_%s")
    SideColumns white;

    @Embedded
    @EmbeddedColumnNaming("black_%s")
    SideColumns black;

    String fen;

    @Nullable
    MoveColumns lastMove;

    long[] repetitionKeys;
    Instant turnStartedAt;

    @Nullable
    String drawOffer;

    @Nullable
    OutcomeColumns outcome;

    boolean finished;

    @Nullable
    Instant checkAt;

    void set(Snapshot snapshot) {
        Game game = snapshot.game();
        Instant deadline = snapshot.deadline();
        checkAt = deadline == null || checkAt == null || deadline.isBefore(checkAt) ? deadline : checkAt;
        Origin origin = game.origin();
        id = origin.id();
        createdAt = origin.createdAt();
        initialFen = origin.initialFen();
        drawRules = Words.of(origin.drawRules());
        fingerprint = origin.fingerprint();
        Owner owner = origin.owner();
        if (owner != null) {
            partner = owner.partner();
            metadata = owner.metadata();
            owesWebhook = owner.owesWebhook();
        }
        finished = game.isOver();
        timeControl = TimeControlColumns.of(game.clock().control());
        version = game.version();
        changedAt = game.changedAt();
        white = SideColumns.of(game, Color.WHITE);
        black = SideColumns.of(game, Color.BLACK);
        fen = game.board().fen();
        lastMove = MoveColumns.of(game.board().lastMove());
        repetitionKeys = game.board().repetitions().keys();
        turnStartedAt = game.clock().turnStartedAt();
        drawOffer = Words.ofNullable(game.offers().standing());
        outcome = OutcomeColumns.of(game.outcome());
    }

    Game toGame() {
        ByColor<SideColumns> sides = new ByColor<>(white, black);
        return new Game(
                new Origin(
                        id,
                        createdAt,
                        initialFen,
                        Words.parse(DrawRules.class, drawRules),
                        partner == null ? null : new Owner(partner, metadata, owesWebhook),
                        fingerprint),
                version,
                changedAt,
                sides.map(SideColumns::toSeat),
                new Board(Fen.parse(fen), lastMove == null ? null : lastMove.toMove(), Repetitions.of(repetitionKeys)),
                new Clock(
                        timeControl.toTimeControl(), sides.map(side -> Duration.ofMillis(side.leftMs)), turnStartedAt),
                new DrawOffers(Words.parseNullable(Color.class, drawOffer), sides.map(side -> side.declined)),
                outcome == null ? null : outcome.toOutcome());
    }
}
