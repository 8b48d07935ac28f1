package io.tickgrep.find.catalog;

import io.tickgrep.fault.BadUsage;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The options that the user gave, by name, as one pattern sees them.
 *
 * @param patterns the names of all that are searched for
 */
record GivenOptions(String pattern, Map<String, String> values, List<String> patterns) {
    <T> Optional<T> find(PatternOption<T> option) {
        return Optional.ofNullable(values.get(option.name())).map(option::parse);
    }

    <T> T require(PatternOption<T> option) {
        return find(option)
                .orElseThrow(() -> new BadUsage(
                        pattern + " needs " + option.name() + " " + option.label() + ". " + option.help()));
    }
}
