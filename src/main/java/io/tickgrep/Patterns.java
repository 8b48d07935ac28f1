package io.tickgrep;

import io.tickgrep.clean.bars.Session;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.find.like.LikePatterns;
import io.tickgrep.find.pattern.OwnPattern;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.series.SwingSize;
import io.tickgrep.sql.plan.ChoiceTexts;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.cep.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What to find: one or more patterns, with their options. Names, options and values are those of the command line. Each
 * method gives a new value, and {@link TickGrep#find} checks the whole.
 */
public final class Patterns {
    private final String names;
    private final @Nullable PricePattern<?> own;
    private final @Nullable List<Tick> example;
    private final Map<String, String> options;
    private final boolean forming;
    private final Session session;

    private Patterns(
            String names,
            @Nullable PricePattern<?> own,
            @Nullable List<Tick> example,
            Map<String, String> options,
            boolean forming,
            Session session) {
        this.names = names;
        this.own = own;
        this.example = example;
        this.options = options;
        this.forming = forming;
        this.session = session;
    }

    /** Several patterns in one pass, as in {@code named("double-bottom", "bull-flag")}. */
    public static Patterns named(String... names) {
        return new Patterns(String.join(",", names), null, null, Map.of(), false, Session.allDay(null));
    }

    /**
     * A Pattern of your own, which sees every tick of a symbol in order. Each tick that it takes is a point of the match,
     * named after its step. It may not use {@code within()}; see {@link Tick#isWithin}.
     */
    public static Patterns onTicks(String name, Pattern<Tick, ?> pattern) {
        return new Patterns(name, OwnPattern.onTicks(name, pattern), null, Map.of(), false, Session.allDay(null));
    }

    /** Like {@link #onTicks}, on swing points of a size such as {@code 5%} or {@code 3atr}. */
    public static Patterns onSwings(String name, String size, Pattern<Swing, ?> pattern) {
        SwingSize swings = checked(() -> PatternOption.SWING.parse(size));
        return new Patterns(
                name, OwnPattern.onSwings(name, swings, pattern), null, Map.of(), false, Session.allDay(null));
    }

    /** What looks like a sketch, such as {@code 5,1,3,1,5}. Its points are start and end; see {@link Match#likeness}. */
    public static Patterns like(String sketch) {
        return named().with("--like", sketch);
    }

    /** What looks like these ticks of one symbol, oldest first. They do not find themselves. */
    public static Patterns like(List<Tick> example) {
        return new Patterns("", null, List.copyOf(example), Map.of(), false, Session.allDay(null));
    }

    /** A start, one or more falling ticks, then a rise. Its points are start, bottom and end. */
    public static Patterns vShape() {
        return named("v-shape");
    }

    /** The mirror of the V. Its points are start, top and end. */
    public static Patterns peak() {
        return named("peak");
    }

    /** A fall from a high, with any wiggles, that is mostly won back. */
    public static Patterns dip() {
        return named("dip");
    }

    /** The mirror of the dip. */
    public static Patterns spike() {
        return named("spike");
    }

    /** Above one level, a few ticks at or below another, then above again. It needs both levels. */
    public static Patterns rebound() {
        return named("rebound");
    }

    /** Every tick, to be chosen among with {@link #when}. Its point is tick. */
    public static Patterns any() {
        return named("any");
    }

    /** Every chart shape. */
    public static Patterns shapes() {
        return named("shapes");
    }

    /** The chart shapes that break upwards. */
    public static Patterns bullish() {
        return named("bullish");
    }

    /** The chart shapes that break downwards. */
    public static Patterns bearish() {
        return named("bearish");
    }

    /** Every candlestick. Choose some with {@link #named}. Their points are candle_1, candle_2 and so on. */
    public static Patterns candlesticks() {
        return named("candlesticks");
    }

    /** After a fall, two level lows. */
    public static Patterns doubleBottom() {
        return named("double-bottom");
    }

    /** After a rise, two level highs. */
    public static Patterns doubleTop() {
        return named("double-top");
    }

    /** After a fall, three level lows. */
    public static Patterns tripleBottom() {
        return named("triple-bottom");
    }

    /** After a rise, three level highs. */
    public static Patterns tripleTop() {
        return named("triple-top");
    }

    /** After a rise, a high between two lower ones. */
    public static Patterns headAndShoulders() {
        return named("head-and-shoulders");
    }

    /** After a fall, a low between two higher ones. */
    public static Patterns inverseHeadAndShoulders() {
        return named("inverse-head-and-shoulders");
    }

    /** Level highs and level lows. */
    public static Patterns rectangle() {
        return named("rectangle");
    }

    /** Level highs and rising lows. */
    public static Patterns ascendingTriangle() {
        return named("ascending-triangle");
    }

    /** Falling highs and level lows. */
    public static Patterns descendingTriangle() {
        return named("descending-triangle");
    }

    /** Falling highs and rising lows. */
    public static Patterns symmetricalTriangle() {
        return named("symmetrical-triangle");
    }

    /** Rising highs, and lows that rise faster. */
    public static Patterns risingWedge() {
        return named("rising-wedge");
    }

    /** Falling lows, and highs that fall faster. */
    public static Patterns fallingWedge() {
        return named("falling-wedge");
    }

    /** Rising highs and falling lows. */
    public static Patterns broadening() {
        return named("broadening");
    }

    /** A steep rise, then a pause between parallel lines. */
    public static Patterns bullFlag() {
        return named("bull-flag");
    }

    /** A steep fall, then a pause between parallel lines. */
    public static Patterns bearFlag() {
        return named("bear-flag");
    }

    /** A steep rise, then a pause between converging lines. */
    public static Patterns bullPennant() {
        return named("bull-pennant");
    }

    /** A steep fall, then a pause between converging lines. */
    public static Patterns bearPennant() {
        return named("bear-pennant");
    }

    /** A round dip between level rims, then a small one. */
    public static Patterns cupAndHandle() {
        return named("cup-and-handle");
    }

    /** Whether a repeated price is passed over ({@code ignore}, the default) or ends a V ({@code break}). */
    public Patterns flats(String handling) {
        return with("--flats", handling);
    }

    /** At least this many falling ticks in a V. */
    public Patterns minFalls(int ticks) {
        return with("--min-falls", ticks);
    }

    /** At least this many rising ticks in a peak. */
    public Patterns minRises(int ticks) {
        return with("--min-rises", ticks);
    }

    /** The least drop from start to bottom, such as {@code 2%} or {@code 0.5}. */
    public Patterns minDrop(String amount) {
        return with("--min-drop", amount);
    }

    /** The least rise from start to top. */
    public Patterns minRise(String amount) {
        return with("--min-rise", amount);
    }

    /** How much of its move a dip or a spike wins back; {@code 80%} by default. */
    public Patterns recovery(String share) {
        return with("--recovery", share);
    }

    /** The longest time from start to end, such as {@code 15m} or {@code 3mo}. */
    public Patterns within(String time) {
        return with("--within", time);
    }

    /** The level that a rebound starts and ends above. */
    public Patterns above(String price) {
        return with("--above", price);
    }

    /** The level that a rebound's low ticks are at or below. */
    public Patterns below(String price) {
        return with("--below", price);
    }

    /** At least this many low ticks in a rebound; 2 by default. */
    public Patterns minTicks(int ticks) {
        return with("--min-ticks", ticks);
    }

    /** At most this many low ticks in a rebound; 4 by default. */
    public Patterns maxTicks(int ticks) {
        return with("--max-ticks", ticks);
    }

    /** The size of the swings, such as {@code 5%}, {@code 0.5} or {@code 3atr}. */
    public Patterns swing(String size) {
        return with("--swing", size);
    }

    /** The ticks in a match of {@link #like}. By default 60 for a sketch, or else as many as the example has. */
    public Patterns length(int... ticks) {
        return with("--length", IntStream.of(ticks).mapToObj(Integer::toString).collect(Collectors.joining(",")));
    }

    /** The least correlation of a match with the example, such as 0.9. A search by {@link #like} needs it. */
    public Patterns minSimilarity(double correlation) {
        return with("--min-similarity", correlation);
    }

    /** How near two level prices of a chart shape are, such as {@code 1%}. */
    public Patterns tolerance(String amount) {
        return with("--tolerance", amount);
    }

    /** Whether a candlestick needs its trend before it ({@code textbook}, the default) or not ({@code any}). */
    public Patterns trend(String wanted) {
        return with("--trend", wanted);
    }

    /** First turns the ticks into bars of this length, such as {@code 5m} or {@code 1mo}. They are aligned to midnight in UTC, or at the offset that a file wrote its times with. */
    public Patterns bars(String length) {
        return with("--bars", length);
    }

    /** Bars that are aligned to midnight in a zone. */
    public Patterns bars(String length, ZoneId midnights) {
        return new Patterns(names, own, example, options, forming, Session.allDay(midnights)).bars(length);
    }

    /**
     * Bars that start at a session's open, and end at its close. Ticks outside it are left out. A session that closes
     * before it opens spans midnight, and belongs to the day on which it ends.
     */
    public Patterns bars(String length, ZoneId zone, LocalTime open, LocalTime close) {
        Session hours = Session.between(open.toNanoOfDay(), close.toNanoOfDay(), zone);
        return new Patterns(names, own, example, options, forming, hours).bars(length);
    }

    /** Adds the chart shapes that still wait for their breakout when a bounded stream ends, or what is like an example then. */
    public Patterns forming() {
        return new Patterns(names, own, example, options, true, session);
    }

    /** Gives a match for each change in a chart shape's life, as {@code --events} does; see {@link Match#event}. */
    public Patterns events() {
        return with("--events", "");
    }

    /** In BATCH mode, adds {@code outcome} and {@code last_price} to {@link Match#shown}, and for {@link #when}. */
    public Patterns outcomes() {
        return with("--outcomes", "");
    }

    /** Keeps the matches at which a condition is true, as {@code --if} does: {@code close > sma(200)}. */
    public Patterns when(String condition) {
        return with("--if", condition);
    }

    /** Gives each match these values in {@link Match#shown}, as {@code --show} does: {@code rsi(14) AS rsi}. */
    public Patterns show(String expressions) {
        return with("--show", expressions);
    }

    private Patterns with(String option, Object value) {
        Map<String, String> more = new HashMap<>(options);
        more.put(option, value.toString());
        return new Patterns(names, own, example, more, forming, session);
    }

    ChosenPatterns chosen() {
        Map<String, String> rest = new HashMap<>(options);
        ChoiceTexts texts = new ChoiceTexts(rest.remove("--if"), rest.remove("--show"), null);
        boolean events = rest.remove("--events") != null;
        boolean outcomes = rest.remove("--outcomes") != null;
        return checked(() -> {
            ChosenPatterns chosen = example != null || rest.containsKey("--like")
                    ? LikePatterns.ofStream(example, rest, forming, session)
                    : own == null
                            ? ChosenPatterns.of(names, rest, forming, session)
                            : ChosenPatterns.ofOwn(own, rest, forming, session);
            chosen = events ? chosen.withEvents() : chosen;
            chosen = outcomes ? chosen.withOutcomes() : chosen;
            chosen = chosen.choosing(
                    new Choice(texts, new Recent(null, null, session, false), FieldType.TIME), List.of());
            // A wrong expression is refused here, and not when the job runs.
            chosen.scan().choice().newChooser();
            return chosen;
        });
    }

    private static <T> T checked(Supplier<T> choice) {
        try {
            return choice.get();
        } catch (BadUsage mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        }
    }
}
