package io.tickgrep.read.json;

import io.tickgrep.fault.SafeText;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;

/**
 * A sort of message that has a price.
 *
 * @param holder see {@link Key#holder}
 * @param prices the keys that may be its price; none for an array whose items have no names
 * @param keys all those beside the price
 * @param width the items of a row that is an array, and 0 for an object
 */
public record Shape(
        Kind kind, String holder, List<String> prices, List<String> keys, int width, boolean hasSymbol, boolean hasTime)
        implements Serializable {

    Shape as(Kind other) {
        return new Shape(other, holder, prices, keys, width, hasSymbol, hasTime);
    }

    String path() {
        return prices.isEmpty() ? holder : holder + prices.get(0);
    }

    boolean sharesPrice(Shape other) {
        return width == other.width && (prices.equals(other.prices) || !Collections.disjoint(prices, other.prices));
    }

    /** Whether only a label or another key tells the two apart. */
    boolean isInPlaceOf(Shape other) {
        return sharesPrice(other) && holder.equals(other.holder);
    }

    /**
     * Whether the two are rows of one table, as a snapshot's trades and those that follow it are. Lists side by side,
     * such as "btc" and "eth", are not, unless their rows name the symbol.
     */
    boolean goesWith(Shape other) {
        if (!sharesPrice(other) || !kind.goesWith(other.kind)) {
            return false;
        }
        boolean isNested = holder.startsWith(other.holder) || other.holder.startsWith(holder);
        boolean isAlike = (kind == other.kind && kind == Kind.TRADE)
                || (hasTime && other.hasTime && (keys.containsAll(other.keys) || other.keys.containsAll(keys)));
        return holder.equals(other.holder) || (isAlike && (isNested || (hasSymbol && other.hasSymbol)));
    }

    String describe() {
        return kind.noun() + (width > 0 ? " in arrays of " + width + " values" : " at " + SafeText.quote(path()));
    }
}
