package skak.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import skak.identity.CallerRole;

/**
 * The roles that a route's caller must all have. Every route has this annotation, on its method or its class.
 * {@link CallerFilter} enforces the roles that need no game, and the engine enforces the others whenever it reads a
 * game for the caller. The roles also determine the route's security in the OpenAPI file.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Requires {
    CallerRole[] value();
}
