package io.tickgrep.run.host;

import java.io.File;
import java.io.PrintStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.apache.flink.util.function.RunnableWithException;
import org.apache.flink.util.function.ThrowingRunnable;

/**
 * Ends this process when a live run has used up the heap. A feed's state grows by small objects that are never let go,
 * so Flink has no memory left to fail the job with, nor Java to answer Ctrl-C.
 */
public final class HeapWatch {
    private static final int MILLISECONDS_BETWEEN_LOOKS = 200;

    /** A run is stuck when collections take this share of the time at several looks in a row, for some seconds. */
    private static final double STUCK_SHARE = 0.95;

    private static final int STUCK_LOOKS = 4;
    private static final long STUCK_NANOSECONDS = TimeUnit.SECONDS.toNanos(2);

    /** Small, as a large array can fail to fit in a heap that has room. */
    private static final int CHUNK_BYTES = 1 << 16;

    private static final int LEAST_FREE_CHUNKS = 16;
    private static final int RESERVE_CHUNKS = 32;

    /** Those named Cycles count the time that ZGC and Shenandoah work beside the run, without pausing it. */
    private final GarbageCollectorMXBean[] collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toArray(GarbageCollectorMXBean[]::new);

    private final byte[][] reserve = new byte[RESERVE_CHUNKS][CHUNK_BYTES];
    private final byte[][] probe = new byte[LEAST_FREE_CHUNKS][];
    private final byte[] message = ("tickgrep: "
                    + Failures.explain(new OutOfMemoryError()).getMessage() + System.lineSeparator())
            .getBytes(StandardCharsets.UTF_8);
    private final PrintStream messages;
    private volatile boolean isOver;

    /** Listed while there is room, as the job takes whatever is freed later. Deleting them needs no memory. */
    private volatile File[] temporaryFiles = {};

    private HeapWatch(PrintStream messages) {
        this.messages = messages;
    }

    /** Only for a process that is tickgrep's own. */
    public static void during(RunnableWithException run, PrintStream messages) throws Exception {
        HeapWatch watch = new HeapWatch(messages);
        // A thread for each, as a request for memory can wait through many collections.
        watch.endProcessAfter(watch::awaitEndlessCollecting);
        watch.endProcessAfter(watch::awaitLackOfRoom);
        try {
            run.run();
        } catch (OutOfMemoryError full) {
            watch.endProcess();
        } finally {
            watch.stop();
        }
    }

    private void endProcessAfter(ThrowingRunnable<InterruptedException> wait) {
        Runnable watching = () -> {
            try {
                wait.run();
                endProcess();
            } catch (OutOfMemoryError full) {
                endProcess();
            } catch (InterruptedException unwanted) {
                Thread.currentThread().interrupt();
            }
        };
        Thread watcher = new Thread(watching, "watch the heap");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** It asks for no memory. One pause, however long, is one look. */
    private void awaitEndlessCollecting() throws InterruptedException {
        int stuckLooks = 0;
        long stuckTime = 0;
        while (!isOver && (stuckLooks < STUCK_LOOKS || stuckTime < STUCK_NANOSECONDS)) {
            // In this order, a pause between the readings cannot count as work.
            long pausedBefore = nanosecondsPaused();
            long start = System.nanoTime();
            Thread.sleep(MILLISECONDS_BETWEEN_LOOKS);
            long time = System.nanoTime() - start;
            boolean isStuck = nanosecondsPaused() - pausedBefore >= STUCK_SHARE * time && isNearlyFull();
            stuckLooks = isStuck ? stuckLooks + 1 : 0;
            stuckTime = isStuck ? stuckTime + time : 0;
        }
    }

    /** Throws once a collection leaves next to no room. The job's threads may die of that, and then all is quiet. */
    private void awaitLackOfRoom() throws InterruptedException {
        for (long pausedBefore = 0; !isOver; Thread.sleep(MILLISECONDS_BETWEEN_LOOKS)) {
            if (nanosecondsPaused() > pausedBefore) {
                temporaryFiles = Scratch.everything();
                for (int chunk = 0; chunk < probe.length; chunk++) {
                    probe[chunk] = new byte[CHUNK_BYTES];
                }
                Arrays.fill(probe, null);
                pausedBefore = nanosecondsPaused();
            }
        }
    }

    /** On a busy machine, collections can be slow in a heap that has room. */
    private static boolean isNearlyFull() {
        Runtime java = Runtime.getRuntime();
        return java.totalMemory() - java.freeMemory() > java.maxMemory() / 5 * 4;
    }

    private long nanosecondsPaused() {
        long milliseconds = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            milliseconds += collector.getCollectionTime();
        }
        return TimeUnit.MILLISECONDS.toNanos(milliseconds);
    }

    /** Waits for an end that has begun, so that the message is given once. */
    private synchronized void stop() {
        isOver = true;
        Arrays.fill(reserve, null);
    }

    /** It runs no shutdown hook, as those would wait for Flink. Checkpoints outlast that as they do a kill. */
    private synchronized void endProcess() {
        if (isOver) {
            return;
        }
        try {
            messages.write(message, 0, message.length);
            if (!delete(temporaryFiles)) {
                // More have been made since they were listed.
                Arrays.fill(reserve, null);
                delete(Scratch.everything());
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Whether there were any, and all went. */
    private static boolean delete(File[] files) {
        boolean allWent = files.length > 0;
        for (File file : files) {
            allWent &= file.delete() || !file.exists();
        }
        return allWent;
    }
}
