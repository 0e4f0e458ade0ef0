package skak.bench;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skak.process.ServiceProcess;

/** One instance with a 256 MB heap in hard conditions. The arguments name the parts to run; with none, all run. */
public final class StressBenchmark {
    private interface Part {
        void measure(Deployment deployment, ServiceProcess instance) throws Exception;
    }

    private StressBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("long", (deployment, instance) -> LongGame.measure(instance));
        parts.put("flags", MassFlags::measure);
        parts.put("floods", (deployment, instance) -> Floods.measure(instance));
        List<String> chosen = arguments.length == 0 ? List.copyOf(parts.keySet()) : List.of(arguments);
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("The parts are " + parts.keySet() + ", not " + chosen + ".");
            System.exit(2);
        }
        Report.machine();
        try (var deployment = Deployment.start()) {
            ServiceProcess instance = deployment.addInstance("-Xmx256m");
            Load.run(instance, 32, Duration.ofSeconds(25));
            for (String part : chosen) {
                parts.get(part).measure(deployment, instance);
            }
        }
    }
}
