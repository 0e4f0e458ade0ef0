package skak.http;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;

/** The parameter that says how long a response may be delayed. */
public record WaitParams(
        @Parameter(description = "The longest to wait, in milliseconds. Give your HTTP client a longer timeout.")
        @QueryParam("waitMs")
        @DefaultValue("0")
        @Min(0)
        @Max(300_000)
        Integer waitMs) {}
