package io.tickgrep.run.alert;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.write.alert.Alert;
import io.tickgrep.write.alert.Courier;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/** The alerts that the webhook has not yet taken. They are sent in order, on a thread of its own. */
final class Outbox implements Stored, AutoCloseable {
    /** Every checkpoint holds them all. */
    private static final int MOST_WAITING = 10_000;

    private final Courier courier;
    private final Queue<Alert> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final AtomicLong sent = new AtomicLong();

    /** After a failure, no later alert is sent. */
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    /** A run that stopped with too many must be able to resume. */
    private int restored;

    Outbox(Courier courier) {
        this.courier = courier;
    }

    void addAll(List<Alert> alerts) {
        if (waiting.size() - restored > MOST_WAITING) {
            throw new Refusal("the webhook is " + Counts.of(waiting.size(), "alert")
                    + " behind. Narrow the search, or write the results to a file or a topic with --output.");
        }
        for (Alert alert : alerts) {
            waiting.add(alert);
            last = last.thenRunAsync(() -> send(alert), thread);
        }
    }

    private void send(Alert alert) {
        try {
            courier.send(alert);
        } catch (InterruptedException closed) {
            throw Cancellation.interrupted();
        }
        waiting.remove();
        sent.incrementAndGet();
    }

    /** Whether every alert has been taken. If one was refused, this throws. */
    boolean isDone() {
        try {
            boolean isDone = last.isDone();
            last.getNow(null);
            return isDone;
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Refusal refusal
                    ? new Refusal(
                            refusal.getMessage() + " That leaves " + Counts.of(waiting.size(), "alert") + " unsent.")
                    : failure;
        }
    }

    /** Since this was made. */
    long sent() {
        return sent.get();
    }

    @Override
    public void write(StateWriter out) {
        out.list(List.copyOf(waiting), alert -> {
            out.text(alert.id());
            out.text(alert.line());
        });
    }

    @Override
    public void read(StateReader in) {
        addAll(in.list(() -> new Alert(in.text(), in.text())));
        restored = waiting.size();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
