package io.tickgrep.run.search;

import io.tickgrep.clean.RowTally;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.run.source.TableOperator;
import io.tickgrep.study.Statistics;
import io.tickgrep.write.report.Charts;
import io.tickgrep.write.result.FollowUp;
import java.io.Serializable;

/** All that a run learns besides its result rows. Each task makes its part, and the parts are added at the end. */
public record Totals(RowTally read, Found found, Rejections rejections, Statistics statistics, Charts charts)
        implements Serializable {

    static final Totals NONE = of(RowTally.EMPTY, new Found(0, 0, 0, 0, 0, 0));

    /**
     * The tables that were searched, their rows, and what they gave.
     *
     * @param ticks what a named pattern saw of the rows, once they were cleaned and made into bars
     * @param partitions what a query divided the tables into, or the symbols in which a pattern had ticks
     */
    public record Found(long tables, long rows, long ticks, long partitions, long matches, long resultRows)
            implements Serializable {
        Found plus(Found other) {
            return new Found(
                    tables + other.tables,
                    rows + other.rows,
                    ticks + other.ticks,
                    partitions + other.partitions,
                    matches + other.matches,
                    resultRows + other.resultRows);
        }
    }

    /** What one task has found. */
    public static Totals of(FollowUp results, long ticks, long partitions, Rejections rejections) {
        return new Totals(
                RowTally.EMPTY,
                new Found(0, 0, ticks, partitions, results.matches(), results.rows()),
                rejections,
                results.statistics,
                results.charts);
    }

    /** The part that one note tells. */
    static Totals of(Serializable facts) {
        if (facts instanceof RowTally read) {
            return of(read, NONE.found);
        }
        if (facts instanceof TableOperator.Searched searched) {
            return of(searched.ordered(), new Found(searched.tables(), searched.rows(), 0, 0, 0, 0));
        }
        return (Totals) facts;
    }

    private static Totals of(RowTally read, Found found) {
        return new Totals(read, found, new Rejections(), Statistics.NONE, Charts.EMPTY);
    }

    Totals plus(Totals other) {
        Rejections both = new Rejections();
        both.addAll(rejections);
        both.addAll(other.rejections);
        return new Totals(
                read.plus(other.read),
                found.plus(other.found),
                both,
                statistics.plus(other.statistics),
                charts.plus(other.charts));
    }
}
