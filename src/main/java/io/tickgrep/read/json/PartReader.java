package io.tickgrep.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes messages apart. It keeps its place between calls, so that a message of any size can be read in batches. */
final class PartReader {
    /** Python writes NaN for a missing number. */
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** A date, a number or a ticker. An object under such a key is a row, as it would be in an array. */
    private static final Pattern DATA = Pattern.compile("[ -`{-~]*[A-Z\\d][ -`{-~]*");

    private static final int MOST_REMEMBERED = 10_000;
    private static final long IN_DOCUMENT = Long.MIN_VALUE;

    private final JsonOptions options;
    private final Step top = new Step("", "", false);
    private final List<Level> levels = new ArrayList<>();
    private Keys none = new Keys();
    private long count;
    private long line = IN_DOCUMENT;

    /** A step of a path. The steps make a tree, so that no path is spelled for each value. */
    private final class Step {
        final Key key;
        final Key listKey;
        final String inside;
        final boolean isData;
        final Map<String, Step> children = new HashMap<>();

        Step(String holder, String name, boolean isData) {
            key = new Key(holder, name, false);
            listKey = new Key(holder, name, true);
            inside = name.isEmpty() ? holder : holder + name + ".";
            this.isData = isData;
        }

        Step child(String name) {
            Step child = children.get(name);
            if (child == null) {
                if (children.size() == MOST_REMEMBERED) {
                    children.clear();
                }
                child = new Step(
                        inside,
                        name,
                        DATA.matcher(name).matches() && !options.steps().contains(name));
                children.put(name, child);
            }
            return child;
        }
    }

    /**
     * An object or an array that is open.
     *
     * @param step where its values, or its items, stand
     * @param list null unless it is an array under a key
     * @param words the plain values of an array; null for an object
     * @param dataKeys how many of the keys that lead here are data
     */
    private record Level(
            Part part,
            Step step,
            @Nullable Step list,
            @Nullable List<String> words,
            int dataKeys) {}

    PartReader(JsonOptions options) {
        this.options = options;
    }

    /** Forgets a message that was cut off. */
    void startLine(long number) {
        levels.clear();
        line = number;
    }

    /**
     * Adds the parts of the next message, or a batch of them once there are so many. Returns false at the end of the
     * text.
     */
    boolean read(JsonParser parser, List<Part> parts, int batch) throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (levels.isEmpty()) {
                if (token.isStructStart()) {
                    open(parser, null, top, 0, parts);
                }
                continue;
            }
            if (token == JsonToken.FIELD_NAME) {
                readFields(parser, levels.get(levels.size() - 1), parts);
            } else if (!token.isStructEnd()) {
                readItem(parser, levels.get(levels.size() - 1), parts);
            }
            if (parser.currentToken().isStructEnd()) {
                close();
                if (levels.isEmpty() || (parts.size() >= batch && endsBatch(parts.size() / batch))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A batch ends between the items of a bare array if it can, which needs no look ahead. */
    private boolean endsBatch(int batchesHeld) {
        return batchesHeld > 1 || openObjects().isEmpty();
    }

    boolean isInMessage() {
        return !levels.isEmpty();
    }

    /** The parts that may still get values. */
    List<Part> openObjects() {
        return levels.stream()
                .map(Level::part)
                .filter(part -> !part.isArray)
                .distinct()
                .toList();
    }

    /** Up to the end of the object, or to a value that has others inside it. */
    private void readFields(JsonParser parser, Level level, List<Part> parts) throws IOException {
        for (String name = parser.currentName(); name != null; name = parser.nextFieldName()) {
            Step step = level.step.child(name);
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_ARRAY) {
                levels.add(new Level(
                        level.part, step.isData ? level.step : step, step, new ArrayList<>(), level.dataKeys));
                return;
            } else if (token == JsonToken.START_OBJECT && step.isData) {
                openUnder(step, parser, level, parts);
                return;
            } else if (token == JsonToken.START_OBJECT) {
                levels.add(new Level(level.part, step, null, null, level.dataKeys));
                return;
            } else if (token == JsonToken.VALUE_NULL) {
                level.part.add(step.key, "");
            } else {
                level.part.add(step.key, parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
            }
        }
    }

    private void readItem(JsonParser parser, Level level, List<Part> parts) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && level.list != null && level.list.isData) {
            openUnder(level.list, parser, level, parts);
        } else if (token.isStructStart()) {
            open(parser, level.part, level.step, level.dataKeys, parts);
        } else if (level.words != null && level.words.size() < Part.MOST_KEYS) {
            level.words.add(token == JsonToken.VALUE_NULL ? "" : parser.getText());
        }
    }

    private void openUnder(Step data, JsonParser parser, Level level, List<Part> parts) {
        String name = level.dataKeys == 0 ? "key" : "key" + (level.dataKeys + 1);
        open(parser, level.part, level.step, level.dataKeys + 1, parts)
                .add(level.step.child(name).key, data.key.name());
    }

    private Part open(JsonParser parser, @Nullable Part outer, Step step, int dataKeys, List<Part> parts) {
        if (++count % (10 * MOST_REMEMBERED) == 0) {
            none = new Keys();
        }
        boolean isArray = parser.currentToken() == JsonToken.START_ARRAY;
        long start = line != IN_DOCUMENT ? line : parser.currentTokenLocation().getLineNr();
        Part part = new Part(outer, step.inside, isArray, count, start, none);
        if (outer != null && outer.firstInner == null) {
            outer.firstInner = part;
        }
        parts.add(part);
        levels.add(new Level(part, step, null, isArray ? new ArrayList<>() : null, dataKeys));
        return part;
    }

    private void close() {
        Level level = levels.remove(levels.size() - 1);
        List<String> words = level.words;
        if (words == null || words.isEmpty()) {
            return;
        }
        if (level.list != null) {
            level.part.add(level.list.listKey, String.join(" ", words).strip());
            return;
        }
        for (int place = 0; place < words.size(); place++) {
            level.part.add(level.step.child(nameOfItem(level.part, place, words.size())).key, words.get(place));
        }
    }

    /** The plain values of an array that holds rows are its tags, such as a channel's number. */
    private String nameOfItem(Part array, int place, int width) {
        if (array.firstInner != null) {
            return "tag" + (place + 1);
        }
        List<String> given = options.columns();
        return place < given.size()
                        && given.size() <= width
                        && !given.get(place).isEmpty()
                ? given.get(place)
                : "column" + (place + 1);
    }
}
