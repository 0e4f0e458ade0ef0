package skak.play;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.game.Group;
import skak.game.Opening;
import skak.game.Origin;
import skak.game.Owner;
import skak.game.Referee;
import skak.game.Ruling;
import skak.game.Seat;
import skak.player.Player;
import skak.player.Terms;

/** A game that lacks only its time of creation. */
public record NewGame(
        UUID id,
        GameSettings settings,
        Opening opening,
        ByColor<Seat> seats,
        @Nullable Owner owner,
        @Nullable Group group,
        @Nullable String fingerprint) {

    /** With this player in a seat. */
    public NewGame seating(Color color, Player player) {
        GameSettings rated = withRating(settings, color, player);
        return new NewGame(id, rated, opening, seats.with(color, player.toSeat()), owner, group, fingerprint);
    }

    /** The game of an accepted challenge, whose start has been checked. It belongs to the players' partner, if they have one. */
    public static NewGame between(UUID id, Terms terms, ByColor<Player> players) {
        GameSettings settings = GameSettings.of(terms);
        String realm = players.white().realm();
        Owner owner = realm.equals(Player.ANONYMOUS_REALM) ? null : new Owner(realm, null);
        GameSettings rated =
                withRating(withRating(settings, Color.WHITE, players.white()), Color.BLACK, players.black());
        return new NewGame(id, rated, Opening.none(settings.start()), players.map(Player::toSeat), owner, null, null);
    }

    public Ruling open(Instant now) {
        Origin origin = new Origin(
                id,
                now,
                settings.variant(),
                Fen.write(opening.start()),
                opening.moves().size(),
                settings.rules(),
                settings.tags(),
                group,
                owner,
                fingerprint);
        return Referee.open(origin, opening, settings.timeControl(), seats);
    }

    /** A rating becomes a tag, unless the creator gave that tag. */
    private static GameSettings withRating(GameSettings settings, Color color, Player player) {
        return player.rating() == null
                ? settings
                : settings.withTag(color.title() + "Elo", player.rating().toString());
    }
}
