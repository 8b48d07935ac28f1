package io.tickgrep.write.report;

import java.util.List;

/**
 * How a report shows the matches of a search.
 *
 * @param columns the names of the columns of a match
 * @param chartNote what the charts draw, where that is not the price column; else empty
 * @param scan whether the search is for many shapes or for the latest, so that the page opens on its gallery
 */
public record ReportLayout(List<String> columns, String chartNote, boolean scan) {}
