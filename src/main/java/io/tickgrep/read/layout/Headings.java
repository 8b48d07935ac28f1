package io.tickgrep.read.layout;

import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Head;
import io.tickgrep.read.file.Heading;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.TextCells;
import io.tickgrep.read.parquet.ParquetFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The formats that name their own columns, so that no header has to be found. */
final class Headings {
    private static final int FIRST_ROWS = 40;

    private Headings() {}

    /** Nothing for CSV. */
    static Optional<Heading> of(Head head, LayoutOptions options) {
        return head.isParquet() ? Optional.of(ParquetFormat.heading(head.source())) : JsonKeys.heading(head, options);
    }

    static Grid table(InputFile source, Heading heading, TraitFinder traitFinder) {
        List<Line> rows = new ArrayList<>();
        try (Records records = Records.open(Piece.whole(source, heading.format()))) {
            for (Cells cells = records.next(); cells != null && rows.size() < FIRST_ROWS; cells = records.next()) {
                if (cells.count() > 0) {
                    rows.add(new Line(cells.copy(), traitFinder));
                }
            }
        }
        Line header = new Line(TextCells.of(heading.names(), 1), traitFinder);
        if (heading.tickers().isEmpty()) {
            return new Grid(heading.format(), header, null, List.of(header), rows);
        }
        Line tickers = new Line(TextCells.of(heading.tickers(), 1), traitFinder);
        boolean isSwapped = tickers.knownNames() > header.knownNames();
        return new Grid(
                heading.format(), isSwapped ? tickers : header, isSwapped ? header : tickers, List.of(header), rows);
    }
}
