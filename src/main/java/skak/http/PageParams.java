package skak.http;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that select a page of a listing. */
public record PageParams(
        @Parameter(description = "The most items on a page.") @QueryParam("limit") @DefaultValue("50") @Min(1) @Max(200)
        Integer limit,

        @Parameter(description = "The `next` value of the previous page.") @QueryParam("cursor") @Nullable
        String cursor) {}
