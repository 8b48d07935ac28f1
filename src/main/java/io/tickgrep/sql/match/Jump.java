package io.tickgrep.sql.match;

import io.tickgrep.sql.value.RowFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The way over a loop that waits for a column to cross a level, as B does in {@code A B+ C} where C is the first price
 * back at A's. A row is quiet if the loop takes it and no way out of the loop does. Quiet rows are passed by the stretch.
 */
final class Jump {
    private static final int STEPS_PER_STRETCH = 4;
    private static final int HIGHEST_LEVEL = 14;

    private final int variable;
    private final StretchTest quiet;
    private final StretchTest deadEnd;

    private Jump(int variable, StretchTest quiet, StretchTest deadEnd) {
        this.variable = variable;
        this.quiet = quiet;
        this.deadEnd = deadEnd;
    }

    /** Null unless the state is such a loop. Levels that are the same from every start are left to the {@link Memo}. */
    static @Nullable Jump at(int id, Automaton automaton, List<Condition> conditions) {
        Automaton.State state = automaton.state(id);
        List<Automaton.Move> moves = IntStream.range(state.firstMove(), state.endMove())
                .mapToObj(automaton::move)
                .toList();
        List<Automaton.Move> loops =
                moves.stream().filter(move -> move.to() == id).toList();
        if (loops.size() != 1 || automaton.excludesRows()) {
            return null;
        }
        int variable = loops.get(0).variable();
        List<StretchTest> quiet = new ArrayList<>();
        List<StretchTest> deadEnd = new ArrayList<>();
        boolean readsMatch = false;
        for (Automaton.Move move : moves) {
            Levels levels = conditions.get(move.variable()).levels();
            StretchTest test = move.to() == id ? levels.always() : levels.never();
            if (test == null || levels.variables().get(variable)) {
                return null;
            }
            quiet.add(test);
            deadEnd.add(Objects.requireNonNullElse(levels.never(), (level, stretch) -> false));
            readsMatch |= levels.readsMatch();
        }
        return readsMatch ? new Jump(variable, StretchTest.all(quiet), StretchTest.all(deadEnd)) : null;
    }

    int variable() {
        return variable;
    }

    /** The first row from {@code from} on that may not be quiet, or else the limit. */
    int landing(int from, int limit, Budget budget) {
        long row = from;
        int level = 0;
        while (row < limit) {
            budget.spend(STEPS_PER_STRETCH);
            int bits = level * HighsAndLows.BITS_PER_LEVEL;
            if (isSure(quiet, level, (int) (row >> bits))) {
                row += 1L << bits;
                boolean startsLargerStretch = Long.numberOfTrailingZeros(row) >= bits + HighsAndLows.BITS_PER_LEVEL;
                level += startsLargerStretch && level < HIGHEST_LEVEL ? 1 : 0;
            } else if (level-- == 0) {
                return (int) row;
            }
        }
        return limit;
    }

    /** Whether neither the loop nor any way out of it takes the row. */
    boolean isDeadEnd(int row) {
        return isSure(deadEnd, 0, row);
    }

    private static boolean isSure(StretchTest test, int level, int stretch) {
        try {
            return test.holds(level, stretch);
        } catch (RowFault | NotYet unguarded) {
            // The condition may guard against this, or the search never get there. If it does, it will fail then.
            return false;
        }
    }
}
