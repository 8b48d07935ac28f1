package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Dialect;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.Records.Nature;
import io.tickgrep.read.layout.RowRules;
import io.tickgrep.read.layout.RowRules.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The records of a piece that are rows of data, good or bad. The others are counted. */
final class DataRecords implements AutoCloseable {
    /** More lines than this with no time in them are damage, even at the end of a file. */
    private static final int MOST_FOOTER_ROWS = 20;

    private final Piece piece;
    private final RowRules rules;
    private final RowTally.Builder tally;
    private Records records;

    /** A feed has no end, and so no footer. */
    private boolean isFeed;

    /** Rows that are a footer unless data follows them. */
    private final Deque<Cells> held = new ArrayDeque<>();

    /** How many of the held rows have turned out to be data. */
    private int released;

    private boolean isAtEnd;

    DataRecords(Piece piece, RowRules rules, RowTally.Builder tally) {
        this(piece, Records.open(piece), rules, tally);
    }

    DataRecords(Piece piece, Records records, RowRules rules, RowTally.Builder tally) {
        this.piece = piece;
        this.rules = rules;
        this.tally = tally;
        this.records = records;
    }

    void continueWith(Records more) {
        records = more;
        isFeed = true;
        isAtEnd = false;
    }

    /** See {@link Records#problem}. */
    @Nullable
    String problem() {
        return records.problem();
    }

    @Nullable
    Cells next() {
        return next(false);
    }

    /** Null at the end of the records, or if so asked at the end of the message. */
    @Nullable
    Cells next(boolean staysInMessage) {
        if (!(piece.format() instanceof Dialect)) {
            return nextWithPrice(staysInMessage);
        }
        while (released == 0 && !isAtEnd) {
            Cells cells = records.next();
            if (cells == null) {
                settleFooter();
                break;
            }
            Kind kind = rules.kindOf(cells);
            if ((kind == Kind.DATA && held.isEmpty()) || (isFeed && kind == Kind.LIKE_FOOTER)) {
                return cells;
            }
            setAside(cells, kind);
        }
        if (released == 0) {
            return null;
        }
        released--;
        return held.remove();
    }

    /** See {@link Records#batch}. Only those of its records that {@link #isData} may be skipped. */
    @Nullable
    RecordBatch batch() {
        return held.isEmpty() && !isAtEnd ? records.batch() : null;
    }

    boolean isData(Cells cells) {
        return piece.format() instanceof Dialect ? rules.kindOf(cells) == Kind.DATA : cells.count() > 0;
    }

    /** See {@link Records#hasMoreInMessage}. */
    boolean hasMoreInMessage() {
        return records.hasMoreInMessage();
    }

    boolean isVoid() {
        return records.nature() == Nature.VOID;
    }

    boolean isFeed() {
        return isFeed;
    }

    private @Nullable Cells nextWithPrice(boolean staysInMessage) {
        while (!staysInMessage || records.hasMoreInMessage()) {
            Cells cells = records.next();
            if (cells == null || cells.count() > 0) {
                return cells;
            }
            String problem = records.problem();
            if (problem == null) {
                tally.add(records.nature() == Nature.OTHER_KIND ? Count.NO_TRADE : Count.NO_PRICE, 1);
            } else if (records.nature() == Nature.RIVAL) {
                throw piece.refusal(cells.line(), problem);
            } else {
                return cells;
            }
        }
        return null;
    }

    private void setAside(Cells cells, Kind kind) {
        switch (kind) {
            case DATA, LIKE_FOOTER -> {
                held.add(cells.copy());
                released = kind == Kind.DATA ? held.size() : Math.max(0, held.size() - MOST_FOOTER_ROWS);
            }
            case BLANK -> tally.add(Count.BLANK, 1);
            case COMMENT -> tally.add(Count.COMMENT, 1);
            case REPEATED_HEADER -> tally.add(Count.REPEATED_HEADER, 1);
            case OTHER_HEADER ->
                throw piece.refusal(
                        cells.line(),
                        "a header that differs from the first starts here. Give each table a file of its own.");
        }
    }

    private void settleFooter() {
        isAtEnd = true;
        int footers = held.isEmpty() ? 0 : Math.min(held.size(), roomInFooter());
        tally.add(Count.FOOTER, footers);
        released = held.size() - footers;
    }

    /** How many rows above the end of this piece can belong to the file's footer, given what lies below. */
    private int roomInFooter() {
        int room = MOST_FOOTER_ROWS;
        if (piece.rest().size() == 0) {
            return room;
        }
        try (Records rest = Records.open(piece.rest())) {
            for (Cells cells = rest.next(); cells != null && room > 0; cells = rest.next()) {
                Kind kind = rules.kindOf(cells);
                if (kind == Kind.DATA) {
                    return 0;
                }
                room -= kind == Kind.LIKE_FOOTER ? 1 : 0;
            }
        }
        return room;
    }

    long bytesRead() {
        return records.bytesRead();
    }

    @Override
    public void close() {
        records.close();
    }
}
