/**
 * The HTML report. A {@link io.tickgrep.write.report.ChartCollector} turns series and their matches into a bounded set of
 * {@link io.tickgrep.write.report.Charts}, and {@link io.tickgrep.write.report.ReportPage} writes them into one page. Plain Java.
 */
@NullMarked
package io.tickgrep.write.report;

import org.jspecify.annotations.NullMarked;
