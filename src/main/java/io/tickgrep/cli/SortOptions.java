package io.tickgrep.cli;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.run.search.Search;
import io.tickgrep.sql.syntax.Names;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** --sort and --limit, which apply to any result. */
final class SortOptions {
    @Option(
            names = "--sort",
            paramLabel = "COLUMN",
            description = "Order the results by a column, or by several: drop_pct:desc,symbol.")
    private @Nullable String sort;

    @Option(names = "--limit", paramLabel = "N", description = "Give only the first N results.")
    private @Nullable Long limit;

    long limitOr(long otherwise) {
        if (limit != null && limit < 0) {
            throw new BadUsage("--limit takes a number of results, such as 10.");
        }
        return limit == null ? otherwise : Math.min(limit, Ranking.NO_LIMIT);
    }

    Search applyTo(Search search) {
        long most = search.finder().picksByLimit() ? Ranking.NO_LIMIT : limitOr(Ranking.NO_LIMIT);
        List<String> columns = search.columns();
        // An empty input has no columns to check the names against.
        List<SortKey> keys = sort == null || columns.isEmpty()
                ? List.of()
                : Stream.of(sort.split(",", -1))
                        .map(item -> key(item.strip(), columns))
                        .toList();
        return search.rankedBy(new Ranking(keys, 0, most, List.of()));
    }

    private static SortKey key(String item, List<String> columns) {
        String name = item.replaceFirst("(?i)\\s*[: ]\\s*(asc|desc)$", "");
        int column = columns.contains(name)
                ? columns.indexOf(name)
                : columns.stream().map(Names::key).toList().indexOf(Names.key(name));
        if (column < 0) {
            throw new BadUsage("--sort takes COLUMN or COLUMN:desc, and the result has no column "
                    + SafeText.quote(name) + Names.advice(name, columns));
        }
        return new SortKey(column, !name.equals(item) && Names.key(item).endsWith("DESC"), false);
    }
}
