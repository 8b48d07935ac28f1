package io.tickgrep.write.report;

import java.io.Serializable;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/**
 * The best of some items, as many as fit.
 *
 * <p>An item stays while those ranked above it leave any room at all. What is added later can only take room away, so
 * the outcome is the same in whatever order, or groups, the items come.
 */
final class Shortlist<T extends Shortlist.Item> implements Serializable {
    private static final long serialVersionUID = 1;

    private final TreeMap<Claim, T> ranked = new TreeMap<>();
    private final int leastBytes;
    private long roomBytes;
    private long usedBytes;
    /** The score of the last item, once there is no more room. */
    private long leastScore = Long.MIN_VALUE;

    interface Item extends Serializable {
        int bytes();
    }

    /** The claim to a place: the highest score first, then by the symbol's key, then the latest of that symbol. */
    record Claim(long score, String key, long number) implements Comparable<Claim>, Serializable {
        @Override
        public int compareTo(Claim other) {
            if (score != other.score) {
                return Long.compare(other.score, score);
            }
            return key.equals(other.key) ? Long.compare(other.number, number) : key.compareTo(other.key);
        }
    }

    Shortlist(int mostItems, int roomBytes) {
        this.roomBytes = roomBytes;
        leastBytes = roomBytes / mostItems;
    }

    /** A quick test that turns most items away. */
    boolean mayTake(long score) {
        return score >= leastScore;
    }

    boolean hasRoomFor(Claim claim) {
        return mayTake(claim.score) && (usedBytes < roomBytes || claim.compareTo(ranked.lastKey()) < 0);
    }

    void add(Claim claim, T item) {
        ranked.put(claim, item);
        usedBytes += cost(item);
        trim();
    }

    /** The outcome is as if it had never had more room. */
    void narrowTo(long bytes) {
        roomBytes = bytes;
        trim();
    }

    private void trim() {
        while (usedBytes >= roomBytes) {
            Map.Entry<Claim, T> last = ranked.lastEntry();
            if (usedBytes - cost(last.getValue()) < roomBytes) {
                leastScore = last.getKey().score;
                return;
            }
            usedBytes -= cost(ranked.pollLastEntry().getValue());
        }
    }

    void addAll(Shortlist<T> other) {
        other.ranked.forEach(this::add);
    }

    /** The best first. */
    Collection<T> items() {
        return ranked.values();
    }

    private int cost(T item) {
        return Math.max(leastBytes, item.bytes());
    }
}
