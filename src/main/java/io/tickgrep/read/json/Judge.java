package io.tickgrep.read.json;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the prices in a message, and tells what kind each is by that message alone. */
final class Judge {
    private static final int MOST_LABELS = 10_000;
    private static final Pattern TIME = Pattern.compile("\\d{10}|\\d{4}-\\d\\d-");

    private final JsonOptions options;
    private final Vocabulary vocabulary;
    private final Map<String, Kind> kindsOfLabels = new HashMap<>();

    /** A price in a part; or, with no shape, a part that has neither a price nor other parts in it. */
    record Event(Part part, Holder holder, @Nullable Shape shape) {}

    Judge(JsonOptions options) {
        this.options = options;
        vocabulary = options.vocabulary();
    }

    Contents contents(Part part) {
        Keys keys = part.keys();
        if (keys.contents == null) {
            keys.contents = new Contents(part, options);
        }
        return keys.contents;
    }

    void addEvents(Part part, List<Event> events) {
        Contents contents = contents(part);
        Part inner = part.firstInner;
        if (inner != null
                && !contents.holders.isEmpty()
                && !inner.isArray
                && contents(inner).holders.isEmpty()) {
            // A trade that lists its fees, or the levels of the book, is still one trade.
            part.addAll(inner.values());
            contents = contents(part);
        }
        Kind around = kindAround(part);
        int before = events.size();
        for (Holder holder : contents.holders) {
            if (!isSchema(part, holder)) {
                events.add(new Event(part, holder, holder.shape(kind(part, holder, around))));
            }
        }
        if (events.size() == before && around == null) {
            addRest(part, contents.rest, events);
        }
    }

    private void addRest(Part part, Holder rest, List<Event> events) {
        boolean isLeaf = part.firstInner == null;
        boolean isRow = isLeaf && rest.shape.width() > 1 && (part.outer != null || hasTime(part));
        if (isRow || (rest.priceSlot >= 0 && !isSchema(part, rest))) {
            events.add(new Event(part, rest, rest.shape(kindOfRest(part, rest))));
        } else if (isLeaf && (!part.isArray || part.keys().size() > 0)) {
            events.add(new Event(part, rest, null));
        }
    }

    /** Trades must not be passed over because the key of their price is unknown, nor rows because they have no keys. */
    private Kind kindOfRest(Part part, Holder rest) {
        if (options.price() != null) {
            return Kind.OTHER;
        }
        Kind kind = statedKind(part, rest);
        boolean isUnnamedRow = part.isArray && kind == Kind.PLAIN && hasTime(part);
        return (kind == Kind.TRADE && part.firstInner == null) || isUnnamedRow ? kind : Kind.OTHER;
    }

    private static boolean hasTime(Part part) {
        return IntStream.range(0, part.keys().size())
                .anyMatch(slot -> TIME.matcher(part.value(slot)).lookingAt());
    }

    private boolean isSchema(Part part, Holder holder) {
        return part.startsWithLetter(holder.priceSlot) && vocabulary.isTypeName(part.value(holder.priceSlot));
    }

    private Kind kind(Part part, Holder holder, @Nullable Kind around) {
        Kind stated = statedKind(part, holder);
        if (around != null && (around == Kind.TRADE || stated == Kind.PLAIN)) {
            return Kind.DETAIL;
        }
        Kind kind = stated == Kind.PLAIN ? holder.shape.kind() : stated;
        return kind == Kind.PLAIN && channel(part).isPresent() ? Kind.CHANNEL : kind;
    }

    private Optional<String> channel(Part part) {
        Optional<String> own = contents(part).channel;
        return own.isPresent() || part.outer == null ? own : channel(part.outer);
    }

    /** That of the price which the part lies within, if there is one. */
    private @Nullable Kind kindAround(Part part) {
        for (Part outer = part.outer; outer != null; outer = outer.outer) {
            for (Holder holder : contents(outer).holders) {
                if (part.path.startsWith(holder.shape.holder()) && !isSchema(outer, holder)) {
                    return kind(outer, holder, null);
                }
            }
        }
        return null;
    }

    /** What is nearest to the price counts: a message about the book may list trades. */
    private Kind statedKind(Part part, Holder holder) {
        Kind kind = kindOfLabels(part);
        kind = kind == Kind.PLAIN ? holder.kindOfPath : kind;
        for (Part outer = part.outer; outer != null && kind == Kind.PLAIN; outer = outer.outer) {
            kind = kindOfLabels(outer);
        }
        return kind;
    }

    private Kind kindOfLabels(Part part) {
        if (part.kindOfLabels != null) {
            return part.kindOfLabels;
        }
        Kind best = Kind.PLAIN;
        for (int slot : contents(part).labels) {
            Kind kind = kindOfLabel(part.value(slot));
            if (kind != Kind.PLAIN && (best == Kind.PLAIN || kind.compareTo(best) < 0)) {
                best = kind;
            }
        }
        part.kindOfLabels = best;
        return best;
    }

    private Kind kindOfLabel(String value) {
        if (kindsOfLabels.size() == MOST_LABELS) {
            kindsOfLabels.clear();
        }
        Kind known = kindsOfLabels.get(value);
        return known != null ? known : kindsOfLabels.computeIfAbsent(value, vocabulary::kindOfLabel);
    }

    /** The path of the nearest label that says what kind the part is. */
    Optional<String> label(Part part) {
        for (Part around = part; around != null; around = around.outer) {
            Contents contents = contents(around);
            for (int slot : contents.labels) {
                if (kindOfLabel(around.value(slot)) != Kind.PLAIN) {
                    return Optional.of(contents.keys.get(slot).path());
                }
            }
        }
        return channel(part);
    }
}
