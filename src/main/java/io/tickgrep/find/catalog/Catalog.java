package io.tickgrep.find.catalog;

import io.tickgrep.Direction;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.syntax.Names;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Every named pattern. Listing one gives it its options, its help and its place in --list-patterns. */
public final class Catalog {
    /** Those that one price a row is enough for. */
    public static final List<PatternType> PATTERNS =
            Stream.concat(TickPatterns.ALL.stream(), ChartShapes.ALL.stream()).toList();

    public static final List<PatternType> CANDLESTICKS = Candlesticks.ALL;

    private static final List<PatternType> ALL =
            Stream.concat(PATTERNS.stream(), CANDLESTICKS.stream()).toList();

    private static final List<String> GROUPS = List.of(Candlesticks.GROUP, "bearish", "bullish", "shapes");

    /** What a name stands for: some patterns, and perhaps only one direction of them. */
    private record Meaning(
            List<PatternType> types, @Nullable Direction only) {}

    private Catalog() {}

    public static List<PatternOption<?>> options() {
        return Stream.concat(
                        ALL.stream().flatMap(type -> type.options().stream()),
                        Stream.of(PatternOption.BARS, PatternOption.LAST))
                .distinct()
                .toList();
    }

    /** The usual names of all that --pattern takes. */
    public static List<String> names() {
        return Stream.concat(ALL.stream().map(PatternType::name), GROUPS.stream())
                .toList();
    }

    /** The patterns that a list of names stands for, in the catalog's order, each with the directions asked for. */
    static Map<PatternType, Set<Direction>> choose(String list) {
        Map<String, Meaning> meanings = meanings();
        Map<PatternType, Set<Direction>> chosen = new TreeMap<>(Comparator.comparingInt(ALL::indexOf));
        for (String typed : list.split(",", -1)) {
            Meaning meaning = meanings.get(key(typed));
            if (meaning == null) {
                throw unknown(typed);
            }
            for (PatternType type : meaning.types) {
                if (meaning.only == null || type.directions().contains(meaning.only)) {
                    chosen.computeIfAbsent(type, first -> EnumSet.noneOf(Direction.class))
                            .addAll(meaning.only == null ? type.directions() : Set.of(meaning.only));
                }
            }
        }
        return chosen;
    }

    private static Map<String, Meaning> meanings() {
        Map<String, Meaning> meanings = new HashMap<>();
        ALL.forEach(type -> meanings.put(key(type.name()), new Meaning(List.of(type), null)));
        meanings.put("shapes", new Meaning(ChartShapes.ALL, null));
        meanings.put(Candlesticks.GROUP, new Meaning(CANDLESTICKS, null));
        for (Direction way : List.of(Direction.BULLISH, Direction.BEARISH)) {
            meanings.put(way.toString(), new Meaning(ChartShapes.ALL, way));
            meanings.put(way + Candlesticks.GROUP, new Meaning(CANDLESTICKS, way));
            CANDLESTICKS.stream()
                    .filter(type -> type.directions().contains(way))
                    .forEach(type -> meanings.put(way + key(type.name()), new Meaning(List.of(type), way)));
        }
        Candlesticks.OTHER_NAMES.forEach(
                (other, name) -> meanings.put(key(other), Objects.requireNonNull(meanings.get(key(name)))));
        return meanings;
    }

    /** The same for three-black-crows, Three Black Crows and TA-Lib's CDL3BLACKCROWS. */
    private static String key(String name) {
        String joined = StringUtils.replaceChars(name.strip().toLowerCase(Locale.ROOT), "-_ ", "");
        return (joined.startsWith("cdl") ? joined.substring("cdl".length()) : joined)
                .replace("2", "two")
                .replace("3", "three");
    }

    private static BadUsage unknown(String typed) {
        String advice = Names.nearest(typed.strip(), names())
                .map(name -> "Did you mean " + name + "?")
                .orElseGet(() -> PATTERNS.stream()
                        .map(PatternType::name)
                        .collect(Collectors.joining(
                                ", ",
                                "Choose from ",
                                ", a candlestick such as hammer, or a group: " + String.join(", ", GROUPS) + ".")));
        return new BadUsage(
                "there is no pattern " + SafeText.quote(typed) + ". " + advice + " --list-patterns shows all.");
    }
}
