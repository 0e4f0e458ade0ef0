package skak.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Singleton;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a path's resource methods. Quarkus sends no {@code Allow} header, and answers some wrong methods with 404. */
@Singleton
class Routes {
    private record Route(String verb, Pattern path, Method method) {}

    private final List<Route> routes = new ArrayList<>();

    Routes(BeanManager beans) {
        for (Bean<?> bean : beans.getBeans(Object.class)) {
            Path base = bean.getBeanClass().getAnnotation(Path.class);
            if (base != null) {
                Stream.of(bean.getBeanClass().getMethods()).forEach(method -> add(base, method));
            }
        }
    }

    /** Returns the HTTP methods that the path takes, or an empty string if there is no such path. */
    String allowed(String path) {
        return at(path).flatMap(
                        route -> route.verb().equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(route.verb()))
                .sorted()
                .collect(Collectors.joining(", "));
    }

    /** Whether the request's method has a parameter of this type. */
    boolean takes(Class<?> type, RoutingContext routing) {
        return at(routing.normalizedPath())
                .anyMatch(
                        route -> route.verb().equals(routing.request().method().name())
                                && List.of(route.method().getParameterTypes()).contains(type));
    }

    private Stream<Route> at(String path) {
        return routes.stream().filter(route -> route.path().matcher(path).matches());
    }

    private void add(Path base, Method method) {
        Path own = method.getAnnotation(Path.class);
        String template = base.value() + (own == null ? "" : own.value());
        Pattern path = Pattern.compile(
                template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+").replaceAll("\\{\\w+:(.*?)}", "($1)")
                        + "/?");
        for (Annotation annotation : method.getAnnotations()) {
            HttpMethod verb = annotation.annotationType().getAnnotation(HttpMethod.class);
            if (verb != null) {
                routes.add(new Route(verb.value(), path, method));
            }
        }
    }
}
