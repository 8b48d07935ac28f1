package io.tickgrep.clean;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How the rows of a run become ticks.
 *
 * @param cells what each cell of a row holds, starting with the time and the price
 * @param allBars whether every row is a bar
 * @param mayMixSymbols whether symbols come from files' names, so that one could hide several instruments
 * @param mayGroupThousands whether a point that was read as decimal could group thousands
 * @param symbolAdvice how to tell apart the instruments of one symbol, as a sentence
 */
public record CleanPlan(
        CleanOptions options,
        List<TickCell> cells,
        List<Label> labels,
        boolean allBars,
        boolean mayMixSymbols,
        boolean mayGroupThousands,
        String symbolAdvice)
        implements Serializable {

    /**
     * A column that has one value in one series, such as the contract or the size of the bars.
     *
     * @param column its name in --where
     * @param symbolColumn the value of --symbol-column that keeps the series apart; empty if none can
     */
    public record Label(TickCell cell, String column, String symbolColumn) implements Serializable {
        /** Stands for each of the values that are known only not to be some other series. */
        public static final String OTHERS = "\0";
    }

    /** A value for each label, under the name of its cell, since a later release may find other labels in the same feed. */
    void writeLabels(List<String> values, StateWriter out) {
        out.number(values.size());
        for (int index = 0; index < values.size(); index++) {
            out.text(labels.get(index).cell().name());
            out.text(values.get(index));
        }
    }

    /** Empty for a label that was not stored. */
    List<String> readLabels(StateReader in) {
        Map<String, String> values = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            values.put(in.text(), in.text());
        }
        return labels.stream()
                .map(label -> values.getOrDefault(label.cell().name(), ""))
                .toList();
    }
}
