package io.tickgrep.run.query;

import io.tickgrep.clean.RowSegments;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.run.source.FileFeed;
import io.tickgrep.sql.Query;
import io.tickgrep.sql.QueryPlan;
import io.tickgrep.study.Study;
import io.tickgrep.study.query.PriceColumns;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.wire.Block;
import io.tickgrep.write.report.ReportLayout;
import io.tickgrep.write.result.FollowUp;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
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
 * @param prices null where there are neither returns nor charts
 * @param timeline null unless returns are measured on the file's own rows
 */
public record QueryFinder(
        String text,
        QueryPlan plan,
        ReadPlan input,
        @Nullable QueryRows rows,
        List<FieldUse> tableFields,
        Study study,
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
            Study study) {
        if (inputs.isEmpty()) {
            return new EmptyQuery(text, inputs.planTicks(parallelism, TickParts.NONE));
        }
        ReadPlan ticks = rows == null
                ? null
                : inputs.planTicks(parallelism, new TickParts(true, study.charted() || rows.bars() != null));
        FieldType time = ticks != null && ticks.hasPositions() ? FieldType.NUMBER : FieldType.TIME;
        if (rows != null && rows.bars() != null && time != FieldType.TIME) {
            throw new BadUsage("--bars needs times, and the input has none.");
        }
        QueryPlan plan = rows == null ? query.plan(inputs.fields(), zone) : query.planSeries(rows.fields(time), zone);
        for (String forward : study.withForwardColumns(List.of())) {
            if (plan.resultColumns().contains(forward)) {
                throw new BadUsage(
                        "--forward adds the column " + forward + ", which the query has too. Rename it with AS.");
            }
        }
        List<Field> fields = rows == null ? inputs.sharedFields() : QueryRows.tickFields(time);
        List<FieldUse> tableFields = new ArrayList<>(
                rows == null || (study.charted() && rows.swing() == null) ? plan.rowFields() : List.of());
        PriceColumns prices = study.needsTicks() ? PriceColumns.of(fields, tableFields, study) : null;
        Timeline.Plan timeline = prices == null || rows != null || study.isEmpty()
                ? null
                : prices.planTimeline(fields, tableFields, plan, inputs.cleaning());
        List<TickCell> tickCells = timeline == null ? List.of() : RowSegments.CELLS;
        ReadPlan input = ticks == null ? planRows(plan, tableFields, tickCells, inputs, parallelism) : ticks;
        return new QueryFinder(text, plan, input, rows, tableFields, study, prices, timeline);
    }

    private static ReadPlan planRows(
            QueryPlan plan, List<FieldUse> tableFields, List<TickCell> tickCells, Inputs inputs, int parallelism) {
        if (tableFields.isEmpty()) {
            // A query may only count rows, but a row needs a cell.
            tableFields.add(new FieldUse(inputs.fields().get(0), false));
        }
        return inputs.planRows(
                Stream.concat(plan.partitionFields().stream(), tableFields.stream())
                        .toList(),
                tickCells,
                parallelism);
    }

    @Override
    public DataStream<Block> find(StreamExecutionEnvironment environment) {
        if (rows != null) {
            FileFeed files = new FileFeed(environment, input, null);
            return files.withNotes(files.order(files.records().keyBy(files.symbol(), Types.STRING))
                    .transform("match", BlockSource.BLOCKS, new SeriesQueryOperator(this, rows)));
        }
        Grouping grouping = input.grouping(plan.partitionFields().size(), plan.order());
        return BlockSource.read(environment, input, grouping)
                .keyBy(Block::key, Types.STRING)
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
        return study.withForwardColumns(plan.resultColumns());
    }

    @Override
    public ReportLayout reportLayout() {
        List<String> shown = plan.resultColumns().subList(0, shownWidth());
        return new ReportLayout(study.withForwardColumns(shown), prices == null ? "" : prices.note(), false);
    }

    FollowUp followUp(Consumer<Block> results) {
        return new FollowUp(study, plan.resultColumns().size(), shownWidth(), false, results);
    }

    /** How many of the query's own columns are not there only to be sorted by. */
    int shownWidth() {
        return plan.resultColumns().size() - plan.ranking().hidden().size();
    }

    @Override
    public List<String> describe(Totals totals) {
        List<String> lines = new ArrayList<>(totals.rejections().describeUnfinishedBars());
        Totals.Found found = totals.found();
        if (rows != null
                && found.tables() > 1
                && plan.partitionFields().stream()
                        .noneMatch(use -> use.field().name().equals("symbol"))) {
            lines.add("The " + rows.noun()
                    + "s of each symbol are searched apart, as if every PARTITION BY began with symbol.");
        } else if (rows == null && !plan.isPartitioned()) {
            lines.add("The query has no PARTITION BY, so all rows are one series, whatever their symbol.");
        }
        if (found.resultRows() + found.matches() == 0 && found.rows() > 0) {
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
