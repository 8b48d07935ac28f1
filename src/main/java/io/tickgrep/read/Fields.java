package io.tickgrep.read;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.CellPlanner.Cell;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.TimeChoice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The columns of all inputs as a query sees them: one table, matched by name and, failing that, by their part. */
final class Fields {
    /** Rows that are read to learn the columns' types, shared among the first files. */
    private static final int MOST_ROWS = 200_000;

    private static final int MOST_FILES_READ = 4;
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final List<Layout> layouts;
    private final ReadOptions options;
    private final IdentityHashMap<Layout, Header> headers = new IdentityHashMap<>();
    /** By key, in the order of the files and their columns. */
    private final Map<String, Field> columns = new LinkedHashMap<>();

    private final Map<String, Part> parts = new HashMap<>();
    private final List<Field> all = new ArrayList<>();

    /** The key of each column, and the column of each key. */
    private record Header(List<String> keys, Map<String, Integer> columns) {
        static Header of(List<String> names) {
            List<String> keys = uniqueNames(names).stream().map(Fields::key).toList();
            return new Header(
                    keys,
                    IntStream.range(0, keys.size()).boxed().collect(Collectors.toMap(keys::get, column -> column)));
        }
    }

    /** The three things that every file is searched for. */
    private enum Part {
        SYMBOL("symbol"),
        TIME("ts"),
        PRICE("price");

        private final String alias;

        Part(String alias) {
            this.alias = alias;
        }

        /** The one column that plays it, if one does. */
        Optional<Integer> column(Layout layout, boolean hasIds) {
            return switch (this) {
                case SYMBOL ->
                    layout.symbol()
                            .ifChosen()
                            .filter(choice -> choice.columns().size() == 1 && !hasIds)
                            .map(choice -> choice.columns().get(0));
                case TIME ->
                    layout.time()
                            .ifChosen()
                            .filter(choice -> !choice.isRowOrder() && !choice.isJoined())
                            .map(TimeChoice::column)
                            // A clock that is text lacks the date that the file's name gives.
                            .filter(column -> layout.impliedDay().isEmpty()
                                    || layout.types().get(column).equals(Optional.of(FieldType.TIME)));
                case PRICE -> layout.price().ifChosen();
            };
        }
    }

    Fields(List<Layout> layouts, ReadOptions options) {
        this.options = options;
        this.layouts = layouts;
        Map<List<String>, Header> alike = new HashMap<>();
        layouts.forEach(layout -> headers.put(layout, alike.computeIfAbsent(layout.names(), Header::of)));
        addColumns();
        List<Field> derived = new ArrayList<>();
        for (Part part : layouts.isEmpty() ? new Part[0] : Part.values()) {
            addPart(part, derived);
        }
        all.addAll(columns.values());
        all.addAll(derived);
    }

    List<Field> all() {
        return List.copyOf(all);
    }

    boolean isShared(Field field) {
        String key = key(field.name());
        return parts.containsKey(key) || headers.values().stream().allMatch(header -> header.columns.containsKey(key));
    }

    boolean isTime(Field field) {
        return parts.get(key(field.name())) == Part.TIME;
    }

    /** A cell for each use, from the planner's file. */
    List<Cell> plan(CellPlanner planner, SymbolNames names, List<FieldUse> uses) {
        return uses.stream().map(use -> plan(planner, names, use)).toList();
    }

    private Cell plan(CellPlanner planner, SymbolNames names, FieldUse use) {
        Layout layout = planner.layout();
        Field field = use.field();
        int column = field.inFile() ? header(layout).columns.getOrDefault(key(field.name()), -1) : -1;
        if (column >= 0) {
            return planner.column(column, field.type(), use.strict());
        }
        Part part = parts.get(key(field.name()));
        if (part == null) {
            throw layout.source()
                    .refusal("it has no column " + SafeText.quote(field.name()) + ", which the query or --where uses."
                            + " Leave the file out, or name only columns that every input has.");
        }
        if (part == Part.TIME && layout.time().get().isRowOrder() && field.type() == FieldType.TIME) {
            throw layout.source().refusal("it has no times, while other inputs do. Query them apart.");
        }
        return switch (part) {
            case SYMBOL -> planner.symbol(names);
            case TIME -> planner.time(use.strict());
            case PRICE -> planner.column(layout.price().get(), FieldType.NUMBER, use.strict());
        };
    }

    private void addColumns() {
        Map<String, String> names = new LinkedHashMap<>();
        Map<String, FieldType> types = new HashMap<>();
        for (int index = 0; index < layouts.size(); index++) {
            Layout layout = layouts.get(index);
            List<String> keys = keys(layout);
            List<String> unique = uniqueNames(layout.names());
            List<Optional<FieldType>> found = index < MOST_FILES_READ
                    ? layout.types(MOST_ROWS / Math.min(layouts.size(), MOST_FILES_READ))
                    : layout.types();
            for (int column = 0; column < keys.size(); column++) {
                String key = keys.get(column);
                names.putIfAbsent(key, unique.get(column));
                found.get(column)
                        .ifPresent(
                                type -> types.merge(key, type, (one, other) -> one == other ? one : wider(one, other)));
            }
        }
        // A column with no value in sight is taken for numbers: if it holds anything else, computing with it fails
        // aloud, whereas numbers taken for text would sort wrongly in silence.
        names.forEach((key, name) -> {
            List<String> aliases = key.equalsIgnoreCase(name) ? List.of() : List.of(underscored(name));
            columns.put(key, new Field(name, aliases, types.getOrDefault(key, FieldType.NUMBER), true));
        });
    }

    /** Times in one file make a column of epoch numbers in another times too. */
    private static FieldType wider(FieldType one, FieldType other) {
        return one == FieldType.TEXT || other == FieldType.TEXT ? FieldType.TEXT : FieldType.TIME;
    }

    private void addPart(Part part, List<Field> derived) {
        Set<Optional<String>> played = new HashSet<>();
        for (Layout layout : layouts) {
            Optional<String> key = part.column(
                            layout, Securities.idColumn(layout, options).isPresent())
                    .map(keys(layout)::get);
            key.ifPresent(found -> parts.putIfAbsent(found, part));
            played.add(key);
        }
        Optional<Field> shared = played.size() == 1 ? played.iterator().next().map(columns::get) : Optional.empty();
        if (columns.containsKey(part.alias)) {
            return;
        }
        if (shared.isPresent()) {
            Field field = shared.get();
            List<String> aliases = new ArrayList<>(field.aliases());
            aliases.add(part.alias);
            columns.put(key(field.name()), new Field(field.name(), List.copyOf(aliases), field.type(), true));
        } else {
            typeOf(part).ifPresent(type -> derived.add(new Field(part.alias, List.of(), type, false)));
            parts.put(part.alias, part);
        }
    }

    /** A symbol that is in doubt is still a field, so that a query that uses it hears why. */
    private Optional<FieldType> typeOf(Part part) {
        return switch (part) {
            case SYMBOL -> Optional.of(FieldType.TEXT);
            case TIME ->
                layouts.stream()
                        .flatMap(layout -> layout.time().ifChosen().stream())
                        .map(choice -> choice.isRowOrder() ? FieldType.NUMBER : FieldType.TIME)
                        .max(Comparator.naturalOrder());
            case PRICE ->
                layouts.stream()
                        .flatMap(layout -> layout.price().ifChosen().stream())
                        .findAny()
                        .map(column -> FieldType.NUMBER);
        };
    }

    private List<String> keys(Layout layout) {
        return header(layout).keys;
    }

    private Header header(Layout layout) {
        return Objects.requireNonNull(headers.get(layout));
    }

    /** A second Close is Close_2. */
    private static List<String> uniqueNames(List<String> names) {
        Set<String> taken = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        List<String> unique = new ArrayList<>();
        for (String name : names) {
            String candidate = name;
            while (!taken.add(key(candidate))) {
                candidate = name + "_" + (copies.merge(key(name), 1, Integer::sum) + 1);
            }
            unique.add(candidate);
        }
        return unique;
    }

    private static String key(String name) {
        return underscored(name).toLowerCase(Locale.ROOT);
    }

    /** The name as a query can write it without quotes: CLOSE for a CLOSE in angle brackets, Adj_Close for Adj Close. */
    static String underscored(String name) {
        String words =
                NOT_A_WORD.matcher(name.replace("%", " pct ")).replaceAll(" ").strip();
        return words.isEmpty() ? name : words.replace(' ', '_');
    }
}
