package io.tickgrep.read.json;

import io.tickgrep.fault.SafeText;
import java.io.Serializable;

/**
 * Which messages of a source are its rows.
 *
 * @param isNamed whether the user named just these, by the path of their price or the width of their arrays
 * @param takesEveryKind whether tickers and the like are rows too, where they have their price in the same place
 */
public record PriceChoice(Shape shape, boolean isNamed, boolean takesEveryKind) implements Serializable {
    /** What a message with a price turns out to be. */
    enum Verdict {
        ROW,
        PASSED_OVER,
        /** It could be the prices as well as the rows could. */
        RIVAL
    }

    Verdict judge(Shape other) {
        if (other.kind() == Kind.OTHER) {
            return Verdict.PASSED_OVER;
        }
        if (shape.goesWith(other) || (takesEveryKind && shape.isInPlaceOf(other))) {
            return Verdict.ROW;
        }
        return shape.kind().outranks(other.kind()) || (isNamed && !shape.isInPlaceOf(other))
                ? Verdict.PASSED_OVER
                : Verdict.RIVAL;
    }

    /** For a rival that an option other than --where tells from the rows. */
    String doubt(Shape rival) {
        if (shape.width() > 0 || rival.width() > 0) {
            return both(rival) + "To choose arrays, name every one of their values with --columns"
                    + (shape.width() > 0 && rival.width() > 0
                            ? "."
                            : "; or pass " + option((shape.width() > 0 ? rival : shape).path()) + ".");
        }
        boolean isByPath = shape.sharesPrice(rival)
                || shape.holder().isEmpty() != rival.holder().isEmpty();
        return both(rival) + "Choose one with "
                + option(isByPath ? shape.path() : shape.prices().get(0)) + " or "
                + option(isByPath ? rival.path() : rival.prices().get(0)) + ".";
    }

    String both(Shape rival) {
        return "it has " + shape.describe() + " and " + rival.describe() + ", and either could be the prices. ";
    }

    static String option(String price) {
        return "--price-column " + SafeText.quote(price);
    }
}
