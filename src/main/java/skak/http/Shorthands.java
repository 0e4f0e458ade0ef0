package skak.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a request record that can be sent in shorter forms than JSON, for users of curl. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Shorthands {
    /**
     * The fields that may also be sent as query parameters. The OpenAPI file does not declare them as parameters,
     * because that would change the signatures in generated clients.
     */
    String[] query();

    /** The text field whose value may be sent as the whole body, or in a form with the other fields. */
    String bare() default "";
}
