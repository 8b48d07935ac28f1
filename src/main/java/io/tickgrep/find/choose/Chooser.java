package io.tickgrep.find.choose;

import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.plan.ChoicePlan;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.sql.value.WallClock;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the indicators of a {@link Choice} tick by tick, and judges matches by them. Each thread needs its own. */
public final class Chooser {
    private final WallClock clock;
    private final ChoicePlan plan;
    private final List<FieldUse> fields;
    private final Row cells;
    private final boolean groups;

    Chooser(Choice choice) {
        Session session = choice.recent().session();
        clock = new WallClock(session.zone());
        plan = new ChoicePlan(choice.texts(), QueryRows.tickFields(choice.time()), clock, session.beforeMidnight());
        fields = plan.tickFields();
        cells = new Row(fields.size());
        groups = choice.texts().group() != null;
    }

    public List<String> shownColumns() {
        return plan.shownColumns();
    }

    List<ResultColumn> typedShownColumns() {
        return plan.typedShownColumns();
    }

    public int readingWidth() {
        return plan.readingWidth();
    }

    /** The indicators that are named, for a chart. */
    public List<ChoicePlan.Line> lines() {
        return plan.lines();
    }

    /** Whether an expression names this column of the result. */
    public boolean reads(String column) {
        return plan.reads(column);
    }

    /** Whether the expressions name a part of a tick, such as {@code open}. Any but the volume has a stand-in for an indicator. */
    public boolean needs(String part) {
        return plan.needs(part);
    }

    /** Fills the shown cells of a match that is kept, and counts one that is not. */
    public boolean keeps(Row match, Reading reading, Rejections rejections) {
        clock.follow(reading.tick().offsetSeconds());
        ChoicePlan.Verdict verdict;
        try {
            verdict = plan.judge(match, reading.cells());
        } catch (RowFault fault) {
            throw refusal(reading.tick(), fault);
        }
        if (verdict != ChoicePlan.Verdict.KEPT) {
            rejections.add(verdict == ChoicePlan.Verdict.DROPPED ? Rejections.UNWANTED : Rejections.TOO_EARLY);
        }
        return verdict == ChoicePlan.Verdict.KEPT;
    }

    /** The one cell of --by for the match that was kept last, whose reading this is; null without that option. */
    public @Nullable Row group(Reading reading) {
        try {
            return groups ? plan.group() : null;
        } catch (RowFault fault) {
            throw refusal(reading.tick(), fault);
        }
    }

    private static Refusal refusal(Tick tick, RowFault fault) {
        return new Refusal(
                "an expression fails at " + SafeText.quote(tick.toString().strip()) + ": " + fault.getMessage(), fault);
    }

    public Series start() {
        return new Series();
    }

    /** All that is kept for one symbol. */
    public final class Series implements Stored {
        private Indicators.History history = plan.indicators().start();
        private @Nullable Tick last;

        private Series() {}

        public void add(Tick tick) {
            if (last != null && last.segment() != tick.segment()) {
                history = plan.indicators().start();
            }
            last = tick;
            if (!plan.indicators().isEmpty()) {
                try {
                    plan.advance(history, cellsOf(tick));
                } catch (RowFault fault) {
                    throw refusal(tick, fault);
                }
            }
        }

        /** At the tick that was added last. */
        public Reading read() {
            Tick tick = Objects.requireNonNull(last);
            return new Reading(tick, plan.read(history, cellsOf(tick)));
        }

        private Row cellsOf(Tick tick) {
            clock.follow(tick.offsetSeconds());
            return QueryRows.fill(cells, fields, tick, null);
        }

        @Override
        public void write(StateWriter out) {
            out.optional(last, out::tick);
            out.part("indicators", history::write);
        }

        @Override
        public void read(StateReader in) {
            last = in.optional(in::tick);
            in.part("indicators", history::read);
        }
    }
}
