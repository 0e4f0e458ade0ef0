package skak.fault;

import static skak.fault.Tally.Count.DIRECT_CHALLENGES;
import static skak.fault.Tally.Count.INVITATIONS_THAT_AN_ACCEPT_WON;
import static skak.fault.Tally.Count.INVITATIONS_THAT_A_CANCEL_WON;
import static skak.fault.Tally.Count.PAIRED_SEEKS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import skak.fault.check.Request;
import skak.fault.check.Request.Kind;
import skak.fault.check.Request.Seen;

/** Gets one game by a challenge between new players. White's id is the game's key, and so becomes its {@code ref}. */
final class Lobby {
    /** Each game has a {@code firstMoveMs} of its own, so that its seeks fit no others. */
    private static final AtomicLong FIRST_MOVE_MS = new AtomicLong(3_600_000);

    private final Map<String, String> tokens = new HashMap<>();
    private final String white;
    private final String black;
    private final String settings;
    private final Match match;
    private final SplittableRandom random;
    private final Tally tally;

    Lobby(String key, Match match, SplittableRandom random, Tally tally) {
        this.white = key;
        this.black = blackOf(key);
        this.settings = match.settings(",\"firstMoveMs\":" + FIRST_MOVE_MS.incrementAndGet());
        this.match = match;
        this.random = random;
        this.tally = tally;
    }

    static String blackOf(String key) {
        return key + "-black";
    }

    /** Leaves the match with no game if a cancel wins. */
    void meet() throws InterruptedException {
        signUp(white, white);
        switch (random.nextInt(4)) {
            case 0 -> challengeDirectly();
            case 1 -> seek();
            default -> invite();
        }
    }

    /** The challenge is sent twice at once, and so is its acceptance. */
    private void challengeDirectly() throws InterruptedException {
        signUp(black);
        String fields = "\"color\":\"white\",\"to\":\"" + black + "\"";
        Call made = challenge(white, fields);
        match.ask(made, challenge(white, fields));
        Call accept = accept(black, made);
        match.ask(accept, accept(black, made));
        tally.add(DIRECT_CHALLENGES);
        sitDown(accept);
    }

    private void invite() throws InterruptedException {
        String rival = white + "-rival";
        signUp(black, rival);
        Call made = challenge(white, "\"color\":\"white\",\"listed\":false");
        match.ask(made);
        Call cancel = call(Kind.CANCEL_CHALLENGE, white, "POST " + path(made) + "/cancel");
        List<Call> race = new ArrayList<>(List.of(accept(black, made), accept(rival, made), cancel));
        Collections.rotate(race, random.nextInt(race.size()));
        match.ask(race.toArray(Call[]::new));
        tally.add(cancel.exchange.wasAcknowledged() ? INVITATIONS_THAT_A_CANCEL_WON : INVITATIONS_THAT_AN_ACCEPT_WON);
        for (Call call : race) {
            sitDown(call);
        }
    }

    /** Both wait, which keeps both online. Seeks that are never paired expire, and that ends the wait. */
    private void seek() throws InterruptedException {
        signUp(black);
        Call whites = challenge(white, "\"color\":\"white\"");
        Call blacks = challenge(black, "\"color\":\"random\"");
        match.ask(whites, blacks);
        while (isPending(whites) || isPending(blacks)) {
            whites = waitFor(white, whites);
            blacks = waitFor(black, blacks);
            match.ask(whites, blacks);
        }
        if (sitDown(whites)) {
            tally.add(PAIRED_SEEKS);
        }
    }

    /** Takes the game that an answer about White's challenge names. False if it names none. */
    private boolean sitDown(Call call) throws InterruptedException {
        String gameId = call.body().path("gameId").textValue();
        if (gameId != null) {
            match.join(
                    gameId,
                    tokens.get(white),
                    tokens.get(call.body().path("to").path("id").asText()));
        }
        return gameId != null;
    }

    /** All at once. An id that is given twice races its own repeat. */
    private void signUp(String... players) throws InterruptedException {
        Call[] calls = new Call[players.length];
        for (int i = 0; i < players.length; i++) {
            calls[i] = new Call(
                    request(Kind.SIGN_UP, players[i]),
                    "POST /v1/players",
                    List.of(Match.AS_PARTNER, "Idempotency-Key: " + players[i]),
                    "{\"id\":\"" + players[i] + "\"}");
        }
        match.ask(calls);
        for (int i = 0; i < players.length; i++) {
            tokens.put(players[i], calls[i].body().path("token").asText());
        }
    }

    private Call challenge(String player, String fields) {
        return new Call(
                request(Kind.CHALLENGE, player),
                "POST /v1/challenges",
                List.of(bearer(player), "Idempotency-Key: " + white),
                "{" + fields + ",\"expiresMs\":" + Plan.PATIENCE.toMillis() + "," + settings + "}");
    }

    private Call accept(String player, Call made) {
        return call(Kind.ACCEPT_CHALLENGE, player, "POST " + path(made) + "/accept");
    }

    private Call waitFor(String player, Call made) {
        return call(Kind.READ_CHALLENGE, player, "GET " + path(made) + "?waitMs=1000");
    }

    private Call call(Kind kind, String player, String methodAndPath) {
        return new Call(request(kind, player), methodAndPath, List.of(bearer(player)), "");
    }

    private String bearer(String player) {
        return "Authorization: Bearer " + tokens.get(player);
    }

    private static Request request(Kind kind, String player) {
        return new Request(kind, player, null, Seen.NOTHING);
    }

    private static String path(Call made) {
        return "/v1/challenges/" + made.body().path("id").asText();
    }

    private static boolean isPending(Call call) {
        return call.body().path("status").asText().equals("pending");
    }
}
