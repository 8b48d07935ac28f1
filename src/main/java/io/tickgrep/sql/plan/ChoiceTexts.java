package io.tickgrep.sql.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The expressions that choose among matches, as typed, and what they can name.
 *
 * @param results the columns of a match's row
 * @param trailing how many of those come after the shown ones
 * @param later the columns that are added afterwards, such as the returns
 */
public record ChoiceTexts(
        @Nullable String condition,
        @Nullable String shown,
        @Nullable String group,
        List<ResultColumn> results,
        int trailing,
        List<String> later)
        implements Serializable {
    public ChoiceTexts(@Nullable String condition, @Nullable String shown, @Nullable String group) {
        this(condition, shown, group, List.of(), 0, List.of());
    }

    public boolean isEmpty() {
        return condition == null && shown == null && group == null;
    }
}
