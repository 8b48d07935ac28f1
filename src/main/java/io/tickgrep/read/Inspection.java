package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Dialect;
import io.tickgrep.read.file.FileFinder;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of --inspect for one input. */
final class Inspection {
    private static final int TICKS_SHOWN = 5;
    private static final int COLUMNS_SHOWN = 40;

    private final StringBuilder text = new StringBuilder();

    private Inspection(InputFile source, Outcome<Layout> layout, RunPlanner planner) {
        text.append(source).append('\n');
        try {
            addTable(layout.get());
            if (layout.get().isEmpty()) {
                add("ticks", "none: the file has no rows");
            } else {
                addTicks(layout.get(), planner.ticksOf(layout.get()), planner.planned());
            }
        } catch (Refusal refusal) {
            add("refused", String.valueOf(refusal.getMessage()).replace("\n", "\n" + " ".repeat(15)));
        }
    }

    static String of(FileFinder.Found found, List<Outcome<Layout>> layouts, RunPlanner planner) {
        List<String> parts = InParallel.map(
                IntStream.range(0, layouts.size()).boxed().toList(),
                index -> new Inspection(found.sources().get(index), layouts.get(index), planner).text.toString());
        String passedOver = found.passedOver().isEmpty() ? "" : "\n" + Summary.ofPassedOver(found.passedOver()) + "\n";
        return String.join("\n", parts) + passedOver;
    }

    private void addTable(Layout layout) {
        layout.file().format().describe().forEach(fact -> add(fact.getKey(), fact.getValue()));
        if (layout.file().format() instanceof Dialect) {
            add("header", layout.headerLine() == 0 ? "none" : "line " + layout.headerLine());
        }
        List<String> names = layout.names();
        if (!names.isEmpty()) {
            String shown =
                    names.stream().limit(COLUMNS_SHOWN).map(SafeText::quote).collect(Collectors.joining(", "));
            add("columns", names.size() > COLUMNS_SHOWN ? shown + ", ..." : shown);
        }
    }

    private void addTicks(Layout layout, FilePlan plan, PlannedSelection planned) {
        add("uses", plan.recipe().description());
        if (plan.cells().get(1) instanceof CellPlan.Time time) {
            add("time format", time.style().describe() + (time.isDaily() ? "; daily" : ""));
        }
        plan.recipe().marks().stream()
                .map(mark -> (mark.isAboutEvents() ? "orders and quotes" : "cancelled, late or off-market prints")
                        + ", by " + SafeText.quote(layout.names().get(mark.column())))
                .distinct()
                .forEach(rule -> add("leaves out", rule));
        Row row = new Row(3);
        try (PieceReader reader = new PieceReader(
                plan,
                0,
                plan.whole(),
                Records.open(plan.whole()),
                CellPlan::reader,
                new Selector(planned),
                new RowTally.Builder())) {
            for (int count = 0; count < TICKS_SHOWN && reader.next(row); count++) {
                String time = row.tag(1) == Tag.POSITION ? "" : row.spell(1) + "  ";
                add(count == 0 ? "first ticks" : "", SafeText.escape(row.text(0)) + "  " + time + row.spell(2));
            }
        }
    }

    private void add(String label, String value) {
        text.append(String.format(Locale.ROOT, "  %-12s %s", label, value)).append('\n');
    }
}
