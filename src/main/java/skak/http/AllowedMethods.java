package skak.http;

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

/** The methods that each path takes. The framework sends no {@code Allow}, and calls some wrong methods a 404. */
@Singleton
class AllowedMethods {
    private record Route(String method, Pattern path) {}

    private final List<Route> routes = new ArrayList<>();

    AllowedMethods(BeanManager beans) {
        for (Bean<?> bean : beans.getBeans(Object.class)) {
            Path base = bean.getBeanClass().getAnnotation(Path.class);
            if (base != null) {
                Stream.of(bean.getBeanClass().getMethods()).forEach(method -> add(base, method));
            }
        }
    }

    /** Empty if there is no such path. */
    String allowed(String path) {
        return routes.stream()
                .filter(route -> route.path().matcher(path).matches())
                .flatMap(route -> route.method().equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(route.method()))
                .sorted()
                .collect(Collectors.joining(", "));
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
                routes.add(new Route(verb.value(), path));
            }
        }
    }
}
