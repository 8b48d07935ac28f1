package io.tickgrep.run.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.Patterns;
import io.tickgrep.Swing;
import io.tickgrep.TickGrep;
import io.tickgrep.cli.OnMiniCluster;
import io.tickgrep.find.pattern.Trial;
import io.tickgrep.find.series.Signal;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.IterativeCondition;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Results can be right without these, so a new Flink could take them away unnoticed. */
class CepInternalsIT extends OnMiniCluster {
    private static final Queue<String> SEEN = new ConcurrentLinkedQueue<>();

    @ParameterizedTest
    @EnumSource(names = {"BATCH", "STREAMING"})
    void allAfterTheShuffleIsOneChain(RuntimeExecutionMode mode) {
        StreamExecutionEnvironment environment = environment(mode);
        TickGrep.find(environment.fromData(Trial.ticks("1")), Patterns.named("v-shape", "double-top"));
        assertThat(environment.getStreamGraph().getJobGraph().getVertices())
                .extracting(JobVertex::getName)
                .hasSize(2)
                .anyMatch(name -> name.startsWith(
                        "order -> reduce to turns or swings -> CEP v-shape -> CEP double-top -> confirm"));
    }

    @ParameterizedTest
    @CsvSource({"BATCH, OneKey", "STREAMING, StateItself"})
    void cepSeesOnlyItsOwnEventsOnAStoppedClockWithOurCaches(RuntimeExecutionMode mode, String cache) throws Exception {
        SEEN.clear();
        Pattern<Swing, ?> spy = Pattern.<Swing>begin("any").where(new Spy());
        assertThat(TickGrep.find(environment(mode).fromData(Trial.ticks("1 9 8 2")), Patterns.onSwings("spy", "5", spy))
                        .executeAndCollect(9))
                .hasSize(2);
        assertThat(SEEN).containsExactly("1 at 0 with " + cache, "9 at 0 with " + cache);
    }

    @Test
    void anOperatorThatIsNotBehindTheGateIsRefused() {
        SingleOutputStreamOperator<Signal> plain = environment(RuntimeExecutionMode.BATCH)
                .fromData(Trial.ticks("1"))
                .<Signal>map(Signal.Seen::new);

        assertThatThrownBy(() -> CepInput.requireGate(plain)).hasMessageContaining("the job was not started");
    }

    @Test
    void anOperatorWithOtherFieldsIsLeftAlone() {
        assertThat(CepCaches.replace(new Object())).isFalse();
    }

    private static StreamExecutionEnvironment environment(RuntimeExecutionMode mode) {
        return StreamExecutionEnvironment.getExecutionEnvironment().setRuntimeMode(mode);
    }

    private static final class Spy extends IterativeCondition<Swing> {
        @Override
        public boolean filter(Swing swing, Context<Swing> context) throws IllegalAccessException {
            Object part = context;
            for (String field : List.of("sharedBufferAccessor", "sharedBuffer", "entryCache")) {
                part = FieldUtils.readField(part, field, true);
            }
            return SEEN.add(swing.price() + " at " + context.currentProcessingTime() + " with "
                    + part.getClass().getSimpleName());
        }
    }
}
