package io.tickgrep.find.catalog;

import io.tickgrep.Direction;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Every named pattern. Listing one gives it its options, its help and its place in --list-patterns. */
public final class Catalog {
    public static final List<PatternType> PATTERNS =
            Stream.concat(TickPatterns.ALL.stream(), ChartShapes.ALL.stream()).toList();

    /** Each stands for the chart shapes that break out in these directions. */
    private static final Map<String, Set<Direction>> GROUPS = Map.of(
            "shapes", Set.of(Direction.BULLISH, Direction.BEARISH),
            "bullish", Set.of(Direction.BULLISH),
            "bearish", Set.of(Direction.BEARISH));

    private Catalog() {}

    public static List<PatternOption<?>> options() {
        return Stream.concat(
                        PATTERNS.stream().flatMap(type -> type.options().stream()),
                        Stream.of(PatternOption.BARS, PatternOption.LAST))
                .distinct()
                .toList();
    }

    /** All that --pattern takes. */
    public static List<String> names() {
        return Stream.concat(
                        PATTERNS.stream().map(PatternType::name),
                        GROUPS.keySet().stream().sorted())
                .toList();
    }

    /** The patterns that a list of names stands for, in the catalog's order, each with the directions asked for. */
    static Map<PatternType, Set<Direction>> choose(String list) {
        Map<PatternType, Set<Direction>> chosen = new TreeMap<>(Comparator.comparingInt(PATTERNS::indexOf));
        for (String typed : list.split(",", -1)) {
            String name = typed.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
            Set<Direction> group = GROUPS.getOrDefault(name, Set.of());
            List<PatternType> types = PATTERNS.stream()
                    .filter(type -> type.name().equals(name) || !Collections.disjoint(type.directions(), group))
                    .toList();
            if (types.isEmpty()) {
                throw new BadUsage("there is no pattern " + SafeText.quote(typed) + ". Choose from "
                        + String.join(", ", names()) + ".");
            }
            for (PatternType type : types) {
                chosen.computeIfAbsent(type, first -> EnumSet.noneOf(Direction.class))
                        .addAll(group.isEmpty() ? type.directions() : group);
            }
        }
        return chosen;
    }
}
