package skak.view;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;

/** Constants are written as lower-case words, and times as RFC 3339 in UTC with three digits of milliseconds. */
@Singleton
class JsonConventions implements ObjectMapperCustomizer {
    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    /** After the framework's own, whose way of writing times would otherwise win, and drop a fraction of zero. */
    @Override
    public int priority() {
        return MINIMUM_PRIORITY;
    }

    @Override
    public void customize(ObjectMapper json) {
        json.configure(EnumFeature.WRITE_ENUMS_TO_LOWERCASE, true).setLocale(Locale.ROOT);
        json.registerModule(new SimpleModule().addSerializer(new ToStringSerializerBase(Instant.class) {
            @Override
            public String valueToString(Object time) {
                return TIME.format((Instant) time);
            }
        }));
    }
}
