package io.tickgrep.cli;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.select.Hours;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.run.query.QueryFinder;
import io.tickgrep.run.query.SqlFinder;
import io.tickgrep.run.search.Search;
import io.tickgrep.sql.Query;
import io.tickgrep.study.Study;
import io.tickgrep.write.format.Format;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the user asks for, checked as far as it can be before any input is opened. */
interface Question {
    Search about(Inputs inputs, int parallelism);

    static Question of(Arguments arguments) {
        Options options = arguments.options();
        if (Stream.of(options.pattern, options.sqlFile, options.query)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new BadUsage("give only one of --pattern, --sql and --query.");
        }
        if (options.sqlFile != null) {
            return ofQuery(arguments, read(options.sqlFile), options.sqlFile);
        }
        return options.query != null ? ofQuery(arguments, options.query, "--query") : ofPattern(arguments);
    }

    static ChosenPatterns patterns(Arguments arguments) {
        Options options = arguments.options();
        return ChosenPatterns.of(
                Objects.requireNonNullElse(
                        options.pattern, Catalog.PATTERNS.get(0).name()),
                arguments.patternOptions(),
                options.forming,
                session(options));
    }

    private static Session session(Options options) {
        ReadOptions reading = options.input.toReadOptions();
        Hours hours = reading.selection().hours();
        ZoneId zone = reading.layout().zone();
        return hours == null ? Session.allDay(zone) : Session.between(hours.start(), hours.end(), zone);
    }

    private static Question ofPattern(Arguments arguments) {
        Options options = arguments.options();
        Map<String, String> given = arguments.patternOptions();
        ChosenPatterns chosen = patterns(arguments);
        Scan scan = chosen.scan();
        ResultLayout layout = options.format() == Format.JSONL ? chosen.layout().withNestedPoints() : chosen.layout();
        TimeSpan recent = Optional.ofNullable(given.get("--last"))
                .map(PatternOption.LAST::parse)
                .orElse(null);
        Study study = StudyOptions.parse(options, chosen.hasTargets());
        return (inputs, parallelism) -> {
            ReadPlan input = inputs.planTicks(parallelism, study.charted() ? TickParts.ALL : scan.parts());
            for (String option : List.of("--within", "--bars", "--last")) {
                if (input.hasPositions() && given.containsKey(option)) {
                    throw new BadUsage(option + " needs times, and the input has none.");
                }
            }
            if (input.hasPositions() && study.needsTimes()) {
                throw new BadUsage("--forward with a time needs times, and the input has none.");
            }
            TimeOptions.refuseTooShort(arguments.typed(), input.isDaily());
            return Search.of(
                    new PatternFinder(
                            study.needsTicks() ? scan.showingTicks() : scan,
                            chosen.remarks(),
                            input,
                            layout,
                            recent,
                            study),
                    study);
        };
    }

    private static Question ofQuery(Arguments arguments, String text, String source) {
        Map<String, String> given = arguments.patternOptions();
        List<String> misplaced = new ArrayList<>(given.keySet());
        misplaced.removeAll(List.of("--bars", "--swing"));
        if (arguments.options().forming) {
            misplaced.add("--forming");
        }
        if (!misplaced.isEmpty()) {
            throw new BadUsage(misplaced.get(0) + " applies to named patterns, not to a query.");
        }
        Study study = StudyOptions.parse(arguments.options(), false);
        if (given.isEmpty()
                && study.isEmpty()
                && !arguments.options().input.toReadOptions().cleaning().equals(CleanOptions.DEFAULTS)) {
            throw new BadUsage(
                    "a query sees the file's rows as they are, so --max-jump, --zero and --duplicates apply only with --bars or --swing, or to the returns of --forward.");
        }
        Query query = Query.parse(text, source);
        ZoneId zone = Objects.requireNonNullElse(
                arguments.options().input.toReadOptions().layout().zone(), ZoneOffset.UTC);
        QueryRows rows = given.isEmpty()
                ? null
                : new QueryRows(
                        given.containsKey("--bars")
                                ? new BarSize(
                                        PatternOption.BARS.parse(given.get("--bars")), session(arguments.options()))
                                : null,
                        given.containsKey("--swing") ? PatternOption.SWING.parse(given.get("--swing")) : null);
        return (inputs, parallelism) -> {
            SqlFinder finder = QueryFinder.of(text, query, zone, rows, inputs, parallelism, study);
            TimeOptions.refuseTooShort(arguments.typed(), finder.input().isDaily());
            return Search.of(finder, study);
        };
    }

    private static String read(String file) {
        String name = SafeText.quote(file);
        try {
            Path path = Path.of(file);
            // No character takes more than three bytes, so this spares reading a data file given by mistake.
            if (Files.size(path) > 3L * Query.MAX_CHARACTERS) {
                throw new BadUsage(name + " is too big for a query. The order is: --sql QUERY_FILE INPUT...");
            }
            return Files.readString(path);
        } catch (NoSuchFileException missing) {
            throw new Refusal(
                    "there is no query file " + name + ". For a query on the command line, use --query.", missing);
        } catch (CharacterCodingException undecodable) {
            throw new Refusal("the query file " + name + " is not UTF-8. Save it as UTF-8.", undecodable);
        } catch (IOException failure) {
            throw new Refusal(
                    "cannot read the query file " + name + ": " + SafeText.escape(failure.toString()), failure);
        }
    }
}
