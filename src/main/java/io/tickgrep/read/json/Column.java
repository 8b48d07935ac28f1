package io.tickgrep.read.json;

import java.io.Serializable;
import java.util.List;

/**
 * A column of the rows.
 *
 * @param key the path to its value
 * @param isNear whether that path starts at the object with the price, or failing that at one round it, and not at the
 *     top of the message
 * @param paths where its values were seen
 */
public record Column(String name, String key, boolean isNear, List<String> paths) implements Serializable {}
