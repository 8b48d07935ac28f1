package io.tickgrep.write.report;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the report says about the run as a whole.
 *
 * @param title what was looked for, such as {@code double-bottom}
 * @param command the options as typed
 * @param summary the lines also printed on standard error
 * @param zone that in which instants are shown; null for UTC
 */
public record RunFacts(
        String title,
        String command,
        @Nullable String query,
        List<String> summary,
        ReportLayout layout,
        long symbols,
        long matches,
        @Nullable ZoneId zone) {}
