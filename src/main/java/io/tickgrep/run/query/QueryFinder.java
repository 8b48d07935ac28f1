package io.tickgrep.run.query;

import io.tickgrep.clean.RowSegments;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.order.Bundles;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.run.source.FileFeed;
import io.tickgrep.run.source.LatestTime;
import io.tickgrep.sql.Query;
import io.tickgrep.sql.QueryPlan;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.study.Study;
import io.tickgrep.study.query.PriceColumns;
import io.tickgrep.study.query.PriceFields;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.wire.Block;
import io.tickgrep.write.report.ReportLayout;
import io.tickgrep.write.result.FollowUp;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * A MATCH_RECOGNIZE query, run on the row pattern matcher.
 *
 * @param rows null where the query sees the file's own rows
 * @param tableFields the columns of the tables that matches refer to
 * @param judged the ticks that --if and --show read, and whose times --since and --last go by; null without those
 * @param prices null where there are no returns, no charts and no choice
 * @param timeline null unless returns or a choice read the file's own rows
 */
public record QueryFinder(
        String text,
        QueryPlan plan,
        ReadPlan input,
        @Nullable QueryRows rows,
        List<FieldUse> tableFields,
        Study study,
        @Nullable TickSource judged,
        @Nullable PriceColumns prices,
        Timeline.@Nullable Plan timeline)
        implements SqlFinder {

    public static SqlFinder of(
            String text,
            Query query,
            ZoneId zone,
            @Nullable QueryRows rows,
            Inputs inputs,
            int parallelism,
            Study asked) {
        if (inputs.isEmpty()) {
            return new EmptyQuery(text, inputs.planTicks(parallelism, TickParts.NONE));
        }
        ReadPlan ticks = rows == null ? null : inputs.planTicks(parallelism, parts(rows, asked));
        FieldType time = ticks != null && ticks.hasPositions() ? FieldType.NUMBER : FieldType.TIME;
        if (rows != null && rows.bars() != null && time != FieldType.TIME) {
            throw new BadUsage("--bars needs times, and the input has none.");
        }
        QueryPlan plan = rows == null ? query.plan(inputs.fields(), zone) : query.planSeries(rows.fields(time), zone);
        List<String> forwardColumns = asked.withForwardColumns(List.of());
        refuseColumnsNamedTwice(plan, forwardColumns, asked.option());
        List<Field> fields = rows == null ? inputs.sharedFields() : QueryRows.tickFields(time);
        Choice choice = asked.choice()
                .on(PriceFields.timeType(fields), ticks != null && ticks.isDaily())
                .among(plan.typedResultColumns(), 0, forwardColumns);
        boolean hasBars = ticks == null ? PriceFields.areBars(fields) : rows != null && rows.bars() != null;
        Study study = asked.after(choice).counting(hasBars ? "bar" : ticks == null ? "tick" : ticks.noun());
        List<FieldUse> tableFields = new ArrayList<>(
                rows == null || (study.charted() && rows.swing() == null) ? plan.rowFields() : List.of());
        PriceColumns prices = study.needsTicks() || choice.needsKnownTime()
                ? PriceColumns.of(fields, tableFields, study, text)
                : null;
        Chooser chooser = choice.newChooser();
        TickSource judged = choice.needsKnownTime() ? PriceFields.judged(fields, tableFields, chooser) : null;
        if (ticks != null && chooser.needs("volume")) {
            ticks.requireVolume();
        }
        Timeline.Plan timeline = prices == null || rows != null || (study.isEmpty() && judged == null)
                ? null
                : prices.planTimeline(fields, tableFields, plan, inputs.cleaning());
        if (timeline != null && !timeline.inTimeOrder() && choice.recent().last() != null) {
            throw new BadUsage("--last counts back from the latest time, so the query needs ORDER BY ts.");
        }
        if (judged != null && prices != null) {
            // A choice tells the time as the file wrote it, whatever the finder.
            int offset = tableFields.size() + (rows == null ? RowSegments.CELLS.size() : 0);
            if (rows != null) {
                tableFields.add(new FieldUse(QueryRows.OFFSET, false));
            }
            judged = judged.withOffset(offset);
            prices = prices.withOffset(offset);
        }
        if (rows == null && tableFields.isEmpty()) {
            // A query may only count rows, but a row needs a cell.
            tableFields.add(new FieldUse(inputs.fields().get(0), false));
        }
        ReadPlan input = ticks == null
                ? inputs.planRows(uses(plan, tableFields), tickCells(timeline, judged), parallelism)
                : ticks;
        return new QueryFinder(text, plan, input, rows, tableFields, study, judged, prices, timeline);
    }

    private static void refuseColumnsNamedTwice(QueryPlan plan, List<String> forwardColumns, String option) {
        for (String forward : forwardColumns) {
            if (plan.resultColumns().contains(forward)) {
                throw new BadUsage(
                        option + " adds the column " + forward + ", which the query has too. Rename it with AS.");
            }
        }
    }

    private static TickParts parts(QueryRows rows, Study study) {
        return new TickParts(true, rows.bars() != null)
                .and(study.parts())
                .and(study.choice().parts());
    }

    private static List<FieldUse> uses(QueryPlan plan, List<FieldUse> tableFields) {
        return Stream.concat(plan.partitionFields().stream(), tableFields.stream())
                .toList();
    }

    private static List<TickCell> tickCells(Timeline.@Nullable Plan timeline, @Nullable TickSource judged) {
        List<TickCell> cells = new ArrayList<>(timeline == null ? List.of() : RowSegments.CELLS);
        if (judged != null) {
            cells.add(TickCell.OFFSET);
        }
        return cells;
    }

    /** For the inputs that it was made of, where the last is a feed. It refuses a query that cannot follow one. */
    public FeedPlan planFeed(Inputs inputs) {
        String obstacle = plan.streaming().feedObstacle();
        if (obstacle != null) {
            throw new BadUsage(obstacle);
        }
        return rows == null
                ? inputs.planFeed(
                        uses(plan, tableFields),
                        tickCells(timeline, judged),
                        plan.partitionFields().size(),
                        plan.order())
                : inputs.planFeed(parts(rows, study));
    }

    @Override
    public DataStream<Block> find(StreamExecutionEnvironment environment) {
        if (rows != null) {
            FileFeed files = new FileFeed(environment, input, study.choice().recent(), rows.bars());
            return files.withNotes(files.order(files.records().keyBy(files.symbol(), Types.STRING))
                    .transform("match", BlockSource.BLOCKS, new SeriesQueryOperator(this, rows)));
        }
        Grouping grouping = input.grouping(plan.partitionFields().size(), plan.order());
        return LatestTime.addTo(
                        BlockSource.read(environment, input, grouping),
                        study.choice().recent())
                .keyBy(Bundles::bucketOf, Types.STRING)
                .transform("order and match", BlockSource.BLOCKS, new QueryOperator(this, grouping));
    }

    @Override
    public Ranking ranking() {
        return plan.ranking();
    }

    @Override
    public Optional<String> query() {
        return Optional.of(text);
    }

    @Override
    public List<String> columns() {
        return study.withForwardColumns(ownColumns());
    }

    /** The query's, and those of --show. */
    List<String> ownColumns() {
        return Stream.concat(plan.resultColumns().stream(), study.choice().shownColumns().stream())
                .toList();
    }

    @Override
    public List<ResultColumn> typedColumns() {
        return study.choice().typedColumns();
    }

    @Override
    public ReportLayout reportLayout() {
        List<String> shown = ownColumns().subList(0, shownWidth());
        return new ReportLayout(study.withForwardColumns(shown), prices == null ? "" : prices.note(), false);
    }

    /** Whether a partition need not be held whole. Returns, charts and choices read its rows after the search. */
    boolean takesPeriods() {
        return plan.streaming().takesPieces() && prices == null;
    }

    /** Null where there is no expression. */
    @Nullable
    Chooser newChooser() {
        return study.choice().readsTicks() ? study.choice().newChooser() : null;
    }

    FollowUp followUp(Consumer<Block> results) {
        return new FollowUp(study, ownColumns().size(), shownWidth(), false, results);
    }

    /** How many of its own columns come before any that is there only to be sorted by. */
    private int shownWidth() {
        return plan.ranking().hidden().stream().findFirst().orElse(ownColumns().size());
    }

    /** Says where the rows are not divided as the query's text might suggest. */
    public List<String> remarks() {
        if (rows == null) {
            return plan.isPartitioned()
                    ? List.of()
                    : List.of("The query has no PARTITION BY, so all rows are one series, whatever their symbol.");
        }
        return plan.partitionFields().stream()
                        .anyMatch(use -> use.field().name().equals("symbol"))
                ? List.of()
                : List.of("The " + rows.noun()
                        + "s of each symbol are searched apart, as if every PARTITION BY began with symbol.");
    }

    @Override
    public List<String> describe(Totals totals) {
        List<String> lines = new ArrayList<>(totals.rejections().describe());
        Totals.Found found = totals.found();
        if (rows == null || found.tables() > 1) {
            lines.addAll(remarks());
        }
        List<Map.Entry<String, Long>> dropped = totals.rejections().ranked();
        if (found.matches() == 0 && !dropped.isEmpty()) {
            lines.add("The query has matches, but none is left. "
                    + Counts.of(dropped.get(0).getValue(), "match") + " went for "
                    + dropped.get(0).getKey() + ".");
        } else if (found.resultRows() + found.matches() == 0 && found.rows() > 0) {
            lines.add(
                    found.partitions() == 0
                            ? "The query gives no rows, as none reaches MATCH_RECOGNIZE. Try "
                                    + (rows != null && found.ticks() == 0
                                            ? "a smaller --swing."
                                            : "a looser WHERE before it.")
                            : "The query gives no rows. Try looser conditions in DEFINE or WHERE, or a shorter PATTERN;"
                                    + " a comparison with NULL is never true.");
        }
        if (!study.isEmpty() && plan.ranking().kept(found.matches()) < found.matches()) {
            lines.add("The statistics count every match, whatever the query's limit.");
        }
        lines.addAll(totals.statistics().describe());
        lines.add((rows == null ? Counts.of(found.rows(), "row") : Counts.of(found.ticks(), rows.noun())) + ", "
                + Counts.of(found.partitions(), "partition") + ", "
                + Counts.of(found.matches(), "match")
                + (found.resultRows() == found.matches() || study.replacesMatches()
                        ? ""
                        : ", " + Counts.of(found.resultRows(), "result row")));
        return lines;
    }
}
