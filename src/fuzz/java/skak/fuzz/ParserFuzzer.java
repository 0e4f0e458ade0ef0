package skak.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import skak.api.request.AdjudicationRequest;
import skak.api.request.Body;
import skak.api.request.Check;
import skak.api.request.DrawRequest;
import skak.api.request.GameRequest;
import skak.api.request.IdempotencyKey;
import skak.api.request.SeatRequest;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.InvalidFenException;
import skak.chess.Move;
import skak.chess.MoveRefusedException;
import skak.chess.MoveText;
import skak.chess.Position;
import skak.chess.San;
import skak.chess.Uci;
import skak.chess.Variant;
import skak.game.RefusedException;
import skak.play.Cursor;

/**
 * Jazzer's target. An input's first byte picks one of our parsers, and the rest is its text. A parser may refuse with
 * its own exception; anything else that it throws, and any value that does not survive being written out, is a finding.
 */
public final class ParserFuzzer {
    private static final List<Position> POSITIONS = List.of(
            Position.initial(),
            Fen.parse("r3k2r/1P4p1/8/3pP3/1B1b4/2n2N2/1P1B1N2/R3K2R w KQkq d6 0 1"),
            Fen.parse("rk4r1/8/8/8/8/8/5p2/1RK1R3 b BEag - 0 1", Variant.CHESS960));

    private static final List<Consumer<byte[]>> PARSERS = List.of(
            bytes -> fen(text(bytes), Variant.STANDARD),
            bytes -> fen(text(bytes), Variant.CHESS960),
            bytes -> POSITIONS.forEach(position -> move(position, text(bytes))),
            bytes -> new Body(bytes).move().toCommand(Color.WHITE),
            bytes -> new Body(bytes).json(GameRequest.class).toSettings(true),
            bytes -> new Body(bytes).json(SeatRequest.class).toWish(),
            bytes -> new Body(bytes).json(DrawRequest.class).checkedPly(),
            bytes -> new Body(bytes).json(AdjudicationRequest.class).toCommand(),
            bytes -> require(Cursor.parse(text(bytes)).text().equals(text(bytes))),
            bytes -> Check.number("after", text(bytes), 0, Integer.MAX_VALUE),
            bytes -> IdempotencyKey.parse(text(bytes)));

    private ParserFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        try {
            PARSERS.get(Math.floorMod(input[0] - 'a', PARSERS.size()))
                    .accept(Arrays.copyOfRange(input, 1, input.length));
        } catch (RefusedException | InvalidFenException refused) {
            require(!refused.getMessage().isBlank());
        }
    }

    private static void fen(String text, Variant variant) {
        Position position = Fen.parse(text, variant);
        require(Fen.parse(Fen.write(position), variant).equals(position));
        for (Move move : position.legalMoves()) {
            require(MoveText.read(position, San.write(position, move)).equals(move));
            require(MoveText.read(position, Uci.write(position, move)).equals(move));
            Position next = position.play(move);
            require(Fen.parse(Fen.write(next), variant).equals(next));
        }
    }

    private static void move(Position position, String text) {
        try {
            require(position.legalMoves().contains(MoveText.read(position, text)));
        } catch (MoveRefusedException refused) {
            require(refused.getMessage().chars().noneMatch(Character::isISOControl));
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new AssertionError();
        }
    }
}
