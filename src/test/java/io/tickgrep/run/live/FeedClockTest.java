package io.tickgrep.run.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FeedClockTest {
    private static final long SECOND = 1_000_000_000;
    private static final long PRESENT = 1_700_000_000 * SECOND;

    @Test
    void isThatOfTheSlowestPartitionUntilThatOneIsIdle() {
        FeedClock clock = new FeedClock(Set.of(0, 1), Duration.ZERO, 0, PRESENT);
        clock.tick(0, 500, 0);
        assertThat(clock.settled()).isEqualTo(FeedClock.UNKNOWN);

        clock.tick(1, 300, 0);
        clock.lull(1, SECOND / 2);
        assertThat(clock.settled()).isEqualTo(300);

        clock.lull(1, 2 * SECOND);
        assertThat(clock.settled()).isEqualTo(500);
    }

    @Test
    void waitsForAPartitionWithABacklogHoweverLong() {
        FeedClock clock = new FeedClock(Set.of(0, 1), Duration.ZERO, 0, PRESENT);
        clock.tick(1, 300, 0);
        clock.tick(0, 500, 0);
        clock.lull(0, 3600 * SECOND);

        assertThat(clock.settled()).isEqualTo(300);
        assertThat(clock.isQuiet()).isFalse();
    }

    @Test
    void anIdlePartitionIsWaitedForAgainAfterAPause() {
        FeedClock clock = new FeedClock(Set.of(0, 1), Duration.ZERO, 0, PRESENT);
        clock.tick(1, 300, 0);
        clock.lull(1, 2 * SECOND);
        clock.tick(0, 500, 60 * SECOND);
        assertThat(clock.settled()).isEqualTo(300);

        clock.lull(1, 60 * SECOND);
        assertThat(clock.settled()).isEqualTo(500);
    }

    @Test
    void takesALeapOnlyOnceTheNextTickAgrees() {
        FeedClock clock = ticking(0);

        assertThat(clock.tick(0, 41 * SECOND, 0)).isEqualTo(new Leap(SECOND, 41 * SECOND));
        assertThat(clock.settled()).isEqualTo(SECOND);
        assertThat(clock.tick(0, 2 * SECOND, 0)).isNull();
        clock.tick(0, 60 * SECOND, 0);
        assertThat(clock.settled()).isEqualTo(2 * SECOND);
        assertThat(clock.tick(0, 61 * SECOND, 0)).isNull();
        assertThat(clock.settled()).isEqualTo(61 * SECOND);
    }

    @Test
    void aGapThatTookAsLongOnTheWallClockIsNoLeap() {
        assertThat(ticking(0).tick(0, 3600 * SECOND, 3599 * SECOND)).isNull();
    }

    @Test
    void theLastTickOfAReplayIsBelievedAfterAWhile() {
        FeedClock clock = ticking(0);
        clock.tick(0, 3600 * SECOND, 0);
        clock.lull(0, 2 * SECOND);
        assertThat(clock.endsDoubts()).isFalse();

        clock.lull(0, 4 * SECOND);
        assertThat(clock.endsDoubts()).isTrue();
        assertThat(clock.settled()).isEqualTo(3600 * SECOND);
    }

    @Test
    void aTickFromTheFutureWaitsForItsTime() {
        FeedClock clock = ticking(PRESENT);
        clock.tick(0, PRESENT + 40 * SECOND, 0);
        clock.lull(0, 39 * SECOND);
        assertThat(clock.endsDoubts()).isFalse();
        assertThat(clock.settled()).isLessThan(PRESENT + 40 * SECOND);

        clock.lull(0, 40 * SECOND);
        assertThat(clock.settled()).isGreaterThanOrEqualTo(PRESENT + 40 * SECOND);
    }

    @Test
    void goesOnWithTheWallClockOnlyInAFeedThatKeepsUp() {
        FeedClock live = new FeedClock(Set.of(0), Duration.ofSeconds(2), 0, PRESENT);
        live.tick(0, PRESENT - 3 * SECOND, 0);
        live.lull(0, 3 * SECOND);
        assertThat(live.settled()).isEqualTo(PRESENT - 3 * SECOND);
        live.lull(0, 60 * SECOND);
        assertThat(live.settled()).isEqualTo(PRESENT + 54 * SECOND);

        FeedClock replay = new FeedClock(Set.of(0), Duration.ofSeconds(2), 0, PRESENT);
        replay.tick(0, PRESENT - 30 * SECOND, 0);
        replay.lull(0, 3600 * SECOND);
        assertThat(replay.settled()).isEqualTo(PRESENT - 30 * SECOND);
    }

    @Test
    void theWallClockWaitsForAPartitionWithABacklog() {
        FeedClock clock = new FeedClock(Set.of(0, 1), Duration.ZERO, 0, PRESENT);
        clock.tick(1, PRESENT - 5 * SECOND, 0);
        clock.tick(0, PRESENT, 0);
        clock.lull(0, 60 * SECOND);

        assertThat(clock.settled()).isEqualTo(PRESENT - 5 * SECOND);
    }

    private static FeedClock ticking(long start) {
        FeedClock clock = new FeedClock(Set.of(0), Duration.ZERO, 0, PRESENT);
        clock.tick(0, start, 0);
        clock.tick(0, start + SECOND, 0);
        return clock;
    }

    @Test
    void aQuietSpellCountsTowardsTheDelay() {
        FeedClock clock = new FeedClock(Set.of(0), Duration.ofSeconds(2), 0, PRESENT);
        clock.tick(0, 100 * SECOND, 0);
        assertThat(clock.settled()).isEqualTo(98 * SECOND);

        clock.lull(0, SECOND);
        assertThat(clock.settled()).isEqualTo(99 * SECOND);
        assertThat(clock.isQuiet()).isFalse();

        clock.lull(0, 60 * SECOND);
        assertThat(clock.settled()).isEqualTo(100 * SECOND);
        assertThat(clock.isQuiet()).isTrue();
    }
}
