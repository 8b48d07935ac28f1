package io.tickgrep.find.like;

import io.tickgrep.Match;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the matches of one symbol from overlapping by more than half of the shorter. The one that was known first stays.
 * To keep the better would look ahead: a match would be dropped for what the prices did after it.
 */
final class Spacing implements Stored {
    private final int longest;
    private final List<Span> recent = new ArrayList<>(0);

    /** The positions of a match's first and last tick, and whether it was only history. */
    private record Span(long first, long last, boolean isHistory) {
        static Span of(Match match) {
            return new Span(
                    match.start().position(),
                    match.points().get(1).position(),
                    match.decidedBy().history());
        }

        boolean crowds(Span other) {
            long shared = Math.min(last, other.last) - Math.max(first, other.first) + 1;
            return 2 * shared > Math.min(last - first, other.last - other.first) + 1;
        }
    }

    Spacing(int longest) {
        this.longest = longest;
    }

    /** For two of one symbol. */
    static boolean crowd(Match one, Match other) {
        return Span.of(one).crowds(Span.of(other));
    }

    /** Takes matches in the order in which they became known. Only one that is reported keeps out one that is forming. */
    boolean admit(Match match) {
        Span span = Span.of(match);
        recent.removeIf(earlier -> earlier.last < match.decidedBy().position() - Peaks.reach(longest));
        if (recent.stream().anyMatch(earlier -> earlier.crowds(span) && !(earlier.isHistory && match.isForming()))) {
            return false;
        }
        recent.add(span);
        return true;
    }

    @Override
    public void write(StateWriter out) {
        out.list(recent, span -> {
            out.number(span.first);
            out.number(span.last);
            out.flag(span.isHistory);
        });
    }

    @Override
    public void read(StateReader in) {
        recent.addAll(in.list(() -> new Span(in.number(), in.number(), in.flag())));
    }
}
