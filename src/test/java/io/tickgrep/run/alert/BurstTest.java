package io.tickgrep.run.alert;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BurstTest {
    private final Burst burst = new Burst(100, 0);
    private final List<String> notices = new ArrayList<>();
    private final List<String> sent = new ArrayList<>();
    private long now;
    private int results;

    private void results(int count, int millisecondsApart) {
        for (int left = count; left > 0; left--) {
            burst.add(String.valueOf(++results), now);
            pass(millisecondsApart);
        }
    }

    private void pass(int milliseconds) {
        now += TimeUnit.MILLISECONDS.toNanos(milliseconds);
        if (burst.isOver(now)) {
            sent.addAll(burst.take(notices::add));
        }
    }

    @Test
    void asManyAsTheLimitAreAllSent() {
        results(100, 0);
        pass(1000);

        assertThat(sent).hasSize(100);
        assertThat(notices).isEmpty();
    }

    @Test
    void ofAFloodOnlyTheLastAreSentAndThenAllAgain() {
        results(101, 0);
        pass(1000);
        results(20, 0);
        pass(1000);

        assertThat(sent).hasSize(30).startsWith("92").endsWith("121");
        assertThat(notices).singleElement().asString().contains("Of 101 results", "last 10");
    }

    @Test
    void aSteadyFlowIsSentWhole() {
        results(1000, 100);

        assertThat(sent).hasSize(1000);
    }

    @Test
    void aSlowBacklogIsOneFlood() {
        burst.setBehind(true, now);
        results(150, 2000);
        burst.setBehind(false, now);
        pass(1000);

        assertThat(sent).hasSize(10).endsWith("150");
    }

    @Test
    void aFloodThatNeverEndsIsHeardOf() {
        results(60_000, 10);

        assertThat(sent).hasSize(10);
    }

    @Test
    void aCheckpointInAFloodResumesIt() {
        results(200, 0);
        Burst resumed = new Burst(100, now);
        resumed.read(new StateReader("", StateWriter.bytesOf(burst::write)));
        resumed.add("201", now);

        assertThat(resumed.take(notices::add)).hasSize(10).startsWith("192");
        assertThat(notices).singleElement().asString().contains("Of 201 results");
    }
}
