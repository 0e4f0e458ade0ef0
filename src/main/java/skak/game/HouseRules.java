package skak.game;

/**
 * The rules on which a game's creator has a say.
 *
 * @param drawOffersFromMove the first move number, as the FEN counts, at which a draw may be offered
 */
public record HouseRules(DrawRules draws, int drawOffersFromMove) {
    public static HouseRules of(DrawRules draws) {
        return new HouseRules(draws, 1);
    }
}
