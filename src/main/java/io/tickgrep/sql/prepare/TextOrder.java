package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.value.RowFault;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Guards a column of text that a query puts in order. As text 9 comes after 200, which is never what is meant, and a
 * column can turn to numbers long after the rows that its type was taken from.
 *
 * @param column its place in the table
 * @param literals the texts that the query compares it with
 */
public record TextOrder(String name, int column, List<String> literals) {
    /** With a leading zero it is a code. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");

    /**
     * Numbers order as their text does only if none is negative and all have as many digits before the point.
     *
     * @param earlier what this returned for the piece of the table before; empty for the first
     * @return the number that the others are held to, or empty if there has been none
     */
    public String check(Table table, String earlier) {
        Column cells = table.column(column);
        Matcher number = NUMBER.matcher("");
        String model = literals.stream()
                .filter(text -> number.reset(text).matches())
                .findFirst()
                .orElse(earlier);
        for (int row = 0; row < table.size(); row++) {
            Cancellation.check();
            if (cells.tag(row) != Tag.TEXT || !number.reset(cells.text(row)).matches()) {
                continue;
            }
            String text = cells.text(row);
            model = model.isEmpty() ? text : model;
            if (text.startsWith("-") || wholeDigits(text) != wholeDigits(model)) {
                String quoted = SafeText.quote(name);
                throw new RowFault("column " + quoted + " was taken for text, but it holds numbers such as " + text
                        + ", and as text 9 is greater than 200. To order them as numbers write CAST(" + quoted
                        + " AS DECIMAL), or TRY_CAST to make other text NULL; as text, CAST(" + quoted
                        + " AS VARCHAR).");
            }
        }
        return model;
    }

    private static int wholeDigits(String number) {
        return number.contains(".") ? number.indexOf('.') : number.length();
    }
}
