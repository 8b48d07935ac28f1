package io.tickgrep.cli;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.read.Inputs;
import io.tickgrep.run.query.QueryFinder;
import io.tickgrep.run.query.SqlFinder;
import io.tickgrep.run.search.Search;
import io.tickgrep.sql.Query;
import io.tickgrep.study.Study;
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
import org.jspecify.annotations.Nullable;

/** A question in SQL. */
record QueryQuestion(
        Arguments arguments,
        String text,
        Query query,
        ZoneId zone,
        @Nullable QueryRows rows,
        Study study) implements Question {

    static Question of(Arguments arguments, String text, String source) {
        Options options = arguments.options();
        Map<String, String> given = arguments.patternOptions();
        List<String> misplaced = new ArrayList<>(given.keySet());
        misplaced.removeAll(List.of("--bars", "--swing", "--last"));
        if (options.forming) {
            misplaced.add("--forming");
        }
        if (options.events) {
            misplaced.add("--events");
        }
        if (!misplaced.isEmpty()) {
            throw new BadUsage(misplaced.get(0) + " applies to named patterns, not to a query.");
        }
        Study study = options.study.parse(false, options.report != null).after(ChoiceOptions.parse(arguments));
        boolean seesFileRows = !given.containsKey("--bars") && !given.containsKey("--swing");
        if (seesFileRows
                && study.isEmpty()
                && !study.choice().readsTicks()
                && !options.input.toReadOptions().cleaning().equals(CleanOptions.DEFAULTS)) {
            throw new BadUsage(
                    "a query sees the file's rows as they are, so --max-jump, --zero and --duplicates apply only with --bars or --swing, or to the returns of --forward and the indicators of --if.");
        }
        Query query = Query.parse(text, source);
        ZoneId zone = Objects.requireNonNullElse(
                options.input.toReadOptions().layout().zone(), ZoneOffset.UTC);
        QueryRows rows = seesFileRows
                ? null
                : new QueryRows(
                        ChosenPatterns.bars(given, options.session()),
                        given.containsKey("--swing") ? PatternOption.SWING.parse(given.get("--swing")) : null);
        return new QueryQuestion(arguments, text, query, zone, rows, study);
    }

    @Override
    public Search about(Inputs inputs, int parallelism) {
        SqlFinder finder = finder(inputs, parallelism);
        TimeOptions.refuseTooShort(arguments.typed(), finder.input().isDaily());
        return Search.of(finder, study);
    }

    SqlFinder finder(Inputs inputs, int parallelism) {
        return QueryFinder.of(text, query, zone, rows, inputs, parallelism, study);
    }

    static String read(String file) {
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
