package io.tickgrep.format1;

import io.tickgrep.data.stored.StateWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of the step that orders and cleans a feed's rows. */
record OrderState(List<String> labelNames) {
    static void write(StoredObject stored, StateWriter out) {
        StoredObject plan = stored.object("cleaning").object("mixes").object("plan");
        new OrderState(plan.list("labels").stream()
                        .map(label -> label.text("cell"))
                        .toList())
                .write(new Values(stored, out));
    }

    /** Format 1 knows neither the time before the latest, nor any doubt of a time, nor a row's two closes. */
    private void write(Values state) {
        StateWriter out = state.out();
        state.time("latest");
        out.time(state.from().number("historyEnd"));
        state.small("latestTag");
        out.flag(false);
        state.time("closedUntil", "historyEnd")
                .number("historyTies")
                .flag("overlapsHistory")
                .number("arrivals");
        state.list("held", held -> {
            held.inside("row").time("time").small("timeTag").real("splitFactor").optional("candidate", this::candidate);
            out.real(0);
            out.real(0);
            held.number("arrival");
            out.number(Long.MIN_VALUE);
            out.text("NONE");
        });
        Values cleaning = state.inside("cleaning");
        cleaning.part(
                "zeros",
                "standIns",
                zeros -> zeros.list("held", this::candidate)
                        .optional("last", this::candidate)
                        .real("usualStep")
                        .flag("hasBeenToZero"));
        cleaning.part(
                "repeats",
                "repeats",
                repeats -> repeats.optional("last", this::candidate)
                        .flag("isHeld")
                        .optional("trades", OrderState::trades));
        cleaning.part("mixes", "mixes", this::mixes);
        cleaning.part(
                "breaks",
                "breaks",
                breaks -> breaks.list("splits", split -> split.time("time").real("size"))
                        .real("factor")
                        .number("factorTime")
                        .flag("wasSplitDay")
                        .real("adjustment"));
        state.part(
                "tick",
                "cleaning",
                tick -> tick.optional("last", this::candidate).number("position", "segment"));
        state.barsIfAny();
    }

    private void candidate(Values row) {
        row.small("timeTag").time("time");
        // Format 1 knows no written offset.
        row.out().number(0);
        row.decimal("close").flag("isBar").optional("bar", bar -> bar.out().bar(Values.toBar(bar.from())));
        row.decimal("volume", "tradeId").real("adjustment");
        labels(row.from().texts("labels"), row.out());
    }

    private static void trades(Values map) {
        map.out().number(map.from().items().size() / 2);
        map.from().items().forEach(number -> map.out().decimal(Values.toDecimal((StoredObject) number)));
    }

    private void mixes(Values mixes) {
        labels(mixes.from().texts("values"), mixes.out());
        labels(
                mixes.from().list("changedAt").stream()
                        .<@Nullable String>map(time -> time == null ? "" : Long.toString(time.number("value")))
                        .toList(),
                mixes.out());
        mixes.real("firstOfTime", "firstOfTimeBefore").flag("isTurn").small("turns");
    }

    private void labels(List<@Nullable String> values, StateWriter out) {
        out.number(values.size());
        for (int index = 0; index < values.size(); index++) {
            out.text(labelNames.get(index));
            out.text(Objects.requireNonNullElse(values.get(index), ""));
        }
    }
}
