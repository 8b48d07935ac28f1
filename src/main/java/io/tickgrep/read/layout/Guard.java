package io.tickgrep.read.layout;

import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Cells;
import java.io.Serializable;

/** In a file that is taken for one instrument, a column that might name it must keep its first value. */
public record Guard(String name, int place, String value, boolean isSymbolGiven) implements Serializable {

    public boolean allows(Cells cells) {
        return cells.isBlank(place) || cells.holds(place, value);
    }

    public String explain(Cells cells) {
        String change = "column " + SafeText.quote(name) + " changes from " + SafeText.quote(value) + " to "
                + SafeText.quote(cells.text(place));
        if (isSymbolGiven) {
            return change + ", so --symbol would merge several instruments. It names a file's one instrument; "
                    + "to choose one of several, pass --symbols " + SafeText.quote(value) + " in its place.";
        }
        return change + ", so the file may hold several instruments. If it does, pass --symbol-column "
                + SafeText.quote(name) + "; if not, pass --symbol NAME.";
    }
}
