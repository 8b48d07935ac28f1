package io.tickgrep.read.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's symbols come from: columns, or one name. With neither, each {@link Lane} has its ticker.
 *
 * @param columns the symbol, then any that tell its instruments apart, such as an expiry
 */
public record SymbolChoice(List<Integer> columns, @Nullable String name, List<Guard> guards) {}
