package io.tickgrep.find.catalog;

import io.tickgrep.Direction;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.columns.Outcomes;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.pattern.ChartShape;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.pattern.Sought;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Amount;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user's choice of patterns and options comes to: the pass over the ticks, and the columns of its results.
 *
 * @param remarks lines for the summary about the options
 * @param waitsForEnd whether a row can wait for the end of its symbol, which tells its outcome
 */
public record ChosenPatterns(Scan scan, ResultLayout layout, List<String> remarks, boolean waitsForEnd) {
    private static final List<String> FOR_ALL = List.of(PatternOption.BARS.name(), PatternOption.LAST.name());

    /** A scan that makes bars also gets a column for the time at which each match became known. */
    public ChosenPatterns(Scan scan, ResultLayout layout, List<String> remarks) {
        this(scan, scan.bars() == null ? layout : layout.withKnownTime(), remarks, false);
    }

    /** Each option goes to the patterns that take it, and one that none takes is refused. */
    public static ChosenPatterns of(String names, Map<String, String> options, boolean forming, Session session) {
        Map<PatternType, Set<Direction>> types = Catalog.choose(names);
        refuseOthers(
                names,
                types.keySet().stream().flatMap(type -> type.options().stream()).toList(),
                options);
        if (forming && types.keySet().stream().noneMatch(PatternType::isChartShape)) {
            throw new BadUsage("--forming is for chart shapes, which wait for a breakout. Try --pattern shapes.");
        }
        List<String> chosen = types.keySet().stream().map(PatternType::name).toList();
        List<PatternType.Settled> settled = new ArrayList<>();
        Map<String, Direction> unwanted = new HashMap<>();
        types.forEach((type, wanted) -> {
            settled.add(type.factory().apply(new GivenOptions(type.name(), options, chosen)));
            type.directions().stream()
                    .filter(direction -> !wanted.contains(direction))
                    .forEach(direction -> unwanted.put(type.name(), direction));
        });
        List<Sought> patterns =
                settled.stream().map(PatternType.Settled::pattern).toList();
        String title = title(names.strip().toLowerCase(Locale.ROOT), options, forming);
        Scan scan = new Scan(title, patterns, unwanted, bars(options, session), forming);
        ResultLayout layout = settled.size() > 1 || forming
                ? ResultLayout.COMMON
                : settled.get(0).layout();
        List<String> remarks = new ArrayList<>(remarksOnAmounts(options));
        remarks.addAll(TickPatterns.remarks(chosen, options));
        TimeOptions.refuseTooShort(options, false);
        return new ChosenPatterns(scan, layout, remarks);
    }

    /** A pattern that a user of the library wrote. */
    public static ChosenPatterns ofOwn(
            PricePattern<?> own, Map<String, String> options, boolean forming, Session session) {
        refuseOthers(own.name(), List.of(), options);
        String title = title(own.name().strip().toLowerCase(Locale.ROOT), options, forming);
        Scan scan = new Scan(title, List.of(own), Map.of(), bars(options, session), forming);
        return new ChosenPatterns(scan, ResultLayout.COMMON, List.of());
    }

    /** What the summary says of options that are easily mistyped. */
    private static List<String> remarksOnAmounts(Map<String, String> options) {
        List<String> remarks = new ArrayList<>();
        for (PatternOption<?> option : Catalog.options()) {
            String value = options.getOrDefault(option.name(), "").strip();
            if (!value.isEmpty()
                    && option.parse(value) instanceof Amount amount
                    && !amount.relative()
                    && amount.size().signum() > 0) {
                remarks.add(option.name() + " " + value
                        + " was taken as an amount of price, not a percentage; for that, write " + value + "%.");
            }
        }
        return remarks;
    }

    private static void refuseOthers(String names, List<PatternOption<?>> taken, Map<String, String> given) {
        List<String> known = Stream.concat(taken.stream().map(PatternOption::name), FOR_ALL.stream())
                .distinct()
                .toList();
        for (String option : given.keySet()) {
            if (!known.contains(option)) {
                throw new BadUsage(option + " does not apply to " + names + ", which takes " + String.join(", ", known)
                        + ". --list-patterns shows every pattern's options.");
            }
        }
    }

    /** Null without --bars. */
    public static @Nullable BarSize bars(Map<String, String> options, Session session) {
        String length = options.get(PatternOption.BARS.name());
        return length == null ? null : new BarSize(PatternOption.BARS.parse(length), session);
    }

    /** The same in whatever order the options were typed, as it names the operators' state too. */
    public static String title(String sought, Map<String, String> options, boolean forming) {
        StringBuilder title = new StringBuilder(sought);
        new TreeMap<>(options)
                .forEach((name, value) ->
                        title.append(' ').append(name).append(' ').append(value.strip()));
        return title + (forming ? " --forming" : "");
    }

    /** With a row for each change in a shape's life. */
    public ChosenPatterns withEvents() {
        if (!hasTargets()) {
            throw new BadUsage("--events is for chart shapes, which form, break out and end. Try --pattern shapes.");
        }
        return new ChosenPatterns(scan.withEvents(), ResultLayout.EVENTS, remarks);
    }

    /** For the library, whose matches wait for their outcome only where that is asked for. */
    public ChosenPatterns withOutcomes() {
        if (!hasTargets() || scan.events()) {
            throw new BadUsage("outcomes() is for chart shapes, and cannot go with events(), which never look ahead.");
        }
        return new ChosenPatterns(scan, layout.withOutcomes(List.of()), remarks, true);
    }

    /** For a run on files. */
    public ChosenPatterns waitingForEnd() {
        return new ChosenPatterns(scan, layout, remarks, !scan.events());
    }

    /** With a choice among the matches, to whose rows the later columns are added afterwards. */
    public ChosenPatterns choosing(Choice choice, List<String> later) {
        if (scan.events() && !later.isEmpty()) {
            throw new BadUsage(
                    "--events cannot go with --forward, --stats or --trades, which would count a shape at each"
                            + " of its events. The events target and stop tell what followed.");
        }
        Optional<String> named = hasTargets() ? Outcomes.namedIn(choice.texts()) : Optional.empty();
        named.ifPresent(column -> refuseTooSoon(column, later));
        boolean looksBack = named.isPresent()
                || layout.hasOutcomes()
                || scan.forming()
                || !choice.recent().isAll();
        ResultLayout rows = waitsForEnd && hasTargets() && looksBack ? layout.withOutcomes(later) : layout;
        Scan chosen = scan.choosing(choice.among(rows.typedColumns(choice.time()), rows.trailing(), later));
        return new ChosenPatterns(rows.hasOutcomes() ? chosen.showingTicks() : chosen, rows, remarks, waitsForEnd);
    }

    private void refuseTooSoon(String column, List<String> later) {
        if (!later.isEmpty()) {
            throw new BadUsage(column + " is known only later, so choosing by it would be hindsight with --forward,"
                    + " --stats or --trades; --sort can use it.");
        }
        if (!waitsForEnd) {
            throw new BadUsage(column + " is known only at the end of the data, and here each row is given at once."
                    + " With --events, the events target and stop tell what became of a shape: --if \"event = 'stop'\"."
                    + " In the library there is outcomes() too.");
        }
    }

    /** For JSON Lines. */
    public ChosenPatterns withNestedPoints() {
        return new ChosenPatterns(scan, layout.withNestedPoints(), remarks, waitsForEnd);
    }

    /** Whether some of the patterns have a target and a stop. */
    public boolean hasTargets() {
        return scan.patterns().stream().anyMatch(ChartShape.class::isInstance);
    }
}
