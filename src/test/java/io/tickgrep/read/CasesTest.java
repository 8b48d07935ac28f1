package io.tickgrep.read;

import io.tickgrep.Tick;
import io.tickgrep.clean.TickParts;
import io.tickgrep.cli.ReadOptionsParser;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.read.file.InputFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each {@link Case}. */
class CasesTest {
    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> vendors() throws IOException {
        return Case.tests("vendors.txt", folder, CasesTest::rows);
    }

    @TestFactory
    Stream<DynamicTest> rules() throws IOException {
        return Case.tests("rules.txt", folder, CasesTest::rows);
    }

    @TestFactory
    Stream<DynamicTest> json() throws IOException {
        return Case.tests("json.txt", folder, CasesTest::rows);
    }

    @TestFactory
    Stream<DynamicTest> series() throws IOException {
        return Case.tests("series.txt", folder, CasesTest::series);
    }

    @TestFactory
    Stream<DynamicTest> feeds() throws IOException {
        return Case.tests("feeds.txt", folder, given -> Failable.get(() -> feed(given)));
    }

    private static List<String> feed(Case given) throws IOException {
        Path first = given.folder().resolve("first");
        InputFile head = InputFile.file("first", "first", first.toString(), Files.size(first));
        FeedPlan plan = Inputs.ofFeed(List.of(), head, ReadOptionsParser.parse(given.options()))
                .planFeed(TickParts.NONE);
        FeedReader reader = plan.open();
        reader.addLines(
                (Files.readString(first) + Files.readString(given.folder().resolve("later")))
                        .getBytes(StandardCharsets.UTF_8),
                0);
        List<String> prices = new ArrayList<>();
        Row row = new Row(plan.history().grouping().rowWidth());
        while (reader.next(row)) {
            prices.add(row.spell(2));
        }
        return List.of(String.join(" ", prices));
    }

    /** The symbol, time and price of each row, in file order. */
    private static List<String> rows(Case given) {
        Reading reading = Reading.of(given.open().planTicks(1, TickParts.NONE), 3);
        return Stream.concat(reading.rows().stream(), Case.aboutRows(reading.summary()))
                .toList();
    }

    /** Each symbol's prices, with a / at each break, and with their times if the case shows any. */
    private static List<String> series(Case given) {
        Cleaning<Tick> cleaning = Cleaning.ticks(given.open().planTicks(1, TickParts.NONE));
        boolean showsTimes = given.expected().stream().anyMatch(line -> line.contains("@"));
        Map<String, String> lines = new LinkedHashMap<>();
        int segment = 0;
        for (Tick tick : cleaning.items()) {
            String time = showsTimes ? "@" + Spelling.of(tick.timeTag(), tick.epochNanoseconds()) : "";
            String gap = tick.position() > 0 && tick.segment() != segment ? " / " : " ";
            lines.put(
                    tick.symbol(), lines.getOrDefault(tick.symbol(), tick.symbol() + ":") + gap + tick.close() + time);
            segment = tick.segment();
        }
        return Stream.concat(lines.values().stream(), Case.aboutRows(cleaning.summary()))
                .toList();
    }
}
