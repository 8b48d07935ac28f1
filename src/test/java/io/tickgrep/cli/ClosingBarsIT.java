package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

/** When the last bar of a feed that has gone quiet is closed. */
class ClosingBarsIT {
    @Test
    void theWallClockClosesTheBarOfAFeedThatKeepsUp() throws Exception {
        try (LiveRun run = LiveRun.of("--pattern=any", "--bars=1s", "-")) {
            run.send(Tape.HEADER, "OLD,2024-01-02T10:00:00Z,1", "OLD,2024-01-02T10:00:01Z,1");
            run.awaitRows(1);
            run.send("A," + Instant.now() + ",10");
            run.await(() -> run.rows().stream().anyMatch(row -> row.startsWith("A,")));

            assertThat(run.interrupt().messages()).doesNotContain("Still open", "too late");
        }
    }

    @Test
    void aReplayThatPausesKeepsItsBarOpen() throws Exception {
        Instant start = Instant.now().minusSeconds(60).truncatedTo(ChronoUnit.SECONDS);
        try (LiveRun run = LiveRun.of("--pattern=any", "--bars=1s", "-")) {
            run.send(Tape.HEADER, "A," + start + ",10", "A," + start.plusMillis(1000) + ",11");
            run.awaitRows(1);
            Thread.sleep(2500);
            run.send("A," + start.plusMillis(1500) + ",12", "A," + start.plusMillis(2000) + ",13");

            assertThat(run.awaitRows(2)).extracting(row -> row.split(",")[2]).containsExactly("10", "12");
            assertThat(run.interrupt().messages()).contains("Still open, and so not searched yet: 1 bar.");
        }
    }
}
