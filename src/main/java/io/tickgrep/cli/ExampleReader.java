package io.tickgrep.cli;

import java.io.FileInputStream;
import java.nio.file.Files;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.function.Uncheck;
import java.util.ArrayDeque;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.clean.bars.BarSize;
import java.util.Collections;
import java.util.function.Consumer;
import io.tickgrep.fault.Counts;
import java.util.Deque;
import io.tickgrep.write.format.Destination;
import io.tickgrep.find.like.Example;
import java.io.File;
import java.util.function.Function;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.layout.LayoutOptions;
import io.tickgrep.find.like.LikePatterns;
import java.util.List;
import io.tickgrep.system.Locations;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.util.Optional;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.run.host.Scratch;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.clean.bars.Session;
import java.util.Set;
import io.tickgrep.data.table.Spelling;
import java.util.stream.Stream;
import io.tickgrep.read.SymbolTicks;
import io.tickgrep.data.table.Tag;
import io.tickgrep.Tick;
import io.tickgrep.clean.TickParts;
import io.tickgrep.read.select.Bound;
import io.tickgrep.read.select.Selection;
import io.tickgrep.read.layout.Outcome;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the examples that --like names, one for each length. Ticks are read as the search will read them. */
record ExampleReader(Options options, String typed, @Nullable BarSize bars) {
    /** An example of more could only be shrunk to a few of its ticks. */
    private static final int MOST_TICKS = 100_000;

    private static final int HEAD_BYTES = 256;

    /** A symbol may have colons too, as may a time, but a time starts with a number that a colon does not follow. */
    private static final Pattern RANGE = Pattern.compile("(.+?):\\s*(|\\d+|\\d{4}\\D.*?|\\d{8}.*?)\\s*\\.\\.\\s*(.*)");

    private static final Pattern SKETCH = Pattern.compile("[-+]?[\\d.]+(\\s*,.*|\\s+[-+\\d.].*)", Pattern.DOTALL);

    List<Example> read(ReadPlan input) {
        return isFile() ? ofFile() : ofSketch().orElseGet(() -> ofSymbol(input));
    }

    /** Nothing for another kind of example. */
    Optional<List<Example>> ofSketch() {
        return SKETCH.matcher(typed).matches() && !isFile()
                ? Optional.of(LikePatterns.sketch(typed, options.like.lengths))
                : Optional.empty();
    }

    /** The example is read whatever --symbols says, and a range whatever --from and --to say. */
    private List<Example> ofSymbol(ReadPlan input) {
        Matcher range = RANGE.matcher(typed);
        boolean isRange = range.matches();
        if (!isRange && typed.contains("..")) {
            throw new BadUsage("--like takes a range as SYMBOL:FROM..TO, as in AAPL:2020-02-01..2020-04-30. There is"
                    + " no such range or file as " + SafeText.quote(typed) + ".");
        }
        String symbol = Normalizer.normalize(isRange ? range.group(1).strip() : typed, Normalizer.Form.NFC);
        Bound from = isRange ? bound(range.group(2), false, input) : null;
        Bound to = isRange ? bound(range.group(3), true, input) : null;
        List<Integer> lengths = LikePatterns.lengthsOr(options.like.lengths, Example.USUAL_LENGTH);
        Taken taken = new Taken(from, to, from == null ? Collections.max(lengths) : 0, noun(input));
        if (take(input.ofSymbols(Set.of(symbol), isRange), bars, taken).isEmpty()) {
            throw new Refusal("--like " + SafeText.quote(symbol) + " is no file, and " + missing(isRange));
        }
        if (taken.ticks.isEmpty()) {
            throw new Refusal(SafeText.quote(symbol) + " has no " + taken.noun + "s for the example"
                    + (isRange ? " in " + SafeText.quote(typed.substring(range.start(2))) : "") + "." + taken.extent());
        }
        return from == null ? lengths.stream().map(taken::latest).toList() : taken.whole();
    }

    private String missing(boolean isRange) {
        if (options.feed.follow) {
            return "no symbol of the history. On a feed the example comes from the files that are named before it.";
        }
        Selection selection = options.input.toReadOptions().selection();
        boolean leavesOutRows = selection.where() != null || (isRange ? selection.hours() != null : selection.isByTime());
        return "no symbol of the input" + (leavesOutRows ? ", in the rows that are read" : "")
                + ". Write a symbol as results show it, with the same capitals.";
    }

    private boolean isFile() {
        String name = Locations.plain(typed);
        File file = new File(name);
        return Locations.isUri(name) || (file.exists() && !file.isDirectory());
    }

    private List<Example> ofFile() {
        for (String output : Stream.of(options.output, options.report).filter(Objects::nonNull).toList()) {
            if (!FeedOptions.isTopic(output) && Destination.of(output).isSameAs(typed)) {
                throw new BadUsage(SafeText.quote(output) + " is the example, and the results would overwrite it.");
            }
        }
        try (Scratch scratch = new Scratch(() -> {})) {
            ReadPlan plan = Uncheck.get(() -> planFile(scratch.folder()));
            Taken taken = new Taken(null, null, 0, plan.hasPositions() ? "price" : noun(plan));
            Set<String> symbols = take(plan, plan.hasPositions() ? null : bars, taken);
            if (symbols.size() > 1) {
                throw new Refusal("the example " + SafeText.quote(typed) + " holds " + Counts.of(symbols.size(), "symbol")
                        + ", and must hold one. Or name a symbol of the input: --like " + SafeText.escape(symbols.iterator().next()));
            }
            if (taken.ticks.isEmpty()) {
                throw new Refusal("the example " + SafeText.quote(typed) + " holds no prices.");
            }
            return taken.whole();
        }
    }

    /** The options describe the input, whose columns a file from elsewhere may not have. */
    private ReadPlan planFile(Path scratch) throws IOException {
        String name = Locations.plain(typed);
        boolean isBareNumbers = false;
        if (!Locations.isUri(name)) {
            Path file = Path.of(name);
            if (!Files.isRegularFile(file)) {
                // A pipe can be read only once.
                try (InputStream pipe = new FileInputStream(name)) {
                    file = scratch.resolve("example");
                    Files.copy(pipe, file);
                }
            }
            name = file.toString();
            isBareNumbers = Files.isReadable(file) && startsWithBareNumbers(file);
        }
        List<String> files = List.of(name);
        ReadOptions told = options.input.toReadOptions();
        Function<LayoutOptions, ReadPlan> planner = layout -> Inputs.open(
                        files, new ReadOptions(layout, Selection.ALL, told.cleaning(), told.skipBadRows()), null)
                .planTicks(1, bars == null ? TickParts.NONE : TickParts.ALL);
        List<String> columns = isBareNumbers ? List.of("price") : List.of();
        LayoutOptions own = new LayoutOptions(null, null, null, columns, null, null, null, null, told.layout().zone(), told.layout().encoding());
        return isBareNumbers
                ? planner.apply(own)
                : Outcome.of(() -> planner.apply(told.layout())).ifChosen().orElseGet(() -> planner.apply(own));
    }

    /** One column with no header, which as an input would be too little to go by. */
    private static boolean startsWithBareNumbers(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8).matches("\\uFEFF?[-+.0-9eE\\r\\n]+");
        }
    }

    private static Set<String> take(ReadPlan plan, @Nullable BarSize size, Consumer<Tick> ticks) {
        try (Scratch scratch = new Scratch(() -> {});
                SymbolTicks reader = new SymbolTicks(plan, scratch.folder())) {
            Set<String> symbols = reader.read();
            if (symbols.size() == 1) {
                reader.give(size, ticks);
            }
            return symbols;
        }
    }

    private String noun(ReadPlan plan) {
        return bars == null ? plan.noun() : "bar";
    }

    private static @Nullable Bound bound(String text, boolean isLast, ReadPlan input) {
        if (text.isEmpty()) {
            return null;
        }
        if (!input.hasPositions()) {
            return SeriesOptions.parseBound(isLast ? "the end of --like" : "the start of --like", text, isLast);
        }
        if (!text.matches("[0-9]{1,18}")) {
            throw new BadUsage("the input has no times, so --like takes a range of its ticks' numbers, as in X:101..160.");
        }
        return new Bound(Long.parseLong(text), Long.parseLong(text), false);
    }

    private static String time(Tick tick) {
        return Spelling.of(tick.timeTag(), tick.epochNanoseconds());
    }

    /** The ticks of a range, or only the latest of them. */
    private final class Taken implements Consumer<Tick> {
        private final Deque<Tick> ticks = new ArrayDeque<>();
        private final Session session = options.session();
        private final @Nullable Bound from;
        private final @Nullable Bound to;
        private final int latest;
        private final String noun;
        private @Nullable Tick first;
        private @Nullable Tick last;

        /** It keeps so many of the latest, or all for 0. */
        Taken(@Nullable Bound from, @Nullable Bound to, int latest, String noun) {
            this.from = from;
            this.to = to;
            this.latest = latest;
            this.noun = noun;
        }

        @Override
        public void accept(Tick tick) {
            first = first == null ? tick : first;
            last = tick;
            if ((from != null && compare(from, tick) > 0) || (to != null && compare(to, tick) < 0)) {
                return;
            }
            ticks.add(tick);
            if (latest > 0 && ticks.size() > latest) {
                ticks.remove();
            } else if (ticks.size() > MOST_TICKS) {
                throw new Refusal("the example has more than " + Counts.of(MOST_TICKS, noun) + ". Choose a shorter one, or larger --bars.");
            }
        }

        private int compare(Bound bound, Tick tick) {
            long time = tick.epochNanoseconds();
            return bound.compareWith(time + session.shiftAt(time, tick), time, tick.timeTag() == Tag.INSTANT);
        }

        String extent() {
            return first == null || last == null ? "" : " Its " + noun + "s run from " + time(first) + " to " + time(last) + ".";
        }

        Example latest(int length) {
            if (ticks.size() < length) {
                throw new Refusal("the example is the last " + Counts.of(length, noun) + " of "
                        + SafeText.quote(ticks.element().symbol()) + ", which has only " + ticks.size() + ". Give a shorter --length.");
            }
            return example(List.copyOf(ticks).subList(ticks.size() - length, ticks.size()), length);
        }

        List<Example> whole() {
            if (options.like.lengths == null && ticks.size() > Example.MOST_LENGTH) {
                throw new Refusal("the example has " + Counts.of(ticks.size(), noun) + ", and a match at most "
                        + Counts.of(Example.MOST_LENGTH, noun) + ". Choose a shorter one, larger --bars, or a --length to shrink it to.");
            }
            return LikePatterns.lengthsOr(options.like.lengths, ticks.size()).stream()
                    .map(length -> example(List.copyOf(ticks), length))
                    .toList();
        }

        private Example example(List<Tick> stretch, int length) {
            Tick start = stretch.get(0);
            String name = "the " + Counts.of(stretch.size(), noun) + " of " + SafeText.escape(start.symbol()) + " from "
                    + time(start) + " to " + time(stretch.get(stretch.size() - 1));
            for (Tick tick : stretch) {
                if (tick.segment() != start.segment()) {
                    throw new Refusal("the example, " + name + ", has a break at " + time(tick)
                            + ", such as a split. Choose a range on one side of it, or a shorter --length.");
                }
            }
            return Example.ofTicks(stretch, length, name);
        }
    }
}
