package io.tickgrep.cli;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.MissingNode;

/** The REST API of a {@link ProcessCluster}. */
record RestApi(int port) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Returns the jar's id. */
    String upload(Path jar) throws Exception {
        String boundary = "the-jar-of-tickgrep-ends-here";
        BodyPublisher form = BodyPublishers.concat(
                BodyPublishers.ofString("--" + boundary
                        + "\r\nContent-Disposition: form-data; name=\"jarfile\"; filename=\"tickgrep.jar\"\r\n\r\n"),
                BodyPublishers.ofFile(jar),
                BodyPublishers.ofString("\r\n--" + boundary + "--\r\n"));
        JsonNode answer = post("/jars/upload", "multipart/form-data; boundary=" + boundary, form);
        return Path.of(answer.path("filename").asText()).getFileName().toString();
    }

    /** The answer has a {@code jobid} or {@code errors}. */
    JsonNode run(String jar, Object... arguments) throws Exception {
        String request = JSON.writeValueAsString(Map.of("programArgsList", Outcome.words(arguments)));
        return post("/jars/" + jar + "/run", "application/json", BodyPublishers.ofString(request));
    }

    /** What {@code flink cancel} sends. */
    void cancel(String job) throws Exception {
        send(request("/jobs/" + job).method("PATCH", BodyPublishers.noBody()).build());
    }

    void awaitFreeSlots() throws Exception {
        await("/overview", overview -> overview.path("slots-available").asInt() == 2);
    }

    String awaitRunningJob() throws Exception {
        return awaitItem("/jobs", "jobs", "status", "RUNNING").path("id").asText();
    }

    /** Waits until the job's step of that name runs, and returns the name of a TaskManager that runs it. */
    String awaitStep(String job, String step) throws Exception {
        String vertex =
                awaitItem("/jobs/" + job, "vertices", "name", step).path("id").asText();
        return awaitItem("/jobs/" + job + "/vertices/" + vertex, "subtasks", "status", "RUNNING")
                .path("taskmanager-id")
                .asText();
    }

    /** Returns the state in which the job ended. */
    String awaitEnd(String job) throws Exception {
        List<String> ends = List.of("FINISHED", "FAILED", "CANCELED");
        return await(
                        "/jobs/" + job + "/status",
                        any -> ends.contains(any.path("status").asText()))
                .path("status")
                .asText();
    }

    /** Waits until the job has failed at least once, and returns the stack trace of each time. */
    List<String> awaitFailures(String job) throws Exception {
        return await(
                        "/jobs/" + job + "/exceptions",
                        any -> !any.at("/exceptionHistory/entries").isEmpty())
                .at("/exceptionHistory/entries")
                .findValuesAsText("stacktrace");
    }

    JsonNode await(String path, Predicate<JsonNode> ready) throws Exception {
        return await(() -> get(path), ready);
    }

    static <T> T await(Callable<T> look, Predicate<T> ready) throws Exception {
        for (int attempt = 0; attempt < 4000; attempt++) {
            T seen = look.call();
            if (ready.test(seen)) {
                return seen;
            }
            Thread.sleep(75);
        }
        throw new AssertionError("gave up waiting, at " + look.call());
    }

    private JsonNode awaitItem(String path, String list, String field, String text) throws Exception {
        return await(() -> find(get(path).path(list), field, text), JsonNode::isObject);
    }

    private static JsonNode find(JsonNode list, String field, String text) {
        for (JsonNode item : list) {
            if (item.path(field).asText().contains(text)) {
                return item;
            }
        }
        return MissingNode.getInstance();
    }

    private JsonNode get(String path) throws InterruptedException {
        try {
            return send(request(path).build());
        } catch (IOException notYet) {
            return MissingNode.getInstance();
        }
    }

    private JsonNode post(String path, String type, BodyPublisher body) throws IOException, InterruptedException {
        return send(request(path).header("Content-Type", type).POST(body).build());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
    }

    private static JsonNode send(HttpRequest request) throws IOException, InterruptedException {
        return JSON.readTree(CLIENT.send(request, BodyHandlers.ofString()).body());
    }
}
