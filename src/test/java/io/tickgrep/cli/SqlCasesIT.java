package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.sql.TrinoCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A few of the cases that Trino answered, through the real command line, reader, ordering and output. */
@Timeout(600)
class SqlCasesIT {
    @ParameterizedTest
    @ValueSource(strings = {"ONE ROW PER MATCH", "WITH UNMATCHED ROWS", "PERMUTE", "SUBSET"})
    void givesWhatTrinoGives(String feature) throws Exception {
        TrinoCase sample = TrinoCase.all().stream()
                .filter(each -> each.query().contains(feature)
                        && each.error() == null
                        && each.rows().size() > 5)
                .findFirst()
                .orElseThrow();

        assertThat(TrinoCase.byValue(run(sample).rows()))
                .as(sample.query())
                .containsExactlyInAnyOrderElementsOf(sample.expectedRows());
    }

    @Test
    void failsWhereTrinoFails() throws Exception {
        TrinoCase sample = TrinoCase.all().stream()
                .filter(each -> each.error() != null)
                .findFirst()
                .orElseThrow();

        run(sample).assertRefused(1, "tickgrep: partition \"S", sample.expectedMessage());
    }

    private static Outcome run(TrinoCase sample) {
        return Outcome.of("--format=csv", "--query", sample.query(), TrinoCase.TICKS);
    }
}
