package io.tickgrep.write.report;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import org.apache.commons.io.FileUtils;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/** A browser's process, and a WebDriver BiDi session with it. Firefox speaks that itself, with no driver program. */
final class Remote implements WebSocket.Listener {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final int PATIENCE_SECONDS = 120;

    /** What pages wrote to the console, their errors included. */
    final List<String> console = new CopyOnWriteArrayList<>();

    private final Path profile = Files.createTempDirectory("tickgrep-browser");
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final StringBuilder message = new StringBuilder();
    private final Process process;
    private final WebSocket socket;
    private int commands;

    Remote(Engine engine) throws Exception {
        Path log = profile.resolve("output.log");
        ProcessBuilder builder = new ProcessBuilder(engine.command(profile))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // Far from UTC, so that a time shifted by the browser's zone shows.
        builder.environment().putAll(Map.of("TZ", "Asia/Tokyo", "HOME", profile.toString()));
        process = builder.start();
        try {
            URI address = URI.create("ws://127.0.0.1:" + awaitPort(engine, log) + "/session");
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(address, this)
                    .get();
            send("session.new", Map.of("capabilities", Map.of("alwaysMatch", engine.capabilities(profile))));
            send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
        } catch (Exception | AssertionError failure) {
            close();
            throw failure;
        }
    }

    private String awaitPort(Engine engine, Path log) throws IOException, InterruptedException {
        for (int tries = 0; tries < 10 * PATIENCE_SECONDS && process.isAlive(); tries++) {
            Matcher ready = engine.ready.matcher(Files.readString(log));
            if (ready.find()) {
                return ready.group(1);
            }
            Thread.sleep(100);
        }
        throw new AssertionError(engine + " did not start: " + Files.readString(log));
    }

    /** Returns the command's result. */
    JsonNode send(String method, Map<String, ?> parameters) {
        try {
            socket.sendText(
                            JSON.writeValueAsString(Map.of("id", ++commands, "method", method, "params", parameters)),
                            true)
                    .join();
            while (true) {
                String text = messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
                JsonNode reply = JSON.readTree(text == null ? "{\"error\": \"no reply\"}" : text);
                if (reply.path("id").asInt(commands) != commands) {
                    // This answers a command that has already timed out.
                    continue;
                }
                if (reply.has("error") || reply.at("/result/exceptionDetails").isObject()) {
                    throw new AssertionError(method + " " + parameters + ": " + reply);
                } else if (reply.has("result")) {
                    return reply.get("result");
                }
                console.add(reply.path("params").toString());
            }
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(method, failure);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket source, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            messages.add(message.toString());
            message.setLength(0);
        }
        source.request(1);
        return null;
    }

    void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(profile.toFile());
    }
}
