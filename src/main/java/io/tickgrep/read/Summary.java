package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.RowTally.BadRow;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.clean.Step;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.json.JsonFormat;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.select.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The lines about input in a run's summary. They stay few, however many files there are. */
final class Summary {
    private static final int MOST_NAMED = 3;

    private Summary() {}

    /** What is known before any row is read. */
    static List<String> ofInputs(
            List<Layout> layouts, List<FilePlan> plans, List<String> passedOver, List<String> results) {
        Map<String, List<String>> byColumns = new LinkedHashMap<>();
        for (FilePlan plan : plans) {
            byColumns
                    .computeIfAbsent(plan.recipe().description(), columns -> new ArrayList<>())
                    .add(plan.whole().source().toString());
        }
        List<String> lines = new ArrayList<>();
        byColumns.entrySet().stream().limit(MOST_NAMED).forEach(group -> {
            List<String> files = group.getValue();
            String others = files.size() == 1 ? "" : " and " + Counts.of(files.size() - 1, "more file");
            lines.add("Read " + files.get(0) + others + (group.getKey().isEmpty() ? "." : ": " + group.getKey() + "."));
        });
        if (byColumns.size() > MOST_NAMED) {
            int rest = byColumns.values().stream()
                    .skip(MOST_NAMED)
                    .mapToInt(List::size)
                    .sum();
            lines.add("Read " + Counts.of(rest, "more file") + " with other columns; --inspect shows them.");
        }
        List<String> empty = layouts.stream()
                .filter(Layout::isEmpty)
                .map(layout -> layout.source().shown())
                .toList();
        if (!empty.isEmpty()) {
            lines.add("Found no rows in " + Counts.of(empty.size(), "file") + " (empty, or a header alone): "
                    + list(empty) + ".");
        }
        if (!passedOver.isEmpty()) {
            lines.add(ofPassedOver(passedOver));
        }
        if (!results.isEmpty()) {
            lines.add(ofResults(results));
        }
        int titles = layouts.stream().mapToInt(Layout::linesPassedOver).sum();
        if (titles > 0) {
            lines.add("Passed over " + Counts.of(titles, "line") + " of titles or notes above the data.");
        }
        return lines;
    }

    static String ofPassedOver(List<String> names) {
        return "Passed over " + Counts.of(names.size(), "hidden or non-data file") + ": " + list(names) + ".";
    }

    static String ofResults(List<String> names) {
        return "Passed over " + Counts.of(names.size(), "file") + " of earlier results: " + list(names) + ".";
    }

    static List<String> ofRows(RowTally tally, List<FilePlan> files, Selection selection) {
        List<String> badRows = badRows(tally, files);
        if (tally.rows() == 0 && !badRows.isEmpty() && tally.count(Count.NOT_SELECTED) == 0) {
            throw new Refusal("no row could be read, so --skip-bad-rows leaves nothing to search:\n"
                    + String.join("\n", badRows));
        }
        List<String> lines = new ArrayList<>();
        List<String> missing = selection.symbols().stream()
                .filter(symbol -> !tally.symbolsFound().contains(symbol))
                .toList();
        if (!missing.isEmpty()) {
            lines.add(
                    "No row has the symbol " + list(missing) + ". Case counts; --inspect shows how symbols are read.");
        }
        List<String> skipped = skipped(
                tally, selection, files.stream().anyMatch(file -> file.whole().format() instanceof JsonFormat));
        if (!skipped.isEmpty()) {
            lines.add("Skipped " + String.join(", ", skipped) + (badRows.isEmpty() ? "." : ":"));
        }
        lines.addAll(badRows);
        if (tally.count(Count.CLOSE_ALONE) > 0) {
            lines.add("Used only the close of " + Counts.of(tally.count(Count.CLOSE_ALONE), "bar")
                    + " whose close lies outside the high and the low.");
        }
        addOrder(lines, tally);
        addSteps(lines, tally);
        return lines;
    }

    private static List<String> skipped(RowTally tally, Selection selection, boolean hasJson) {
        List<String> parts = new ArrayList<>();
        addCount(parts, tally.count(Count.NOT_SELECTED), "row", " outside " + selection.options());
        addCount(
                parts,
                tally.count(Count.NO_TRADE),
                "row",
                " of orders or quotes" + (hasJson ? " (or other kinds of message)" : ""));
        addCount(parts, tally.count(Count.VOID), "cancelled, late or off-market print", "");
        addCount(parts, tally.count(Count.NO_PRICE), "row", " with no price");
        addCount(parts, tally.count(Count.STAND_IN), "row", " with 0 or -1 for a price (--zero keep keeps them)");
        addCount(parts, tally.count(Count.REPEAT), "repeated row", "");
        addCount(parts, tally.count(Count.REPLACED), "bar", " that a later row replaces");
        addCount(parts, tally.count(Count.UNFINISHED), "candle", " that had not closed");
        addCount(parts, tally.count(Count.HALTED), "bar", " filled in for a halt");
        addCount(parts, tally.count(Count.FOOTER), "footer row", "");
        addCount(parts, tally.count(Count.REPEATED_HEADER), "repeated header line", "");
        addCount(parts, tally.count(Count.COMMENT), "comment", "");
        addCount(parts, tally.count(Count.BLANK), "blank line", "");
        addCount(parts, tally.count(Count.BAD), "bad row", "");
        return parts;
    }

    private static void addOrder(List<String> lines, RowTally tally) {
        List<String> parts = new ArrayList<>();
        if (tally.count(Count.REORDERED) > 0) {
            parts.add(String.format(Locale.ROOT, "Put the rows of %,d series in order.", tally.count(Count.REORDERED)));
        }
        if (tally.count(Count.REDATED) > 0) {
            parts.add("Moved " + Counts.of(tally.count(Count.REDATED), "row")
                    + " of a night session or a repeated hour to the true time.");
        }
        if (!parts.isEmpty()) {
            lines.add(String.join(" ", parts));
        }
    }

    private static void addSteps(List<String> lines, RowTally tally) {
        List<String> breaks = new ArrayList<>();
        addCount(breaks, tally.count(Count.SPLIT), "split", "");
        addCount(breaks, tally.count(Count.NEW_CONTRACT), "change", " of contract");
        addCount(breaks, tally.count(Count.NEW_SOURCE), "change", " of market, currency or bar size");
        addCount(breaks, tally.count(Count.HUNDREDFOLD), "hundredfold step", "");
        addCount(breaks, tally.count(Count.JUMP), "step", " over --max-jump");
        if (!breaks.isEmpty()) {
            lines.add("No match spans a break: " + String.join(", ", breaks) + ". The largest is "
                    + tally.largestBreaks().get(0) + ".");
        }
        long large = tally.count(Count.LARGE_STEP);
        if (large > 0) {
            lines.add(Counts.of(large, "step") + (large == 1 ? " is" : " are") + " over 40%: "
                    + tally.largestSteps().stream().map(Step::toString).collect(Collectors.joining("; "))
                    + (large > tally.largestSteps().size() ? "; and smaller ones" : "")
                    + ". If such a step is a split, --max-jump 40% keeps matches from spanning it.");
        }
    }

    private static List<String> badRows(RowTally tally, List<FilePlan> files) {
        List<String> lines = new ArrayList<>();
        Map<Piece, Long> linesBefore = new HashMap<>();
        for (BadRow row : tally.firstBadRows()) {
            Piece whole = files.get(row.file()).whole();
            Piece piece = new Piece(whole.source(), whole.format(), row.pieceStart(), whole.end());
            long line = linesBefore.computeIfAbsent(piece, Piece::linesBefore) + row.line();
            lines.add("  " + whole.source() + ":" + line + ": " + row.problem());
        }
        if (tally.count(Count.BAD) > tally.firstBadRows().size()) {
            lines.add("  and "
                    + Counts.of(tally.count(Count.BAD) - tally.firstBadRows().size(), "more bad row") + ".");
        }
        return lines;
    }

    private static void addCount(List<String> parts, long count, String noun, String detail) {
        if (count > 0) {
            parts.add(Counts.of(count, noun) + detail);
        }
    }

    private static String list(List<String> names) {
        return names.stream().limit(MOST_NAMED).map(SafeText::escape).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and others" : "");
    }
}
