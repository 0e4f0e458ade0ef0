package skak.fault.check;

import java.util.List;

/** A request with the answers to all its tries. A 503 or a silence promises nothing, and is left out. */
public record Exchange(Request request, List<Answer> answers) {
    public boolean wasAcknowledged() {
        return answers.stream().anyMatch(Answer::acknowledges);
    }

    /** For good, which a move that met a pause was not. */
    public boolean wasRefused() {
        return answers.stream().anyMatch(answer -> answer.refuses() && !answer.holdsUp());
    }
}
