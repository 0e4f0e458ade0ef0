package skak;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("skak");

    /** The table in docs/architecture.md. */
    @ParameterizedTest
    @CsvSource({
        "chess, chess",
        "game, chess",
        "player, chess game",
        "error, error",
        "config, config",
        "postgres, config",
        "concurrent, error",
        "auth, chess game player error config",
        "store, chess game player error config postgres",
        "view, chess game player auth",
        "play, chess game player error config concurrent auth store",
        "webhook, chess game player concurrent auth store view play",
        "http, chess game error config auth view play",
        "api, chess game player error auth view play http"
    })
    void aPackageUsesOnlyWhatLiesBelowIt(String name, String allowed) {
        String[] packages = Stream.of((name + " " + allowed).split(" "))
                .map(other -> "skak." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("skak." + name + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("skak..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsNothingButTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("skak.chess..", "skak.game..", "skak.player..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("skak..", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void aResourceKnowsNothingOfTheServer() {
        noClasses()
                .that()
                .areAnnotatedWith(jakarta.ws.rs.Path.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.vertx.ext.web..", "io.vertx.core.http..")
                .check(SOURCE);
    }

    @Test
    void onlyTheseUseJdbc() {
        noClasses()
                .that()
                .haveNameNotMatching(
                        ".*\\.(GameReader|GameWriter.*|Columns|ChangeNotifications|Commits|ServiceRepository|DatabaseSetup)")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(java.sql.Statement.class)
                .check(SOURCE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(SOURCE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyTheDatabaseTellsAGamesTime() {
        noClasses()
                .that()
                .resideOutsideOfPackage("skak.webhook")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }
}
