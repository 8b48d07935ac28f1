package io.tickgrep.read.layout;

import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Head;
import io.tickgrep.read.file.Heading;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.json.Column;
import io.tickgrep.read.json.JsonFormat;
import io.tickgrep.read.json.JsonOptions;
import io.tickgrep.read.json.Key;
import io.tickgrep.read.json.Survey;
import io.tickgrep.read.json.Survey.Seen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes column names of the keys of JSON, so that the rules about columns serve it too. */
final class JsonKeys {
    private static final String ENVELOPE = "message.";
    private static final int MOST_LISTED = 30;
    private static final int MOST_COLUMNS = 2000;

    /** The first line that starts an object or an array, and the next. A tool's banner may stand above them. */
    private static final Pattern FIRST_LINES =
            Pattern.compile("(?:[^,;\t|{\\[\n]*+\n){0,5}+[ \t]*+([\\[{][^\n]*+)\n?+([^\n]*+)");

    private JsonKeys() {}

    /** Nothing for a file in another format. */
    static Optional<Heading> heading(Head head, LayoutOptions options) {
        Matcher first = FIRST_LINES.matcher(head.text());
        boolean opens = first.lookingAt();
        boolean isLines = opens && (isMessage(first.group(1)) || isCutOff(first.group(1), first.group(2)));
        if (!isLines && !head.isLikeJsonFrom(opens ? first.start(1) : 0)) {
            return Optional.empty();
        }
        if (!isLines && head.source().isFeed()) {
            throw head.source()
                    .refusal("a feed must have each JSON message on one line, of at most 1,000,000 characters.");
        }
        Set<String> steps = Stream.of(options.symbolColumn(), options.timeColumn(), options.priceColumn())
                .filter(Objects::nonNull)
                .flatMap(path -> Stream.of(path.split("[.+,]")))
                .collect(Collectors.toUnmodifiableSet());
        JsonFormat format = Survey.format(
                head,
                !isLines,
                new JsonOptions(new MessageWords(), options.priceColumn(), options.columns(), steps),
                JsonKeys::columns);
        if (format.columns().isEmpty() && !head.text().strip().equals("[]")) {
            throw head.source()
                    .refusal("its JSON holds no objects with values. If its rows are arrays, name their values with"
                            + " --columns, one of them as price or close.");
        }
        return Optional.of(
                new Heading(format, format.columns().stream().map(Column::name).toList(), List.of()));
    }

    /** As {@link Meaning#key}. An envelope's message.type is not the message_type of its rows. */
    static String keyOf(String name) {
        return (name.startsWith(ENVELOPE) ? "outer" : "") + Meaning.key(name);
    }

    /** A title such as [1] is JSON too. */
    private static boolean isMessage(String line) {
        return !line.strip().matches("\\[\\d+]") && JsonFormat.isWhole(line);
    }

    private static boolean isCutOff(String line, String next) {
        return line.startsWith("{") && next.startsWith("{") && JsonFormat.isWhole(next);
    }

    /**
     * The keys beside the price go by their own names, as do a symbol or a time in an object round it. Others go by
     * their paths. An envelope's time or id must not pass for that of the trade in it.
     */
    private static List<Column> columns(List<Seen> seen) {
        List<String> own = seen.stream()
                .flatMap(rows -> rows.keys().stream()
                        .filter(key -> key.holder().startsWith(rows.holder()))
                        .map(key -> key.path().substring(rows.holder().length())))
                .distinct()
                .toList();
        Map<String, Column> columns = new LinkedHashMap<>();
        for (Seen rows : seen) {
            for (Key key : rows.keys()) {
                Column column = column(key, rows, own);
                columns.merge(column.name(), column, JsonKeys::merge);
            }
        }
        return columns.values().stream().limit(MOST_COLUMNS).toList();
    }

    private static Column column(Key key, Seen rows, List<String> own) {
        List<String> paths = List.of(key.path());
        if (key.holder().startsWith(rows.holder())) {
            String name = key.path().substring(rows.holder().length());
            return new Column(name, name, true, paths);
        }
        boolean isAround = rows.holder().startsWith(key.holder());
        if (isAround
                && Meaning.of(key.name()) != Meaning.UNKNOWN
                && Stream.concat(own.stream(), nearer(key, rows)).noneMatch(name -> isAlike(name, key.name()))) {
            return new Column(key.name(), key.name(), true, paths);
        }
        boolean clashes = Stream.concat(own.stream(), nearer(key, rows)).anyMatch(name -> isAlike(name, key.path()));
        return new Column(clashes ? ENVELOPE + key.path() : key.path(), key.path(), false, paths);
    }

    /** The names in the objects between this key and the price. */
    private static Stream<String> nearer(Key key, Seen rows) {
        return rows.keys().stream()
                .filter(other -> other.holder().length() > key.holder().length()
                        && rows.holder().startsWith(other.holder()))
                .map(Key::name);
    }

    private static Column merge(Column one, Column other) {
        List<String> paths = new ArrayList<>(one.paths());
        other.paths().stream().filter(path -> !paths.contains(path)).forEach(paths::add);
        return new Column(one.name(), one.key(), one.isNear(), List.copyOf(paths));
    }

    private static boolean isAlike(String one, String other) {
        return one.equals(other) || (Meaning.of(one) != Meaning.UNKNOWN && Meaning.of(one) == Meaning.of(other));
    }

    /** The options with names in place of paths. Unlike a CSV column, a key is never matched in another case. */
    static LayoutOptions resolve(LayoutOptions options, JsonFormat format, InputFile source) {
        return options.withColumns(
                resolve("--symbol-column", options.symbolColumn(), format.columns(), source),
                resolve("--time-column", options.timeColumn(), format.columns(), source),
                resolve("--price-column", options.priceColumn(), format.columns(), source));
    }

    private static @Nullable String resolve(
            String option, @Nullable String value, List<Column> columns, InputFile source) {
        if (value == null || value.equals("none")) {
            return value;
        }
        return (name(value, columns).isPresent() ? Stream.of(value) : Stream.of(value.split("[+,]", -1)))
                .map(part -> name(part, columns)
                        .orElseThrow(() -> source.refusal(option + " " + SafeText.quote(part) + " is none of its keys: "
                                + columns.stream()
                                        .limit(MOST_LISTED)
                                        .map(column ->
                                                SafeText.quote(column.paths().get(0)))
                                        .collect(Collectors.joining(", "))
                                + (columns.size() > MOST_LISTED ? ", ..." : "") + ". Case counts.")))
                .collect(Collectors.joining("+"));
    }

    /** A path comes before a name. Of two columns with one path, that beside the price serves every message. */
    private static Optional<String> name(String given, List<Column> columns) {
        return Stream.concat(
                        columns.stream()
                                .filter(column -> column.paths().contains(given))
                                .sorted(Comparator.comparing(column -> !column.isNear())),
                        columns.stream().filter(column -> column.name().equals(given)))
                .map(Column::name)
                .findFirst();
    }
}
