package skak.play.watch;

import java.util.UUID;
import java.util.stream.Stream;
import skak.chess.Color;
import skak.game.Snapshot;
import skak.player.Challenge;

/** The state of one of the things that a feed holds. */
public sealed interface News {
    /** A game has the id of its challenge. */
    record Key(boolean ofChallenge, UUID id) {}

    Key key();

    /** Whether it can still change. */
    boolean isOpen();

    /** Takes an earlier or a later state of the same thing. */
    boolean replaces(News known);

    record OfGame(Snapshot snapshot) implements News {
        @Override
        public Key key() {
            return new Key(false, snapshot.game().id());
        }

        @Override
        public boolean isOpen() {
            return !snapshot.game().isOver();
        }

        /** With no new version a game can lose a deleted player, or be deleted and created anew under its id. */
        @Override
        public boolean replaces(News known) {
            Snapshot other = ((OfGame) known).snapshot;
            int age = snapshot.game()
                    .origin()
                    .createdAt()
                    .compareTo(other.game().origin().createdAt());
            return age == 0 ? snapshot.isNewerThan(other) || players(snapshot) < players(other) : age > 0;
        }

        private static long players(Snapshot snapshot) {
            return Stream.of(Color.values())
                    .filter(color -> snapshot.game().seats().get(color).player() != null)
                    .count();
        }
    }

    record OfChallenge(Challenge challenge) implements News {
        @Override
        public Key key() {
            return new Key(true, challenge.id());
        }

        @Override
        public boolean isOpen() {
            return challenge.isPending();
        }

        @Override
        public boolean replaces(News known) {
            return known.isOpen() && !isOpen();
        }
    }
}
