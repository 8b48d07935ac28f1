package io.tickgrep.cli;

import io.tickgrep.run.source.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** One line on the terminal with a long run's phase, rate and time left. It is gone when the run ends. */
final class ProgressBar implements AutoCloseable {
    /** A short run ends before the bar shows. */
    private static final Duration QUIET = Duration.ofMillis(2500);

    private static final Duration FRAME = Duration.ofMillis(300);
    private static final int WIDTH = 24;
    private static final String CLEAR_LINE = "\r\033[K";

    private final PrintStream screen;
    private final Callable<Progress> source;
    private final Thread painter = new Thread(this::paint, "progress bar");
    private @Nullable Progress first;
    private long firstSeenAt;
    private boolean shown;
    private boolean closed;

    ProgressBar(PrintStream screen, Callable<Progress> source) {
        this.screen = screen;
        this.source = source;
    }

    void start() {
        painter.setDaemon(true);
        painter.start();
    }

    /** The rate is that since the phase was first seen, so many seconds ago. */
    static String line(Progress first, Progress now, double seconds) {
        double share = now.total() == 0 ? 0 : Math.min(1, (double) now.done() / now.total());
        int filled = (int) (share * WIDTH);
        String bar = String.format(
                Locale.ROOT,
                "%-8s [%s%s] %3d%%",
                now.phase().name().toLowerCase(Locale.ROOT),
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (100 * share));
        if (now.done() <= first.done()) {
            return bar;
        }
        double rate = (now.done() - first.done()) / seconds;
        long left = (long) Math.ceil(Math.max(0, now.total() - now.done()) / rate);
        String unit = now.phase() == Progress.Phase.READING ? "MB" : "M rows";
        return String.format(Locale.ROOT, "%s  %.2f %s/s  %d:%02d left", bar, rate / 1e6, unit, left / 60, left % 60);
    }

    private void paint() {
        try {
            Thread.sleep(QUIET.toMillis());
            while (show(source.call())) {
                Thread.sleep(FRAME.toMillis());
            }
        } catch (Exception ended) {
            // The job has ended or failed, and says so itself.
            close();
        }
    }

    private synchronized boolean show(Progress now) {
        if (closed) {
            return false;
        }
        if (first == null || first.phase() != now.phase() || first.done() == 0) {
            first = now;
            firstSeenAt = System.nanoTime();
        }
        screen.print(CLEAR_LINE + line(first, now, (System.nanoTime() - firstSeenAt) / 1e9));
        shown = true;
        return true;
    }

    @Override
    public synchronized void close() {
        if (shown && !closed) {
            screen.print(CLEAR_LINE);
        }
        closed = true;
    }
}
