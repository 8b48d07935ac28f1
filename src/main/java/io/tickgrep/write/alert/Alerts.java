package io.tickgrep.write.alert;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's alerts go, and what they say.
 *
 * @param message null for each result's line of JSON
 * @param most how many results may come together before they are a flood
 */
public record Alerts(Webhook webhook, @Nullable Template message, long most) implements Serializable {
    /** Refuses a message that names any other column. An empty input has no columns to check the names against. */
    public Alerts about(List<String> columns) {
        return message == null || columns.isEmpty() ? this : new Alerts(webhook, message.about(columns), most);
    }

    String body(Alert alert) {
        return message == null ? alert.line() : message.fill(alert.line());
    }

    String contentType() {
        return message == null || message.isJson() ? "application/json" : "text/plain; charset=utf-8";
    }
}
