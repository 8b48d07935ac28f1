package io.tickgrep.read.json;

import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.TextCells;
import io.tickgrep.read.json.Judge.Event;
import io.tickgrep.read.json.Messages.Read;
import io.tickgrep.read.json.PriceChoice.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record for each event. One that is no row, and a line that is not JSON, give a record with no cells. */
final class JsonRecords implements Records {
    private final JsonFormat format;
    private final Judge judge;
    private final Messages messages;
    private final TextCells cells = new TextCells();
    private final List<Part> parts = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int nextEvent;
    private Read read = Read.MESSAGE;
    private Nature nature = Nature.ORDINARY;
    private @Nullable String problem;

    /** Most events have the shape of the one before. */
    private @Nullable Shape lastShape;

    private Verdict lastVerdict = Verdict.ROW;

    JsonRecords(JsonFormat format, Judge judge, Messages messages) {
        this.format = format;
        this.judge = judge;
        this.messages = messages;
    }

    @Override
    public @Nullable Cells next() {
        problem = null;
        nature = Nature.ORDINARY;
        while (nextEvent == events.size()) {
            events.clear();
            nextEvent = 0;
            read = messages.next(parts);
            if (read == Read.END) {
                return null;
            }
            if (read == Read.BAD_LINE) {
                problem = "the line is not whole, valid JSON.";
                cells.clear(messages.line());
                return cells;
            }
            for (Part part : parts) {
                judge.addEvents(part, events);
            }
        }
        take(events.get(nextEvent++));
        return cells;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    private void take(Event event) {
        cells.clear(event.part().line);
        PriceChoice choice = format.choice();
        Shape shape = event.shape();
        if (choice == null) {
            // Where no key is known as a price, a query may still read the rows.
            if (!event.part().isArray) {
                fill(event, "");
            }
        } else if (shape != null) {
            if (shape != lastShape) {
                lastShape = shape;
                lastVerdict = choice.judge(shape);
            }
            switch (lastVerdict) {
                case ROW -> fill(event, shape.holder());
                case PASSED_OVER -> nature = Nature.OTHER_KIND;
                case RIVAL -> doubt(choice, shape, event.part());
            }
        }
    }

    private void fill(Event event, String path) {
        Holder holder = event.holder();
        if (holder.reader == null) {
            holder.reader = new RowReader(format, judge, judge.contents(event.part()), path);
        }
        holder.reader.fill(event.part(), cells);
        nature = holder.reader.isVoid(event.part()) ? Nature.VOID : Nature.ORDINARY;
    }

    private void doubt(PriceChoice choice, Shape rival, Part part) {
        nature = Nature.RIVAL;
        problem = choice.shape().isInPlaceOf(rival)
                ? choice.both(rival)
                        + judge.label(part)
                                .map(path -> format.columns().stream()
                                        .filter(column -> column.paths().contains(path))
                                        .map(Column::name)
                                        .findFirst()
                                        .orElse(path))
                                .map(name -> "Choose one with a --where on " + SafeText.quote(name) + ".")
                                .orElse("Give each a source of its own.")
                : choice.doubt(rival);
    }

    @Override
    public Nature nature() {
        return nature;
    }

    @Override
    public boolean hasMoreInMessage() {
        return read == Read.MESSAGE && nextEvent < events.size();
    }

    @Override
    public @Nullable String problem() {
        return problem;
    }

    @Override
    public long bytesRead() {
        return messages.bytesRead();
    }

    @Override
    public void close() {
        messages.close();
    }
}
