package io.tickgrep.read.json;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object with a price, among the keys of some parts. */
final class Holder {
    /** Its kind is that which its keys alone show. */
    final Shape shape;

    /** The kind that its path shows. */
    final Kind kindOfPath;

    /** Where its price is among the values of the part; -1 for none. */
    final int priceSlot;

    /** Left here by {@link JsonRecords}. */
    @Nullable
    RowReader reader;

    private final Map<Kind, Shape> shapes = new EnumMap<>(Kind.class);

    Holder(Shape shape, Kind kindOfPath, int priceSlot) {
        this.shape = shape;
        this.kindOfPath = kindOfPath;
        this.priceSlot = priceSlot;
    }

    Shape shape(Kind kind) {
        return kind == shape.kind() ? shape : shapes.computeIfAbsent(kind, shape::as);
    }
}
