package io.tickgrep.write.report;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import org.apache.commons.io.IOUtils;

/** The files that are joined to make the page: its own, and uPlot's from the webjar. */
final class Assets {
    private static final String OWN_FOLDER = "io/tickgrep/write/report/";
    /** They share one scope. Only the last does any work when it is loaded. */
    private static final List<String> SCRIPTS = List.of(
            "helpers.js",
            "scrolling.js",
            "address.js",
            "clock.js",
            "ticks.js",
            "time-axis.js",
            "zoom.js",
            "touch.js",
            "labels.js",
            "candles.js",
            "indicators.js",
            "match.js",
            "series.js",
            "shapes.js",
            "marks.js",
            "plot-options.js",
            "readout.js",
            "chart.js",
            "match-facts.js",
            "cards.js",
            "sorting.js",
            "match-table.js",
            "symbol-list.js",
            "gallery.js",
            "path-chart.js",
            "likeness.js",
            "edges.js",
            "statistics.js",
            "about-run.js",
            "main.js");

    private static final List<String> STYLES = List.of(
            "theme.css", "page.css", "chart.css", "match-table.css", "gallery.css", "statistics.css", "likeness.css");

    private Assets() {}

    static String template() throws IOException {
        return read(OWN_FOLDER + "page.html");
    }

    static String script() throws IOException {
        return "/*\n" + readUplot("LICENSE") + "\n*/\n" + readUplot("dist/uPlot.iife.min.js") + join(SCRIPTS);
    }

    static String style() throws IOException {
        return readUplot("dist/uPlot.min.css") + join(STYLES);
    }

    private static String join(List<String> names) throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String name : names) {
            joined.append('\n').append(read(OWN_FOLDER + name));
        }
        return joined.toString();
    }

    private static String readUplot(String path) throws IOException {
        Properties webjar = new Properties();
        webjar.load(new StringReader(read("META-INF/maven/org.webjars.npm/uplot/pom.properties")));
        return read("META-INF/resources/webjars/uplot/" + webjar.getProperty("version") + "/" + path);
    }

    /** A browser drops the carriage returns of a Windows checkout before it checks a script's hash. */
    private static String read(String path) throws IOException {
        return IOUtils.resourceToString(path, StandardCharsets.UTF_8, Assets.class.getClassLoader())
                .replace("\r\n", "\n");
    }
}
