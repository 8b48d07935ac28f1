package io.tickgrep;

import java.io.Serializable;

/**
 * How a match of a search by example looks like the example.
 *
 * @param similarity Pearson's correlation of their closes, from -1 to 1
 * @param forming true where the match ends at its symbol's last tick, so that a better one may yet overlap it
 */
public record Likeness(double similarity, boolean forming) implements Serializable {}
