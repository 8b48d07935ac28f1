package io.tickgrep.sql.match;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Remembers that no match goes on from a state at a row, which is what keeps the search linear.
 *
 * <p>A failure holds only for searches that agree on the {@link Probe}s that it read, so those are part of its key.
 * Under WITHIN it also expires, at the first deadline that might let it succeed.
 *
 * <p>It is a cache of bounded size: a new entry replaces whatever was in its slot, and forgetting only costs time. One
 * entry covers a page of 256 rows, as the failures along a run have the same key.
 */
final class Memo {
    /** The expiry of a failure that no deadline had a part in. */
    static final int NEVER = Integer.MAX_VALUE;

    /** It grows to at most this many words, or one for each row of a longer partition. */
    private static final int MAX_WORDS = 1 << 21;

    private static final int FIRST_SLOTS = 64;
    private static final int MOST_MASKS = 32;
    private static final int PAGE_BITS = 8;
    private static final int PAGE_WORDS = (1 << PAGE_BITS) / Long.SIZE;
    private static final int STEPS_PER_ACCESS = 4;

    // The words of an entry. The key comes last.
    private static final int GENERATION = 0;
    private static final int PLACE = 1;
    private static final int MASK = 2;
    private static final int EXPIRY = 3;
    private static final int ROWS = 4;
    private static final int KEY = ROWS + PAGE_WORDS;

    /** The sets of probes that a state's failures have read: a lookup must try each. */
    private static final class Masks {
        private final int[] masks = new int[MOST_MASKS];
        private int added;
        private int highestRow;
        private long generation;

        int size() {
            return Math.min(added, MOST_MASKS);
        }

        void add(int mask) {
            for (int index = 0; index < size(); index++) {
                if (masks[index] == mask) {
                    return;
                }
            }
            masks[added++ % MOST_MASKS] = mask;
        }
    }

    private final Probes probes;
    private final Bindings bindings;
    private final Budget budget;
    private final MemoKey key;
    private final int stride;
    private final Masks[] masksOfState;
    private long[] entries = {};
    private int slots;

    private int evictions;
    /** Entries of an older generation count as empty, so that nothing needs clearing between partitions. */
    private long generation;

    private int found;

    Memo(int states, Probes probes, Bindings bindings, Budget budget) {
        this.probes = probes;
        this.bindings = bindings;
        this.budget = budget;
        key = new MemoKey(probes.parts());
        stride = KEY + probes.parts() * MemoKey.WORDS_PER_PART;
        masksOfState = new Masks[states];
    }

    /** Starts every partition alike, so that the steps it takes do not depend on the ones before. */
    void open() {
        restart(Math.min(FIRST_SLOTS, maxSlots()));
    }

    private int maxSlots() {
        return Math.max(
                1, Integer.highestOneBit(Math.max(MAX_WORDS, bindings.table().size()) / stride));
    }

    /** Whether the search is known to fail from the state, given the rows bound so far. */
    boolean knowsFailure(int state, int deadline) {
        Masks known = masksOfState[state];
        int row = bindings.end();
        if (known == null || known.generation != generation || row > known.highestRow) {
            return false;
        }
        long place = place(state, row);
        for (int index = 0; index < known.size(); index++) {
            found = locate(place, known.masks[index]);
            if (holds(found, place, known.masks[index], deadline) && (entries[found + word(row)] & bit(row)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** What the failure last found had read. */
    int foundReads() {
        return (int) entries[found + MASK];
    }

    int foundExpiry() {
        return (int) entries[found + EXPIRY];
    }

    void rememberFailure(int state, int reads, int expiry, int deadline) {
        if (evictions > slots / 4 && slots < maxSlots()) {
            restart(Math.min(4 * slots, maxSlots()));
        }
        int row = bindings.end();
        long place = place(state, row);
        int entry = locate(place, reads);
        if (!key.isUsable()) {
            return;
        }
        if (!holds(entry, place, reads, deadline)) {
            claim(entry, place, reads);
        }
        entries[entry + word(row)] |= bit(row);
        entries[entry + EXPIRY] = Math.min(entries[entry + EXPIRY], expiry);
        Masks known = masksOf(state);
        known.add(reads);
        known.highestRow = Math.max(known.highestRow, row);
    }

    private void restart(int newSlots) {
        slots = newSlots;
        evictions = 0;
        generation++;
        if (entries.length < slots * stride) {
            entries = new long[slots * stride];
        }
    }

    /** Fills the key, and returns where its entry would be. */
    private int locate(long place, int mask) {
        budget.spend(STEPS_PER_ACCESS + 2 * Integer.bitCount(mask));
        try {
            probes.describe(mask, key);
        } catch (NotYet unknown) {
            key.spoil();
        }
        long hash = HashCommon.murmurHash3(key.hash(HashCommon.mix(place) + mask));
        return ((int) hash & (slots - 1)) * stride;
    }

    private boolean holds(int entry, long place, int mask, int deadline) {
        return key.isUsable()
                && entries[entry + GENERATION] == generation
                && entries[entry + PLACE] == place
                && entries[entry + MASK] == mask
                && entries[entry + EXPIRY] > deadline
                && key.isAt(entries, entry + KEY);
    }

    private void claim(int entry, long place, int mask) {
        // Pages before the start are never asked for again, so losing one is no reason to grow.
        boolean wanted = (int) entries[entry + PLACE] >= bindings.start() >> PAGE_BITS;
        if (entries[entry + GENERATION] == generation && wanted) {
            evictions = Math.min(evictions + 1, slots);
        }
        entries[entry + GENERATION] = generation;
        entries[entry + PLACE] = place;
        entries[entry + MASK] = mask;
        entries[entry + EXPIRY] = NEVER;
        Arrays.fill(entries, entry + ROWS, entry + KEY, 0);
        key.copyTo(entries, entry + KEY);
    }

    private Masks masksOf(int state) {
        if (masksOfState[state] == null) {
            masksOfState[state] = new Masks();
        }
        Masks known = masksOfState[state];
        if (known.generation != generation) {
            known.generation = generation;
            known.added = 0;
            known.highestRow = 0;
        }
        return known;
    }

    private static long place(int state, int row) {
        return ((long) state << Integer.SIZE) | (row >> PAGE_BITS);
    }

    private static int word(int row) {
        return ROWS + row / Long.SIZE % PAGE_WORDS;
    }

    private static long bit(int row) {
        return 1L << (row % Long.SIZE);
    }
}
