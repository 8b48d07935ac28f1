package io.tickgrep.run.search;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.write.report.ReportLayout;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** What a search looks for, and in which input. */
public interface Finder extends Serializable {
    String title();

    Optional<String> query();

    ReadPlan input();

    /** Those of its results, with their returns. */
    List<String> columns();

    /** Those of its columns whose types are known before there is a row. */
    default List<ResultColumn> typedColumns() {
        return List.of();
    }

    ReportLayout reportLayout();

    /** The order and limit that it asks for itself, as a query may. */
    default Ranking ranking() {
        return Ranking.NONE;
    }

    /** Whether --limit says how many matches it picks, and so is no cut of the results. */
    default boolean picksByLimit() {
        return false;
    }

    /** The summary's lines about what was found. */
    List<String> describe(Totals totals);
}
