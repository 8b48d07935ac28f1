package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Tick;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternType;
import io.tickgrep.find.pattern.Sketches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lines of ticks that hold every pattern that runs on CEP, in time order, and the matches of a run on their file. */
record Tape(List<String> lines, List<String> matches) {
    static final String HEADER = "symbol,time,price";

    static final List<String> NAMES = Catalog.PATTERNS.stream()
            .map(PatternType::name)
            .filter(name -> !name.equals("any"))
            .toList();
    static final List<String> EVERY_PATTERN =
            List.of("--pattern=" + String.join(",", NAMES), "--above=100", "--below=100", "--max-ticks=40");

    /** A tick a minute for each symbol. */
    static List<String> lines(int symbols) {
        return IntStream.range(0, symbols)
                .boxed()
                .flatMap(symbol -> Sketches.everyShape("S" + symbol, symbol).stream())
                .sorted(Comparator.comparing(Tick::time))
                .map(Tape::line)
                .toList();
    }

    static String line(Tick tick) {
        return tick.symbol() + "," + tick.time() + "," + tick.price();
    }

    static Tape of(List<String> lines, Path folder, Object... options) throws IOException {
        Path file = Walks.write(Files.createTempFile(folder, "tape", ".csv"), lines);
        return new Tape(
                lines,
                Outcome.of(EVERY_PATTERN, List.of(options), "--format=csv", file)
                        .rows());
    }

    /** In {@link io.tickgrep.find.columns.ResultLayout#COMMON}. */
    static String pattern(String match) {
        return match.split(",", -1)[1];
    }

    static Instant confirmed(String match) {
        return Instant.parse(match.split(",", -1)[5]);
    }

    List<String> part(int number, int parts) {
        return lines.subList(lines.size() * number / parts, lines.size() * (number + 1) / parts);
    }

    void assertHasEveryPattern() {
        assertThat(matches.stream().map(Tape::pattern).distinct()).containsExactlyInAnyOrderElementsOf(NAMES);
    }
}
