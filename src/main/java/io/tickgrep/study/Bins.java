package io.tickgrep.study;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Counts and sums by key, in order and in bounded room. When the keys are too many, every bin doubles in width. The
 * width that results depends only on the keys, so parts may be added up in any order.
 */
final class Bins implements Serializable {
    private static final long serialVersionUID = 1;

    /** Doubles add exactly while they are multiples of this and their sum is under four million. */
    private static final double GRAIN = 0x1p-31;

    private final int most;
    private long[] keys = new long[4];
    private long[] counts = new long[4];
    private double[] sums = new double[4];
    private int size;
    private int latest;
    /** How many low bits of a key are dropped. */
    private int shift;

    Bins(int most) {
        this.most = most;
    }

    void add(long key, long count, double sum) {
        long bin = key >> shift;
        // Keys mostly come in order, so the bin is the last one used, or the next.
        int index = Math.min(latest + 1 < size && keys[latest] < bin ? latest + 1 : latest, size - 1);
        if (index < 0 || keys[index] != bin) {
            index = Arrays.binarySearch(keys, index >= 0 && keys[index] < bin ? index : 0, size, bin);
        }
        if (index < 0) {
            index = -index - 1;
            insert(index, bin);
        }
        latest = index;
        counts[index] += count;
        sums[index] += sum;
        if (size > most) {
            widenTo(shift + fewestBitsToJoin());
        }
    }

    void addAll(Bins other) {
        widenLike(other);
        for (int index = 0; index < other.size; index++) {
            add(other.key(index), other.counts[index], other.sums[index]);
        }
    }

    /** Adds each bin of another as a mix of its sum and its count, rounded so that the order of adding does not show. */
    void addWeighted(Bins other, double ofSum, double ofCount, int countEach) {
        widenLike(other);
        for (int index = 0; index < other.size; index++) {
            double sum = ofSum * other.sums[index] + ofCount * other.counts[index];
            add(other.key(index), countEach * other.counts[index], Math.rint(sum / GRAIN) * GRAIN);
        }
    }

    double total() {
        return Arrays.stream(sums, 0, size).sum();
    }

    private void widenLike(Bins other) {
        if (other.shift > shift) {
            widenTo(other.shift);
        }
    }

    boolean isExact() {
        return shift == 0;
    }

    int size() {
        return size;
    }

    /** The least key of a bin. */
    long key(int index) {
        return keys[index] << shift;
    }

    long count(int index) {
        return counts[index];
    }

    double sum(int index) {
        return sums[index];
    }

    private void insert(int index, long bin) {
        if (size == keys.length) {
            int room = Math.min(2 * size, most + 1);
            keys = Arrays.copyOf(keys, room);
            counts = Arrays.copyOf(counts, room);
            sums = Arrays.copyOf(sums, room);
        }
        System.arraycopy(keys, index, keys, index + 1, size - index);
        System.arraycopy(counts, index, counts, index + 1, size - index);
        System.arraycopy(sums, index, sums, index + 1, size - index);
        size++;
        keys[index] = bin;
        counts[index] = 0;
        sums[index] = 0;
    }

    private int fewestBitsToJoin() {
        int fewest = Long.SIZE;
        for (int index = 1; index < size; index++) {
            fewest = Math.min(fewest, Long.SIZE - Long.numberOfLeadingZeros(keys[index - 1] ^ keys[index]));
        }
        return fewest;
    }

    private void widenTo(int wider) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            long bin = keys[index] >> (wider - shift);
            if (kept > 0 && keys[kept - 1] == bin) {
                counts[kept - 1] += counts[index];
                sums[kept - 1] += sums[index];
            } else {
                keys[kept] = bin;
                counts[kept] = counts[index];
                sums[kept++] = sums[index];
            }
        }
        size = kept;
        shift = wider;
    }
}
