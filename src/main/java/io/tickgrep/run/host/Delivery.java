package io.tickgrep.run.host;

import io.tickgrep.fault.Cancellation;
import io.tickgrep.run.search.Finder;
import io.tickgrep.run.search.Notes;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.Progress;
import io.tickgrep.wire.Block;
import io.tickgrep.write.alert.ScanAlerts;
import io.tickgrep.write.format.OpenStream;
import io.tickgrep.write.format.ParquetWriter;
import io.tickgrep.write.format.PendingFile;
import io.tickgrep.write.format.ResultWriter;
import io.tickgrep.write.report.ReportPage;
import io.tickgrep.write.report.RunFacts;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes out the sorted results of a job on files. Files are opened at once, so that a bad path fails before the work. */
final class Delivery implements Closeable {
    private final Request request;
    private final PendingFile output;
    private final @Nullable PendingFile report;
    private final ResultWriter writer;
    private final @Nullable ScanAlerts alerts;
    private final AtomicLong rowsWritten = new AtomicLong();
    private volatile long rowsDue;
    private Notes notes = new Notes();
    private String lastPlace = "";
    private String lastPlaceWritten = "";

    Delivery(Request request, OutputStream standardOutput) throws IOException {
        this.request = request;
        output = request.output() == null
                ? new OpenStream(standardOutput)
                : request.output().create();
        try {
            report = request.report() == null ? null : request.report().create();
        } catch (RuntimeException refusal) {
            output.close();
            throw refusal;
        }
        writer = request.format().open(output.stream(), request.search().columns(), request.zone());
        if (writer instanceof ParquetWriter parquet) {
            parquet.expect(request.search().finder().typedColumns());
        }
        alerts = request.alerts() == null
                ? null
                : new ScanAlerts(request.alerts(), request.search().columns());
    }

    /** After a task has failed the blocks come again from the first. Notes may differ then, but rows do not. */
    void accept(Block block) throws IOException {
        Cancellation.check();
        String place = block.place();
        if (place.compareTo(lastPlace) <= 0) {
            notes = new Notes();
        }
        lastPlace = place;
        if (Notes.isNote(block)) {
            notes.add(block);
        } else if (place.compareTo(lastPlaceWritten) > 0) {
            lastPlaceWritten = place;
            rowsDue = request.search().resultRows(notes.totals());
            writer.write(block);
            if (alerts != null) {
                alerts.add(block);
            }
            rowsWritten.addAndGet(block.rows());
        }
    }

    /** May be called from any thread. The total is 0 until the first rows have come. */
    Progress progress() {
        return new Progress(Progress.Phase.WRITING, rowsWritten.get(), rowsDue);
    }

    /** Publishes the files, and returns the summary's lines. */
    List<String> finish() throws IOException {
        Totals totals = notes.totals();
        Totals.Found found = totals.found();
        if (found.rows() != totals.read().rows() || request.search().resultRows(totals) != rowsWritten.get()) {
            throw new IllegalStateException("rows were lost or doubled: read "
                    + totals.read().rows() + ", " + found + ", wrote " + rowsWritten);
        }
        writer.finish();
        Cancellation.check();
        List<String> summary = new ArrayList<>(request.search().describe(totals));
        summary.addAll(summary.size() - 1, writer.describe());
        if (report != null) {
            ReportPage.write(report.stream(), facts(totals, summary), totals.statistics(), totals.charts());
            report.publish();
        }
        output.publish();
        return summary;
    }

    /** After {@link #finish}. Returns the summary with a line about them, before the counts. */
    List<String> sendAlerts(List<String> summary, Consumer<String> notices) {
        List<String> lines = new ArrayList<>(summary);
        if (alerts != null) {
            lines.add(lines.size() - 1, alerts.send(notices));
        }
        return lines;
    }

    private RunFacts facts(Totals totals, List<String> summary) {
        Finder search = request.search().finder();
        return new RunFacts(
                search.title(),
                request.command(),
                search.query().orElse(null),
                summary,
                search.reportLayout(),
                totals.found().tables(),
                totals.found().matches(),
                request.zone());
    }

    @Override
    public void close() throws IOException {
        try {
            output.close();
        } finally {
            if (report != null) {
                report.close();
            }
        }
    }
}
