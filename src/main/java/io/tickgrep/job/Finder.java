package io.tickgrep.job;

import io.tickgrep.input.ReadPlan;
import io.tickgrep.report.ReportLayout;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** What a search looks for, and in which input. */
public sealed interface Finder extends Serializable permits PatternFinder, SqlFinder {
    String title();

    Optional<String> query();

    ReadPlan input();

    /** Those of its results, with their returns. */
    List<String> columns();

    ReportLayout reportLayout();

    /** The summary's lines about what was found. */
    List<String> describe(Totals totals);
}
