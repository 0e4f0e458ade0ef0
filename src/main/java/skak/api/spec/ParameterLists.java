package skak.api.spec;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameters;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.IndexView;

/** The scanner tells parameters apart by name, so of a route's several references it keeps one. This adds the rest. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ParameterLists implements OASFilter {
    private final IndexView index;

    public ParameterLists(IndexView index) {
        this.index = index;
    }

    @Override
    public Operation filterOperation(Operation operation) {
        for (AnnotationInstance several : index.getAnnotations(Parameters.class)) {
            AnnotationInstance route =
                    several.target().declaredAnnotation(org.eclipse.microprofile.openapi.annotations.Operation.class);
            if (route.value("operationId").asString().equals(operation.getOperationId())) {
                List<Parameter> parameters = new ArrayList<>(operation.getParameters());
                for (AnnotationInstance one : several.value().asNestedArray()) {
                    Parameter reference =
                            OASFactory.createParameter().ref(one.value("ref").asString());
                    parameters.removeIf(listed -> reference.getRef().equals(listed.getRef()));
                    parameters.add(reference);
                }
                operation.setParameters(parameters);
            }
        }
        return operation;
    }
}
