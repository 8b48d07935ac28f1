package io.tickgrep.read.layout;

import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.layout.TraitFinder.Trait;
import io.tickgrep.read.value.Missing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file's columns: their names, and what the head of the file shows of their values. */
final class Columns implements Vendors.Table {
    private static final int MOST_LISTED = 20;
    private static final int VALUES_SHOWN = 3;
    private static final int ENOUGH_VALUES = 1000;

    private final Piece file;
    private final LayoutOptions options;
    private final List<String> names;
    private final List<Meaning> meanings;
    private final List<Lane> series;
    private final List<String> keys;
    private final List<Line> rows;
    private final List<Profile> profiles = new ArrayList<>();
    private final Profile numbers = new Profile();
    private @Nullable List<Mark> roles;

    Columns(Piece file, LayoutOptions options, List<String> names, List<Lane> series, List<Line> rows) {
        this.file = file;
        this.options = options;
        this.names = names;
        this.series = series;
        this.rows = rows;
        keys = new ArrayList<>(names.stream().map(JsonKeys::keyOf).toList());
        meanings = meanings(names);
        // A column that is one ticker's means nothing by its name, be that LOW or MS.
        series.forEach(lane -> lane.places().stream()
                .filter(place -> place < lane.shared())
                .forEach(place -> {
                    keys.set(place, "");
                    meanings.set(place, Meaning.OTHER);
                }));
        for (int column = 0; column < names.size(); column++) {
            Profile profile = new Profile();
            for (Lane one : lanes(column)) {
                int place = one.place(column);
                rows.forEach(row -> profile.add(row.cells(), place, row.traits(place)));
            }
            profiles.add(profile);
            if (profile.isMostly(Trait.NUMBER)) {
                numbers.addCounts(profile);
            }
        }
    }

    /** Beside o, h and l, c is the close. Beside an open and a close, max and min are the high and the low. */
    private static List<Meaning> meanings(List<String> names) {
        Map<String, Meaning> bar = new HashMap<>();
        List<String> keys = names.stream().map(Meaning::key).toList();
        if (keys.containsAll(List.of("o", "h", "l", "c"))) {
            bar.putAll(Map.of(
                    "o", Meaning.OPEN, "h", Meaning.HIGH, "l", Meaning.LOW, "c", Meaning.CLOSE, "v", Meaning.VOLUME));
        } else if (keys.containsAll(List.of("open", "close", "max", "min")) && !keys.contains("high")) {
            bar.putAll(Map.of("max", Meaning.HIGH, "min", Meaning.LOW));
        }
        List<Meaning> meanings = new ArrayList<>();
        for (String name : names) {
            // Where there are both l and L, the capital is something else.
            String key = Meaning.key(name);
            boolean isOther = !name.equals(key) && names.contains(key);
            meanings.add(isOther ? Meaning.of(name) : bar.getOrDefault(key, Meaning.of(name)));
        }
        return meanings;
    }

    private List<Lane> lanes(int column) {
        return column < series.get(0).shared() ? series.subList(0, 1) : series;
    }

    @Override
    public int width() {
        return names.size();
    }

    @Override
    public boolean isUnknownText(int column) {
        return meaning(column) == Meaning.UNKNOWN && profile(column).isText();
    }

    @Override
    public boolean isFeed() {
        return source().isFeed();
    }

    @Override
    public String key(int column) {
        return keys.get(column);
    }

    /** The cells of the head that are not empty. */
    @Override
    public List<String> values(int column) {
        return lanes(column).stream()
                .flatMap(lane -> rows.stream().map(row -> row.cells().text(lane.place(column))))
                .filter(value -> !Missing.matches(value.toCharArray(), 0, value.length()))
                .toList();
    }

    /** How many different rows of the head have a value in the column. */
    long rowsWith(int column) {
        int place = series.get(0).place(column);
        return rows.stream()
                .filter(row -> !row.cells().isBlank(place))
                .map(Line::texts)
                .distinct()
                .count();
    }

    /** Whether some cell that is not empty passes the test, in the head or in so many rows. */
    boolean hasValue(int column, long mostRows, Predicate<String> test) {
        boolean[] found = {values(column).stream().anyMatch(test)};
        int place = series.get(0).place(column);
        // Codes are few, so that each is tried once.
        Set<String> tried = new HashSet<>(List.of("", names.get(column)));
        if (!found[0]) {
            scan(mostRows, cells -> {
                String value = cells.text(place);
                found[0] =
                        (tried.size() < ENOUGH_VALUES ? tried.add(value) : !tried.contains(value)) && test.test(value);
                return !found[0];
            });
        }
        return found[0];
    }

    List<Mark> roles() {
        if (roles == null) {
            roles = Vendors.find(this, Role::isOfColumns);
        }
        return roles;
    }

    /** The best first. */
    List<Integer> with(Role role) {
        return roles().stream()
                .filter(mark -> mark.role() == role)
                .map(Mark::column)
                .toList();
    }

    boolean has(int column, Role role) {
        return with(role).contains(column);
    }

    Piece file() {
        return file;
    }

    InputFile source() {
        return file.source();
    }

    LayoutOptions options() {
        return options;
    }

    List<String> names() {
        return names;
    }

    List<Lane> series() {
        return series;
    }

    /** The first rows of data. */
    List<Line> rows() {
        return rows;
    }

    Meaning meaning(int column) {
        return meanings.get(column);
    }

    Profile profile(int column) {
        return profiles.get(column);
    }

    /** The traits of all the columns of numbers together. */
    Profile numbers() {
        return numbers;
    }

    /** The best name first. */
    List<Integer> with(Meaning wanted) {
        return where(column -> meanings.get(column) == wanted).stream()
                .sorted(Comparator.comparingInt(column -> Meaning.rank(names.get(column))))
                .toList();
    }

    /** The column that an option names, by its name or its number. */
    int named(String option, String value) {
        List<Integer> found = Stream.<IntPredicate>of(
                        column -> names.get(column).equals(value),
                        column -> value.equals(Integer.toString(column + 1)),
                        column -> names.get(column).equalsIgnoreCase(value),
                        column -> !Meaning.key(value).isEmpty()
                                && Meaning.key(names.get(column)).equals(Meaning.key(value)))
                .map(this::where)
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElseThrow(() -> refusal(option + " " + SafeText.quote(value) + " is none of its "
                        + Counts.of(names.size(), "column") + ": " + list() + "."));
        if (found.size() > 1) {
            throw refusal("several columns are called " + SafeText.quote(value) + ". Give " + option
                    + " a number, such as " + (found.get(0) + 1) + ".");
        }
        return found.get(0);
    }

    /** The column that an option names, or those that it joins as A+B. */
    List<Integer> joined(String option, String value) {
        Stream<String> parts = names.contains(value) ? Stream.of(value) : Stream.of(value.split("[+,]", -1));
        return parts.map(part -> named(option, part.strip())).toList();
    }

    /** Reads the data from the top, for a doubt that the head leaves, for as long as the reader wants more. */
    void scan(long mostRows, Predicate<Cells> reader) {
        try (Records records = Records.open(file)) {
            long count = 0;
            Cells cells = records.next();
            while (cells != null && reader.test(cells) && ++count < mostRows) {
                cells = records.next();
            }
        }
    }

    /** A fresh profile of a column, read until it is enough. */
    Profile profileUntil(int column, long mostRows, Predicate<Profile> isEnough) {
        TraitFinder traitFinder = new TraitFinder(options);
        Profile profile = new Profile();
        scan(mostRows, cells -> {
            lanes(column)
                    .forEach(one -> profile.add(cells, one.place(column), traitFinder.of(cells, one.place(column))));
            return !isEnough.test(profile);
        });
        return profile;
    }

    /** Fresh profiles of all columns. Past the first thousand values a column is not looked at. */
    List<Profile> profileAll(long mostRows, RowRules rules) {
        TraitFinder traitFinder = new TraitFinder(options);
        List<Profile> deeper = names.stream().map(name -> new Profile()).toList();
        scan(mostRows, cells -> {
            if (rules.kindOf(cells) != RowRules.Kind.DATA) {
                return true;
            }
            boolean wantsMore = false;
            for (int column = 0; column < deeper.size(); column++) {
                Profile profile = deeper.get(column);
                for (int index = 0; index < lanes(column).size() && profile.values() < ENOUGH_VALUES; index++) {
                    int place = series.get(index).place(column);
                    profile.add(cells, place, traitFinder.of(cells, place));
                    wantsMore = true;
                }
            }
            return wantsMore;
        });
        return deeper;
    }

    String quote(int column) {
        return SafeText.quote(names.get(column));
    }

    String list() {
        String listed = names.stream().limit(MOST_LISTED).map(SafeText::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? listed + ", ..." : listed;
    }

    /** Each column by its number, with its first values, for a user who must choose among them. */
    String preview(boolean isNamed) {
        return where(column -> column < MOST_LISTED).stream()
                        .map(column -> "\n  " + (column + 1) + "  " + (isNamed ? quote(column) + "  " : "")
                                + values(column).stream()
                                        .limit(VALUES_SHOWN)
                                        .map(SafeText::quote)
                                        .collect(Collectors.joining(", ")))
                        .collect(Collectors.joining())
                + (names.size() > MOST_LISTED ? "\n  ..." : "");
    }

    Refusal refusal(String problem) {
        return file.source().refusal(problem);
    }
}
