package io.tickgrep.read.layout;

import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.TimeStyle;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the user says about the files' layout. Whatever is null or empty is worked out from each file. */
public record LayoutOptions(
        @Nullable String symbolColumn,
        @Nullable String timeColumn,
        @Nullable String priceColumn,
        List<String> columns,
        @Nullable String symbol,
        @Nullable Character delimiter,
        @Nullable DecimalMark decimalMark,
        @Nullable TimeStyle timeFormat,
        @Nullable ZoneId zone,
        String encoding) {

    public static final LayoutOptions DEFAULTS =
            new LayoutOptions(null, null, null, List.of(), null, null, null, null, null, "UTF-8");

    public LayoutOptions withColumns(@Nullable String symbols, @Nullable String times, @Nullable String prices) {
        return new LayoutOptions(
                symbols, times, prices, columns, symbol, delimiter, decimalMark, timeFormat, zone, encoding);
    }
}
