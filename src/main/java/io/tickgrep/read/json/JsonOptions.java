package io.tickgrep.read.json;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What messages are judged by.
 *
 * @param price the key or the path that the user gave
 * @param columns the names that the user gave to the items of a row that is an array
 * @param steps the keys in the paths that the user gave, which are therefore no data
 */
public record JsonOptions(Vocabulary vocabulary, @Nullable String price, List<String> columns, Set<String> steps)
        implements Serializable {}
