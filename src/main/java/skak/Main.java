package skak;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... args) {
        // The framework's own check of URLs refuses with an empty body. With it off, RequestGuard refuses and says why.
        System.setProperty("vertx.disableURIValidation", "true");
        if (List.of(args).equals(List.of("rehearse"))) {
            Quarkus.run(Rehearsal.class);
        } else {
            Quarkus.run(args);
        }
    }
}
