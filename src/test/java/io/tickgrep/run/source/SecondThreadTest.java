package io.tickgrep.run.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.fault.Refusal;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SecondThreadTest {
    private final CompletableFuture<String> started = new CompletableFuture<>();

    @Test
    void bothRunAtOnce() {
        assertThat(SecondThread.get(started::join, () -> started.complete("table")))
                .isEqualTo("table");
    }

    @Test
    void aRefusalStaysOne() {
        Refusal refusal = new Refusal("two clocks");

        assertThatThrownBy(() -> SecondThread.get(
                        () -> {
                            throw refusal;
                        },
                        () -> {}))
                .isSameAs(refusal);
    }

    @Test
    void cancellingTheTaskStopsTheOtherThread() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();

        assertThatThrownBy(() -> SecondThread.get(
                        () -> {
                            started.complete("");
                            while (!Thread.currentThread().isInterrupted()) {
                                LockSupport.park();
                            }
                            return stopped.complete(true);
                        },
                        () -> {
                            started.join();
                            Thread.currentThread().interrupt();
                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stopped.join()).isTrue();
    }
}
