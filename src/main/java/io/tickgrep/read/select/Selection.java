package io.tickgrep.read.select;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows that the user asks for. Whatever is null or empty leaves out none. */
public record Selection(
        @Nullable String where,
        List<String> symbols,
        @Nullable Bound from,
        @Nullable Bound to,
        @Nullable Hours hours) implements Serializable {

    public static final Selection ALL = new Selection(null, List.of(), null, null, null);

    private static final Pattern ZONED_TIME = Pattern.compile("(?i)\\d:\\d\\d(\\.\\d+)? ?(?![AP]M)[A-Z+-]|TIME ZONE");

    public boolean isByTime() {
        return from != null || to != null || hours != null;
    }

    /** Whether the condition has a time with a zone of its own, and so is about instants. */
    public boolean namesOffset() {
        return where != null && ZONED_TIME.matcher(where).find();
    }

    /** The time is given on the user's clock, and as the row holds it, which is in UTC if it has a zone. */
    public boolean includes(long local, long held, boolean isInstant) {
        return (from == null || from.compareWith(local, held, isInstant) <= 0)
                && (to == null || to.compareWith(local, held, isInstant) >= 0)
                && (hours == null || hours.includes(local));
    }

    /** The options that were given, as in "--symbols and --from". */
    public String options() {
        List<String> names = new ArrayList<>();
        addIf(names, where != null, "--where");
        addIf(names, !symbols.isEmpty(), "--symbols");
        addIf(names, from != null, "--from");
        addIf(names, to != null, "--to");
        addIf(names, hours != null, "--hours");
        return String.join(", ", names).replaceFirst(", (?=[^,]*$)", " and ");
    }

    private static void addIf(List<String> names, boolean isGiven, String name) {
        if (isGiven) {
            names.add(name);
        }
    }
}
