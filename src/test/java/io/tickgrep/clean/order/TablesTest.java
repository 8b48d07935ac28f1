package io.tickgrep.clean.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import io.tickgrep.wire.Block;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows in, through blocks, an ordered table out. A row is a time and a name. */
class TablesTest {
    private static final List<SortKey> BY_TIME = List.of(SortKey.ascending(0));

    private record Entry(int file, byte tag, long time, String name) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1a 2b 2c 3d     | a b c d
            3a 2b 2c 1d     | d c b a
            2a 2b 2c        | a b c
            3a 2b 2c 4d     | b c a d
            2a 2b 1c / 2d   | c b a d
            2a / 2b 2c 1d   | d a c b
            2a 2b / 1c      | c a b
            """)
    void tiesKeepFileOrderUnlessTheFileIsNewestFirst(String files, String names) {
        List<Entry> entries = new ArrayList<>();
        int file = 0;
        for (String word : files.split(" ")) {
            if (word.equals("/")) {
                file++;
            } else {
                entries.add(new Entry(file, Tag.INSTANT, word.charAt(0) - '0', word.substring(1)));
            }
        }
        assertThat(String.join(" ", names(table(entries, BY_TIME)))).isEqualTo(names);
    }

    @Property(seed = "1", tries = 100)
    void anyRowsComeOutAsAStableSortWouldGiveThem(@ForAll long seed) {
        Random random = new Random(seed);
        List<Entry> entries = new ArrayList<>();
        List<Entry> expected = new ArrayList<>();
        for (int file = 0; file < 3; file++) {
            List<Entry> inFile = new ArrayList<>();
            int lowestStep = -random.nextInt(3);
            long unit = Decimals.powerOfTen(random.nextInt(13));
            long time = 0;
            for (int rows = 1 + random.nextInt(random.nextInt(8) == 0 ? 40_000 : 20); rows > 0; rows--) {
                time += unit * (lowestStep + random.nextInt(3));
                inFile.add(new Entry(file, Tag.LOCAL_TIME, time, "行" + (entries.size() + rows) / 2));
            }
            entries.addAll(inFile);
            expected.addAll(oldestFirst(inFile));
        }
        expected.sort(Comparator.comparingLong(Entry::time));
        Table table = table(entries, BY_TIME);
        assertThat(names(table)).isEqualTo(expected.stream().map(Entry::name).toList());
        assertThat(IntStream.range(0, table.size())
                        .mapToObj(table.column(0)::value)
                        .toList())
                .isEqualTo(expected.stream().map(Entry::time).toList());
    }

    /** A file is made of newest-first exports if its time falls between every two rises, or ten times as often. */
    private static List<Entry> oldestFirst(List<Entry> file) {
        List<List<Entry>> exports = new ArrayList<>();
        int falls = 0;
        for (int row = 0; row < file.size(); row++) {
            if (row == 0 || file.get(row).time > file.get(row - 1).time) {
                exports.add(new ArrayList<>());
            } else if (file.get(row).time < file.get(row - 1).time) {
                falls++;
            }
            exports.get(exports.size() - 1).add(0, file.get(row));
        }
        boolean allFall = exports.stream().allMatch(rows -> rows.get(0).time < rows.get(rows.size() - 1).time);
        return allFall || (falls > 0 && falls >= 10 * (exports.size() - 1))
                ? exports.stream().flatMap(List::stream).toList()
                : file;
    }

    @Test
    void nullsGoLastInEitherDirectionUnlessAskedFirst() {
        List<Entry> entries = List.of(
                new Entry(0, Tag.DATE, 1, "early"),
                new Entry(0, Tag.NULL, 0, "never"),
                new Entry(0, Tag.DATE, 2, "late"));
        assertThat(names(table(entries, BY_TIME))).containsExactly("early", "late", "never");
        assertThat(names(table(entries, List.of(new SortKey(0, true, false)))))
                .containsExactly("late", "early", "never");
        assertThat(names(table(entries, List.of(new SortKey(0, false, true)))))
                .containsExactly("never", "early", "late");
    }

    @Test
    void rowsWithoutTimesAreNumberedAcrossFiles() {
        Table table = table(List.of(new Entry(0, Tag.POSITION, 0, "a"), new Entry(1, Tag.POSITION, 0, "b")), BY_TIME);
        assertThat(Spelling.of(table.column(0).tag(1), table.column(0).value(1)))
                .isEqualTo("2");
    }

    @Test
    void timesOnDifferentClocksAreRefused() {
        Entry local = new Entry(0, Tag.LOCAL_TIME, 1, "a");
        assertThatThrownBy(() -> table(List.of(local, new Entry(1, Tag.INSTANT, 2, "b")), BY_TIME))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("\"ACME\"", "--zone");
        assertThatThrownBy(() -> table(List.of(local, new Entry(1, Tag.POSITION, 0, "b")), BY_TIME))
                .hasMessageContaining("rows without one");
    }

    @Property(seed = "2", tries = 25)
    void aLongSymbolInPeriodsIsAsItIsWhole(@ForAll long seed, @ForAll boolean onDisk) throws IOException {
        Random random = new Random(seed);
        List<Entry> entries = new ArrayList<>();
        // Files that come in any order, and may overlap. Each runs one way, with many ties or a few late rows.
        for (int file = 0; file < 4; file++) {
            int direction = random.nextInt(4) == 0 ? -1 : 1;
            int ties = random.nextBoolean() ? 1 : 300;
            long start = 100_000L * random.nextInt(12);
            for (int row = 0; row < 30_000; row++) {
                long lateness = direction > 0 && random.nextInt(500) == 0 ? 20 : 0;
                entries.add(new Entry(
                        file, Tag.INSTANT, start + direction * (row / ties) * ties - lateness, "" + entries.size()));
            }
        }
        List<Table> periods = periods(entries, onDisk ? 50_000 : Long.MAX_VALUE);
        assertThat(periods).hasSizeGreaterThan(1);
        assertThat(periods.stream().flatMap(period -> names(period).stream()).toList())
                .isEqualTo(names(table(entries, BY_TIME)));
    }

    @Test
    void periodsGoOnNumberingRowsAndShareOneClock() throws IOException {
        List<Entry> numbered = IntStream.range(0, 40_000)
                .mapToObj(row -> new Entry(0, Tag.POSITION, 0, "" + (row + 1)))
                .toList();
        assertThat(periods(numbered, 0))
                .hasSizeGreaterThan(1)
                .allSatisfy(period -> assertThat(period.column(1).text(0))
                        .isEqualTo("" + period.column(0).value(0)));

        List<Entry> mixed = IntStream.range(0, 40_000)
                .mapToObj(row -> new Entry(row / 20_000, row < 20_000 ? Tag.LOCAL_TIME : Tag.INSTANT, row, ""))
                .toList();
        assertThatThrownBy(() -> periods(mixed, 0)).hasMessageContaining("--zone");
    }

    private static List<Table> periods(List<Entry> entries, long mostBytesInHeap) throws IOException {
        Path spill = Path.of(System.getProperty("java.io.tmpdir"), "periods-" + UUID.randomUUID());
        Grouping grouping = new Grouping(1, 2, BY_TIME);
        TableBuilder builder = new TableBuilder(grouping, 1L << 30);
        List<Table> tables = new ArrayList<>();
        try (Periods periods = new Periods(5_000, mostBytesInHeap, () -> spill)) {
            for (Block block : blocks(entries, grouping)) {
                periods.add(block);
            }
            periods.drain(
                    builder::add,
                    () -> tables.add(
                            tables.isEmpty()
                                    ? builder.build()
                                    : builder.fill(tables.get(tables.size() - 1).successor())));
        }
        assertThat(spill).doesNotExist();
        return tables;
    }

    private static Table table(List<Entry> entries, List<SortKey> order) {
        Grouping grouping = new Grouping(1, 2, order);
        TableBuilder builder = new TableBuilder(grouping, 1L << 30);
        blocks(entries, grouping).forEach(builder::add);
        return builder.build();
    }

    /** Each file is a split of its own. */
    private static List<Block> blocks(List<Entry> entries, Grouping grouping) {
        List<Block> blocks = new ArrayList<>();
        Map<Integer, BlockPacker> packers = new HashMap<>();
        Row row = new Row(3);
        row.setText(0, "ACME");
        for (Entry entry : entries) {
            row.set(1, entry.tag, entry.time);
            row.setText(2, entry.name);
            packers.computeIfAbsent(entry.file, split -> new BlockPacker(grouping, split, blocks::add))
                    .add(row, entry.file);
        }
        packers.values().forEach(BlockPacker::flush);
        Collections.shuffle(blocks, new Random(1));
        return blocks;
    }

    private static List<String> names(Table table) {
        return IntStream.range(0, table.size()).mapToObj(table.column(1)::text).toList();
    }
}
