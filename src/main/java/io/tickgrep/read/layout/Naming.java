package io.tickgrep.read.layout;

import io.tickgrep.fault.Counts;
import io.tickgrep.read.file.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a table's columns their names: from its header, from --columns, or from a built-in layout. */
final class Naming {

    private Naming() {}

    static Columns columns(Piece file, Grid table, LayoutOptions options) {
        Line header = table.header();
        Line tickers = table.tickers();
        if (header != null && tickers != null) {
            return byTicker(file, table, header.texts(), tickers.texts(), options);
        }
        int width = width(table);
        List<String> given = options.columns();
        if (header != null && (given.isEmpty() || header.namesTimeAndPrice())) {
            return WideTable.widen(named(file, table, header.texts(), width, options));
        }
        if (given.size() > Math.max(width, table.usualCells()) && !table.rows().isEmpty()) {
            throw file.source()
                    .refusal("--columns has " + Counts.of(given.size(), "name") + ", but its rows have "
                            + Counts.of(width, "cell") + ". Check the names, or give the separator with --delimiter.");
        }
        Columns columns = named(file, table, given, width, options);
        return given.isEmpty() ? named(file, table, new Headerless(columns).builtInNames(), width, options) : columns;
    }

    private static int width(Grid table) {
        Line header = table.header();
        int widest = table.rows().stream().mapToInt(Line::width).max().orElse(0);
        if (header != null) {
            return Math.max(header.width(), Math.min(header.cells().count(), widest));
        }
        return Math.min(widest, table.usualCells());
    }

    private static Columns named(Piece file, Grid table, List<String> leading, int width, LayoutOptions options) {
        List<String> names = IntStream.range(0, Math.max(width, leading.size()))
                .mapToObj(place -> place < leading.size() && !leading.get(place).isEmpty()
                        ? leading.get(place)
                        : "column" + (place + 1))
                .toList();
        return new Columns(file, options, names, List.of(new Lane(null, names.size(), List.of())), table.rows());
    }

    /** The first column holds the dates, and each other one a field of one ticker. */
    private static Columns byTicker(
            Piece file, Grid table, List<String> fields, List<String> tickers, LayoutOptions options) {
        List<String> names = new ArrayList<>(List.of("Date"));
        table.above().stream()
                .map(line -> line.cells().text(0))
                .filter(label -> Meaning.of(label) == Meaning.TIME)
                .forEach(label -> names.set(0, label));
        fields.stream().skip(1).distinct().forEach(names::add);
        List<Lane> series = Lane.byTicker(1, 1, tickers.subList(1, tickers.size()), fields.subList(1, fields.size()));
        return new Columns(file, options, names, series, table.rows());
    }
}
