package skak.config;

import io.quarkus.arc.Unremovable;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/**
 * Stops the start at a bad setting, before the embedded server starts or the database is migrated. It changes nothing of
 * Flyway's, but no other hook comes at that time: {@code StartupEvent} follows the migration, and what is thrown while
 * the configuration is read comes before the log is set up.
 */
@Singleton
@Unremovable
@Priority(1)
class SettingsCheck implements FlywayConfigurationCustomizer {
    @Override
    public void customize(FluentConfiguration unchanged) {
        StrictSettings.check(org.eclipse.microprofile.config.ConfigProvider.getConfig());
    }
}
