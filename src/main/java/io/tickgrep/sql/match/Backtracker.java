package io.tickgrep.sql.match;

import io.tickgrep.data.table.Table;
import io.tickgrep.sql.match.Automaton.Move;
import io.tickgrep.sql.match.Automaton.State;
import io.tickgrep.sql.value.Reads;
import io.tickgrep.sql.value.RowFault;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the preferred match from a given row, by backtracking with a stack of its own and a {@link Memo}.
 *
 * <p>It tries the ways to match in order of preference. So when it asks for a row that has not come, nothing is decided
 * yet and it waits there; and no later row can change a match that it finds without asking.
 */
public final class Backtracker {
    enum Outcome {
        MATCH,
        NO_MATCH,
        WAITING
    }

    /** The deadline, while every row so far is within the time limit and more may come. */
    private static final int UNKNOWN_DEADLINE = Memo.NEVER - 1;

    private static final int NO_MOVE_YET = -1;

    /** About what the memo adds to the cost of a move. */
    private static final int MEMO_STEPS = 16;

    private static final int JUMPED_ROWS_PER_STEP = 32;

    private final Automaton automaton;
    private final Condition[] conditions;
    private final Bindings bindings;
    private final @Nullable TimeLimit timeLimit;
    private final Reads reads;
    private final boolean hasProbes;
    private final Budget budget;
    private final Memo memo;
    private final @Nullable Jump[] jumps;

    // For each row of the match so far: the move that bound it, and what the moves that failed before it depended on.
    // Of rows that were jumped over only the last has an entry, and its move is minus their number.
    private int[] moves = new int[16];
    private int[] earlierReads = new int[16];
    private int[] earlierExpiries = new int[16];

    /** When the failures at the current row may stop holding; see {@link Memo}. */
    private int expiry;
    /** The first row that the match cannot include. */
    private int deadline;
    /** The first row that the search does not look at. */
    private int horizon;

    /** The most rows that the search from the current start has bound. */
    private int rowsReached;

    private boolean reachedHorizon;
    private int testedRow;

    // Where the search stopped, and so where it goes on.
    private State lastState;
    private int nextMove;

    public Backtracker(
            Automaton automaton,
            List<Condition> conditions,
            Bindings bindings,
            Probes probes,
            @Nullable TimeLimit timeLimit) {
        this.automaton = automaton;
        this.conditions = conditions.toArray(new Condition[0]);
        this.bindings = bindings;
        this.timeLimit = timeLimit;
        reads = probes.reads();
        hasProbes = !probes.isEmpty();
        budget = new Budget(IntStream.range(0, automaton.moveCount())
                .mapToLong(
                        move -> conditions.get(automaton.move(move).variable()).steps() + MEMO_STEPS)
                .sum());
        jumps = new Jump[automaton.stateCount()];
        for (int state = 0; state < jumps.length; state++) {
            jumps[state] = Jump.at(state, automaton, conditions);
        }
        memo = new Memo(automaton.stateCount(), probes, bindings, budget);
        lastState = automaton.state(Automaton.AT_FIRST_ROW);
    }

    /** The steps taken since rows were last added. */
    public long steps() {
        return budget.spent();
    }

    void open(Table partition, int start) {
        bindings.open(partition);
        bindings.begin(start);
        rowsReached = 0;
        memo.open();
        if (timeLimit != null) {
            timeLimit.open();
        }
    }

    /** Takes in the rows that the table has now. Each such batch has a budget of its own. */
    void admitRows(boolean isWhole) {
        bindings.setWhole(isWhole);
        horizon = bindings.table().size();
        deadline = isWhole ? horizon : UNKNOWN_DEADLINE;
        budget.open(horizon);
    }

    /** Where a search that stopped went wrong: at its start if it ran out of steps, or else at the row under test. */
    int faultyRow() {
        return budget.isExhausted() ? bindings.start() : testedRow;
    }

    /** Whether the match that was found leaves the row out of the results. */
    boolean excludes(int row) {
        return automaton.excludesRows()
                && automaton.move(moves[row - bindings.start()]).excluded();
    }

    /** If there is a match, leaves it in the bindings. Within a partition each start is later than the one before. */
    Outcome matchFrom(int start) {
        budget.earn(start - bindings.start(), rowsReached);
        rowsReached = 0;
        begin(start);
        return goOn();
    }

    /** Goes on with the latest search. One that had found its match finds it again. */
    Outcome goOn() {
        return timeLimit == null ? search() : searchWithin(timeLimit, bindings.start());
    }

    private Outcome searchWithin(TimeLimit within, int start) {
        deadline = within.advance(bindings.table(), start);
        horizon = within.horizon(bindings.table(), start);
        if (deadline == bindings.table().size() && !bindings.isWhole()) {
            deadline = UNKNOWN_DEADLINE;
        }
        reachedHorizon = false;
        // A row past the deadline must neither fail the query nor hold up a match.
        try {
            Outcome outcome = search();
            if (reachedHorizon && horizon > deadline) {
                within.countLongLook(horizon);
            }
            if (outcome != Outcome.WAITING || horizon <= deadline) {
                return outcome;
            }
        } catch (RowFault fault) {
            if (horizon <= deadline || budget.isExhausted()) {
                throw fault;
            }
        }
        horizon = deadline;
        begin(start);
        return search();
    }

    private void begin(int start) {
        bindings.begin(start);
        reads.take();
        expiry = Memo.NEVER;
        lastState = automaton.state(start == 0 ? Automaton.AT_FIRST_ROW : Automaton.AT_LATER_ROW);
        nextMove = lastState.firstMove();
    }

    private Outcome search() {
        State state = lastState;
        int next = nextMove;
        while (true) {
            int taken = takeMove(state, next);
            if (taken == NO_MOVE_YET) {
                lastState = state;
                return Outcome.WAITING;
            } else if (taken < state.endMove()) {
                push(taken);
                int to = automaton.move(taken).to();
                state = automaton.state(to);
                Jump jump = jumps[to];
                next = jump == null || leap(jump, state) ? state.firstMove() : state.endMove();
            } else if (accepts(state)) {
                bindings.finish();
                lastState = state;
                nextMove = taken;
                return Outcome.MATCH;
            } else if (bindings.end() == bindings.start()) {
                return Outcome.NO_MATCH;
            } else {
                int undone = pop();
                state = automaton.state(automaton.move(undone).from());
                next = undone + 1;
            }
        }
    }

    /** Binds the quiet rows ahead. Returns false, with none bound, if the state is sure to fail after them. */
    private boolean leap(Jump jump, State state) {
        int row = bindings.end();
        int limit = Math.min(deadline, bindings.table().size());
        int landing = row < limit ? jump.landing(row, limit, budget) : row;
        if (landing == row) {
            return true;
        }
        boolean atEnd = landing == bindings.table().size();
        if (!(atEnd ? state.acceptsAtEnd() : state.accepts())
                && (landing == deadline || (!atEnd && jump.isDeadEnd(landing)))) {
            bindings.see(landing);
            expiry = landing == deadline && !atEnd ? Math.min(expiry, deadline + 1) : expiry;
            return false;
        }
        budget.spend((landing - row) / JUMPED_ROWS_PER_STEP);
        bindings.bindRun(jump.variable(), landing - row);
        push(row - landing);
        return true;
    }

    /** Binds the next row by the first move from {@code first} on that may lead to a match, and returns that move. */
    private int takeMove(State state, int first) {
        int row = bindings.end();
        if (first < state.endMove() || state.accepts() != state.acceptsAtEnd()) {
            bindings.see(Math.min(row, deadline));
            if (row == horizon && deadline == UNKNOWN_DEADLINE) {
                nextMove = first;
                return NO_MOVE_YET;
            }
        }
        if (row == horizon) {
            reachedHorizon = true;
            if ((row < bindings.table().size() || !bindings.isWhole()) && first < state.endMove()) {
                expiry = Math.min(expiry, row + 1);
            }
            return state.endMove();
        }
        int refused = -1;
        int index = first;
        try {
            for (; index < state.endMove(); index++) {
                Move move = automaton.move(index);
                if (move.variable() == refused) {
                    budget.spend(1);
                } else if (!bindIfTrue(move.variable(), row)) {
                    refused = move.variable();
                } else if (automaton.isCheckpoint(index, row) && memo.knowsFailure(move.to(), deadline)) {
                    bindings.seeEarlierStarts();
                    reads.add(memo.foundReads());
                    expiry = Math.min(expiry, memo.foundExpiry());
                    bindings.unbind();
                } else {
                    break;
                }
            }
            return index;
        } catch (NotYet wanted) {
            if (bindings.end() > row) {
                bindings.unbind();
            }
            nextMove = index;
            return NO_MOVE_YET;
        }
    }

    private boolean bindIfTrue(int variable, int row) {
        Condition condition = conditions[variable];
        budget.spend(condition.steps());
        testedRow = row;
        // A condition sees the row under test as already bound.
        if (condition.readsMatch()) {
            bindings.bind(variable);
        }
        boolean holds = condition.test().holds(row);
        if (holds && !condition.readsMatch()) {
            bindings.bind(variable);
        } else if (!holds && condition.readsMatch()) {
            bindings.unbind();
        }
        return holds;
    }

    private boolean accepts(State state) {
        int end = bindings.end();
        boolean complete = end == bindings.table().size() ? state.acceptsAtEnd() : state.accepts();
        if (complete && end > deadline) {
            expiry = Math.min(expiry, end);
            return false;
        }
        return complete;
    }

    private void push(int move) {
        int depth = bindings.end() - 1 - bindings.start();
        if (depth >= moves.length) {
            grow(depth);
        }
        moves[depth] = move;
        rowsReached = Math.max(rowsReached, depth + 1);
        if (hasProbes) {
            earlierReads[depth] = reads.take();
        }
        if (timeLimit != null) {
            earlierExpiries[depth] = expiry;
            expiry = Memo.NEVER;
        }
    }

    /** Gives back the last row, as nothing matches after it. Returns the move that had bound it. */
    private int pop() {
        int row = bindings.end() - 1;
        int depth = row - bindings.start();
        int move = moves[depth];
        int failureReads = reads.take();
        if (move < 0) {
            bindings.unbindRun(-move);
        } else {
            if (automaton.isCheckpoint(move, row)) {
                memo.rememberFailure(automaton.move(move).to(), failureReads, expiry, deadline);
            }
            bindings.unbind();
        }
        if (hasProbes) {
            reads.add(failureReads | earlierReads[depth]);
        }
        if (timeLimit != null) {
            expiry = Math.min(expiry, earlierExpiries[depth]);
        }
        // No other move was open at a row that was jumped over, so the move before the jump has failed too.
        return move < 0 ? pop() : move;
    }

    private void grow(int depth) {
        int capacity = bindings.grownCapacity(depth);
        moves = Arrays.copyOf(moves, capacity);
        if (hasProbes) {
            earlierReads = Arrays.copyOf(earlierReads, capacity);
        }
        if (timeLimit != null) {
            earlierExpiries = Arrays.copyOf(earlierExpiries, capacity);
        }
    }
}
