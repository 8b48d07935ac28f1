package io.tickgrep.write.report;

import io.tickgrep.study.Statistics;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes the report as one page that needs no network. Users' text is only ever in its JSON, never in its markup. */
public final class ReportPage {
    static final int LONGEST_FACT = 20_000;
    private static final Instant EARLIEST = Instant.EPOCH.plusNanos(Long.MIN_VALUE);
    private static final Instant LATEST = Instant.EPOCH.plusNanos(Long.MAX_VALUE);
    private static final String[] MARKERS = {"{{policy}}", "/*{{style}}*/", "{{data}}", "/*{{script}}*/"};

    private ReportPage() {}

    /** Leaves the stream open. */
    public static void write(OutputStream out, RunFacts facts, Statistics statistics, Charts charts)
            throws IOException {
        String style = Assets.style();
        String script = Assets.script();
        String policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src "
                + hash(style) + "; script-src " + hash(script);
        String[] parts = {policy, style, data(facts, statistics, charts), script};
        // One pass over the template, so that a marker in users' text is not filled in.
        out.write(StringUtils.replaceEach(Assets.template(), MARKERS, parts).getBytes(StandardCharsets.UTF_8));
    }

    private static String data(RunFacts facts, Statistics statistics, Charts charts) {
        List<String> columns = facts.layout().columns();
        Json json = new Json().open('{');
        json.field("title").text(facts.title());
        json.field("command").text(facts.command(), LONGEST_FACT);
        json.field("query").text(Objects.requireNonNullElse(facts.query(), ""), LONGEST_FACT);
        json.field("summary").text(String.join("\n", facts.summary()), LONGEST_FACT);
        json.field("columns").open('[');
        columns.stream().limit(ChartCollector.MOST_COLUMNS).forEach(json::text);
        json.close(']');
        json.field("columnCount").number(columns.size());
        json.field("symbolCount").number(facts.symbols());
        json.field("matchCount").number(facts.matches());
        json.field("chartNote").text(facts.layout().chartNote(), LONGEST_FACT);
        json.field("scan").flag(facts.layout().scan());
        writeZone(facts.zone(), json);
        ShownStatistics.write(statistics, json);
        json.field("indicators").open('[');
        charts.lines.forEach(
                line -> json.open('[').text(line.name()).flag(line.isPrice()).close(']'));
        json.close(']');
        new PageContents(charts).write(json);
        return new String(json.close('}').toBytes(), StandardCharsets.US_ASCII);
    }

    /** With each offset and the second from which it holds, as a browser may not know the zone, or have other rules. */
    private static void writeZone(@Nullable ZoneId zone, Json json) {
        json.field("zone").text(zone == null ? "UTC" : zone.getId());
        ZoneRules rules = Objects.requireNonNullElse(zone, ZoneOffset.UTC).getRules();
        json.field("offsets").open('[');
        for (Instant from = EARLIEST; from.isBefore(LATEST); ) {
            json.open('[')
                    .number(from.getEpochSecond())
                    .number(rules.getOffset(from).getTotalSeconds())
                    .close(']');
            ZoneOffsetTransition next = rules.nextTransition(from);
            from = next == null ? LATEST : next.getInstant();
        }
        json.close(']');
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java has SHA-256", impossible);
        }
    }
}
