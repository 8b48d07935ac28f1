package io.tickgrep.read.json;

import java.io.Serializable;

/**
 * Where a value stands in a message.
 *
 * @param holder the path of the object that has the key, with a dot after each step; empty at the top
 * @param isList whether the value is an array of plain values
 */
public record Key(String holder, String name, boolean isList) implements Serializable {
    public String path() {
        return holder + name;
    }
}
