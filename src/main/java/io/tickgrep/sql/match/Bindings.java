package io.tickgrep.sql.match;

import io.tickgrep.data.table.Table;
import io.tickgrep.sql.value.Cursor;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/** The match so far: which variable each of its rows is bound to. All expressions of a query read one of these. */
public final class Bindings {
    private final List<String> variableNames;
    private final RowSet allRows = new RowSet(this, true);
    private final Map<BitSet, RowSet> setOfVariables = new HashMap<>();
    private final RowSet[][] setsWithVariable;
    private final Map<Integer, HighsAndLows> extremes = new HashMap<>();
    private RowSet[] sets = {};

    private final Cursor cursor = new Cursor();
    /** The limit on a query's length keeps the number of variables within a char. */
    private char[] variables = new char[16];

    private int start;
    private int end;
    private int finalEnd;
    private long attempt;
    private long matchNumber;
    private boolean isWhole;
    private int reachBack = 1;
    private int measuresReach;
    private boolean matched;
    private int lastSeen;
    private int lastEverSeen;

    public Bindings(List<String> variableNames) {
        this.variableNames = variableNames;
        setsWithVariable = new RowSet[variableNames.size()][0];
    }

    public RowSet allRows() {
        return allRows;
    }

    /** Keeps track of the rows bound to any of the variables. Call it before matching begins. */
    public RowSet rowsOf(BitSet members) {
        return setOfVariables.computeIfAbsent(members, unseen -> {
            RowSet set = new RowSet(this, false);
            sets = ArrayUtils.add(sets, set);
            members.stream()
                    .forEach(member -> setsWithVariable[member] = ArrayUtils.add(setsWithVariable[member], set));
            return set;
        });
    }

    public Table table() {
        return cursor.table();
    }

    public HighsAndLows extremesOf(int column) {
        return extremes.computeIfAbsent(column, unseen -> new HighsAndLows(cursor, column));
    }

    public Cursor cursor() {
        return cursor;
    }

    /** The number of the match being sought or reported, from 1 in each partition. */
    public long matchNumber() {
        return matchNumber;
    }

    /** False while a row outside every match is reported. */
    public boolean isMatched() {
        return matched;
    }

    /** Whether the row is known to be in the match. Once that is found, rows after the current one are too. */
    public boolean covers(int row) {
        return row >= start && row < Math.max(end, finalEnd);
    }

    public String classifier(int row) {
        return variableNames.get(variableAt(row));
    }

    int variableAt(int row) {
        return variables[row - start];
    }

    int start() {
        return start;
    }

    /** One past the current row. */
    int end() {
        return end;
    }

    /** One past the last row of the match that was found. */
    int finalEnd() {
        return finalEnd;
    }

    /** Changes whenever a search starts afresh. */
    long attempt() {
        return attempt;
    }

    /** The next size for a full array that holds something for each row of a match. */
    int grownCapacity(int capacity) {
        return (int) Math.min(2L * capacity, isWhole ? table().size() + 1L : Integer.MAX_VALUE);
    }

    void open(Table partition) {
        cursor.moveTo(partition);
        extremes.values().forEach(HighsAndLows::clear);
        lastSeen = 0;
        lastEverSeen = 0;
    }

    void countFrom(long first) {
        matchNumber = first;
    }

    /** Whether the table has the partition's last row. Otherwise more may be added to it. */
    boolean isWhole() {
        return isWhole;
    }

    void setWhole(boolean whole) {
        isWhole = whole;
    }

    /** Throws {@link NotYet} if the row may still come. */
    void await(int row) {
        if (!isWhole && row >= table().size()) {
            throw new NotYet();
        }
    }

    /** Notes that an expression reads so many rows on from a row of the match. Call it before matching begins. */
    public void noteReach(int distance, boolean inMeasures) {
        reachBack = Math.max(reachBack, -distance);
        measuresReach = Math.max(measuresReach, inMeasures ? distance : 0);
    }

    /** How many rows before a start must be kept. It is at least one, which shows that the start is not the first. */
    int reachBack() {
        return reachBack;
    }

    /** How many rows after a match its measures may read. */
    int measuresReach() {
        return measuresReach;
    }

    /** Notes that the outcome depends on the row, or on there being no such row. */
    void see(int row) {
        lastSeen = Math.max(lastSeen, row);
    }

    /** Notes that the outcome depends on what earlier starts found. */
    void seeEarlierStarts() {
        see(lastEverSeen);
    }

    /** Notes that the next start would be tried whatever the earlier ones found. */
    void forgetSeen() {
        lastEverSeen = Math.max(lastEverSeen, lastSeen);
        lastSeen = 0;
    }

    int lastSeen() {
        return Math.min(lastSeen, table().size());
    }

    void countMatch() {
        matchNumber++;
    }

    void begin(int row) {
        if (end > start) {
            rewind();
        }
        start = row;
        end = row;
        finalEnd = row;
        matched = false;
        attempt++;
    }

    /** Binds the next row. */
    void bind(int variable) {
        if (end - start == variables.length) {
            variables = Arrays.copyOf(variables, grownCapacity(variables.length));
        }
        variables[end - start] = (char) variable;
        for (RowSet set : setsWithVariable[variable]) {
            set.push(end);
        }
        end++;
    }

    void unbind() {
        end--;
        for (RowSet set : setsWithVariable[variableAt(end)]) {
            set.pop(1);
        }
        allRows.tellFollowers();
    }

    /** Binds so many rows to one variable. */
    void bindRun(int variable, int count) {
        if (end - start + count > variables.length) {
            variables = Arrays.copyOf(variables, grownCapacity(end - start + count));
        }
        Arrays.fill(variables, end - start, end - start + count, (char) variable);
        for (RowSet set : setsWithVariable[variable]) {
            set.pushRun(end, count);
        }
        end += count;
    }

    void unbindRun(int count) {
        end -= count;
        for (RowSet set : setsWithVariable[variableAt(end)]) {
            set.pop(count);
        }
        allRows.tellFollowers();
    }

    /** Declares the rows bound so far to be the match. */
    void finish() {
        matched = true;
        finalEnd = end;
        for (RowSet set : sets) {
            set.finish();
        }
    }

    /** Goes back to before the first row, so that a finished match can be bound again row by row, for RUNNING. */
    void rewind() {
        end = start;
        for (RowSet set : sets) {
            set.rewind();
        }
    }
}
