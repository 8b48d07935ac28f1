package io.tickgrep.read.options;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/** The symbols of one --symbols: a list with commas, or {@code @FILE}. */
final class Watchlist {
    private static final int MOST_BYTES = 4 << 20;
    private static final Pattern HEADING = Pattern.compile("(?i)(stock |ticker )?(symbol|ticker|code)s?");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t](?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)");

    private Watchlist() {}

    /** Some vendors' futures begin with the sign too, as {@code @ES} does, so a plain name is a file only if there is one. */
    static List<String> symbols(String typed) {
        String name = typed.substring(Math.min(1, typed.length()));
        boolean isFile =
                typed.startsWith("@") && (name.matches("(?i).*(/.*|\\.(txt|csv|tsv|lst))") || new File(name).isFile());
        return isFile ? read(name) : List.of(typed.split(","));
    }

    /** A table is read by its column of symbols. In any other file, every entry is a symbol. */
    private static List<String> read(String name) {
        List<List<String>> lines = text(name)
                .lines()
                .map(line -> line.replaceFirst("(^|\\s)#.*", ""))
                .filter(line -> !line.isBlank())
                .map(line -> SEPARATOR
                        .splitAsStream(line)
                        .map(cell -> StringUtils.strip(cell, "\" \u00a0"))
                        .toList())
                .toList();
        List<String> first = lines.isEmpty() ? List.of() : lines.get(0);
        int column =
                first.stream().map(HEADING.asMatchPredicate()::test).toList().indexOf(true);
        List<String> symbols = column < 0
                ? lines.stream().flatMap(List::stream).toList()
                : lines.stream()
                        .skip(1)
                        .filter(line -> line.size() > column)
                        .map(line -> line.get(column))
                        .toList();
        if (symbols.stream().allMatch(String::isBlank)) {
            throw new Refusal("the watchlist " + SafeText.quote(name) + " has no symbols.");
        }
        return symbols;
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
