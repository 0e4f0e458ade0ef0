package skak.game;

/**
 * The rules on which a game's creator has a say.
 *
 * @param drawOffersFromMove the first move number, as the FEN counts, at which a draw may be offered
 * @param playersMayAbort whether they may although a partner owns the game, as they arranged it themselves
 */
public record HouseRules(DrawRules draws, int drawOffersFromMove, boolean takebacks, boolean playersMayAbort) {
    public static HouseRules of(DrawRules draws) {
        return new HouseRules(draws, 1, false, false);
    }
}
