package io.tickgrep.run.live;

import io.tickgrep.fault.Outage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.system.Shutdown;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pipe or a growing file on a thread of its own, and hands over whole lines as soon as they are there.
 * Only a line of several megabytes comes in parts.
 */
final class Tail implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 16;
    private static final int LONGEST_LINE_BYTES = 1 << 22;
    private static final int MOST_CHUNKS = 16;
    private static final int MILLISECONDS_FOR_A_SIGNAL = 100;
    private static final byte[] NOTHING = {};

    private final String name;
    private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(MOST_CHUNKS);
    private final Queue<byte[]> takenBack = new ConcurrentLinkedQueue<>();
    private final Thread thread;
    private volatile CompletableFuture<Void> waiter = new CompletableFuture<>();
    private volatile boolean hasEnded;
    private volatile @Nullable Refusal failure;

    /** Opening a named pipe waits for its writer, so that is done on the thread too. */
    Tail(String name, IOSupplier<InputStream> opener) {
        this.name = SafeText.escape(name);
        thread = new Thread(() -> run(opener), "follow");
        thread.setDaemon(true);
        thread.start();
    }

    private void run(IOSupplier<InputStream> opener) {
        try (InputStream bytes = opener.get()) {
            copy(bytes);
            // Ctrl-C ends a pipe's writer too. That is no end of the data, at which open bars would count as whole.
            Thread.sleep(MILLISECONDS_FOR_A_SIGNAL);
            if (Shutdown.hasBegun()) {
                return;
            }
        } catch (IOException unreadable) {
            failure = new Outage(name + " cannot be read: " + SafeText.escape(unreadable.toString()), unreadable);
        } catch (Refusal refusal) {
            failure = refusal;
        } catch (InterruptedException closed) {
            return;
        }
        hasEnded = true;
        waiter.complete(null);
    }

    private void copy(InputStream bytes) throws IOException, InterruptedException {
        byte[] buffer = new byte[CHUNK_BYTES];
        int filled = 0;
        for (int count = 0; count >= 0; count = bytes.read(buffer, filled, buffer.length - filled)) {
            filled += count;
            int whole = count == 0 ? 0 : ArrayUtils.lastIndexOf(buffer, (byte) '\n', filled - 1) + 1;
            if (whole > 0) {
                put(Arrays.copyOf(buffer, whole));
                filled -= whole;
                System.arraycopy(buffer, whole, buffer, 0, filled);
            } else if (filled == LONGEST_LINE_BYTES) {
                // The reader refuses this much of a line, or passes over it.
                put(buffer.clone());
                filled = 0;
            } else if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * filled);
            }
        }
        if (filled > 0) {
            put(Arrays.copyOf(buffer, filled));
        }
    }

    private void put(byte[] chunk) throws InterruptedException {
        chunks.put(chunk);
        waiter.complete(null);
    }

    /** The next lines: none if none came in time, and null at the end. */
    byte @Nullable [] next(Duration wait) throws InterruptedException {
        if (!takenBack.isEmpty()) {
            return takenBack.remove();
        }
        boolean isLast = hasEnded;
        byte[] chunk = isLast ? chunks.poll() : chunks.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
        if (chunk != null || !isLast) {
            return chunk == null ? NOTHING : chunk;
        }
        Refusal cause = failure;
        if (cause != null) {
            throw cause;
        }
        return null;
    }

    /** Completes when {@link #next} has something to say. */
    CompletableFuture<Void> whenReady() {
        CompletableFuture<Void> ready = new CompletableFuture<>();
        waiter = ready;
        if (hasEnded || !chunks.isEmpty() || !takenBack.isEmpty()) {
            ready.complete(null);
        }
        return ready;
    }

    /** Hands these over again, before all else. */
    void takeBack(List<byte[]> sampled) {
        takenBack.addAll(sampled);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
