package skak.partner;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.Map;

/** Gives every {@code @QuarkusTest} three partners, and keeps anonymous games on. */
@QuarkusTestResource(WithPartners.class)
public class WithPartners implements QuarkusTestResourceLifecycleManager {
    public static final String CLUB = "club-key-0123456789-0123456789-${x}";
    static final String CLUB_PREVIOUS = "club-key-that-is-being-replaced-0123";
    public static final String LEAGUE = "league-key-0123456789-0123456789-01";
    static final String SCHOOL = "school-key-0123456789-0123456789-01";

    @Override
    public Map<String, String> start() {
        return Map.of(
                "skak.anonymous-games", "true",
                "skak.anonymous-per-minute", "0",
                "skak.partners.chess-club.key", CLUB,
                "skak.partners.chess-club.key-previous", CLUB_PREVIOUS,
                "skak.partners.league.key", LEAGUE,
                "skak.partners.school.key", SCHOOL);
    }

    @Override
    public void stop() {}
}
