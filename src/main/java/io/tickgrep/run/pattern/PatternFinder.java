package io.tickgrep.run.pattern;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.like.ByExample;
import io.tickgrep.find.like.MostSimilar;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.pattern.Sought;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Finder;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.study.Study;
import io.tickgrep.wire.Block;
import io.tickgrep.write.report.ReportLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * Named patterns, most of which run on Flink CEP, or a search by example.
 *
 * @param remarks lines for the summary about the options
 */
public record PatternFinder(Scan scan, List<String> remarks, ReadPlan input, ResultLayout layout, Study study)
        implements Finder {
    private static final int RULES_NAMED = 3;

    /** Refuses an input that lacks what the patterns or the choice need. */
    public static PatternFinder of(ChosenPatterns chosen, ReadPlan input, Study study) {
        Choice choice = chosen.scan().choice().on(input.timeType(), input.isDaily());
        ChosenPatterns settled = chosen.choosing(choice, study.withForwardColumns(List.of()));
        Scan scan = settled.scan();
        Chooser chooser = scan.choice().newChooser();
        if (scan.bars() == null) {
            Stream.concat(
                            scan.sought().stream()
                                    .filter(each -> each instanceof Detector detector && detector.needsBars())
                                    .map(Sought::name),
                            Stream.of("open", "high", "low")
                                    .filter(chooser::needs)
                                    .map(part -> "the column " + part))
                    .findFirst()
                    .ifPresent(input::requireBars);
        }
        if (chooser.needs("volume")) {
            input.requireVolume();
        }
        return new PatternFinder(
                study.needsTicks() ? scan.showingTicks() : scan,
                chosen.remarks(),
                input,
                settled.layout(),
                study.after(scan.choice()).counting(scan.bars() == null ? input.noun() : "bar"));
    }

    /** See {@link Scan#ofFinishedBars}. */
    public PatternFinder onFeed(String fullTitle) {
        return new PatternFinder(scan.ofFinishedBars(fullTitle), remarks, input, layout, study);
    }

    /** A feed's results are given one by one, and a file's in a block for each symbol. */
    public SingleOutputStreamOperator<Block> toResults(DataStream<Signal> matches) {
        return picker().map(best -> BestMatches.among(matches, best, layout, study))
                .orElse(matches)
                .transform("pack results", BlockSource.BLOCKS, new ResultOperator(layout, study, scan.longest()));
    }

    private Optional<ByExample> byExample() {
        return scan.sought().get(0) instanceof ByExample like ? Optional.of(like) : Optional.empty();
    }

    private Optional<MostSimilar> picker() {
        return byExample().flatMap(ByExample::newPicker);
    }

    @Override
    public boolean picksByLimit() {
        return picker().isPresent();
    }

    @Override
    public Ranking ranking() {
        return picksByLimit()
                ? new Ranking(
                        List.of(new SortKey(columns().indexOf("similarity"), true, false)),
                        0,
                        Ranking.NO_LIMIT,
                        List.of())
                : Ranking.NONE;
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
        return layout.columnsWith(study.withForwardColumns(scan.choice().shownColumns()));
    }

    @Override
    public List<ResultColumn> typedColumns() {
        return study.choice().typedColumns();
    }

    @Override
    public ReportLayout reportLayout() {
        return new ReportLayout(
                columns(),
                "",
                layout.points().isEmpty() || !scan.choice().recent().isAll());
    }

    @Override
    public List<String> describe(Totals totals) {
        List<String> lines = new ArrayList<>(remarks);
        lines.addAll(totals.rejections().describe());
        Totals.Found found = totals.found();
        if (found.matches() == 0 && found.ticks() > 0) {
            lines.add("Nothing matches " + title() + ". " + explain(totals.rejections()));
        }
        lines.addAll(totals.statistics().describe());
        lines.add(Counts.of(found.ticks(), scan.bars() == null ? input.noun() : "bar") + ", "
                + Counts.of(found.partitions(), "symbol") + ", "
                + Counts.of(found.matches(), scan.events() ? "event" : "match"));
        return lines;
    }

    private String explain(Rejections rejections) {
        List<Map.Entry<String, Long>> ranked = rejections.ranked();
        if (ranked.isEmpty()) {
            return byExample()
                    .map(like ->
                            "A match takes " + Counts.of(like.fewestTicks(), scan.bars() == null ? input.noun() : "bar")
                                    + " to be known, with no break among them, and must not be flat.")
                    .orElse("The prices never turn often enough, or far enough, to make a candidate.");
        }
        long candidates = ranked.stream().mapToLong(Map.Entry::getValue).sum();
        long older = rejections.count(Rejections.TOO_OLD);
        return "Of " + Counts.of(candidates, "candidate") + ", the most were removed by "
                + ranked.stream()
                        .limit(RULES_NAMED)
                        .map(rule -> String.format(Locale.ROOT, "%s: %,d", rule.getKey(), rule.getValue()))
                        .collect(Collectors.joining("; then by "))
                + "."
                + (older == 0
                        ? ""
                        : (scan.choice().recent().since() == null ? " A longer --last" : " An earlier --since")
                                + " would find up to " + Counts.of(older, "match") + ".");
    }
}
