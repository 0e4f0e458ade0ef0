package skak.api.spec;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Marks answers such as PGN and SVG as files. A generated client would try to read a mere string as JSON. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class Documents implements OASFilter {
    @Override
    public APIResponse filterAPIResponse(APIResponse response) {
        if (response.getContent() != null) {
            response.getContent().getMediaTypes().forEach((type, content) -> {
                if (!type.endsWith("json") && !type.equals("text/plain")) {
                    content.getSchema().setFormat("binary");
                }
            });
        }
        return response;
    }
}
