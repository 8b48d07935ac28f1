package io.tickgrep.write.alert;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.syntax.Names;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The text of {@code --message}, with the names of columns in braces. */
public record Template(List<Slot> slots, String ending, boolean isJson) implements Serializable {
    private static final JsonFactory JSON = new JsonFactory();

    /** The braces of JSON are no name, as they hold a quote or nothing. */
    private static final Pattern NAME = Pattern.compile("\\{\\s*([^{}\"\\s][^{}\"]*?)(:html)?\\s*}");

    /** Valid wherever a value or the inside of a string is, and nowhere else. */
    private static final String ANY_VALUE = " 0 ";

    private static final Pattern START_OF_OBJECT = Pattern.compile("[\\s\\[]*\\{");

    /** A name, and the text before it. */
    record Slot(String before, String column, boolean isHtml, boolean isQuoted) implements Serializable {}

    /** The text of a value, and whether JSON has it in quotes. */
    private record Cell(String text, boolean isString) {}

    public static Template parse(String text) {
        if (text.isBlank()) {
            throw new BadUsage("--message is empty. It takes text such as \"{symbol} at {end_price}\".");
        }
        List<Slot> slots = new ArrayList<>();
        Matcher name = NAME.matcher(text);
        boolean isQuoted = false;
        int end = 0;
        for (; name.find(); end = name.end()) {
            String before = text.substring(end, name.start());
            isQuoted ^= StringUtils.countMatches(before.replaceAll("\\\\.", ""), '"') % 2 == 1;
            slots.add(new Slot(before, name.group(1), name.group(2) != null, isQuoted));
        }
        return new Template(slots, text.substring(end), isJson(name.replaceAll(ANY_VALUE)));
    }

    /** Text that only begins as JSON is a slip, and would be sent with its values unescaped. */
    private static boolean isJson(String text) {
        String fault = "more follows its end";
        try (JsonParser parser = JSON.createParser(text)) {
            boolean isNested = parser.nextToken().isStructStart();
            if (parser.skipChildren().nextToken() == null) {
                return isNested;
            }
        } catch (JsonProcessingException invalid) {
            fault = StringUtils.substringBefore(invalid.getOriginalMessage(), " (start marker");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        if (START_OF_OBJECT.matcher(text).lookingAt()) {
            throw new BadUsage("--message begins as JSON, but is not: " + SafeText.escape(fault)
                    + ". JSON needs double quotes, as in '{\"text\":\"{symbol}\"}'.");
        }
        return false;
    }

    /** With each name spelled as its column is. */
    public Template about(List<String> columns) {
        return new Template(
                slots.stream()
                        .map(slot -> new Slot(slot.before, find(slot.column, columns), slot.isHtml, slot.isQuoted))
                        .toList(),
                ending,
                isJson);
    }

    private static String find(String name, List<String> columns) {
        return columns.contains(name)
                ? name
                : columns.stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(
                                () -> new BadUsage("--message names a column in braces, and the result has no column "
                                        + SafeText.quote(name) + Names.advice(name, columns)));
    }

    /** For a result as a line of JSON. */
    String fill(String line) {
        Map<String, Cell> cells = Uncheck.get(() -> cells(line));
        StringBuilder body = new StringBuilder();
        slots.forEach(slot -> body.append(slot.before).append(spell(cells.get(slot.column), slot)));
        return body.append(ending).toString();
    }

    private String spell(@Nullable Cell cell, Slot slot) {
        boolean isJsonValue = isJson && !slot.isQuoted;
        if (cell == null) {
            return isJsonValue ? "null" : "";
        }
        String text = slot.isHtml
                ? cell.text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
                : cell.text;
        if (!isJson) {
            return SafeText.escape(text);
        }
        String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
        if (!isJsonValue) {
            return escaped;
        }
        return cell.isString ? '"' + escaped + '"' : text;
    }

    /** Those that are not null. */
    private static Map<String, Cell> cells(String line) throws IOException {
        Map<String, Cell> cells = new HashMap<>();
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                JsonToken token = parser.nextToken();
                if (token.isStructStart()) {
                    int start = (int) parser.currentTokenLocation().getCharOffset();
                    int end = (int) parser.skipChildren().currentLocation().getCharOffset();
                    cells.put(name, new Cell(line.substring(start, end), false));
                } else if (token != JsonToken.VALUE_NULL) {
                    cells.put(name, new Cell(parser.getText(), token == JsonToken.VALUE_STRING));
                }
            }
        }
        return cells;
    }
}
