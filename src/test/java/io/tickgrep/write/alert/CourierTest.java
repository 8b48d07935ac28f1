package io.tickgrep.write.alert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourierTest {
    private static final Alert ALERT = new Alert("id-1", "{\"symbol\":\"Ä\"}");

    private final List<String> notices = new ArrayList<>();
    private Receiver receiver;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver();
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private Courier courier(String url) {
        Poster poster = new Poster(new Alerts(Webhook.of(url), null, 100), Duration.ofSeconds(3));
        return new Courier(poster, Duration.ofMillis(1), notices::add);
    }

    private void sendAtTheEnd(String url) throws InterruptedException {
        Courier courier = courier(url);
        courier.endRun();
        courier.send(ALERT);
    }

    @Test
    void aRunThatGoesOnTriesUntilTheAlertIsTaken() throws Exception {
        List.of(500, 429, Receiver.SILENCE, 408, 502, 503, 504, 503).forEach(receiver::answerOnce);

        courier(receiver.url()).send(ALERT);

        assertThat(receiver.taken()).containsExactly(ALERT.line());
        assertThat(receiver.posts()).hasSize(9).allMatch(post -> post.id().equals("id-1"));
        assertThat(notices).singleElement().asString().contains("answered 500").doesNotContain(Receiver.SECRET);
    }

    @Test
    void waitsAsLongAsItIsAsked() throws Exception {
        Instant date = Instant.now().plusSeconds(3).truncatedTo(ChronoUnit.SECONDS);
        receiver.answerOnce(
                        503, "Retry-After", DateTimeFormatter.RFC_1123_DATE_TIME.format(date.atOffset(ZoneOffset.UTC)))
                .answerOnce(429, "Retry-After", "1")
                .answerOnce(429, "Retry-After", "soon");

        sendAtTheEnd(receiver.url());

        List<Receiver.Post> posts = receiver.posts();
        assertThat(posts.get(1).time()).isAfterOrEqualTo(date);
        assertThat(posts.get(2).time()).isAfterOrEqualTo(posts.get(1).time().plusSeconds(1));
        assertThat(receiver.taken()).hasSize(1);
    }

    @Test
    void aRunThatHasEndedGivesUp() {
        receiver.answerOnce(429, "Retry-After", "7200").answerAlways(503);

        assertThatThrownBy(() -> sendAtTheEnd(receiver.url())).hasMessageContainingAll("429", "a wait of 2 hours");
        assertThatThrownBy(() -> sendAtTheEnd(receiver.url())).hasMessageContainingAll("503", "tried 7 times");
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 401, 404, 410})
    void anyOtherAnswerIsRefusedWithoutTheUrl(int status) {
        receiver.answerOnce(status);

        assertThatThrownBy(() -> courier(receiver.url() + "?key=a%20b").send(ALERT))
                .isInstanceOf(Refusal.class)
                .hasNoCause()
                .hasMessageContaining("answered " + status + " (Cannot POST /.../...?...=...)");
        assertThat(receiver.posts()).hasSize(1);
    }

    @Test
    void aRedirectIsNotFollowed() {
        receiver.answerOnce(307, "Location", receiver.url() + "/moved");

        assertThatThrownBy(() -> sendAtTheEnd(receiver.url())).hasMessageContaining("307, a redirect");
        assertThat(receiver.posts()).hasSize(1);
    }

    @Test
    void aUserAndPasswordAreSentAsBasicAuthentication() throws Exception {
        sendAtTheEnd(receiver.url().replace("//", "//me:p%40ss@"));

        assertThat(receiver.posts().get(0).headers().getFirst("Authorization")).isEqualTo("Basic bWU6cEBzcw==");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileMayBeSavedAsWindowsDoes(String encoding, @TempDir Path folder) throws Exception {
        Path file = Files.write(folder.resolve("url.txt"), ("\uFEFF" + receiver.url() + " \r\n").getBytes(encoding));

        sendAtTheEnd("@" + file);

        assertThat(receiver.taken()).hasSize(1);
    }
}
