package skak.api.request;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.game.RefusedException;
import skak.game.Words;

/** Checks on single values. Each returns the value, or refuses it by name. */
public final class Check {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_METADATA = 20;
    private static final int LONGEST_METADATA_KEY = 40;
    private static final int LONGEST_METADATA_VALUE = 500;
    private static final int LONGEST_ECHO = 40;
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,10}");
    /** Controls, line and paragraph separators, and halves of surrogate pairs, which no encoding can hold. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]");

    /** Also the format characters, which a name may need but which can disguise a message. */
    private static final Pattern UNQUOTABLE = Pattern.compile(UNPRINTABLE + "|\\p{Cf}");

    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private Check() {}

    /** One line of text that a person will read. */
    public static @Nullable String name(String field, @Nullable String text) {
        if (text == null) {
            return null;
        }

        if (UNPRINTABLE.matcher(text).find()) {
            throw RefusedException.invalid("`" + field + "` must be one line of text with no control characters.");
        }
        return storable("`" + field + "`", text, LONGEST_NAME);
    }

    /** A partner's own strings. They may hold anything that PostgreSQL can. */
    static Map<String, String> metadata(Map<String, @Nullable String> sent) {
        Map<String, String> kept = new TreeMap<>();
        sent.forEach((key, value) -> {
            if (value != null) {
                kept.put(
                        storable("A key of `metadata`", key, LONGEST_METADATA_KEY),
                        storable("`metadata." + echo(key) + "`", value, LONGEST_METADATA_VALUE));
            }
        });
        if (kept.size() > MOST_METADATA) {
            throw RefusedException.invalid("`metadata` may have at most " + MOST_METADATA + " entries.");
        }
        return kept;
    }

    private static String storable(String subject, String text, int longest) {
        if (text.codePointCount(0, text.length()) > longest) {
            throw RefusedException.invalid(subject + " may have at most " + longest + " characters.");
        }
        if (UNSTORABLE.matcher(text).find()) {
            throw RefusedException.invalid(subject + " must not hold a zero character or half a surrogate pair.");
        }
        return text;
    }

    static long range(String field, long value, long least, long most) {
        if (value < least || value > most) {
            throw outOfRange(field, least, most);
        }
        return value;
    }

    static @Nullable Integer ply(@Nullable Integer expectedPly) {
        if (expectedPly != null) {
            range("expectedPly", expectedPly, 0, Integer.MAX_VALUE);
        }
        return expectedPly;
    }

    /** A whole number from a query or a header. */
    public static int number(String field, String text, int least, int most) {
        if (!DIGITS.matcher(text).matches()) {
            throw outOfRange(field, least, most);
        }
        return (int) range(field, Long.parseLong(text), least, most);
    }

    /** The constant that the word stands for, or {@code absent} if there is no word. */
    public static <E extends Enum<E>> E word(String field, @Nullable String word, E absent) {
        return word == null ? absent : word(field, word, absent.getDeclaringClass());
    }

    public static <E extends Enum<E>> E word(String field, String word, Class<E> type) {
        List<String> known = Stream.of(type.getEnumConstants()).map(Words::of).toList();
        if (!known.contains(word)) {
            throw RefusedException.invalid("`" + field + "` must be one of: " + String.join(", ", known) + ".");
        }
        return Words.parse(type, word);
    }

    /** A caller's text, made short and printable enough to quote back. */
    static String echo(String text) {
        String cut = text.length() > LONGEST_ECHO ? text.substring(0, LONGEST_ECHO) + "…" : text;
        return UNQUOTABLE.matcher(cut).replaceAll("?");
    }

    private static RefusedException outOfRange(String field, long least, long most) {
        return RefusedException.invalid("`" + field + "` must be a whole number from " + least + " to " + most + ".");
    }
}
