package io.tickgrep.run.search;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.study.Study;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a run looks for, and what is then done with the results. */
public record Search(Finder finder, List<ResultStep> steps) implements Serializable {
    /** The statistics count every match, whatever a query's own limit. */
    public static Search of(Finder finder, Study study) {
        if (study.replacesMatches()) {
            return new Search(finder, List.of(new StatisticsStep(study)));
        }
        return new Search(finder, List.of()).rankedBy(finder.ranking());
    }

    public Search rankedBy(Ranking ranking) {
        return ranking.equals(Ranking.NONE)
                ? this
                : new Search(
                        finder,
                        Stream.concat(steps.stream(), Stream.of(new RankingStep(columns(), ranking)))
                                .toList());
    }

    public List<String> columns() {
        return steps.isEmpty() ? finder.columns() : steps.get(steps.size() - 1).columns();
    }

    /** How many rows come out of the last step. */
    public long resultRows(Totals totals) {
        long rows = totals.found().resultRows();
        for (ResultStep step : steps) {
            rows = step.rows(rows, totals);
        }
        return rows;
    }

    /** The summary: what was read, then what was found. The counts come last. */
    public List<String> describe(Totals totals) {
        List<String> lines = new ArrayList<>(finder.input().describe(totals.read()));
        lines.addAll(finder.describe(totals));
        long rows = totals.found().resultRows();
        for (ResultStep step : steps) {
            step.describe(rows).ifPresent(line -> lines.add(lines.size() - 1, line));
            rows = step.rows(rows, totals);
        }
        return lines;
    }
}
