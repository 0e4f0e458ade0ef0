package skak.view;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(name = "Notation", description = "A move in both notations.")
public record NotationView(
        @Schema(examples = "g1f3") String uci,
        @Schema(examples = "Nf3") String san) {}
