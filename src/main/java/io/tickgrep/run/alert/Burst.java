package io.tickgrep.run.alert;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.fault.Counts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The results of a feed that have come close together. They are held until it is plain whether they are a flood, of
 * which only the last few are sent. Times are those of {@link System#nanoTime}.
 */
final class Burst implements Stored {
    private static final int SENT_OF_A_FLOOD = 10;

    /** A burst ends when a feed that is keeping up gives no result for this long. */
    private static final long PAUSE = TimeUnit.SECONDS.toNanos(1);

    /** A steady flow that is no flood has no pause, and is cut into bursts of this length. */
    private static final long LONGEST_FLOW = TimeUnit.SECONDS.toNanos(5);

    /** So that a flood or a backlog that never ends is heard of. */
    private static final long LONGEST_FLOOD = TimeUnit.MINUTES.toNanos(10);

    private final long most;
    private final Deque<String> lines = new ArrayDeque<>();
    private long leftOut;
    private boolean isBehind;
    private long firstAt;
    private long lastAt;
    private long caughtUpAt;

    Burst(long most, long now) {
        this.most = most;
        firstAt = now;
        lastAt = now;
        caughtUpAt = now;
    }

    /** Returns whether it is this result that makes a flood. */
    boolean add(String line, long now) {
        firstAt = lines.isEmpty() ? now : firstAt;
        lastAt = now;
        lines.add(line);
        boolean beginsFlood = leftOut == 0 && lines.size() > most;
        while ((beginsFlood || leftOut > 0) && lines.size() > Math.min(most, SENT_OF_A_FLOOD)) {
            lines.remove();
            leftOut++;
        }
        return beginsFlood;
    }

    /** While the feed has a backlog, a pause between results ends nothing. */
    void setBehind(boolean behind, long now) {
        isBehind = behind;
        caughtUpAt = now;
    }

    boolean isOver(long now) {
        long keepingUp = isBehind ? 0 : now - caughtUpAt;
        return !lines.isEmpty()
                && (Math.min(keepingUp, now - lastAt) >= PAUSE
                        || (leftOut == 0 && Math.min(keepingUp, now - firstAt) >= LONGEST_FLOW)
                        || now - firstAt >= LONGEST_FLOOD);
    }

    /** Ends the burst, and gives the results that are to be sent. */
    List<String> take(Consumer<String> notices) {
        if (leftOut > 0) {
            notices.accept("Of " + Counts.of(leftOut + lines.size(), "result") + " that came together, only the last "
                    + lines.size() + " are sent as alerts. See --max-alerts, and --from now.");
        }
        List<String> taken = List.copyOf(lines);
        lines.clear();
        leftOut = 0;
        return taken;
    }

    @Override
    public void write(StateWriter out) {
        out.number(leftOut);
        out.list(lines, out::text);
    }

    @Override
    public void read(StateReader in) {
        leftOut = in.number();
        lines.addAll(in.list(in::text));
    }
}
