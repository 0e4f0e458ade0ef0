package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class NotationPropertiesTest {

    /** Besides the usual start, two where castling, promotion, en passant and twin pieces come soon. */
    private static final List<Position> STARTS = List.of(
            Position.initial(),
            Fen.parse("r3k2r/1P1p1pP1/8/2P1P3/1p1p4/8/1pP1P1p1/R3K2R w KQkq -"),
            Fen.parse("1q1qk1n1/n1qppb1b/2n5/8/8/5N2/B1BPPQ1N/1N1KQ1Q1 b - -"));

    @Property(tries = 120, seed = "1")
    void everyPositionSurvivesItsFen(@ForAll("games") List<Position> game) {
        for (Position position : game) {
            assertThat(Fen.parse(Fen.write(position), position.variant()))
                    .isEqualTo(position)
                    .hasSameHashCodeAs(position);
        }
    }

    @Property(tries = 400, seed = "2")
    void everyLegalMoveSurvivesItsSanAndItsUci(@ForAll("positions") Position position) {
        List<Move> moves = position.legalMoves();
        assertThat(moves.stream().map(move -> MoveText.read(position, San.write(position, move))))
                .containsExactlyElementsOf(moves);
        assertThat(Uci.legalMoves(position).stream().map(uci -> Uci.read(position, uci)))
                .containsExactlyElementsOf(position.legalMoves());
        assertThat(Uci.legalMoves(position).stream().map(uci -> MoveText.read(position, uci)))
                .containsExactlyElementsOf(moves);
        assertThat(Uci.legalMoves(position).stream().map(uci -> MoveText.read(position, uci.toUpperCase(Locale.ROOT))))
                .containsExactlyElementsOf(moves);
        assertThat(Perft.count(position, 1)).isEqualTo(moves.size());
        assertThat(position.hasLegalMove()).isEqualTo(!moves.isEmpty());
    }

    @Property(tries = 100, seed = "3")
    void sanInTheWrongCaseNeverPlaysAnotherMove(@ForAll("positions") Position position) {
        for (Move move : position.legalMoves()) {
            String san = San.write(position, move);
            // In one case, Bxc3 spells a pawn's capture and B2c3 two squares.
            if (!san.matches("B[x1-8].*")) {
                assertThat(readings(position, san.toLowerCase(Locale.ROOT))).isSubsetOf(move);
                assertThat(readings(position, san.toUpperCase(Locale.ROOT))).isSubsetOf(move);
            }
        }
    }

    @Property(tries = 100, seed = "4")
    void everyPairOfSquaresIsPlayedAsWrittenOrExplained(@ForAll("positions") Position position) {
        List<Move> played = new ArrayList<>();
        for (Square from : Phrases.squares(position.board().of(position.turn()))) {
            for (Square to : Phrases.squares(Bitboards.ALL)) {
                for (String promotion : List.of("", "q", "r", "b", "n")) {
                    readings(position, from.toString() + to + promotion).forEach(move -> {
                        assertThat(move.from()).isEqualTo(from);
                        played.add(move);
                    });
                }
            }
        }
        assertThat(played).hasSameElementsAs(position.legalMoves());
    }

    @Property(tries = 300, seed = "5")
    void anyTextIsALegalMoveOrARefusal(@ForAll("positions") Position position, @ForAll("texts") List<String> texts) {
        for (String text : texts) {
            assertThat(readings(position, text)).isSubsetOf(position.legalMoves());
        }
    }

    @Property(tries = 2000, seed = "6")
    void aDamagedFenIsAPlayablePositionOrARefusal(
            @ForAll("positions") Position original,
            @ForAll @IntRange(max = 90) int place,
            @ForAll @IntRange(max = 2) int cut,
            @ForAll("fenScraps") String scrap) {
        StringBuilder fen = new StringBuilder(Fen.write(original));
        int start = place % fen.length();
        try {
            Position position = Fen.parse(fen.replace(start, start + cut, scrap).toString(), original.variant());
            for (Move move : position.legalMoves()) {
                Position next = position.play(move);
                assertThat(Fen.parse(Fen.write(next), next.variant())).isEqualTo(next);
            }
        } catch (InvalidFenException refusal) {
            assertPlain(refusal.getMessage());
        }
    }

    @Provide
    Arbitrary<List<Position>> games() {
        return Arbitraries.longs().map(NotationPropertiesTest::randomGame);
    }

    @Provide
    Arbitrary<Position> positions() {
        return games().map(game -> game.get(game.size() - 1));
    }

    @Provide
    Arbitrary<List<String>> texts() {
        Arbitrary<String> nearMoves = Arbitraries.of(
                        "a", "b", "B", "e", "1", "8", "b1", "c3", "d5", "e1", "g1", "e8", "B8", "C6", "N", "K", "P",
                        "q", "♝", "x", "-", "=", "+", "O", "O-O", " ", "e.p.")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        return Arbitraries.oneOf(nearMoves, anyText()).list().ofSize(100);
    }

    @Provide
    Arbitrary<String> fenScraps() {
        return Arbitraries.oneOf(
                Arbitraries.strings().withChars("KQRBNPkqrbnpAGHcw0123689/- e").ofMaxLength(2), anyText());
    }

    private static Arbitrary<String> anyText() {
        return Arbitraries.strings()
                .withCharRange(Character.MIN_VALUE, Character.MAX_VALUE)
                .ofMaxLength(30);
    }

    private static List<Position> randomGame(long seed) {
        Random random = new Random(seed);
        Position position = random.nextBoolean() ? STARTS.get(random.nextInt(STARTS.size())) : chess960Start(random);
        List<Position> game = new ArrayList<>(List.of(position));
        for (int plies = random.nextInt(random.nextBoolean() ? 12 : 200);
                plies > 0 && position.hasLegalMove();
                plies--) {
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
            game.add(position);
        }
        return game;
    }

    /** Mostly with nothing between the kings and rooks, and spare rooks about, so that castling comes soon. */
    private static Position chess960Start(Random random) {
        Position start = Chess960.start(random.nextInt(Chess960.STARTS));
        if (random.nextInt(4) == 0) {
            return start;
        }
        String black = start.toString().substring(0, 8).replaceAll("[nbq]", "1");
        return Play.chess960(black + "/r7/pppppppp/8/8/PPPPPPPP/7R/" + black.toUpperCase(Locale.ROOT) + " w KQkq -");
    }

    /** The move that the text names, or none after a sound refusal. */
    private static List<Move> readings(Position position, String text) {
        try {
            return List.of(MoveText.read(position, text));
        } catch (MoveRefusedException refusal) {
            assertPlain(refusal.getMessage());
            return List.of();
        }
    }

    private static void assertPlain(String message) {
        assertThat(message).matches("\\P{Cc}{10,400}\\.");
    }
}
