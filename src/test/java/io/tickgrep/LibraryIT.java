package io.tickgrep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.cli.OnMiniCluster;
import io.tickgrep.cli.Outcome;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternType;
import io.tickgrep.find.pattern.Sketches;
import io.tickgrep.find.pattern.Trial;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.typeutils.PojoTypeInfo;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.legacy.SinkFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The library, used as its manual says, through real jobs. */
class LibraryIT extends OnMiniCluster {
    private static final String EVERY_PATTERN = "v-shape,peak,dip,spike,rebound,shapes";
    private static final AtomicBoolean HAS_FAILED = new AtomicBoolean();
    private static final Queue<String> SUNK = new ConcurrentLinkedQueue<>();

    @ParameterizedTest
    @EnumSource(names = {"BATCH", "STREAMING"})
    void findsTheVInTheSampleAndChangesNoSetting(RuntimeExecutionMode mode) throws Exception {
        StreamExecutionEnvironment environment = environment(mode);
        Map<String, String> settings = environment.getConfiguration().toMap();
        DataStream<Match> matches = TickGrep.find(
                TickFiles.read(environment, "data/ticker.csv"),
                Patterns.vShape().minDrop("2%"));

        assertThat(environment.getConfiguration().toMap()).isEqualTo(settings);
        assertThat(List.of(matches.getType(), TypeInformation.of(Tick.class))).allMatch(PojoTypeInfo.class::isInstance);
        assertThat(matches.map(match ->
                                match.symbol() + " " + match.point("bottom").time() + " "
                                        + match.point("bottom").price())
                        .executeAndCollect(9))
                .containsExactly("ACME 2018-09-17T02:00:07Z 14");
    }

    @Test
    void readsParquet() throws Exception {
        String file = "src/test/resources/io/tickgrep/read/parquet/ticks-polars.parquet";
        DataStream<Tick> ticks = TickFiles.read(environment(RuntimeExecutionMode.BATCH), file);
        assertThat(TickGrep.find(ticks, Patterns.vShape()).map(Match::symbol).executeAndCollect(99))
                .hasSize(25);
    }

    @Test
    void filesBatchAndStreamingAcrossAFailureGiveTheSameMatches(@TempDir Path folder) throws Exception {
        List<Tick> ticks = new ArrayList<>();
        for (int symbol = 0; symbol < 3; symbol++) {
            ticks.addAll(Sketches.everyShape("S" + symbol, symbol));
        }
        ticks.sort(Comparator.comparing(Tick::time));
        Path file = Files.write(
                folder.resolve("ticks.csv"),
                Stream.concat(
                                Stream.of("symbol,time,price"),
                                ticks.stream().map(tick -> tick.toString().replace(' ', ',')))
                        .toList());
        List<String> fromFile = Outcome.of(
                        "--format=csv",
                        "--forming",
                        "--above=100",
                        "--below=99",
                        "--max-ticks=99",
                        "--pattern",
                        EVERY_PATTERN,
                        file)
                .rows()
                .stream()
                .map(row -> String.join(",", List.of(row.split(",")).subList(0, 5)))
                .toList();
        Patterns patterns = Patterns.named(EVERY_PATTERN)
                .above("100")
                .below("99")
                .maxTicks(99)
                .forming();
        assertThat(fromFile.stream().map(row -> row.split(",")[1]).distinct())
                .containsExactlyInAnyOrderElementsOf(Catalog.PATTERNS.stream()
                        .map(PatternType::name)
                        .filter(name -> !name.equals("any"))
                        .toList());

        List<Tick> shuffled = new ArrayList<>(ticks);
        Collections.shuffle(shuffled, new Random(1));
        assertThat(TickGrep.find(environment(RuntimeExecutionMode.BATCH).fromData(shuffled), patterns)
                        .map(LibraryIT::spell)
                        .executeAndCollect(100_000))
                .containsExactlyInAnyOrderElementsOf(fromFile);

        StreamExecutionEnvironment streaming = environment(RuntimeExecutionMode.STREAMING);
        streaming.enableCheckpointing(200).setParallelism(2);
        streaming.configure(new Configuration()
                .set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay")
                .set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ZERO));
        DataStream<Tick> failing =
                streaming.fromData(ticks).map(new FailOnceAfterACheckpoint()).setParallelism(1);
        assertThat(TickGrep.find(failing, patterns).map(LibraryIT::spell).executeAndCollect(100_000))
                .containsExactlyInAnyOrderElementsOf(fromFile);
        assertThat(HAS_FAILED).isTrue();
    }

    @Test
    void inBatchTicksOfOneTimeKeepTheirOrderEvenWithNoChaining() throws Exception {
        List<Tick> ticks = IntStream.range(0, 3000)
                .mapToObj(index -> Tick.of(
                        "A",
                        Instant.EPOCH.minusNanos(index < 2999 ? 2 : 1),
                        BigDecimal.valueOf(index < 2999 ? 5000 - index : 9000)))
                .toList();
        StreamExecutionEnvironment environment =
                environment(RuntimeExecutionMode.BATCH).disableOperatorChaining();
        assertThat(TickGrep.find(environment.fromData(ticks), Patterns.vShape()).executeAndCollect(9))
                .extracting(Match::steps)
                .containsExactly(2998L);
    }

    @Test
    @SuppressWarnings("deprecation") // The simplest sink there is.
    void inStreamingALateTickGoesToTheSideOutput() throws Exception {
        List<Tick> ticks = new ArrayList<>(Trial.ticks("9 1 7 8"));
        Collections.swap(ticks, 1, 2);
        SingleOutputStreamOperator<Match> matches =
                TickGrep.find(environment(RuntimeExecutionMode.STREAMING).fromData(ticks), Patterns.vShape());
        matches.getSideOutput(TickGrep.LATE_TICKS).addSink(new SinkFunction<>() {
            @Override
            public void invoke(Tick tick, Context context) {
                SUNK.add(tick.toString());
            }
        });
        assertThat(matches.map(match -> match.point("bottom").price().toString())
                        .executeAndCollect(9))
                .containsExactly("7");
        assertThat(SUNK).containsExactly("ACME 1970-01-01T00:00:01Z 1");
    }

    @Test
    void patternsOfYourOwnRunOnTicksAndOnSwingsAndSpanNoBreak() throws Exception {
        DataStream<Tick> ticks = environment(RuntimeExecutionMode.BATCH).fromData(Trial.ticks("5 9 6 7 12 8 9 | 20"));
        Pattern<Tick, ?> jump = Pattern.<Tick>begin("before")
                .where(SimpleCondition.of(tick -> tick.price().intValue() < 10))
                .next("after")
                .where(SimpleCondition.of(tick -> tick.price().intValue() > 10));
        Pattern<Swing, ?> leg = Pattern.<Swing>begin("high")
                .where(SimpleCondition.of(Swing::high))
                .next("low");
        assertThat(TickGrep.find(ticks, Patterns.onTicks("jump", jump))
                        .union(TickGrep.find(ticks, Patterns.onSwings("leg", "3", leg)))
                        .map(match -> match.pattern()
                                + match.names()
                                + match.points().stream().map(Tick::price).toList()
                                + match.decidedBy().price())
                        .executeAndCollect(9))
                .containsExactlyInAnyOrder("jump[before, after][7, 12]12", "leg[high, low][9, 6]12");
    }

    @Test
    void mistakesAreRefusedBeforeTheJobStarts() {
        DataStream<Tick> ticks = environment(RuntimeExecutionMode.BATCH).fromData(Trial.ticks("1"));
        assertThatThrownBy(() -> Patterns.onTicks(
                        "slow", Pattern.<Tick>begin("a").next("b").within(Duration.ofSeconds(1))))
                .hasMessageContaining("within() would never expire");
        assertThatThrownBy(() -> TickGrep.find(ticks, Patterns.peak().minDrop("1%")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("--min-drop does not apply to peak");
        assertThatThrownBy(() -> Tick.of("A", Instant.EPOCH, new BigDecimal(0.1)))
                .hasMessageContaining("18 digits");
    }

    private static StreamExecutionEnvironment environment(RuntimeExecutionMode mode) {
        return StreamExecutionEnvironment.getExecutionEnvironment(
                new Configuration().set(ExecutionOptions.RUNTIME_MODE, mode).set(PipelineOptions.GENERIC_TYPES, false));
    }

    private static String spell(Match match) {
        return String.join(
                ",",
                match.symbol(),
                match.pattern(),
                match.direction().toString(),
                match.isForming() ? "forming" : "confirmed",
                match.start().time().toString());
    }

    /** Holds the ticks back until a checkpoint has some of them in it, and then fails a little later. */
    private static final class FailOnceAfterACheckpoint implements MapFunction<Tick, Tick>, CheckpointListener {
        private int ticks;
        private int checkpoints;

        @Override
        public Tick map(Tick tick) throws InterruptedException {
            if (!HAS_FAILED.get() && ++ticks > 1000) {
                Thread.sleep(5);
                if (checkpoints >= 2) {
                    HAS_FAILED.set(true);
                    throw new IllegalStateException("on purpose");
                }
            }
            return tick;
        }

        @Override
        public void notifyCheckpointComplete(long checkpoint) {
            checkpoints += ticks > 1000 ? 1 : 0;
        }
    }
}
