package io.tickgrep.run.host;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlinkVersionsTest {
    @Test
    void anAttachedFeedIsRefusedOnFlink1() {
        assertThatThrownBy(() -> FlinkVersions.refuseTooOldToFollow(false, "1.20.1"))
                .hasMessageContainingAll("--follow needs Flink 2.0", "flink run -d", "this is Flink 1.20.1");
    }

    @ParameterizedTest
    @CsvSource({"true, 1.20.1", "false, 2.0.0", "false, 10.1.0", "false, <unknown>"})
    void anyOtherFeedIsTried(boolean isDetached, String version) {
        assertThatCode(() -> FlinkVersions.refuseTooOldToFollow(isDetached, version))
                .doesNotThrowAnyException();
    }
}
