package io.tickgrep.run.host;

import io.tickgrep.run.search.Search;
import io.tickgrep.write.alert.Alerts;
import io.tickgrep.write.format.Destination;
import io.tickgrep.write.format.Format;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole run: what to look for and where the answer goes.
 *
 * @param output the file for the results, or null for standard output
 * @param command the options as typed, for the report
 * @param zone that in which the table and the report give instants
 */
public record Request(
        Search search,
        Format format,
        @Nullable Destination output,
        @Nullable Destination report,
        @Nullable Alerts alerts,
        String command,
        @Nullable ZoneId zone)
        implements Serializable {

    List<Destination> files() {
        return Stream.of(output, report).filter(Objects::nonNull).toList();
    }
}
