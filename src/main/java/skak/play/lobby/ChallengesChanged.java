package skak.play.lobby;

import java.util.List;
import skak.player.Challenge;

/** The CDI event for the challenges that this instance has just made or closed. Its observers must be quick. */
public record ChallengesChanged(List<Challenge> challenges) {}
