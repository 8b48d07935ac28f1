package io.tickgrep.read.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a part, in order. Parts with the same keys share one of these, so that it is judged only once. */
final class Keys {
    private final @Nullable Keys before;
    private final @Nullable Key last;
    private final int size;
    private final Map<Key, Keys> longer = new HashMap<>(2);
    private @Nullable Keys latest;

    /** Left here by the {@link Judge}. */
    @Nullable
    Contents contents;

    Keys() {
        before = null;
        last = null;
        size = 0;
    }

    private Keys(Keys before, Key last) {
        this.before = before;
        this.last = last;
        size = before.size + 1;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: equal keys are nearly always one object.
    Keys with(Key key) {
        if (latest == null || key != latest.last) {
            latest = longer.computeIfAbsent(key, added -> new Keys(this, added));
        }
        return latest;
    }

    List<Key> toList() {
        List<Key> keys = new ArrayList<>();
        for (Keys rest = this; rest != null && rest.last != null; rest = rest.before) {
            keys.add(rest.last);
        }
        Collections.reverse(keys);
        return keys;
    }
}
