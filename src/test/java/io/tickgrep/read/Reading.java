package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.TickParts;
import io.tickgrep.cli.ReadOptionsParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All that a plan reads: each row as its first cells with | between them, and the summary. */
record Reading(List<String> rows, List<String> summary) {

    static Inputs open(Path input, String... options) {
        return Inputs.open(List.of(input.toString()), ReadOptionsParser.parse(options), null);
    }

    static Reading ticks(Path input, String... options) {
        return of(open(input, options).planTicks(1, TickParts.NONE), 3);
    }

    static Reading of(ReadPlan plan, int width) {
        List<String> rows = new ArrayList<>();
        RowTally total = RowTally.EMPTY;
        for (int split = 0; split < plan.splitCount(); split++) {
            try (SplitReader reader = plan.open(split)) {
                reader.forEach(row -> rows.add(String.join("|", row.spell().subList(0, width))));
                total = reader.tally().plus(total);
            }
        }
        return new Reading(rows, plan.describe(total));
    }
}
