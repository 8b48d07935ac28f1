package io.tickgrep.write.report;

import io.tickgrep.study.Edge;
import io.tickgrep.study.Kind;
import io.tickgrep.study.MeanPath;
import io.tickgrep.study.Statistics;
import io.tickgrep.study.Tested;
import io.tickgrep.study.TradeEdge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the statistics as the page's script reads them, those of the commonest kinds of match first. */
final class ShownStatistics {
    /** With their paths, so many take well under a megabyte. */
    private static final int MOST_ROWS = 400;

    static final int LONGEST_GROUP = 40;

    private ShownStatistics() {}

    static void write(Statistics statistics, Json json) {
        List<Tested> all = new ArrayList<>(statistics.tradeEdges());
        all.addAll(statistics.edges());
        Map<Kind, Long> counts =
                all.stream().collect(Collectors.toMap(ShownStatistics::ungrouped, ShownStatistics::count, Math::max));
        // Not the best first, which would show off the lucky ones.
        all.sort(Comparator.comparing((Tested row) -> -counts.getOrDefault(ungrouped(row), 0L))
                .thenComparing(Tested::kind));
        List<Tested> shown = all.subList(0, Math.min(all.size(), MOST_ROWS));
        List<Kind> kinds = shown.stream().map(Tested::kind).distinct().toList();
        json.field("verdict").text(String.join(" ", statistics.describeWhole()), ReportPage.LONGEST_FACT);
        json.field("noun").text(statistics.study().noun());
        json.field("edgeCount").number(all.size());
        json.field("edges").open('[');
        for (Tested row : shown) {
            json.open('{').field("cells").cells(row.toRow(), ChartCollector.MOST_COLUMNS);
            json.field("kind").number(kinds.indexOf(row.kind()));
            json.field("group").text(row.kind().groupName(), LONGEST_GROUP);
            json.field("horizon").text(row instanceof Edge edge ? edge.horizon().describe() : "");
            json.field("verdict").text(row.verdict().name().toLowerCase(Locale.ROOT));
            json.field("sentence").text(row.sentence(), ReportPage.LONGEST_FACT).close('}');
        }
        json.close(']').field("paths").open('[');
        for (MeanPath path : statistics.paths()) {
            if (kinds.contains(path.kind())) {
                writePath(path, kinds.indexOf(path.kind()), json);
            }
        }
        json.close(']');
    }

    /** A pattern's groups stay together, to be compared. */
    private static Kind ungrouped(Tested row) {
        return new Kind(row.kind().pattern(), row.kind().direction());
    }

    private static long count(Tested row) {
        return row instanceof Edge edge ? edge.count() : ((TradeEdge) row).trades();
    }

    private static void writePath(MeanPath path, int kind, Json json) {
        json.open('{').field("kind").number(kind).field("end").text(path.end().describe());
        json.field("stages").open('[');
        for (MeanPath.Stage stage : path.stages()) {
            json.open('[').fraction(stage.share());
            json.fraction(100 * stage.mean()).fraction(100 * stage.base());
            json.number(stage.count()).text(stage.horizon().describe()).close(']');
        }
        json.close(']').close('}');
    }
}
