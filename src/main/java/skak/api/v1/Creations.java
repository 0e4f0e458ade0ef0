package skak.api.v1;

import org.jboss.resteasy.reactive.RestResponse;

/** What the routes that create something share. */
final class Creations {
    private Creations() {}

    static <T> RestResponse<T> answer(T created, String location) {
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, created)
                .header("Location", location)
                .build();
    }
}
