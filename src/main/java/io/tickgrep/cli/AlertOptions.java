package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.write.alert.Alerts;
import io.tickgrep.write.alert.Template;
import io.tickgrep.write.alert.Webhook;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that post results to a webhook. */
final class AlertOptions {
    private static final String WEBHOOK = "--webhook";
    static final List<String> NAMES = List.of(WEBHOOK, "--message", "--max-alerts");

    private static final long MOST_BY_DEFAULT = 100;

    @Option(
            names = WEBHOOK,
            paramLabel = "URL|@FILE",
            description = "Also post each result to this URL, or to the one in a file.")
    private @Nullable String webhook;

    @Option(
            names = "--message",
            paramLabel = "TEMPLATE",
            description = "What to post, as text or JSON: \"{symbol} at {end_price}\". Default: the result as JSON.")
    private @Nullable String message;

    @Option(
            names = "--max-alerts",
            paramLabel = "N",
            description = "More results than this at once are a flood, and are not all posted (default 100).")
    private @Nullable Long most;

    boolean hasWebhook() {
        return webhook != null;
    }

    /** Null with no webhook. It is called once, as the URL's file may be a pipe. */
    @Nullable
    Alerts parse(boolean hasLimit) {
        if (webhook == null && (message != null || most != null)) {
            throw new BadUsage((message != null ? "--message" : "--max-alerts") + " is for alerts. Add --webhook URL.");
        }
        if (most != null && most < 1) {
            throw new BadUsage("--max-alerts takes a number of results, such as 500.");
        }
        return webhook == null
                ? null
                : new Alerts(
                        Webhook.of(webhook),
                        message == null ? null : Template.parse(message),
                        Objects.requireNonNullElse(most, hasLimit ? Long.MAX_VALUE : MOST_BY_DEFAULT));
    }

    /** Refuses a wrong column at once, where the search would be known only with a feed's first lines. */
    void requireAmong(List<String> columns) {
        if (message != null) {
            Template.parse(message).about(columns);
        }
    }

    /** A command line as others may see it. */
    static List<String> withoutUrl(String... words) {
        List<String> shown = new ArrayList<>();
        for (String word : words) {
            boolean isUrl = !shown.isEmpty() && shown.get(shown.size() - 1).equals(WEBHOOK);
            shown.add(isUrl ? Webhook.HIDDEN : word.startsWith(WEBHOOK + "=") ? WEBHOOK + "=" + Webhook.HIDDEN : word);
        }
        return shown;
    }

    /** For a command line that could not be parsed, in which any URL may have been meant as the webhook. */
    static String withoutUrls(String mistake) {
        return mistake.replaceAll("(?i)https?://[^\\s']*", Webhook.HIDDEN);
    }
}
