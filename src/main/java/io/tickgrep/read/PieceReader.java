package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.RowTally.BadRow;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.clean.TickCell;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.Selector.Probes;
import io.tickgrep.read.Selector.Verdict;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.layout.Guard;
import io.tickgrep.read.layout.RowRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Makes rows of the records of one piece of a file, and accounts for each that it does not hand out. */
final class PieceReader implements AutoCloseable {
    static final Row[] NO_ROWS = {};

    private static final int SYMBOL = 0;
    private static final int TIME = 1;
    private static final int PRICE = 2;

    /** After so many bad rows and no good one, the fault is taken to be in the layout. */
    private static final int MOST_BAD_ROWS = 1000;

    private final int file;
    private final Piece piece;
    private final FilePlan.Recipe recipe;
    private final RowRules rules;
    private final Guard[] guards;
    private final RowTally.Builder tally;
    private final DataRecords records;

    private final MarkReader[] marks;
    private final List<MarkReader> notices;
    private final Selector selector;
    private final Consumer<CellReader> rejection = this::rejectCell;

    /** A record makes one row with each of these. */
    private final CellReader[][] lanes;

    private final @Nullable Probes[] probes;

    /** Null where a record makes several rows, or may not be selected, and so is best left unparsed. */
    private final @Nullable RowBatch batch;

    private final Row[] single;

    private @Nullable Cells current;
    private int nextLane;
    private boolean isCountedBad;

    /** The ticks of the message in hand, and spare rows after them. */
    private final List<Row> message = new ArrayList<>();

    private int messageSize;
    private int handedOut;

    private final boolean isTicks;
    private final int tradeId;
    private @Nullable MessageOrder messageOrder;
    private final int split;
    private final int ownClose;
    private final int previousClose;
    private final int cancelledPrice;
    private boolean hasGoodRow;
    private int badRows;

    /** The first bad row stops the run, but what to advise depends on whether any row is good. */
    private @Nullable BadRow firstBadRow;

    PieceReader(
            FilePlan plan,
            int file,
            Piece piece,
            Records source,
            Function<CellPlan, CellReader> readers,
            Selector selector,
            RowTally.Builder tally) {
        this.file = file;
        this.piece = piece;
        this.selector = selector;
        this.tally = tally;
        recipe = plan.recipe();
        rules = recipe.rules();
        guards = plan.guards().toArray(Guard[]::new);
        marks = recipe.marks().stream().map(MarkReader::new).toArray(MarkReader[]::new);
        lanes = plan.lanes().stream()
                .map(lane -> lane.cells().stream().map(readers).toArray(CellReader[]::new))
                .toArray(CellReader[][]::new);
        probes = new Probes[lanes.length];
        for (int lane = 0; lane < lanes.length; lane++) {
            probes[lane] = selector.probes(plan.lanes().get(lane), readers);
        }
        records = new DataRecords(piece, source, rules, tally);
        isTicks = !recipe.tickCells().isEmpty();
        tradeId = recipe.slot(TickCell.TRADE_ID);
        messageOrder = isTicks ? new MessageOrder(TIME, tradeId) : null;
        split = recipe.slot(TickCell.SPLIT);
        ownClose = recipe.slot(TickCell.OWN_CLOSE);
        previousClose = recipe.slot(TickCell.PREVIOUS_CLOSE);
        cancelledPrice = recipe.slot(TickCell.CANCELLED_PRICE);
        notices = recipe.notices().stream().map(MarkReader::new).toList();
        batch = lanes.length == 1 && probes[0] == null
                ? new RowBatch(lanes[0], isTicks ? PRICE + 1 : 0, this::isOrdinary)
                : null;
        single = new Row[] {new Row(lanes.length == 0 ? 0 : lanes[0].length)};
    }

    /** For the rows of a query on a feed, which no later step sorts. */
    void orderMessages(MessageOrder order) {
        messageOrder = order;
    }

    /** For a feed, once {@link #next} has come to the end of what it was given before. */
    void continueWith(Records more) {
        records.continueWith(more);
    }

    /** Some more rows, which are good until the next call. There are none at the end. */
    Row[] next() {
        // The first good row is read alone, as it settles what is said of any bad ones before it.
        RecordBatch ahead = hasGoodRow && batch != null ? records.batch() : null;
        Row[] rows = batch == null || ahead == null ? NO_ROWS : batch.take(ahead);
        tally.add(Count.ROW, rows.length);
        return rows.length == 0 && next(single[0]) ? single : rows;
    }

    private boolean isOrdinary(Cells cells) {
        boolean isOrdinary = records.isData(cells) && rules.hasRightWidth(cells);
        for (MarkReader mark : marks) {
            isOrdinary = isOrdinary && mark.allows(cells);
        }
        for (Guard guard : guards) {
            isOrdinary = isOrdinary && guard.allows(cells);
        }
        return isOrdinary;
    }

    boolean next(Row row) {
        if (handedOut == messageSize) {
            if (!next(row, false)) {
                stopAtBadRow(records.isFeed() && badRows == 1);
                return false;
            }
            if (messageOrder == null || !records.hasMoreInMessage()) {
                return true;
            }
            gatherMessage(row, messageOrder);
        }
        copy(message.get(handedOut++), row);
        return true;
    }

    private void gatherMessage(Row first, MessageOrder order) {
        handedOut = 0;
        messageSize = 0;
        copy(first, spare(first.width()));
        do {
            messageSize++;
        } while (next(spare(first.width()), true));
        order.putOldestFirst(message.subList(0, messageSize), records.isFeed());
    }

    private Row spare(int width) {
        if (messageSize == message.size()) {
            message.add(new Row(width));
        }
        return message.get(messageSize);
    }

    private static void copy(Row from, Row to) {
        for (int slot = 0; slot < to.width(); slot++) {
            to.set(slot, from, slot);
        }
    }

    private boolean next(Row row, boolean staysInMessage) {
        while (true) {
            if (current == null || nextLane == lanes.length) {
                current = nextRecord(staysInMessage);
                nextLane = 0;
            }
            if (current == null) {
                return false;
            }
            if (read(current, nextLane++, row)) {
                hasGoodRow = true;
                stopAtBadRow(true);
                checkGuards(current);
                tally.add(Count.ROW, 1);
                return true;
            }
        }
    }

    private boolean read(Cells cells, int lane, Row row) {
        CellReader[] readers = lanes[lane];
        Probes probe = probes[lane];
        Verdict verdict = probe == null ? Verdict.SELECTED : selector.test(cells, probe, rejection);
        if (verdict == Verdict.SELECTED) {
            return isTicks ? readTick(cells, readers, row) : readCells(cells, readers, 0, row);
        }
        if (verdict != Verdict.BAD) {
            tally.add(Count.NOT_SELECTED, 1);
        }
        return verdict == Verdict.LEFT_OUT && readSplit(cells, readers, row);
    }

    private @Nullable Cells nextRecord(boolean staysInMessage) {
        while (true) {
            Cells cells = records.next(staysInMessage);
            isCountedBad = false;
            if (cells == null || (records.problem() == null && rules.hasRightWidth(cells))) {
                return cells;
            }
            reject(cells, () -> Objects.requireNonNullElse(records.problem(), rules.explainWidth(cells)));
        }
    }

    private boolean readCells(Cells cells, CellReader[] readers, int firstSlot, Row row) {
        for (int slot = firstSlot; slot < readers.length; slot++) {
            if (!readers[slot].read(cells, row, slot)) {
                return reject(cells, readers[slot]);
            }
        }
        return true;
    }

    private boolean readTick(Cells cells, CellReader[] readers, Row row) {
        if (records.isVoid()) {
            tally.add(Count.VOID, 1);
            return false;
        }
        for (MarkReader mark : marks) {
            if (!mark.allows(cells)) {
                tally.add(mark.fate(), 1);
                return cancelledPrice >= 0 && readNotice(cells, readers, row);
            }
        }
        if (!readers[TIME].read(cells, row, TIME)) {
            return reject(cells, readers[TIME]);
        }
        if (!readers[PRICE].read(cells, row, PRICE)) {
            return reject(cells, readers[PRICE]);
        }
        if (row.tag(PRICE) == Tag.NULL) {
            tally.add(Count.NO_PRICE, 1);
            return readSplit(cells, readers, row);
        }
        if (row.tag(TIME) == Tag.NULL) {
            return reject(cells, readers[TIME]);
        }
        if (!readers[SYMBOL].read(cells, row, SYMBOL) || row.tag(SYMBOL) == Tag.NULL) {
            return reject(cells, readers[SYMBOL]);
        }
        return readCells(cells, readers, PRICE + 1, row);
    }

    /** A row that is no tick is still handed out, with no price, if it may show a split between those that are. */
    private boolean readSplit(Cells cells, CellReader[] readers, Row row) {
        boolean isTelling = (recipe.leavesGaps() && readNumber(cells, readers, row, ownClose))
                || (readNumber(cells, readers, row, split)
                        && Decimals.compare(row.value(split), row.tag(split), 1, 0) != 0);
        return isTelling && readOnly(cells, readers, row, split, ownClose, previousClose);
    }

    /** So is the notice that a trade was cancelled. */
    private boolean readNotice(Cells cells, CellReader[] readers, Row row) {
        if (notices.stream().allMatch(notice -> notice.allows(cells))
                || !readOnly(cells, readers, row, tradeId)
                || row.tag(tradeId) == Tag.NULL) {
            return false;
        }
        if (!readers[PRICE].read(cells, row, cancelledPrice) || row.tag(cancelledPrice) == Tag.NULL) {
            row.setInteger(cancelledPrice, 0);
        }
        return true;
    }

    /** Returns whether the row has a symbol and a time. Every other cell but those given is NULL. */
    private static boolean readOnly(Cells cells, CellReader[] readers, Row row, int... slots) {
        for (int slot = SYMBOL; slot < readers.length; slot++) {
            boolean isWanted = slot < PRICE || ArrayUtils.contains(slots, slot);
            if (!isWanted || !readers[slot].read(cells, row, slot)) {
                row.setNull(slot);
            }
        }
        return row.tag(TIME) != Tag.NULL && row.tag(SYMBOL) != Tag.NULL;
    }

    private static boolean readNumber(Cells cells, CellReader[] readers, Row row, int slot) {
        return slot >= 0 && readers[slot].read(cells, row, slot) && Tag.isDecimal(row.tag(slot));
    }

    /** Not a bad row but a wrong layout, so --skip-bad-rows does not pass over it. */
    private void checkGuards(Cells cells) {
        for (Guard guard : guards) {
            if (!guard.allows(cells)) {
                throw piece.refusal(cells.line(), guard.explain(cells));
            }
        }
    }

    private void rejectCell(CellReader reader) {
        reject(Objects.requireNonNull(current), reader);
    }

    private boolean reject(Cells cells, CellReader reader) {
        return reject(cells, () -> reader.explain(cells));
    }

    private boolean reject(Cells cells, Supplier<String> problem) {
        // A record with several lanes is one bad row, however many of them fail.
        if (isCountedBad) {
            return false;
        }
        isCountedBad = true;
        Supplier<BadRow> badRow = () -> new BadRow(file, piece.start(), cells.line(), problem.get());
        if (recipe.skipBadRows()) {
            tally.addBadRow(badRow);
            return false;
        }
        firstBadRow = firstBadRow == null ? badRow.get() : firstBadRow;
        if (++badRows == MOST_BAD_ROWS || hasGoodRow) {
            stopAtBadRow(hasGoodRow);
        }
        return false;
    }

    private void stopAtBadRow(boolean mayBeSkipped) {
        if (firstBadRow != null) {
            String advice = badRows > 1 ? " The rows after it cannot be read either." : "";
            throw piece.refusal(
                    firstBadRow.line(),
                    firstBadRow.problem() + (mayBeSkipped ? " To pass over such rows, add --skip-bad-rows." : advice));
        }
    }

    long bytesRead() {
        return records.bytesRead();
    }

    @Override
    public void close() {
        records.close();
    }
}
