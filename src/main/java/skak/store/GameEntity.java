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
import skak.chess.Variant;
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

/** A game's row. */
@Entity
@Table(name = "game")
class GameEntity {
    @Id
    UUID id;

    Instant createdAt;
    String variant;
    String initialFen;
    String drawRules;

    @Nullable
    String fingerprint;

    @Nullable
    String partner;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    Map<String, String> metadata;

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

    static GameEntity of(Snapshot snapshot) {
        GameEntity row = new GameEntity();
        Game game = snapshot.game();
        row.checkAt = snapshot.deadline();
        Origin origin = game.origin();
        row.id = origin.id();
        row.createdAt = origin.createdAt();
        row.variant = Words.of(origin.variant());
        row.initialFen = origin.initialFen();
        row.drawRules = Words.of(origin.drawRules());
        row.fingerprint = origin.fingerprint();
        Owner owner = origin.owner();
        if (owner != null) {
            row.partner = owner.partner();
            row.metadata = owner.metadata();
        }
        row.finished = game.isOver();
        row.timeControl = TimeControlColumns.of(game.clock().control());
        row.version = game.version();
        row.changedAt = game.changedAt();
        row.white = SideColumns.of(game, Color.WHITE);
        row.black = SideColumns.of(game, Color.BLACK);
        row.fen = game.board().fen();
        row.lastMove = MoveColumns.of(game.board().lastMove());
        row.repetitionKeys = game.board().repetitions().keys();
        row.turnStartedAt = game.clock().turnStartedAt();
        row.drawOffer = Words.ofNullable(game.offers().standing());
        row.outcome = OutcomeColumns.of(game.outcome());
        return row;
    }

    Game toGame() {
        Variant rules = Words.parse(Variant.class, variant);
        ByColor<SideColumns> sides = new ByColor<>(white, black);
        return new Game(
                new Origin(
                        id,
                        createdAt,
                        rules,
                        initialFen,
                        Words.parse(DrawRules.class, drawRules),
                        partner == null ? null : new Owner(partner, metadata),
                        fingerprint),
                version,
                changedAt,
                sides.map(SideColumns::toSeat),
                new Board(
                        Fen.parse(fen, rules),
                        lastMove == null ? null : lastMove.toMove(),
                        Repetitions.of(repetitionKeys)),
                new Clock(
                        timeControl.toTimeControl(), sides.map(side -> Duration.ofMillis(side.leftMs)), turnStartedAt),
                new DrawOffers(Words.parseNullable(Color.class, drawOffer), sides.map(side -> side.declined)),
                outcome == null ? null : outcome.toOutcome());
    }
}
