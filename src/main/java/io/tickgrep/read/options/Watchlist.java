package io.tickgrep.read.options;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/** The symbols of one --symbols: a list with commas, or {@code @FILE}. */
final class Watchlist {
    private static final int MOST_BYTES = 4 << 20;

    /** A line that has a heading for symbols as one of its cells. */
    private static final Pattern HEADING = Pattern.compile(
            "(?im)^(?!# )(.{0,999}[,;\\t])?[\" ]*((stock |ticker )?(symbol|ticker)s?|(?-i:[Cc]ode))[\" \\u00a0]*([,;\\t].*)?$");

    private Watchlist() {}

    /** Some vendors' futures begin with the sign too, as {@code @ES} does, so a plain name is a file only if there is one. */
    static List<String> symbols(String typed) {
        String name = typed.substring(Math.min(1, typed.length()));
        boolean isFile =
                typed.startsWith("@") && (name.matches("(?i).*(/.*|\\.(txt|csv|tsv|lst))") || new File(name).isFile());
        return isFile ? read(name) : List.of(typed.split(","));
    }

    private static List<String> read(String name) {
        String text = text(name);
        Matcher heading = HEADING.matcher(text);
        List<String> symbols = heading.find()
                ? column(name, text.substring(heading.start()))
                : List.of(text.replaceAll("(?m)(^|\\s)#.*|\"", "").split("[,;\\t\\r\\n]"));
        if (symbols.stream().allMatch(String::isBlank)) {
            throw new Refusal("the watchlist " + SafeText.quote(name) + " has no symbols.");
        }
        return symbols;
    }

    /** Of a table that begins with its heading. */
    private static List<String> column(String name, String table) {
        String heading = table.lines().findFirst().orElseThrow();
        int separator = StringUtils.indexOfAny(heading, ",;\t");
        try {
            List<CsvRecord> rows = CsvReader.builder()
                    .fieldSeparator(separator < 0 ? ',' : heading.charAt(separator))
                    .commentStrategy(CommentStrategy.SKIP)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(StringUtils.stripStart(table, "#"))
                    .stream()
                    .toList();
            int column = rows.get(0).getFields().stream()
                    .map(HEADING.asMatchPredicate()::test)
                    .toList()
                    .indexOf(true);
            return rows.stream()
                    .skip(1)
                    .filter(row -> column >= 0 && row.getFieldCount() > column)
                    .map(row -> row.getField(column))
                    .toList();
        } catch (CsvParseException malformed) {
            throw new Refusal(
                    "the watchlist " + SafeText.quote(name) + " has a stray quote. Close it or remove it.", malformed);
        }
    }

    private static String text(String name) {
        // A bare file stream would seek, which a pipe cannot.
        try (InputStream file = new BufferedInputStream(new FileInputStream(name))) {
            byte[] bytes = file.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new Refusal("the watchlist " + SafeText.quote(name)
                        + " is over the limit of 4 MB. Is it a file of prices?");
            }
            try (BOMInputStream text = BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get()) {
                return IOUtils.toString(text, Objects.requireNonNullElse(text.getBOMCharsetName(), "UTF-8"));
            }
        } catch (IOException failure) {
            throw new Refusal(
                    "cannot read the watchlist " + SafeText.escape(String.valueOf(failure.getMessage())) + ".",
                    failure);
        }
    }
}
