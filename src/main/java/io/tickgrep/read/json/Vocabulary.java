package io.tickgrep.read.json;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** What the keys and words of messages mean. A list of keys is that of one object. */
public interface Vocabulary extends Serializable {
    /** Those of the keys that are known as the price. */
    List<String> prices(List<String> keys);

    /** Those that hold some price, such as a bid. */
    List<String> otherPrices(List<String> keys);

    boolean isSymbol(String key);

    boolean isTime(String key);

    /** Whether its value says what kind of message this is. */
    boolean isLabel(String key);

    /** Whether it is a label that names what was subscribed to. */
    boolean isChannel(String key);

    /** Whether it may say that a print was cancelled or late. */
    boolean isFlag(String key);

    /** Whether one of the flags says so, given the keys and values of the row. */
    boolean isVoid(Map<String, String> row, List<String> flags);

    /** Whether it is the name of a type, which a schema has in place of a price. */
    boolean isTypeName(String value);

    Kind kindOfLabel(String value);

    /** By one step of the path to the price. */
    Kind kindOfStep(String key);

    Kind kindOfKeys(List<String> keys);
}
