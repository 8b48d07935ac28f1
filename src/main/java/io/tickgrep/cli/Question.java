package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.read.Inputs;
import io.tickgrep.run.search.Search;
import java.util.Objects;
import java.util.stream.Stream;

/** What the user asks for, checked as far as it can be before any input is opened. */
interface Question {
    Search about(Inputs inputs, int parallelism);

    static Question of(Arguments arguments) {
        Options options = arguments.options();
        options.like.check(options);
        if (Stream.of(options.pattern, options.sqlFile, options.query)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new BadUsage("give only one of --pattern, --sql and --query.");
        }
        if (options.sqlFile != null) {
            return QueryQuestion.of(arguments, QueryQuestion.read(options.sqlFile), options.sqlFile);
        }
        return options.query != null
                ? QueryQuestion.of(arguments, options.query, "--query")
                : PatternQuestion.of(arguments);
    }
}
