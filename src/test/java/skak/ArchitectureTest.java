package skak;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.quarkus.narayana.jta.QuarkusTransaction;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import skak.engine.Transactions;
import skak.http.Requires;
import skak.view.Audience;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("skak");

    /** The table in docs/architecture.md. A package may use those before it, and is named by no other. */
    private static final List<String> BASE = List.of(
            "chess",
            "game",
            "error",
            "config",
            "postgres",
            "concurrent",
            "database",
            "identity",
            "view",
            "http",
            "watch",
            "engine",
            "api");

    static List<String> base() {
        return BASE;
    }

    @ParameterizedTest
    @MethodSource("base")
    void theRefereeUsesOnlyWhatLiesBelowItAndNamesNoFeature(String name) {
        assertUsesOnly(name, BASE.subList(0, BASE.indexOf(name)));
    }

    /** So a feature can be deleted, together with those that name it here. */
    @ParameterizedTest
    @CsvSource({
        "rating, ''",
        "computer, ''",
        "player, rating",
        "signin, player",
        "lobby, player rating",
        "tournament, player rating",
        "webhook, ''",
        "lichess, player lobby rating"
    })
    void aFeatureUsesTheRefereeAndOnlyTheseFeatures(String name, String features) {
        assertUsesOnly(
                name,
                Stream.concat(BASE.stream(), Stream.of(features.split(" "))).toList());
    }

    /** The last pattern takes each package by itself, the others take it together with those inside it. */
    @ParameterizedTest
    @ValueSource(strings = {"skak.(*)..", "skak.(*).(*)..", "skak.(**)"})
    void packagesFormNoCycleAtAnyDepth(String packages) {
        slices().matching(packages).should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyTheEngineTouchesItsBatchAndItsTables() {
        noClasses()
                .that()
                .resideOutsideOfPackage("skak.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("skak.engine.batch", "skak.engine.store")
                .check(SOURCE);
    }

    @Test
    void onlyOnePlaceMakesThreadsTransactionsOrAudiences() {
        noClasses()
                .that()
                .resideOutsideOfPackages("skak.concurrent", "skak.postgres")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class, ThreadPoolExecutor.class)
                .orShould()
                .callConstructorWhere(target(owner(type(Thread.class))))
                .check(SOURCE);
        noClasses()
                .that()
                .doNotBelongToAnyOf(Transactions.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(QuarkusTransaction.class)
                .check(SOURCE);
        noClasses()
                .that()
                .doNotBelongToAnyOf(Audience.class)
                .should()
                .callConstructorWhere(target(owner(type(Audience.class))))
                .check(SOURCE);
    }

    @Test
    void everyRouteSaysWhoMayCallIt() {
        methods()
                .that()
                .areMetaAnnotatedWith(jakarta.ws.rs.HttpMethod.class)
                .should()
                .beAnnotatedWith(Requires.class)
                .orShould()
                .beDeclaredInClassesThat()
                .areAnnotatedWith(Requires.class)
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsNothingButTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("skak.chess..", "skak.game..", "skak.computer.search", "skak.tournament.rules..")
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
                        ".*\\.(GameReader|GameWriter.*|GameUpdate|Columns|Notifications|Repository|Transactions|ServiceRepository|DatabaseSetup)")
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

    private static void assertUsesOnly(String name, List<String> others) {
        String[] allowed = Stream.concat(Stream.of(name), others.stream().filter(other -> !other.isEmpty()))
                .map(other -> "skak." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("skak." + name + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("skak..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(allowed)))
                .check(SOURCE);
    }
}
