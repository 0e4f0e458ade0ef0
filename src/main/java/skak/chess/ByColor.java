package skak.chess;

import java.util.function.Function;

/** One value for each side. */
public record ByColor<T>(T white, T black) {

    public static <T> ByColor<T> both(T value) {
        return new ByColor<>(value, value);
    }

    public static <T> ByColor<T> of(Function<Color, T> valueFor) {
        return new ByColor<>(valueFor.apply(Color.WHITE), valueFor.apply(Color.BLACK));
    }

    public T get(Color color) {
        return color == Color.WHITE ? white : black;
    }

    public ByColor<T> with(Color color, T value) {
        return color == Color.WHITE ? new ByColor<>(value, black) : new ByColor<>(white, value);
    }

    public <R> ByColor<R> map(Function<? super T, ? extends R> change) {
        return new ByColor<>(change.apply(white), change.apply(black));
    }
}
