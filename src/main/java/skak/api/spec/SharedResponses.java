package skak.api.spec;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Adds the errors, the optional key and the id parameter that routes have in common, so that each need not list them. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class SharedResponses implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().values().forEach(operation -> complete(path, operation)));
    }

    private static void complete(String path, Operation operation) {
        Map<String, APIResponse> responses =
                new TreeMap<>(operation.getResponses().getAPIResponses());
        // Nothing may stand beside a reference, not even the description that the scanner makes up.
        responses.replaceAll((status, response) -> response.getRef() == null ? response : shared(response.getRef()));
        responses.put("400", shared("InvalidRequest"));
        responses.put("413", shared("TooLarge"));
        responses.put("503", shared("Unavailable"));
        if (operation.getSecurity() != null) {
            responses.put("401", shared("Unauthorized"));
            if (path.contains("{id}")) {
                responses.put("403", shared("Forbidden"));
            }
        }
        if (operation.getSecurity() == null || operation.getOperationId().equals("createGame")) {
            // An empty requirement makes the key optional. Listing it has generated clients send it if they have one.
            operation.setSecurity(List.of(
                    OASFactory.createSecurityRequirement().addScheme("partnerKey"),
                    OASFactory.createSecurityRequirement()));
        }
        if (path.contains("{id}")) {
            responses.put("404", shared("GameNotFound"));
            operation.setParameters(Stream.concat(
                            Stream.of(OASFactory.createParameter().ref("GameId")),
                            operation.getParameters().stream().filter(parameter -> !"id".equals(parameter.getName())))
                    .toList());
        }
        operation.getResponses().setAPIResponses(responses);
    }

    private static APIResponse shared(String name) {
        return OASFactory.createAPIResponse().ref(name);
    }
}
