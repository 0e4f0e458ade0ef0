package skak.store.lobby;

import java.util.UUID;

/**
 * What a player has under way, each of which has a limit.
 *
 * @param made its pending challenges
 * @param received those addressed to it
 */
public record Commitments(UUID player, long games, long made, long received) {

    public Commitments plus(int moreGames, int moreMade, int moreReceived) {
        return new Commitments(player, games + moreGames, made + moreMade, received + moreReceived);
    }
}
