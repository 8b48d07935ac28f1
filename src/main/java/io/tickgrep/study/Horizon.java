package io.tickgrep.study;

import io.tickgrep.fault.Counts;
import java.io.Serializable;

/**
 * How far ahead a return looks.
 *
 * @param label as results name it, such as {@code 20} or {@code 30m}
 * @param length in nanoseconds if timed, and otherwise in ticks
 */
public record Horizon(String label, long length, boolean timed) implements Serializable {
    public static Horizon ofTicks(long ticks) {
        return new Horizon(Long.toString(ticks), ticks, false);
    }

    /** For a sentence: "20 ticks" or "30m". */
    public String describe() {
        return timed ? label : Counts.of(length, "tick");
    }
}
