package io.tickgrep.read;

import io.tickgrep.read.file.Head;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Outcome;
import java.util.List;
import java.util.regex.Pattern;

/** Knows a named pattern's results by their columns, in any format, so that they are never taken for ticks. */
final class OwnResults {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("\\W+");

    /** Those of a scan, whose points have a price in JSON, and those of --stats. */
    private static final List<List<String>> TELLING_NAMES =
            List.of(List.of("pattern", "confirmed_time", "trigger_price"), List.of("horizon", "mean_pct", "edge_pct"));

    private OwnResults() {}

    static boolean areIn(InputFile source, Outcome<Layout> layout) {
        if (layout.ifChosen()
                .filter(table -> table.file().format().holdsResults())
                .isPresent()) {
            return true;
        }
        List<String> names = layout.ifChosen()
                .filter(table -> table.headerLine() > 0 && table.names().size() > 2)
                .map(Layout::names)
                .or(() -> Outcome.of(() -> Head.read(source, "UTF-8", 1).text())
                        .ifChosen()
                        .map(line -> BETWEEN_NAMES.splitAsStream(line).toList()))
                .orElse(List.of());
        if (TELLING_NAMES.stream().anyMatch(names::containsAll)) {
            return true;
        }
        // A vendor's bars may have start_time, end_time, start_price and end_price too, but no third point.
        return names.contains("symbol")
                && names.stream()
                        .filter(name ->
                                name.matches("(?!start|end|open|close|high|low|first|last|trade|bid|ask)\\w+_time"))
                        .anyMatch(name -> names.contains(name.replace("_time", "_price")))
                && names.stream().filter(name -> name.endsWith("_time")).count() > 1
                && !names.contains("price")
                && !names.contains("close");
    }
}
