package skak;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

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

    @ParameterizedTest
    @CsvSource({
        "chess, game view access store routine play webhook api",
        "game, view access store routine play webhook api",
        "view, access store routine play webhook api",
        "access, view store routine play webhook api",
        "store, view routine play webhook api",
        "routine, view access play webhook api",
        "webhook, play api",
        "play, view webhook api",
        "api, store webhook"
    })
    void aPackageUsesOnlyWhatLiesBelowIt(String name, String forbidden) {
        String[] packages = Stream.of(forbidden.split(" "))
                .map(other -> "skak." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("skak." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsNothingButTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("skak.chess..", "skak.game..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("skak..", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void onlyTheDatabaseTellsAGamesTime() {
        noClasses()
                .that()
                .resideInAnyPackage("skak.chess..", "skak.game..", "skak.view..", "skak.play..", "skak.api..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }
}
