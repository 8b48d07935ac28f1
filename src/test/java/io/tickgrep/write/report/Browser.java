package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;

/** One tab, used as a person would: with a mouse, keys and fingers. */
final class Browser {
    static final String TAB = "\uE004";
    static final String ENTER = "\uE006";
    static final String END = "\uE010";
    static final String HOME = "\uE011";
    static final String LEFT = "\uE012";
    static final String DOWN = "\uE015";

    private static final Map<String, Object> PRESS = Map.of("type", "pointerDown", "button", 0);
    private static final Map<String, Object> RELEASE = Map.of("type", "pointerUp", "button", 0);

    final Remote remote;

    private final String context;

    Browser(Engine engine) throws Exception {
        remote = new Remote(engine);
        context = remote.send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asText();
    }

    void resize(int width, int height) {
        remote.send(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", width, "height", height)));
    }

    void open(Path page) {
        remote.send(
                "browsingContext.navigate",
                Map.of("context", context, "url", page.toUri().toString(), "wait", "complete"));
        awaitPage("location.pathname.endsWith('" + page.getFileName() + "')");
        awaitDrawing();
    }

    void reload() {
        awaitAddress();
        run("window.isStale = true", "");
        remote.send("browsingContext.reload", Map.of("context", context, "wait", "complete"));
        awaitPage("!window.isStale");
        awaitDrawing();
    }

    void back() {
        traverse(-1);
    }

    void forward() {
        traverse(1);
    }

    /** The page notes its place a little after a change. */
    private void awaitAddress() {
        run("new Promise((done) => setTimeout(done, 200))", "");
    }

    private void traverse(int steps) {
        awaitAddress();
        String left = run("location.href", "").asText();
        remote.send("browsingContext.traverseHistory", Map.of("context", context, "delta", steps));
        awaitPage("location.href !== '" + left + "'");
        awaitAddress();
        awaitDrawing();
    }

    /** A browser may answer before it has changed pages, and a script that runs meanwhile is lost. */
    private void awaitPage(String condition) {
        for (int tries = 0; !hasLoaded(condition); tries++) {
            assertThat(tries).as("looks for a page where %s", condition).isLessThan(600);
            ThreadUtils.sleepQuietly(Duration.ofMillis(50));
        }
    }

    private boolean hasLoaded(String condition) {
        try {
            return run(condition + " && document.readyState === 'complete'", "").asBoolean();
        } catch (AssertionError betweenPages) {
            return false;
        }
    }

    /** The value of a script expression, in which {@code given} is the argument and {@code all} what it selects. */
    JsonNode run(String expression, String argument) {
        String function = "async (given) => { const all = given ? [...document.querySelectorAll(given)] : [];"
                + " return JSON.stringify(await (" + expression + ") ?? null); }";
        JsonNode reply = remote.send(
                "script.callFunction",
                Map.of(
                        "functionDeclaration",
                        function,
                        "arguments",
                        List.of(Map.of("type", "string", "value", argument)),
                        "target",
                        Map.of("context", context),
                        "awaitPromise",
                        true));
        try {
            return Remote.JSON.readTree(reply.at("/result/value").asText());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Where the visible elements are on the screen. */
    List<Rectangle> boxes(String selector) {
        return items(run(
                        "all.filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect())",
                        selector))
                .stream()
                .map(box -> new Rectangle(
                        box.get("x").asInt(),
                        box.get("y").asInt(),
                        box.get("width").asInt(),
                        box.get("height").asInt()))
                .toList();
    }

    /** What the visible elements say. */
    List<String> texts(String selector) {
        return strings(run(
                "all.filter((each) => each.checkVisibility()).map((each) => each.innerText ?? each.textContent)",
                selector));
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /** Scrolls an element into view, and returns its middle. */
    Point middle(String selector) {
        JsonNode box = run("(all[0].scrollIntoView({block: 'nearest'}), all[0].getBoundingClientRect())", selector);
        return new Point((int) (box.get("x").asDouble() + box.get("width").asDouble() / 2), (int)
                (box.get("y").asDouble() + box.get("height").asDouble() / 2));
    }

    void click(String selector) {
        perform(pointer("mouse", "mouse", List.of(moveTo(middle(selector), 0), PRESS, RELEASE)));
    }

    void doubleClick(String selector) {
        perform(pointer("mouse", "mouse", List.of(moveTo(middle(selector), 0), PRESS, RELEASE, PRESS, RELEASE)));
    }

    /** Places are pixels right of the element's middle. */
    void drag(String selector, int from, int to) {
        perform(pointer("mouse", "mouse", stroke(middle(selector), from, to)));
    }

    /** The places are the start and the end of each finger's stroke. */
    void touch(String selector, int... places) {
        Point middle = middle(selector);
        perform(IntStream.range(0, places.length / 2)
                .mapToObj(finger ->
                        pointer("finger" + finger, "touch", stroke(middle, places[2 * finger], places[2 * finger + 1])))
                .toArray());
    }

    /** The place is so many pixels right of the element's middle. */
    void tap(String selector, int place) {
        perform(pointer("finger0", "touch", List.of(moveTo(middle(selector), place), PRESS, RELEASE)));
    }

    void wheel(String selector, int pixels) {
        Point middle = middle(selector);
        Map<String, Object> scroll =
                Map.of("type", "scroll", "x", middle.x, "y", middle.y, "deltaX", 0, "deltaY", pixels);
        perform(Map.of("type", "wheel", "id", "wheel", "actions", List.of(scroll)));
    }

    /** Types into whatever has the focus. */
    void type(String keys) {
        List<Object> actions = new ArrayList<>();
        for (String key : keys.split("")) {
            actions.addAll(List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key)));
        }
        perform(Map.of("type", "key", "id", "keys", "actions", actions));
    }

    void press(String selector, String keys) {
        run("all[0].focus()", selector);
        type(keys);
    }

    /** How many pixels of a canvas have one of the theme's colours, or nearly. */
    long pixelsOf(String colour, String canvas) {
        return pixelsOf(colour, canvas, new Rectangle(boxes(canvas).get(0).getSize()));
    }

    long pixelsOf(String colour, String canvas, Rectangle part) {
        return run("""
                (() => {
                  const hex = getComputedStyle(document.body).getPropertyValue("--%s").trim();
                  const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
                  const copy = new OffscreenCanvas(all[0].width, all[0].height).getContext("2d");
                  copy.drawImage(all[0], 0, 0);
                  const { data } = copy.getImageData(%d, %d, %d, %d);
                  let count = 0;
                  for (let at = 0; at < data.length; at += 4) {
                    count += data[at + 3] > 128 && wanted.every((part, index) => Math.abs(data[at + index] - part) < 3);
                  }
                  return count;
                })()""".formatted(colour, part.x, part.y, part.width, part.height), canvas)
                .asLong();
    }

    long pixelsOf(String colour) {
        return pixelsOf(colour, "#chart canvas");
    }

    /** Each text that the chart paints when a key is typed: its {@code text}, and whether it is {@code clipped}. */
    List<JsonNode> paintedAfter(String key) {
        run("""
                (() => {
                  const pen = all[0].getContext("2d");
                  window.painted = [];
                  pen.fillText = (text, x, y) => {
                    const size = pen.measureText(text);
                    const clipped = y < size.actualBoundingBoxAscent || x < size.actualBoundingBoxLeft
                        || x + size.actualBoundingBoxRight > all[0].width;
                    painted.push({ text, clipped });
                  };
                })()""", "#chart canvas");
        type(key);
        return items(run("painted", ""));
    }

    /** Only Chromium can change it while it runs. */
    void preferScheme(String scheme) {
        String session = remote.send("goog:cdp.getSession", Map.of("context", context))
                .get("session")
                .asText();
        Map<String, Object> media =
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme)));
        remote.send(
                "goog:cdp.sendCommand",
                Map.of("session", session, "method", "Emulation.setEmulatedMedia", "params", media));
        awaitDrawing();
    }

    private void awaitDrawing() {
        run("(async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); })()", "");
    }

    private void perform(Object... sources) {
        remote.send("input.performActions", Map.of("context", context, "actions", List.of(sources)));
        awaitDrawing();
    }

    private static Map<String, Object> pointer(String id, String kind, List<?> actions) {
        return Map.of("type", "pointer", "id", id, "parameters", Map.of("pointerType", kind), "actions", actions);
    }

    private static List<?> stroke(Point middle, int from, int to) {
        return List.of(moveTo(middle, from), PRESS, moveTo(middle, (from + to) / 2), moveTo(middle, to), RELEASE);
    }

    private static Map<String, Object> moveTo(Point point, int right) {
        return Map.of("type", "pointerMove", "x", point.x + right, "y", point.y);
    }

    private static List<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }

    private static List<String> strings(JsonNode array) {
        return items(array).stream().map(JsonNode::asText).toList();
    }
}
