package io.tickgrep.find.series;

import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the fall from the highest high of a window, with any wiggles, and gives it as three points: the high,
 * the lowest tick since, and a tick that has risen from there. It does so at the first rise from each bottom, and at
 * the first tick that regains a share of a deep enough fall. The search then starts afresh from that tick. With
 * {@link Side#TOP} all is upside down.
 *
 * @param window null for one of {@link #DEFAULT_TICKS}
 */
public record Retracements(
        Side side,
        @Nullable Amount depth,
        Amount recovery,
        @Nullable TimeSpan window) implements Reduction.ToSwings {

    /** With no window at all, one fall that is never won back would hide every dip after it. */
    public static final int DEFAULT_TICKS = 100;

    @Override
    public String name() {
        return side.choose("dips", "spikes");
    }

    @Override
    public Reducer<Swing> start() {
        return new Falls(this);
    }

    /** Each tick enters and leaves each queue once, so the time does not depend on the window. */
    private static final class Falls implements Reducer<Swing> {
        private final Retracements sizes;

        /** Ticks from which a fall set out, each higher than all after it. */
        private final ArrayDeque<Tick> starts = new ArrayDeque<>();

        /** The ticks after the first start that are no higher than any after them. The first is the bottom. */
        private final ArrayDeque<Tick> bottoms = new ArrayDeque<>();

        /** The ticks after the bottom that are higher than all after them. The first is the best rebound so far. */
        private final ArrayDeque<Tick> rebounds = new ArrayDeque<>();

        private @Nullable Tick last;
        private boolean isFalling;

        Falls(Retracements sizes) {
            this.sizes = sizes;
        }

        @Override
        public void add(Tick tick, Consumer<Swing> points) {
            if (last != null && last.close().compareTo(tick.close()) == 0) {
                last = tick;
                return;
            }
            if (last != null) {
                boolean falls = isBelow(tick, last);
                if (falls && !isFalling) {
                    keepHighest(starts, last);
                }
                isFalling = falls;
            }
            last = tick;
            while (!starts.isEmpty() && hasExpired(starts.getFirst(), tick)) {
                starts.removeFirst();
            }
            if (starts.isEmpty()) {
                bottoms.clear();
                rebounds.clear();
                return;
            }
            while (!bottoms.isEmpty() && isBelow(tick, bottoms.getLast())) {
                bottoms.removeLast();
            }
            bottoms.addLast(tick);
            dropUpTo(bottoms, starts.getFirst());
            dropUpTo(rebounds, bottoms.getFirst());
            if (isBelow(bottoms.getFirst(), tick)) {
                rise(starts.getFirst(), bottoms.getFirst(), tick, points);
            }
        }

        private void rise(Tick start, Tick bottom, Tick tick, Consumer<Swing> points) {
            Tick best = rebounds.peekFirst();
            keepHighest(rebounds, tick);
            // Where a higher start has expired, this one may have been regained long ago.
            boolean recovers = isRegained(start, bottom, tick)
                    && (best == null || !isRegained(start, bottom, best))
                    && (sizes.depth == null || sizes.depth.compareDistance(start.close(), bottom.close()) >= 0);
            if (recovers || best == null) {
                boolean isDip = sizes.side == Side.BOTTOM;
                points.accept(new Swing(start, isDip, tick, 0, 0, false));
                points.accept(new Swing(bottom, !isDip, tick, 0, 0, false));
                points.accept(new Swing(tick, isDip, tick, 0, 0, false));
            }
            if (recovers) {
                starts.clear();
            }
        }

        private boolean isRegained(Tick start, Tick bottom, Tick tick) {
            return sizes.recovery.isRegained(start.close(), bottom.close(), tick.close());
        }

        private boolean hasExpired(Tick start, Tick now) {
            return sizes.window == null
                    ? now.position() - start.position() > DEFAULT_TICKS
                    : sizes.window.compareElapsed(start.epochNanoseconds(), now.epochNanoseconds()) > 0;
        }

        private void keepHighest(Deque<Tick> queue, Tick tick) {
            while (!queue.isEmpty() && !isBelow(tick, queue.getLast())) {
                queue.removeLast();
            }
            queue.addLast(tick);
        }

        private boolean isBelow(Tick tick, Tick other) {
            return sizes.side.isBeyond(tick.close(), other.close());
        }

        private static void dropUpTo(Deque<Tick> queue, Tick tick) {
            while (!queue.isEmpty() && queue.getFirst().position() <= tick.position()) {
                queue.removeFirst();
            }
        }

        @Override
        public void write(StateWriter out) {
            out.list(starts, out::tick);
            out.list(bottoms, out::tick);
            out.list(rebounds, out::tick);
            out.optional(last, out::tick);
            out.flag(isFalling);
        }

        @Override
        public void read(StateReader in) {
            starts.addAll(in.list(in::tick));
            bottoms.addAll(in.list(in::tick));
            rebounds.addAll(in.list(in::tick));
            last = in.optional(in::tick);
            isFalling = in.flag();
        }
    }
}
