package io.tickgrep.run.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.fault.Outage;
import io.tickgrep.fault.Refusal;
import java.net.SocketException;
import org.apache.flink.runtime.executiongraph.failover.ExecutionFailureHandler;
import org.junit.jupiter.api.Test;

class RetriesTest {
    @Test
    void flinkRetriesAnOutageButNotBadData() {
        assertThat(isRetried(new Refusal("a bad row"))).isFalse();
        assertThat(isRetried(new Outage("it cannot be read", new SocketException())))
                .isTrue();
    }

    private static boolean isRetried(Refusal refusal) {
        return !ExecutionFailureHandler.isUnrecoverableError(new RuntimeException(Retries.failureFor(refusal)));
    }
}
