package io.tickgrep.write.report;

import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.sql.plan.ChoicePlan;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a report may show of some symbols. Its size has a bound, and parts may be added up in any order. */
public final class Charts implements Serializable {
    public static final Charts EMPTY = new Charts();

    /** Of the biggest, and of the newest. */
    static final int MOST_MATCHES = 5_000;

    private static final int MOST_OUTLINES = 1_000;

    private static final long serialVersionUID = 1;
    private static final int MOST_LINES = 12;
    private static final int MOST_SYMBOLS_IN_HIGH_DETAIL = 20;
    private static final int MATCH_ROOM_BYTES = 8_000_000;
    private static final int BIG_RUN_ROOM_BYTES = MATCH_ROOM_BYTES * 3 / 10;

    final Shortlist<ShownMatch> biggest = new Shortlist<>(MOST_MATCHES, MATCH_ROOM_BYTES);
    final Shortlist<ShownMatch> newest = new Shortlist<>(MOST_MATCHES, MATCH_ROOM_BYTES);
    /** The newest of short series again, with no ticks: many more fit so, and a whole outline has their ticks. */
    final Shortlist<ShownMatch> bare = new Shortlist<>(MOST_MATCHES, MATCH_ROOM_BYTES / 4);

    private final EnumMap<Detail, Shortlist<Outline>> outlines = new EnumMap<>(Detail.class);

    long symbols;
    private long matches;

    /** The indicators that are drawn. */
    final ArrayList<ChoicePlan.Line> lines = new ArrayList<>();

    private transient @Nullable Chooser chooser;

    /** For one thread, which draws the indicators that the choice names. */
    public Charts(Choice choice) {
        this();
        if (choice.readsTicks()) {
            chooser = choice.newChooser();
            chooser.lines().stream().limit(MOST_LINES).forEach(lines::add);
        }
    }

    public Charts() {
        for (Detail detail : Detail.values()) {
            outlines.put(detail, new Shortlist<>(MOST_OUTLINES, detail.roomBytes));
        }
    }

    public Charts plus(Charts other) {
        Charts sum = new Charts();
        sum.lines.addAll(lines.isEmpty() ? other.lines : lines);
        for (Charts part : List.of(this, other)) {
            sum.symbols += part.symbols;
            sum.countMatches(part.matches);
            sum.biggest.addAll(part.biggest);
            sum.newest.addAll(part.newest);
            sum.bare.addAll(part.bare);
            part.outlines.forEach((detail, list) -> sum.outlines(detail).addAll(list));
        }
        return sum;
    }

    /** Those of one symbol; null if none is drawn. */
    Chooser.@Nullable Series startIndicators() {
        return chooser == null || lines.isEmpty() ? null : chooser.start();
    }

    /** A run that cannot be shown whole keeps fewer, as most that earn a place are written only to lose it later. */
    void countMatches(long more) {
        if (matches <= MOST_MATCHES && matches + more > MOST_MATCHES) {
            biggest.narrowTo(BIG_RUN_ROOM_BYTES);
            newest.narrowTo(BIG_RUN_ROOM_BYTES);
        }
        matches += more;
    }

    /** Those that a page of so many symbols has room for. */
    List<Detail> details() {
        return symbols > MOST_SYMBOLS_IN_HIGH_DETAIL ? List.of(Detail.LOW, Detail.MEDIUM) : List.of(Detail.values());
    }

    /** Of the symbols with the most matches. */
    Shortlist<Outline> outlines(Detail detail) {
        return Objects.requireNonNull(outlines.get(detail));
    }
}
