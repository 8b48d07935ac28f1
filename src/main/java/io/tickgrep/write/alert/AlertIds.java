package io.tickgrep.write.alert;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Gives each result an id that follows from its cells. Results that are alike in every cell are numbered. */
public final class AlertIds implements Stored {
    private static final int MOST_REMEMBERED = 2000;

    /** How often each of the latest lines has come, by the id that it first had. The latest is last. */
    private final Map<String, Long> counts = new LinkedHashMap<>();

    public Alert alert(String line) {
        String first = hash(line);
        long before = Objects.requireNonNullElse(counts.remove(first), 0L);
        counts.put(first, before + 1);
        if (counts.size() > MOST_REMEMBERED) {
            counts.remove(counts.keySet().iterator().next());
        }
        return new Alert(before == 0 ? first : hash(line + before), line);
    }

    private static String hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    @Override
    public void write(StateWriter out) {
        out.list(counts.entrySet(), count -> {
            out.text(count.getKey());
            out.number(count.getValue());
        });
    }

    @Override
    public void read(StateReader in) {
        in.list(() -> Map.entry(in.text(), in.number())).forEach(count -> counts.put(count.getKey(), count.getValue()));
    }
}
