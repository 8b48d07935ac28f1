package io.tickgrep.find.candle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.find.pattern.Trial;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** With --trend any, the matches are TA-Lib's, but for the differences that docs/candlesticks.md lists. */
class TaLibComparisonTest {
    private static final Path HISTORY = Path.of("../shared/history");

    /** Today's C library lets these two bodies share an end, and the older Java port does not. */
    private static final Set<String> MAY_SHARE_AN_END = Set.of("engulfing", "harami", "harami-cross");

    private static final Map<Method, String> NAMES = TaLib.FUNCTIONS.stream()
            .collect(Collectors.toMap(
                    function -> function,
                    function -> Trial.of(TaLib.name(function), List.of())
                            .chosen()
                            .scan()
                            .sought()
                            .get(0)
                            .name()));

    private final Map<String, Integer> agreed = new TreeMap<>();
    private final List<String> differences = new ArrayList<>();

    @Test
    void randomBarsHoldEveryFormOfAll61() throws Exception {
        for (int seed = 0; seed < 8; seed++) {
            compare(RandomBars.of("ACME", 50_000, seed), 2);
        }

        assertThat(differences).isEmpty();
        assertThat(Set.copyOf(NAMES.values())).hasSize(61);
        assertThat(agreed.keySet())
                .containsAll(Candlestick.ALL.stream()
                        .flatMap(pattern ->
                                pattern.forms().stream().map(form -> pattern.name() + " " + form.direction()))
                        .toList());
    }

    @Test
    void eachStartsAtTheSameBar() throws Exception {
        List<Tick> ticks = RandomBars.of("ACME", 20_000, 9);
        for (int from = 0; from + 16 < ticks.size(); from += 20) {
            compare(ticks.subList(from, from + 16), 2);
        }

        assertThat(differences).isEmpty();
    }

    @Test
    void realHistory() throws Exception {
        assumeTrue(Files.isDirectory(HISTORY), "the real files are not here");
        try (Stream<Path> files = Files.walk(HISTORY)) {
            for (Path file : files.filter(each ->
                            each.toString().contains(".csv") && !each.toString().contains("trades"))
                    .toList()) {
                compare(read(file), 6);
            }
        }

        assertThat(differences).isEmpty();
        assertThat(agreed).hasSizeGreaterThan(61);
    }

    private void compare(List<Tick> ticks, int places) throws ReflectiveOperationException {
        Map<String, Match[]> ours = new HashMap<>();
        NAMES.values().forEach(name -> ours.put(name, new Match[ticks.size()]));
        for (Match match : Trial.of("candlesticks --trend any", ticks).matches()) {
            int place = (int) match.decidedBy().position();
            if (ours.get(match.pattern())[place] != null) {
                differences.add("twice: " + match);
            }
            ours.get(match.pattern())[place] = match;
        }
        TaLib library = new TaLib(ticks, places);
        for (Method function : TaLib.FUNCTIONS) {
            String name = NAMES.get(function);
            int[] theirs = library.run(function);
            for (int place = 0; place < theirs.length; place++) {
                Match match = ours.get(name)[place];
                if (match != null && agrees(match, theirs[place])) {
                    agreed.merge(name + " " + match.direction(), 1, Integer::sum);
                } else if (match == null ? theirs[place] != 0 : theirs[place] != 0 || !sharesAnEnd(match)) {
                    differences.add(
                            name + " " + ticks.get(place) + ": " + theirs[place] + " against " + (match != null));
                }
            }
        }
    }

    private static boolean agrees(Match match, int value) {
        int size = match.names().contains("confirmed") ? 200 : 100;
        boolean isPositive =
                match.direction() == Direction.BULLISH || match.pattern().equals("gravestone-doji");
        return match.direction() == Direction.NEUTRAL ? Math.abs(value) == size : value == (isPositive ? size : -size);
    }

    private static boolean sharesAnEnd(Match match) {
        return MAY_SHARE_AN_END.contains(match.pattern())
                && ends(match.points().get(0))
                        .anyMatch(end -> ends(match.points().get(1)).anyMatch(other -> other.compareTo(end) == 0));
    }

    private static Stream<BigDecimal> ends(Tick tick) {
        return Stream.of(tick.bar().open().exact(), tick.price());
    }

    private static List<Tick> read(Path file) throws IOException {
        InputStream bytes = Files.newInputStream(file);
        try (BufferedReader text = new BufferedReader(new InputStreamReader(
                file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes, StandardCharsets.UTF_8))) {
            int open =
                    List.of(text.readLine().toLowerCase(Locale.ROOT).split(",")).indexOf("open");
            List<Tick> ticks = new ArrayList<>();
            text.lines().filter(line -> !line.contains("null")).forEach(line -> {
                List<BigDecimal> bar = Stream.of(line.split(","))
                        .skip(open)
                        .limit(4)
                        .map(BigDecimal::new)
                        .toList();
                ticks.add(Tick.of(
                        file.getFileName().toString(),
                        Instant.ofEpochSecond(ticks.size()),
                        bar.get(0),
                        bar.get(1).max(bar.get(3)),
                        bar.get(2).min(bar.get(3)),
                        bar.get(3)));
            });
            return ticks;
        }
    }
}
