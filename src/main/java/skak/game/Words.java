package skak.game;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lower-case words that stand for enum constants in the API and the database. Renaming a constant breaks both. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static @Nullable String ofNullable(@Nullable Enum<?> constant) {
        return constant == null ? null : of(constant);
    }

    /** Throws if no constant has this word. */
    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }

    public static <E extends Enum<E>> @Nullable E parseNullable(Class<E> type, @Nullable String word) {
        return word == null ? null : parse(type, word);
    }
}
