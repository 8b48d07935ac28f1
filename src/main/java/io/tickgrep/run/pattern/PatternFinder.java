package io.tickgrep.run.pattern;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Finder;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.study.Study;
import io.tickgrep.wire.Block;
import io.tickgrep.write.report.ReportLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * Named patterns, run on Flink CEP.
 *
 * @param remarks lines for the summary about the options
 * @param recent how long before the input's latest tick a match may have become known; null for any time
 */
public record PatternFinder(
        Scan scan,
        List<String> remarks,
        ReadPlan input,
        ResultLayout layout,
        @Nullable TimeSpan recent,
        Study study) implements Finder {

    private static final int RULES_NAMED = 3;

    /** A feed's results are given one by one, and a file's in a block for each symbol. */
    public DataStream<Block> toResults(DataStream<Signal> matches) {
        return matches.transform("pack results", BlockSource.BLOCKS, new ResultOperator(layout, study));
    }

    @Override
    public String title() {
        return scan.title();
    }

    @Override
    public Optional<String> query() {
        return Optional.empty();
    }

    @Override
    public List<String> columns() {
        return layout.columnsWith(study.withForwardColumns(List.of()));
    }

    @Override
    public ReportLayout reportLayout() {
        return new ReportLayout(columns(), "", layout.points().isEmpty() || recent != null);
    }

    @Override
    public List<String> describe(Totals totals) {
        List<String> lines = new ArrayList<>(remarks);
        lines.addAll(totals.rejections().describeUnfinishedBars());
        Totals.Found found = totals.found();
        if (found.matches() == 0 && found.ticks() > 0) {
            lines.add("Nothing matches " + title() + ". " + explain(totals.rejections()));
        }
        lines.addAll(totals.statistics().describe());
        lines.add(Counts.of(found.ticks(), scan.bars() == null ? "tick" : "bar") + ", "
                + Counts.of(found.partitions(), "symbol") + ", " + Counts.of(found.matches(), "match"));
        return lines;
    }

    private static String explain(Rejections rejections) {
        List<Map.Entry<String, Long>> ranked = rejections.ranked();
        if (ranked.isEmpty()) {
            return "The prices never turn often enough, or far enough, to make a candidate.";
        }
        long candidates = ranked.stream().mapToLong(Map.Entry::getValue).sum();
        long older = rejections.count(Rejections.TOO_OLD);
        return "Of " + Counts.of(candidates, "candidate") + ", the most were removed by "
                + ranked.stream()
                        .limit(RULES_NAMED)
                        .map(rule -> String.format(Locale.ROOT, "%s: %,d", rule.getKey(), rule.getValue()))
                        .collect(Collectors.joining("; then by "))
                + "." + (older == 0 ? "" : " A longer --last would find up to " + Counts.of(older, "match") + ".");
    }
}
