package io.tickgrep.read.options;

import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.Optional;
import java.util.stream.Stream;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The symbols of one --symbols: a list with commas, or {@code @FILE}. */
final class Watchlist {
    private static final int MOST_BYTES = 4 << 20;
    private static final Pattern HEADING = Pattern.compile("(?i)(stock |ticker )?(symbol|ticker)s?|code");
    private static final int LINES_ABOVE_HEADING = 10;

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
        List<String> symbols = Stream.of(',', ';', '\t')
                .flatMap(separator -> column(text, separator).stream())
                .findFirst()
                .orElseGet(() -> List.of(text.replaceAll("(?m)(^|\\s)#.*|\"", "").split("[,;\\t\\r\\n]")));
        if (symbols.stream().allMatch(String::isBlank)) {
            throw new Refusal("the watchlist " + SafeText.quote(name) + " has no symbols.");
        }
        return symbols;
    }

    /** The symbols of a table that has a heading for them. */
    private static Optional<List<String>> column(String text, char separator) {
        List<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(CommentStrategy.SKIP)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
.missingFieldStrategy(FieldMismatchStrategy.IGNORE)
.trimWhitespacesAroundQuotes(true)
.ofCsvRecord(text)
                .stream()
                .toList();
        for (int row = 0; row < Math.min(LINES_ABOVE_HEADING, rows.size()); row++) {
            int column = rows.get(row).getFields().stream().map(cell -> HEADING.matcher(cell.strip()).matches()).toList().indexOf(true);
            if (column >= 0) {
                return Optional.of(rows.stream().skip(row + 1L).filter(cells -> cells.getFieldCount() > column).map(cells -> cells.getField(column)).toList());
            }
        }
        return Optional.empty();
    }

    private static String text(String name) {
        try (InputStream file = new FileInputStream(name)) {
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
