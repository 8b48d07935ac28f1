package io.tickgrep.run.host;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.flink.util.function.RunnableWithException;

/** Ends this process's writing to topics between two writes, so that the summary at Ctrl-C counts all of them. */
public final class WriteGate {
    private static final ReadWriteLock LOCK = new ReentrantReadWriteLock(true);

    private WriteGate() {}

    /** Once the gate is shut, this waits until its task is cancelled. */
    public static void pass(RunnableWithException write) throws Exception {
        LOCK.readLock().lockInterruptibly();
        try {
            write.run();
        } finally {
            LOCK.readLock().unlock();
        }
    }

    /** For good. A write that outlasts the wait is not counted. */
    static void shut(int seconds) {
        try {
            LOCK.writeLock().tryLock(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}
