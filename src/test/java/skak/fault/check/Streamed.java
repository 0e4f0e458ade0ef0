package skak.fault.check;

import java.util.List;

/**
 * All that came over one game's stream, through every resumption.
 *
 * @param failures the statuses, other than 503, with which it was refused
 */
public record Streamed(List<Event> events, List<State> games, List<Integer> failures) {}
