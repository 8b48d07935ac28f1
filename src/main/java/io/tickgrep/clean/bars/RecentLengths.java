package io.tickgrep.clean.bars;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** The last few of some length of time, which tell what is usual. */
final class RecentLengths implements Stored {
    private static final int KEPT = 15;

    /** Of lengths that are as random as the waits between trades, few lie this many spreads above their median. */
    private static final int SPREADS = 12;

    private final LongArrayList lengths = new LongArrayList(0);

    void add(long length) {
        if (lengths.size() == KEPT) {
            lengths.removeLong(0);
        }
        lengths.add(length);
    }

    boolean isEmpty() {
        return lengths.isEmpty();
    }

    /** The lower of two in the middle; 0 if there are none. */
    long median() {
        return quartile(2);
    }

    /** Whether a length is no longer than usual. The spread is that of the short ones, which no holiday widens. */
    boolean allows(long length) {
        return !isEmpty() && length - median() <= (double) SPREADS * (median() - quartile(1));
    }

    private long quartile(int number) {
        long[] sorted = lengths.toLongArray();
        Arrays.sort(sorted);
        return isEmpty() ? 0 : sorted[(sorted.length - 1) * number / 4];
    }

    @Override
    public void write(StateWriter out) {
        out.list(lengths, out::time);
    }

    @Override
    public void read(StateReader in) {
        lengths.addAll(in.list(in::time));
    }
}
