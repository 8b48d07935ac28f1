package io.tickgrep.run.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailuresTest {
    @ParameterizedTest
    @ValueSource(strings = {"1.9.3", "1.18.1", "1.19-SNAPSHOT"})
    void anOldFlinkIsToldWhichIsTested(String version) {
        assertThatThrownBy(() -> FlinkVersions.refuseTooOld(version))
                .hasMessageContainingAll("tested on Flink 2.2", version);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.20.1", "2.0.0", "3.1.0", "<unknown>"})
    void anyOtherIsTried(String version) {
        assertThatCode(() -> FlinkVersions.refuseTooOld(version)).doesNotThrowAnyException();
    }

    @Test
    void aMissingPartOfFlinkIsNamedWithTheVersionsThatWork() {
        assertThat(Failures.explain(new RuntimeException(new NoClassDefFoundError("org/apache/flink/cep/CEP"))))
                .hasMessageContainingAll("org/apache/flink/cep/CEP", "tested on Flink 2.2");
    }
}
