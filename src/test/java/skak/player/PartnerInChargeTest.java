package skak.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.api.Api;
import skak.api.Match;
import skak.partner.WithPartners;

@QuarkusTest
class PartnerInChargeTest {
    @Test
    void aManagedPlayerCannotChangeOrDeleteItself() {
        Member pupil = Member.of(WithPartners.CLUB, "{'name': 'Anna'}");
        assertThat(Api.patch(WithPartners.CLUB, pupil.path(), "{'managed': true}")
                        .<Boolean>path("managed"))
                .isTrue();
        for (String change :
                List.of("{'name': 'Other'}", "{'bot': true}", "{'managed': false}", "{'suspended': false}")) {
            assertThat(Api.verdict(Api.patch(pupil.token(), pupil.path(), change)))
                    .isEqualTo("403 forbidden");
        }
        assertThat(Api.verdict(Api.as(pupil.token()).delete(pupil.path()))).isEqualTo("403 forbidden");
        assertThat(RestAssured.given()
                        .header("Authorization", "Bearer " + pupil.token())
                        .post("/api/bot/account/upgrade")
                        .statusCode())
                .isEqualTo(400);
        assertThat(Api.patch(pupil.token(), pupil.path(), "{'name': 'Anna', 'bot': false}")
                        .<String>path("name"))
                .isEqualTo("Anna");
        assertThat(Api.patch(WithPartners.CLUB, pupil.path(), "{'name': 'Anna B'}")
                        .<String>path("name"))
                .isEqualTo("Anna B");
        assertThat(Api.verdict(Api.as(WithPartners.CLUB).delete(pupil.path()))).isEqualTo("204");
        assertThat(Member.of(WithPartners.CLUB, "{'managed': true}")
                        .get("/v1/me")
                        .<Boolean>path("managed"))
                .isTrue();
    }

    @Test
    void onlyAPartnersExplicitNullClearsANameOrARating() {
        Member anna = Member.of(WithPartners.CLUB, "{'name': 'Anna', 'rating': 1700}");
        String cleared = "{'name': null, 'rating': null}";
        assertThat(Api.patch(anna.token(), anna.path(), cleared).asString()).contains("Anna", "1700");
        assertThat(Api.patch(WithPartners.CLUB, anna.path(), "{}").asString()).contains("Anna", "1700");
        assertThat(Api.patch(WithPartners.CLUB, anna.path(), cleared).asString())
                .contains("\"name\":null", "\"rating\":null");
        assertThat(Api.patch(WithPartners.CLUB, anna.path(), "{'rating': 4001, 'name': 'a\\nb'}")
                        .<String>path("detail"))
                .contains("`rating` must be", "`name` must be one line");
    }

    @Test
    void aSuspendedPlayerLeavesTheLobbyAndPlaysOn() {
        Member anna = Member.ofClub();
        Member bob = Member.ofClub();
        Match game = anna.play(bob, "");
        List<String> pending =
                List.of(anna.challenge("{'listed': false}"), bob.challenge("{'to': '" + anna.id() + "'}"));
        String invitation = bob.challenge("{'listed': false}");
        Api.patch(WithPartners.CLUB, anna.path(), "{'suspended': true}");
        assertThat(pending.stream().map(path -> bob.get(path).<String>path("status")))
                .containsExactly("cancelled", "declined");
        assertThat(List.of(
                        anna.post("/v1/challenges", ""),
                        anna.post(invitation + "/accept", ""),
                        bob.post("/v1/challenges", "{'to': '" + anna.id() + "'}")))
                .extracting(Api::verdict)
                .containsOnly("403 forbidden");
        assertThat(Api.verdict(Api.as(anna.token()).delete(anna.path()))).isEqualTo("403 forbidden");
        game.play("e4");
        Api.patch(WithPartners.CLUB, anna.path(), "{'suspended': false}");
        assertThat(Api.verdict(anna.post(invitation + "/accept", ""))).isEqualTo("200");
    }

    @Test
    void aPartnerCancelsTheChallengesOfItsOwnRealm() {
        String challenge = Member.ofClub().challenge("{'listed': false}");
        assertThat(Api.verdict(Api.post(WithPartners.LEAGUE, challenge + "/cancel", "")))
                .isEqualTo("404 challenge_not_found");
        assertThat(Api.post(WithPartners.CLUB, challenge + "/cancel", "").<String>path("status"))
                .isEqualTo("cancelled");
    }

    @ParameterizedTest
    @CsvSource({"FIND-, true", "þórð, true", "' ÞÓRÐUR Ó', true", "órður, false", "%, false", "find_, false"})
    void aPlayerIsFoundByTheStartOfItsIdOrNameInAnyCase(String text, boolean found) {
        Member player =
                Member.of(WithPartners.CLUB, "{'id': 'find-" + UUID.randomUUID() + "', 'name': 'Þórður Ólafsson'}");
        assertThat(Api.as(player.token())
                        .queryParam("q", text)
                        .get("/v1/players")
                        .<List<String>>path("items.id")
                        .contains(player.id()))
                .isEqualTo(found);
    }
}
