package io.tickgrep.read.parquet;

import io.tickgrep.fault.Counts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Heading;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.OpenFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.RecordFormat;
import io.tickgrep.read.file.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Parquet file. Its footer is read again for each piece, which keeps the plan of a run small.
 *
 * @param passedOver the names of the columns that hold no single values
 * @param binary the names of those that hold bytes, with no word of what they mean
 */
public record ParquetFormat(
        long rows, int rowGroups, List<String> passedOver, List<String> binary, boolean holdsResults)
        implements RecordFormat {
    /** How pandas names a column that has two levels of names, as those of yfinance have. */
    private static final Pattern TWO_LEVELS = Pattern.compile("\\('([^']*)', '([^']*)'\\)");

    public static Heading heading(InputFile source) {
        Footer footer;
        try (OpenFile file = OpenFile.of(source)) {
            footer = Footer.read(file);
        }
        ParquetFormat format = new ParquetFormat(
                footer.rows(),
                footer.groups().size(),
                footer.passedOver(),
                footer.columns().stream()
                        .filter(StoredColumn::isBinary)
                        .map(StoredColumn::name)
                        .toList(),
                footer.holdsResults());
        List<String> names = new ArrayList<>(
                footer.columns().stream().map(StoredColumn::name).toList());
        List<Matcher> levels = names.stream().map(TWO_LEVELS::matcher).toList();
        if (names.size() > 1 && levels.stream().skip(1).allMatch(Matcher::matches)) {
            return new Heading(format, level(names, levels, 1), level(names, levels, 2));
        }
        names.addAll(Partitions.of(source, names).keySet());
        return new Heading(format, names, List.of());
    }

    private static List<String> level(List<String> names, List<Matcher> levels, int level) {
        List<String> parts = new ArrayList<>();
        levels.forEach(name -> parts.add(name.matches() ? name.group(level) : names.get(0)));
        return parts;
    }

    @Override
    public Records open(Piece piece) {
        OpenFile file = OpenFile.of(piece.source());
        try {
            return new ParquetRecords(piece, file, Footer.read(file));
        } catch (RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    @Override
    public boolean isSplittable() {
        return true;
    }

    @Override
    public Piece around(InputFile source, long from, long to) {
        return new Piece(source, this, from, to);
    }

    @Override
    public boolean hasLines() {
        return false;
    }

    @Override
    public List<Map.Entry<String, String>> describe() {
        Map.Entry<String, String> format =
                Map.entry("format", "Parquet, " + Counts.of(rows, "row") + " in " + Counts.of(rowGroups, "row group"));
        String names = passedOver.stream().map(SafeText::quote).collect(Collectors.joining(", "));
        return names.isEmpty() ? List.of(format) : List.of(format, Map.entry("nested", names + " (not read)"));
    }
}
