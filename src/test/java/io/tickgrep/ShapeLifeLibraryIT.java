package io.tickgrep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.cli.OnMiniCluster;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Events and outcomes in the library. */
class ShapeLifeLibraryIT extends OnMiniCluster {
    @ParameterizedTest
    @EnumSource(names = {"BATCH", "STREAMING"})
    void eachChangeIsAMatch(RuntimeExecutionMode mode) throws Exception {
        Patterns patterns = Patterns.doubleBottom().events().when("event <> 'forming'");
        assertThat(TickGrep.find(environment(mode).fromData(doubleBottom("A", 65)), patterns)
                        .executeAndCollect(9))
                .extracting(match -> match.event().kind() + " " + match.event().price())
                .containsExactly("confirmed 111", "target 120");
    }

    @Test
    void aBatchJobHasOutcomes() throws Exception {
        List<Tick> ticks = new ArrayList<>(doubleBottom("WON", 65));
        ticks.addAll(doubleBottom("OPEN", 55));
        Patterns patterns = Patterns.doubleBottom().outcomes();
        assertThat(TickGrep.find(environment(RuntimeExecutionMode.BATCH).fromData(ticks), patterns)
                        .executeAndCollect(9))
                .extracting(Match::shown)
                .containsExactlyInAnyOrder(
                        Map.of("outcome", "target", "last_price", "124"),
                        Map.of("outcome", "open", "last_price", "114"));
        assertThat(TickGrep.find(
                                environment(RuntimeExecutionMode.BATCH).fromData(ticks),
                                patterns.when("outcome = 'open'"))
                        .executeAndCollect(9))
                .extracting(Match::symbol)
                .containsExactly("OPEN");
    }

    @Test
    void aStreamHasNone() {
        DataStream<Tick> ticks = environment(RuntimeExecutionMode.STREAMING).fromData(doubleBottom("A", 65));
        assertThatThrownBy(() ->
                        TickGrep.find(ticks, Patterns.doubleBottom().outcomes()).executeAndCollect(9))
                .hasStackTraceContaining("outcomes() needs BATCH mode");
    }

    private static List<Tick> doubleBottom(String symbol, int ticks) {
        return IntStream.range(0, ticks)
                .mapToObj(at -> Tick.of(
                        symbol,
                        Instant.ofEpochSecond(at),
                        BigDecimal.valueOf(100 + Math.min(Math.abs(at - 20), Math.abs(at - 40)))))
                .toList();
    }

    private static StreamExecutionEnvironment environment(RuntimeExecutionMode mode) {
        return StreamExecutionEnvironment.getExecutionEnvironment(new Configuration()
                        .set(ExecutionOptions.RUNTIME_MODE, mode)
                        .set(PipelineOptions.GENERIC_TYPES, false))
                .setParallelism(1);
    }
}
