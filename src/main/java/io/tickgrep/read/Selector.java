package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.FilePlan.LanePlan;
import io.tickgrep.read.file.Cells;
import io.tickgrep.sql.RowFilter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tests the rows of one split against a {@link PlannedSelection}. */
final class Selector {
    private final PlannedSelection planned;
    private final @Nullable Predicate<Row> condition;
    private final Row tested;
    private final boolean isAsWritten;
    private final Set<String> symbolsFound = new HashSet<>();

    /** The readers of the cells that one lane is tested by. */
    record Probes(@Nullable CellReader symbol, @Nullable TimeReader time, List<CellReader> tested) {}

    /** What a row turns out to be. */
    enum Verdict {
        SELECTED,
        OTHER_SYMBOL,
        LEFT_OUT,
        BAD
    }

    Selector(PlannedSelection planned) {
        this.planned = planned;
        isAsWritten = planned.testsWrittenTimes();
        RowFilter filter = planned.condition();
        condition = filter == null ? null : filter.newPredicate();
        tested = new Row(filter == null ? 1 : Math.max(1, filter.fields().size()));
    }

    /** Null where every row is selected. */
    @Nullable
    Probes probes(LanePlan lane, Function<CellPlan, CellReader> readers) {
        CellPlan symbol = lane.symbol();
        CellPlan time = lane.time();
        if (symbol == null && time == null && condition == null) {
            return null;
        }
        return new Probes(
                symbol == null ? null : readers.apply(symbol),
                time == null ? null : (TimeReader) readers.apply(time),
                lane.tested().stream().map(readers).toList());
    }

    /** Tells the reader of a bad cell to the last argument, which rejects the row. */
    Verdict test(Cells cells, Probes probes, Consumer<CellReader> rejection) {
        CellReader symbol = probes.symbol();
        if (symbol != null && !hasSymbol(cells, symbol)) {
            return Verdict.OTHER_SYMBOL;
        }
        TimeReader time = probes.time();
        if (time != null && !time.read(cells, tested, 0)) {
            rejection.accept(time);
            return Verdict.BAD;
        }
        if (time != null && !isInTime(time)) {
            return Verdict.LEFT_OUT;
        }
        for (int slot = 0; slot < probes.tested().size(); slot++) {
            if (!probes.tested().get(slot).read(cells, tested, slot)) {
                rejection.accept(probes.tested().get(slot));
                return Verdict.BAD;
            }
            if (isAsWritten
                    && tested.tag(slot) == Tag.INSTANT
                    && probes.tested().get(slot) instanceof TimeReader times) {
                tested.set(slot, Tag.LOCAL_TIME, times.local(Tag.INSTANT, tested.value(slot)));
            }
        }
        return condition == null || condition.test(tested) ? Verdict.SELECTED : Verdict.LEFT_OUT;
    }

    Set<String> symbolsFound() {
        return symbolsFound;
    }

    private boolean hasSymbol(Cells cells, CellReader symbol) {
        boolean isRead = symbol.read(cells, tested, 0) && tested.tag(0) == Tag.TEXT;
        Set<String> askers = isRead ? planned.symbols().get(tested.text(0)) : null;
        if (askers != null) {
            symbolsFound.addAll(askers);
        }
        return askers != null;
    }

    private boolean isInTime(TimeReader time) {
        byte tag = tested.tag(0);
        long held = tested.value(0);
        return Tag.isTime(tag) && planned.selection().includes(time.local(tag, held), held, tag == Tag.INSTANT);
    }
}
