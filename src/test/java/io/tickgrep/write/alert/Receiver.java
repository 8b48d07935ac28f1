package io.tickgrep.write.alert;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A webhook on loopback. It gives the answers that it was told to, and then its usual one. */
public final class Receiver implements AutoCloseable {
    public static final String SECRET = "s3cr3t-t0ken";

    /** As a status: no answer at all. */
    static final int SILENCE = 0;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private volatile int usualStatus = 204;

    public record Post(String body, Headers headers, int status, Instant time) {
        public String id() {
            return headers.getFirst("Idempotency-Key");
        }
    }

    private record Answer(int status, List<String> header) {}

    public Receiver() throws IOException {
        server.createContext("/", this::take);
        server.start();
    }

    /** As many servers do, it repeats the path when it refuses. */
    private void take(HttpExchange exchange) throws IOException {
        Answer answer = Objects.requireNonNullElse(answers.poll(), new Answer(usualStatus, List.of()));
        String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
        posts.add(new Post(body, exchange.getRequestHeaders(), answer.status, Instant.now()));
        if (answer.status == SILENCE) {
            return;
        }
        try (exchange) {
            if (!answer.header.isEmpty()) {
                exchange.getResponseHeaders().add(answer.header.get(0), answer.header.get(1));
            }
            exchange.sendResponseHeaders(answer.status, answer.status < 300 ? -1 : 0);
            if (answer.status >= 300) {
                exchange.getResponseBody()
                        .write(("Cannot POST " + exchange.getRequestURI()).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hooks/" + SECRET;
    }

    public Receiver answerOnce(int status, String... headerAndValue) {
        answers.add(new Answer(status, List.of(headerAndValue)));
        return this;
    }

    public void answerAlways(int status) {
        usualStatus = status;
    }

    public List<Post> posts() {
        return List.copyOf(posts);
    }

    /** The bodies that it has accepted. */
    public List<String> taken() {
        return posts.stream()
                .filter(post -> post.status / 100 == 2)
                .map(Post::body)
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
