package io.tickgrep.read;

import io.tickgrep.Tick;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.FeedRow;
import io.tickgrep.clean.TickParts;
import io.tickgrep.cli.ReadOptionsParser;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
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
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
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
                .planFeed(TickParts.ALL);
        FeedReader reader = plan.open();
        reader.addLines(
                (Files.readString(first) + Files.readString(given.folder().resolve("later")))
                        .getBytes(StandardCharsets.UTF_8),
                0);
        List<Tick> ticks = new ArrayList<>();
        Cleaner cleaner = new Cleaner("f", plan.candidates(), ticks::add);
        Row row = new Row(plan.history().grouping().rowWidth());
        while (reader.next(row)) {
            cleaner.add(new FeedRow(withoutSymbol(row), plan.candidates()));
            // Every row is followed by a checkpoint and a restart.
            byte[] state = StateWriter.bytesOf(cleaner::write);
            cleaner = new Cleaner("f", plan.candidates(), ticks::add);
            cleaner.read(new StateReader("f", state));
        }
        cleaner.finish();
        return List.of(spell(ticks, tick -> tick.volume() == null ? "" : "*" + tick.volume()));
    }

    private static Row withoutSymbol(Row row) {
        Row rest = new Row(row.width() - 1);
        for (int cell = 0; cell < rest.width(); cell++) {
            rest.set(cell, row.tag(cell + 1), row.value(cell + 1));
            rest.set(cell, row.tag(cell + 1), row.text(cell + 1));
        }
        return rest;
    }

    /** The prices, with a / at each break. */
    private static String spell(List<Tick> ticks, Function<Tick, String> detail) {
        return ticks.stream()
                .collect(Collectors.groupingBy(
                        Tick::segment,
                        TreeMap::new,
                        Collectors.mapping(tick -> tick.close() + detail.apply(tick), Collectors.joining(" "))))
                .values()
                .stream()
                .collect(Collectors.joining(" / "));
    }

    /** The symbol, time and price of each row, in file order. */
    private static List<String> rows(Case given) {
        Reading reading = Reading.of(given.open().planTicks(1, TickParts.NONE), 3);
        return Stream.concat(reading.rows().stream(), Case.aboutRows(reading.summary()))
                .toList();
    }

    /** Each symbol's prices, with their times or their lows and highs if the case shows any. */
    private static List<String> series(Case given) {
        boolean showsRanges = given.expected().get(0).contains("[");
        Cleaning<Tick> cleaning = Cleaning.ticks(given.open().planTicks(1, new TickParts(showsRanges, false)));
        boolean showsTimes = given.expected().stream().anyMatch(line -> line.contains("@"));
        Function<Tick, String> detail = tick -> (showsRanges ? "[" + tick.low() + "," + tick.high() + "]" : "")
                + (showsTimes ? "@" + Spelling.of(tick.timeTag(), tick.epochNanoseconds()) : "");
        Map<String, List<Tick>> symbols = cleaning.items().stream()
                .collect(Collectors.groupingBy(Tick::symbol, LinkedHashMap::new, Collectors.toList()));
        return Stream.concat(
                        symbols.entrySet().stream().map(each -> each.getKey() + ": " + spell(each.getValue(), detail)),
                        Case.aboutRows(cleaning.summary()))
                .toList();
    }
}
