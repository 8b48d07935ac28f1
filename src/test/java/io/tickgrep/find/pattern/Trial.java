package io.tickgrep.find.pattern;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.scan.Confirming;
import io.tickgrep.find.scan.Reducing;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.functions.SerializerFactory;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.base.StringSerializer;
import org.apache.flink.cep.nfa.NFA;
import org.apache.flink.cep.nfa.NFAState;
import org.apache.flink.cep.nfa.aftermatch.AfterMatchSkipStrategy;
import org.apache.flink.cep.nfa.compiler.NFACompiler;
import org.apache.flink.cep.nfa.sharedbuffer.SharedBuffer;
import org.apache.flink.cep.nfa.sharedbuffer.SharedBufferAccessor;
import org.apache.flink.runtime.state.DefaultKeyedStateStore;
import org.apache.flink.runtime.state.KeyGroupRange;
import org.apache.flink.streaming.api.operators.sorted.state.BatchExecutionKeyedStateBackend;

/** Prices in, matches out: one symbol through the whole search, with Flink's own NFA but no cluster. */
public record Trial(ChosenPatterns chosen, List<Tick> ticks) {
    private static final ExecutionConfig CONFIG = new ExecutionConfig();

    /** The command is the patterns' names, then their options. */
    public static Trial of(String command, List<Tick> ticks) {
        String[] words = command.replaceAll("--forming|--events", "").strip().split(" +");
        Map<String, String> options = new LinkedHashMap<>();
        for (int index = 1; index < words.length; index += 2) {
            options.put(words[index], words[index + 1]);
        }
        ChosenPatterns chosen =
                ChosenPatterns.of(words[0], options, command.contains("--forming"), Session.allDay(null));
        return new Trial(command.contains("--events") ? chosen.withEvents() : chosen, ticks);
    }

    static Trial of(String command, String prices) {
        return of(command, ticks(prices));
    }

    /** A tick a second. A bar is written low..high, and a break |. */
    public static List<Tick> ticks(String prices) {
        List<Tick> ticks = new ArrayList<>();
        int segment = 0;
        for (String price : prices.split(" +")) {
            Instant time = Instant.ofEpochSecond(ticks.size());
            if (price.equals("|")) {
                segment++;
            } else if (price.contains("..")) {
                BigDecimal low = new BigDecimal(price.split("\\.\\.")[0]);
                BigDecimal high = new BigDecimal(price.split("\\.\\.")[1]);
                ticks.add(Tick.of("ACME", time, low, high, low, low)
                        .withSegment(segment)
                        .withPosition(ticks.size()));
            } else {
                ticks.add(Tick.of("ACME", time, new BigDecimal(price))
                        .withSegment(segment)
                        .withPosition(ticks.size()));
            }
        }
        return ticks;
    }

    static List<Tick> ticks(List<BigDecimal> prices) {
        return ticks(prices.stream().map(BigDecimal::toPlainString).collect(Collectors.joining(" ")));
    }

    public List<Match> matches() {
        return matchesOf(chosen.scan(), false);
    }

    List<Match> unscreenedMatches() {
        return matchesOf(chosen.scan().unscreened(), false);
    }

    /** With each step's state written and read back after every tick. */
    List<Match> matchesAcrossRestores() {
        return matchesOf(chosen.scan(), true);
    }

    /** As the symbol would be searched among very many others. */
    List<Match> crowdedMatches() {
        List<Signal> signals = new ArrayList<>();
        Reducing reducing = new Reducing(chosen.scan(), signals::add);
        IntStream.range(0, 10_000).forEach(other -> reducing.start("other").open());
        Reducing.Series series = reducing.start("ACME");
        series.open();
        ticks.forEach(series::add);
        return found(confirmed(chosen.scan(), signals, false));
    }

    /** Such as "60 52 58; 58 54 57". */
    String prices() {
        return matches().stream()
                .map(match -> match.points().stream()
                        .map(tick -> tick.close().toString())
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
    }

    /** The result rows, by column name. */
    List<Map<String, String>> results() {
        List<String> columns = chosen.layout().columns();
        Row row = new Row(columns.size());
        List<Map<String, String>> rows = new ArrayList<>();
        for (Match match : matches()) {
            chosen.layout().fill(match, row);
            Map<String, String> cells = new LinkedHashMap<>();
            columns.forEach(name -> cells.put(name, row.spell(cells.size())));
            rows.add(cells);
        }
        return rows;
    }

    /** What CEP is shown. */
    List<Signal> events() {
        return reduced(chosen.scan(), false).stream()
                .filter(Signal.Event.class::isInstance)
                .toList();
    }

    List<String> rejections() {
        List<Signal> signals = confirmed(chosen.scan(), reduced(chosen.scan(), false), false);
        return ((Signal.Ended) signals.get(signals.size() - 1))
                .rejections().ranked().stream().map(Object::toString).toList();
    }

    private List<Match> matchesOf(Scan scan, boolean restores) {
        return found(confirmed(scan, reduced(scan, restores), restores));
    }

    private static List<Match> found(List<Signal> signals) {
        return signals.stream()
                .flatMap(signal -> signal instanceof Signal.Found found ? Stream.of(found.match()) : Stream.of())
                .toList();
    }

    private static List<Signal> confirmed(Scan scan, List<Signal> reduced, boolean restores) {
        List<Signal> signals = reduced;
        for (int index = 0; index < scan.patterns().size(); index++) {
            signals = throughCep(signals, scan.patterns().get(index), index);
        }
        Confirming confirming = new Confirming(scan);
        Confirming.State state = new Confirming.State();
        List<Signal> confirmed = new ArrayList<>();
        for (Signal signal : signals) {
            confirming.add(state, signal, confirmed::add);
            state = restores && signal instanceof Signal.Seen ? restored(state, new Confirming.State()) : state;
        }
        return confirmed;
    }

    private List<Signal> reduced(Scan scan, boolean restores) {
        List<Signal> signals = new ArrayList<>();
        Reducing reducing = new Reducing(scan, signals::add);
        Reducing.Series series = reducing.start("ACME");
        for (Tick tick : ticks) {
            series.add(tick);
            series = restores ? restored(series, reducing.start("ACME")) : series;
        }
        series.finish();
        return signals;
    }

    public static <T extends Stored> T restored(T state, T fresh) {
        fresh.read(new StateReader("ACME", StateWriter.bytesOf(state::write)));
        return fresh;
    }

    private static <E extends Serializable> List<Signal> throughCep(
            List<Signal> signals, PricePattern<E> pattern, int index) {
        NFA<E> nfa = NFACompiler.compileFactory(pattern.pattern(), false).createNFA();
        NFAState state = nfa.createInitialNFAState();
        var backend = new BatchExecutionKeyedStateBackend<>(StringSerializer.INSTANCE, KeyGroupRange.of(0, 0), CONFIG);
        backend.setCurrentKey("ACME");
        SerializerFactory serializers = Trial::serializer;
        SharedBuffer<E> buffer = new SharedBuffer<>(
                new DefaultKeyedStateStore(backend, serializers), serializer(Types.POJO(pattern.eventType())));
        List<Signal> passed = new ArrayList<>();
        try (SharedBufferAccessor<E> accessor = buffer.getAccessor()) {
            for (Signal signal : signals) {
                if (signal instanceof Signal.Event event && event.pattern() == index) {
                    E shown = pattern.eventType().cast(event.event());
                    for (var steps : nfa.process(accessor, state, shown, 0, AfterMatchSkipStrategy.noSkip(), () -> 0)) {
                        passed.add(pattern.select(steps));
                    }
                } else {
                    passed.add(signal);
                }
            }
        } catch (Exception failure) {
            throw new AssertionError(failure);
        } finally {
            buffer.releaseCacheStatisticsTimer();
        }
        return passed;
    }

    private static <T> TypeSerializer<T> serializer(TypeInformation<T> type) {
        return type.createSerializer(CONFIG.getSerializerConfig());
    }
}
