package io.tickgrep.write.alert;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Posts an alert once, and judges the answer. */
final class Poster {
    private static final String ID_HEADER = "Idempotency-Key";
    private static final int REQUEST_TIMEOUT = 408;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int MOST_BYTES_KEPT = 16_384;
    private static final int MOST_CHARACTERS_SHOWN = 200;

    /** Over plain HTTP, the default would ask each server to upgrade to version 2, which some refuse. */
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    private final Alerts alerts;
    private final Duration timeout;

    /**
     * A failure that may pass.
     *
     * @param cause what the webhook did, as in "answered 503"
     * @param pause how long it asked to be left alone
     */
    record Setback(String cause, Duration pause) {}

    Poster(Alerts alerts, Duration timeout) {
        this.alerts = alerts;
        this.timeout = timeout;
    }

    /** Nothing if the alert was taken. A failure that will not pass is refused. */
    Optional<Setback> post(Alert alert) throws InterruptedException {
        HttpRequest request = alerts.webhook()
                .request()
                .header("Content-Type", alerts.contentType())
                .header("User-Agent", "tickgrep")
                .header(ID_HEADER, alert.id())
                .POST(HttpRequest.BodyPublishers.ofString(alerts.body(alert)))
                .build();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        // A request's own timeout would not cover the body of the answer.
        Future<HttpResponse<Void>> answer = client.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part ->
                        part.filter(any -> body.size() < MOST_BYTES_KEPT).ifPresent(body::writeBytes)));
        try {
            return judge(answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS), body.toString(StandardCharsets.UTF_8));
        } catch (TimeoutException silence) {
            return Optional.of(new Setback("did not answer in " + timeout.toSeconds() + " s", Duration.ZERO));
        } catch (ExecutionException failure) {
            return Optional.of(new Setback("could not be reached: " + explain(failure), Duration.ZERO));
        } finally {
            answer.cancel(true);
        }
    }

    private Optional<Setback> judge(HttpResponse<Void> answer, String body) {
        int status = answer.statusCode();
        int kind = status / 100;
        if (kind == 2) {
            return Optional.empty();
        }
        String cause = "answered " + status;
        if (kind == 3) {
            // Its body would name the new URL.
            throw new Refusal(
                    "the webhook " + cause + ", a redirect, which is not followed. Give --webhook the final URL.");
        }
        cause += body.isBlank() ? "" : " (" + shown(body) + ")";
        if (kind == 5 || status == TOO_MANY_REQUESTS || status == REQUEST_TIMEOUT) {
            return Optional.of(new Setback(
                    cause,
                    answer.headers()
                            .firstValue("Retry-After")
                            .map(Poster::pause)
                            .orElse(Duration.ZERO)));
        }
        throw new Refusal(
                "the webhook " + cause + ". Check the URL of --webhook, and that --message is what it takes.");
    }

    /** The header has seconds, or a date. */
    private static Duration pause(String retryAfter) {
        if (retryAfter.matches("\\d{1,9}(\\.\\d+)?")) {
            return Duration.ofMillis((long) Math.ceil(1000 * Double.parseDouble(retryAfter)));
        }
        try {
            return Duration.between(
                    Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(retryAfter, Instant::from));
        } catch (DateTimeParseException neither) {
            return Duration.ZERO;
        }
    }

    private String explain(ExecutionException failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        String words = shown(
                Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName()));
        if (ExceptionUtils.indexOfType(failure, CertificateException.class) >= 0) {
            throw new Refusal("the webhook's certificate is not trusted: " + words + ".");
        }
        if (root instanceof ProtocolException
                || String.valueOf(root.getMessage()).contains("plaintext connection")) {
            throw new Refusal(
                    "the webhook answers in another protocol. Check the http or https of its URL, and its port.");
        }
        if (root instanceof UnresolvedAddressException) {
            return "its host is unknown";
        }
        return failure.getCause() instanceof ConnectException ? "no connection could be made" : words;
    }

    private String shown(String words) {
        String hidden = alerts.webhook().hideIn(words);
        return SafeText.escape(StringUtils.abbreviate(StringUtils.normalizeSpace(hidden), MOST_CHARACTERS_SHOWN));
    }
}
