package io.tickgrep.read.json;

import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Head;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.TextLines;
import io.tickgrep.read.json.Judge.Event;
import io.tickgrep.read.json.Messages.Read;
import io.tickgrep.read.json.PriceChoice.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a source until it can tell which of its messages are the rows, and what keys those have. */
public final class Survey {
    private static final int ENOUGH_ROWS = 2000;

    /** How long it looks for trades among tickers, or for any price among messages with none. */
    private static final int PATIENCE = 50_000;

    private static final int MOST_SHAPES = 1000;

    private final InputFile source;
    private final JsonOptions options;
    private final Judge judge;

    /** The keys of each shape, and of the objects round it. */
    private final Map<Shape, Set<Key>> shapes = new LinkedHashMap<>();

    private final Set<Key> unpriced = new LinkedHashSet<>();
    private final Set<List<Object>> seen = new HashSet<>();
    private @Nullable Shape best;
    private String example = "";
    private boolean announcesTrades;
    private int rows;
    private int tickers;
    private int others;

    /** The keys that come with the prices of one holder. */
    public record Seen(String holder, List<Key> keys) {}

    private Survey(InputFile source, JsonOptions options) {
        this.source = source;
        this.options = options;
        judge = new Judge(options);
    }

    /** The last argument makes columns of the keys, which it gets with those of the chosen shape first. */
    public static JsonFormat format(
            Head head, boolean isDocument, JsonOptions options, Function<List<Seen>, List<Column>> naming) {
        Survey survey = new Survey(head.source(), options);
        Piece whole = Piece.whole(head.source(), new JsonFormat(head.charset(), null, options, null, List.of()));
        try (Messages messages = isDocument
                ? new JsonDocument(whole, head.charset(), options, Map.of())
                : new JsonLines(new TextLines(whole, head.charset()), new PartReader(options))) {
            survey.read(messages);
            PriceChoice choice = survey.choose();
            return new JsonFormat(
                    head.charset(),
                    messages instanceof JsonDocument document ? document.envelopes() : null,
                    options,
                    choice,
                    naming.apply(survey.keys(choice)));
        }
    }

    private void read(Messages messages) {
        List<Part> parts = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        while (wantsMore() && messages.next(parts) != Read.END) {
            parts.forEach(part -> judge.addEvents(part, events));
            events.forEach(this::add);
            events.clear();
        }
    }

    /** A book alone, or the lack of a key that was named, stops the run, so for those it reads to the end. */
    private boolean wantsMore() {
        return rows < ENOUGH_ROWS
                && tickers < PATIENCE
                && (others < PATIENCE || best != null || options.price() != null);
    }

    private void add(Event event) {
        Shape shape = event.shape();
        if (shape == null || shape.kind() == Kind.OTHER) {
            if (others++ < ENOUGH_ROWS && !event.part().isArray) {
                addKeys(event.part(), unpriced, "");
            }
            announcesTrades |= source.isFeed() && shape == null && namesTrades(event.part());
            return;
        }
        boolean isWanted = isNamed(shape) || (!shape.kind().isTicker() && shape.kind() != Kind.BOOK);
        rows += isWanted ? 1 : 0;
        tickers += shape.kind().isTicker() ? 1 : 0;
        if (best == null || (!shape.equals(best) && preference().compare(shape, best) < 0)) {
            best = shape;
            example = String.join(",", event.part().values().texts());
        } else if (shapes.size() >= MOST_SHAPES) {
            return;
        }
        addKeys(event.part(), shapes.computeIfAbsent(shape, added -> new LinkedHashSet<>()), shape);
    }

    private void addKeys(Part part, Set<Key> keys, Object owner) {
        if (part.outer != null) {
            addKeys(part.outer, keys, owner);
        }
        if (keys.size() < Part.MOST_KEYS && seen.size() < PATIENCE && seen.add(List.of(owner, part.keys()))) {
            keys.addAll(judge.contents(part).keys);
        }
    }

    /** As the answer to a subscription does. */
    private boolean namesTrades(Part part) {
        return part.values().texts().stream()
                .flatMap(text -> Stream.of(text.split(" ")))
                .anyMatch(word -> options.vocabulary().kindOfLabel(word) == Kind.TRADE);
    }

    private Comparator<Shape> preference() {
        return Comparator.comparing((Shape shape) -> shape.kind() == Kind.BOOK)
                .thenComparing(shape -> shape.width() == 0 || shape.prices().isEmpty())
                .thenComparing(Shape::kind)
                .thenComparing(shape -> !isNamed(shape))
                .thenComparing(shape -> shape.prices().isEmpty());
    }

    private boolean isNamed(Shape shape) {
        return shape.width() > 0
                ? shape.width() == options.columns().size()
                : shape.path().equals(options.price());
    }

    private @Nullable PriceChoice choose() {
        if (best == null) {
            refuseColumnsAsLists();
            return null;
        }
        PriceChoice choice = new PriceChoice(best, isNamed(best), false);
        Optional<Shape> rival = shapes.keySet().stream()
                .filter(shape -> choice.judge(shape) == Verdict.RIVAL && !shape.isInPlaceOf(choice.shape()))
                .findFirst();
        if (best.prices().isEmpty()) {
            throw source.refusal("it has " + best.describe() + ", such as " + SafeText.quote(example)
                    + ". Name each value with --columns: one as time, one as price"
                    + " (or four as open, high, low and close), and the rest as you like."
                    + rival.filter(shape -> shape.width() == 0)
                            .map(shape ->
                                    " For its " + shape.describe() + ", pass " + PriceChoice.option(shape.path()) + ".")
                            .orElse(""));
        }
        if (best.kind() == Kind.BOOK && !choice.isNamed()) {
            throw source.refusal(
                    "it has " + best.describe() + ", and no trades. To search those prices all the same, pass "
                            + PriceChoice.option(best.path()) + ".");
        }
        if (rival.isPresent()) {
            throw source.refusal(choice.doubt(rival.get()));
        }
        if (announcesTrades && best.kind().isTicker() && options.price() == null) {
            throw source.refusal("it has announced trades, but so far has only " + best.describe()
                    + ". To search those, pass " + PriceChoice.option(best.path()) + ".");
        }
        return choice;
    }

    /** As pandas writes by default. Such rows cannot be put together without holding them all. */
    private void refuseColumnsAsLists() {
        for (Key key : unpriced) {
            String holder = key.holder().substring(0, Math.max(0, key.holder().length() - 1));
            boolean isNumbered =
                    !key.name().isEmpty() && Character.isDigit(key.name().charAt(0));
            String path = isNumbered ? holder : key.path();
            String name = path.substring(path.lastIndexOf('.') + 1);
            if ((key.isList() || isNumbered)
                    && (name.equals(options.price())
                            || !options.vocabulary().prices(List.of(name)).isEmpty())) {
                throw source.refusal(
                        SafeText.quote(path) + " holds a whole column, where rows are needed. Save it as CSV,"
                                + " or with an object for each row, as to_json(orient=\"records\") does in pandas.");
            }
        }
    }

    /** Those of the rows, and then those of other kinds that a --where could make rows of. */
    private List<Seen> keys(@Nullable PriceChoice choice) {
        if (choice == null) {
            return List.of(new Seen("", List.copyOf(unpriced)));
        }
        Shape chosen = choice.shape();
        return Stream.concat(Stream.of(chosen), shapes.keySet().stream())
                .filter(shape -> chosen.goesWith(shape) || chosen.isInPlaceOf(shape))
                .map(shape -> new Seen(shape.holder(), List.copyOf(shapes.getOrDefault(shape, Set.of()))))
                .toList();
    }
}
