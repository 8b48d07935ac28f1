package io.tickgrep.read;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.TickParts;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.read.file.FileFinder;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.LayoutOptions;
import io.tickgrep.read.layout.Outcome;
import io.tickgrep.read.layout.TimeChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a run, found and looked at on the client before the job starts. A file that cannot be read is refused
 * by the first method that needs its rows, so that {@link #inspect} can still show the rest.
 */
public final class Inputs {
    private final FileFinder.Found found;
    private final List<Outcome<Layout>> layouts = new ArrayList<>();
    /** The results of earlier runs that lie among the inputs. */
    private final List<String> results = new ArrayList<>();

    private final boolean holdsOnlyResults;
    private final ReadOptions options;
    private @Nullable Fields fields;

    private record Look(InputFile source, Outcome<Layout> layout, boolean isResults) {
        static Look at(InputFile source, LayoutOptions options, boolean mayBeOneDay) {
            Outcome<Layout> layout = Outcome.of(() -> Layout.of(source, options, mayBeOneDay));
            return new Look(source, layout, OwnResults.areIn(source, layout));
        }

        /** The options name the feed's columns, which a file from elsewhere may not have. */
        static Look atHistory(InputFile source, ReadOptions options) {
            Look asTold = at(source, options.layout(), true);
            if (asTold.hasTicks()) {
                return asTold;
            }
            Outcome<Layout> own =
                    Outcome.of(() -> Layout.of(source, options.layout().withColumns(null, null, null), true));
            Look unaided = new Look(source, own, asTold.isResults);
            return unaided.hasTicks() ? unaided : asTold;
        }

        boolean hasPrices() {
            return layout.ifChosen().stream()
                    .anyMatch(found -> found.price().ifChosen().isPresent()
                            && found.time()
                                    .ifChosen()
                                    .filter(time -> !time.isRowOrder())
                                    .isPresent());
        }

        boolean hasTicks() {
            return layout.ifChosen().stream()
                    .anyMatch(found -> Stream.of(found.symbol(), found.time(), found.price())
                            .allMatch(column -> column.ifChosen().isPresent()));
        }
    }

    private Inputs(FileFinder.Found found, ReadOptions options, Function<InputFile, Look> looker) {
        this.options = options;
        List<InputFile> sources = new ArrayList<>();
        List<Look> looks = new ArrayList<>(InParallel.map(found.sources(), looker));
        List<String> passedOver = new ArrayList<>(found.passedOver());
        Predicate<Look> isNotes = look -> found.unsure().contains(look.source) && !look.hasPrices();
        // Where nothing else is left, the reason why they cannot be read says more.
        if (!looks.stream().allMatch(isNotes)) {
            looks.stream().filter(isNotes).forEach(look -> passedOver.add(FilenameUtils.getName(look.source.shown())));
            looks.removeIf(isNotes);
        }
        holdsOnlyResults = looks.stream().allMatch(Look::isResults);
        for (Look look : looks) {
            if (look.isResults && !holdsOnlyResults) {
                results.add(look.source.shown());
            } else {
                sources.add(look.source);
                layouts.add(look.layout);
            }
        }
        this.found = new FileFinder.Found(sources, passedOver, Set.of());
    }

    /**
     * Finds the files and looks at the head of each.
     *
     * @param arguments files, folders, globs, URIs, pipes, and "-" for standard input
     * @param scratch a folder for copies of pipes, which must outlive the reading; null refuses pipes
     */
    public static Inputs open(List<String> arguments, ReadOptions options, @Nullable Path scratch) {
        return new Inputs(
                FileFinder.find(arguments, scratch), options, source -> Look.at(source, options.layout(), true));
    }

    /** Files of history, and then a copy of the first lines of a feed. */
    public static Inputs ofFeed(List<String> history, InputFile head, ReadOptions options) {
        FileFinder.Found files = FileFinder.find(history, null);
        List<InputFile> sources = new ArrayList<>(files.sources());
        boolean followsDays = sources.stream()
                .limit(1)
                .flatMap(source -> Look.atHistory(source, options).layout.ifChosen().stream())
                .flatMap(layout -> layout.time().ifChosen().stream())
                .anyMatch(TimeChoice::isDaily);
        sources.add(head.ofFeed());
        return new Inputs(
                new FileFinder.Found(sources, files.passedOver(), files.unsure()),
                options,
                source -> source.isFeed()
                        ? Look.at(source, options.layout(), followsDays)
                        : Look.atHistory(source, options));
    }

    /** For inputs made by {@link #ofFeed}, whose head is not empty. */
    public FeedPlan planFeed(TickParts parts) {
        RunPlanner.Rows rows = planner().ticks(parts);
        ReadPlan all = plan(rows, 1);
        return new FeedPlan(rows, all, all.grouping());
    }

    /** The same for a query's rows; see {@link #planRows} and {@link ReadPlan#grouping(int, List)}. */
    public FeedPlan planFeed(List<FieldUse> uses, List<TickCell> tickCells, int keyWidth, List<SortKey> order) {
        RunPlanner.Rows rows = planner().rows(uses, tickCells);
        ReadPlan all = plan(rows, 1);
        return new FeedPlan(rows, all, all.grouping(keyWidth, order));
    }

    /**
     * Each physical file once. A local file, even one given as a file: URI, is its real path, absolute and with links
     * resolved. Any other is its URI as Flink's Path prints it.
     */
    public List<String> locations() {
        return found.sources().stream().map(InputFile::location).distinct().toList();
    }

    /** Whether no input has a row of data. */
    public boolean isEmpty() {
        return withData().isEmpty();
    }

    /** How each input would be read, or why it would not. Every line ends in a line feed. */
    public String inspect() {
        List<Layout> readable = layouts.stream()
                .flatMap(layout -> layout.ifChosen().stream())
                .filter(layout -> !layout.isEmpty())
                .toList();
        Fields known =
                options.selection().where() == null ? new Fields(List.of(), options) : new Fields(readable, options);
        return Inspection.of(found, layouts, new RunPlanner(readable, options, () -> known))
                + (results.isEmpty() ? "" : "\n" + Summary.ofResults(results) + "\n");
    }

    /** Rows for {@link ReadPlan#cleaner}, laid out as {@link ReadPlan#grouping()} says. */
    public ReadPlan planTicks(int parallelism, TickParts parts) {
        if (holdsOnlyResults && !isEmpty() && options.layout().priceColumn() == null) {
            throw found.sources()
                    .get(0)
                    .refusal(
                            "it holds the results of an earlier search, not ticks. Name the prices that were searched.");
        }
        return plan(planner().ticks(parts), parallelism);
    }

    /** What a query can name. */
    public List<Field> fields() {
        return knownFields().all();
    }

    /** Those of the {@link #fields} that no input lacks. */
    public List<Field> sharedFields() {
        return fields().stream().filter(knownFields()::isShared).toList();
    }

    /** Rows that start with a cell for each use, laid out as {@link ReadPlan#grouping(int, List)} says. */
    public ReadPlan planRows(List<FieldUse> uses, int parallelism) {
        return planRows(uses, List.of(), parallelism);
    }

    /** The same, with some cells of a tick after those of the uses. */
    public ReadPlan planRows(List<FieldUse> uses, List<TickCell> tickCells, int parallelism) {
        return plan(planner().rows(uses, tickCells), parallelism);
    }

    public CleanOptions cleaning() {
        return options.cleaning();
    }

    private RunPlanner planner() {
        return new RunPlanner(withData(), options, this::knownFields);
    }

    private ReadPlan plan(RunPlanner.Rows rows, int parallelism) {
        List<Layout> all = layouts.stream().map(Outcome::get).toList();
        List<String> notes = Summary.ofInputs(all, rows.files(), found.passedOver(), results);
        return new ReadPlan(rows, notes, Splits.bytesEach(rows.files(), parallelism));
    }

    private Fields knownFields() {
        if (fields == null) {
            fields = new Fields(withData(), options);
        }
        return fields;
    }

    private List<Layout> withData() {
        return layouts.stream()
                .map(Outcome::get)
                .filter(layout -> !layout.isEmpty())
                .toList();
    }
}
