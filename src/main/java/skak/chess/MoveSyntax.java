package skak.chess;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static skak.chess.PastedMove.DASH;
import static skak.chess.PastedMove.GAP;
import static skak.chess.PastedMove.MARKS;
import static skak.chess.PastedMove.NUMBER;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.chess.MoveRefusedException.Kind;

/** Parses the spellings of a move. The result depends only on the text, never on the position. */
final class MoveSyntax {

    /** Many times the length of the longest move, to leave room for blanks and annotation marks. */
    private static final int MAX_LENGTH = 256;

    /** Keyboards may follow a figurine with a selector that picks its style. */
    private static final String STYLE = "[\\uFE0E\\uFE0F]?";

    private static final String NEXT_O = "(?:" + GAP + DASH + GAP + ")?[0Oo]";

    private static final Pattern CASTLING =
            Pattern.compile(NUMBER + "[0Oo]" + NEXT_O + "(?<long>" + NEXT_O + ")?+" + MARKS);

    private static final Map<PieceLetters, Pattern> PIECE_MOVES = new ConcurrentHashMap<>();

    private final PieceLetters notation;

    private final String text;
    private final @Nullable String piece;
    private final @Nullable String file;
    private final @Nullable String rank;
    private final boolean takes;
    private final boolean dash;
    private final String to;
    private final @Nullable String promotion;
    private final boolean promotionSign;
    private final boolean enPassant;

    private MoveSyntax(String text, PieceLetters notation, Matcher parts) {
        this.notation = notation;
        this.text = text;
        piece = parts.group("piece");
        file = parts.group("file");
        rank = parts.group("rank");
        takes = parts.group("takes") != null;
        dash = parts.group("dash") != null;
        to = parts.group("to");
        promotion = parts.group("promotion");
        promotionSign = parts.group("sign") != null;
        enPassant = parts.group("enPassant") != null;
    }

    static WrittenMove parse(String text, PieceLetters notation) {
        if (text.length() > MAX_LENGTH) {
            throw notAMove(text.substring(0, MAX_LENGTH), notation);
        }
        if (text.length() == 4 && isSquare(text, 0) && isSquare(text, 2)) {
            // Programs send nearly all their moves in this form, and the patterns cost more than playing the move.
            return new WrittenPieceMove(null, 1L << squareAt(text, 0).index(), squareAt(text, 2), null, notation);
        }
        Matcher pieceMove =
                PIECE_MOVES.computeIfAbsent(notation, MoveSyntax::pieceMovesIn).matcher(text);
        if (pieceMove.matches()) {
            return new MoveSyntax(text, notation, pieceMove).pieceMove();
        }
        Matcher castling = CASTLING.matcher(text);
        if (castling.matches()) {
            return new WrittenCastling(castling.group("long") == null ? Wing.KINGSIDE : Wing.QUEENSIDE);
        }
        throw notAMove(text, notation);
    }

    /**
     * Builds the pattern for a language. Some piece letters are also file letters, like the English B. In lower case
     * such a letter always means the file. As a capital it means the file only where squares are written in capitals,
     * as in B4 and B2B4.
     */
    private static Pattern pieceMovesIn(PieceLetters notation) {
        String plain = notation.letters.replaceAll("[A-H]", "") + "P";
        String likeFiles = notation.letters.replaceAll("[^A-H]", "");
        String newPiece = "(?:(?i:[" + notation.letters + "P])|[qrbn♔-♟])" + STYLE;
        return Pattern.compile(NUMBER
                + "(?:(?<piece>(?i:[" + plain + "])|[♔-♟]|[" + likeFiles + "](?![1-8](?:[xX:×]|" + DASH
                + ")?[A-H][1-8]))" + STYLE + ")?"
                + "(?<file>[a-hA-H])?(?<rank>[1-8])?"
                + "(?:(?<takes>[xX:×])|(?<dash>" + DASH + "))?"
                + "(?<to>[a-hA-H][1-8])"
                + "(?:(?<sign>" + GAP + "(?:[=/]" + GAP + "|(?=\\()))?"
                + "(?<promotion>" + newPiece + "|\\(" + newPiece + "\\)))?"
                + MARKS + "(?<enPassant>(?i:e\\.? ?p\\.?))?" + MARKS);
    }

    private WrittenMove pieceMove() {
        if (couldBePieceOrPawn()) {
            throw pieceOrPawn();
        }
        if (piece == null && !startsLikeAPawnOrSquare()) {
            throw notAMove(text, notation);
        }
        Square target = squareAt(to, 0);
        return new WrittenPieceMove(role(), origins(target), target, promotionRole(), notation);
    }

    /**
     * Whether the first letter could be a piece or a pawn's file, as in {@code bc4} and {@code BXC4}. {@code bxc4} is
     * not ambiguous, because it is SAN for a pawn's capture. Nor is a promotion or an en passant capture, which only a
     * pawn can make.
     */
    private boolean couldBePieceOrPawn() {
        if (piece != null) {
            return piece.charAt(0) <= 'H' && file == null && rank == null && isCapital(to);
        } else if (file == null || isCapital(file) || notation.roleOf(file.charAt(0)) == null) {
            return false;
        }
        boolean capture = takes && fileOf(to) != fileOf(file);
        return rank == null && !capture && promotion == null && !enPassant;
    }

    /** A capital before a lower-case square is a piece in some language: {@code Dd4} must not push the d-pawn. */
    private boolean startsLikeAPawnOrSquare() {
        return file == null ? rank == null && !dash : !isCapital(file) || isCapital(to);
    }

    /**
     * Returns the kind of piece that the text names. With no letter it is a pawn, except that two squares, as in
     * {@code g1f3}, give null, which means whatever stands on the first.
     */
    private @Nullable Role role() {
        if (piece != null) {
            return notation.roleOf(piece.charAt(0));
        }
        return rank == null ? Role.PAWN : null;
    }

    /**
     * Returns the squares that the piece may start from. A pawn with no file named stays on its file, so {@code d5} is
     * never a capture, but {@code Pxd5} is one.
     */
    private long origins(Square target) {
        long ranks = rank == null ? Bitboards.ALL : Bitboards.rank(rank.charAt(0) - '1');
        if (file != null) {
            return ranks & Bitboards.file(fileOf(file));
        }
        boolean straight = role() == Role.PAWN && !(piece != null && takes);
        return straight ? ranks & Bitboards.file(target.file()) : ranks;
    }

    /** Returns the piece to promote to. In a UCI move the letter is English, whatever the language. */
    private @Nullable Role promotionRole() {
        if (promotion == null) {
            return null;
        }
        char letter = promotion.charAt(promotion.startsWith("(") ? 1 : 0);
        Role own = notation.roleOf(letter);
        Role inUci = piece == null && rank != null && !promotionSign && "qrbn".indexOf(letter) >= 0
                ? Role.ofSymbol(letter)
                : null;
        Role role = inUci == null ? own : inUci;
        if (role == null) {
            throw notAMove(text, notation);
        } else if (own != null && own != role && Role.PROMOTIONS.contains(own)) {
            throw new MoveRefusedException(
                    Kind.MALFORMED,
                    "In UCI '%s' is a %s, and in this notation a %s. End the move with =%s or =%s."
                            .formatted(
                                    letter, role.noun(), own.noun(), notation.letterOf(role), notation.letterOf(own)));
        } else if (!Role.PROMOTIONS.contains(role)) {
            List<String> choices = Role.PROMOTIONS.stream()
                    .map(one -> one.noun() + " (" + notation.letterOf(one) + ")")
                    .toList();
            throw new MoveRefusedException(
                    Kind.MALFORMED,
                    "A pawn cannot promote to a " + role.noun() + ". Choose a " + Phrases.list(choices, "or") + ".");
        }
        return role;
    }

    private MoveRefusedException pieceOrPawn() {
        char letter = Character.toLowerCase(requireNonNullElse(piece, file).charAt(0));
        String noun = requireNonNull(notation.roleOf(letter)).noun();
        String square = to.toLowerCase(Locale.ROOT);
        String asPawn = switch (Math.abs(square.charAt(0) - letter)) {
            case 0 -> ", or " + square + " for the " + letter + "-pawn";
            case 1 -> ", or " + letter + "x" + square + " for a capture by the " + letter + "-pawn";
            default -> "";
        };
        return new MoveRefusedException(
                Kind.MALFORMED,
                "%s could start with a %s or with the %s-file. Write %s%s for a %s%s."
                        .formatted(
                                Excerpt.of(text.strip()),
                                noun,
                                letter,
                                Character.toUpperCase(letter),
                                square,
                                noun,
                                asPawn));
    }

    private static MoveRefusedException notAMove(String text, PieceLetters notation) {
        String examples = notation.translate("e4, Nf3, exd5, O-O or e8=Q (the pieces are K, Q, R, B and N)");
        return new MoveRefusedException(
                Kind.MALFORMED,
                PastedMove.fault(text) + " Write one like " + examples + ", or give two squares, like g1f3.");
    }

    private static boolean isSquare(String text, int start) {
        char file = text.charAt(start);
        char rank = text.charAt(start + 1);
        return file >= 'a' && file <= 'h' && rank >= '1' && rank <= '8';
    }

    private static Square squareAt(String text, int start) {
        return new Square(Character.toLowerCase(text.charAt(start)) - 'a', text.charAt(start + 1) - '1');
    }

    private static boolean isCapital(String square) {
        return square.charAt(0) < 'a';
    }

    private static int fileOf(String square) {
        return Character.toLowerCase(square.charAt(0)) - 'a';
    }
}
