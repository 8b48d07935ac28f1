package io.tickgrep.system;

import java.net.InetAddress;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Flink looks this machine's name up as it starts, whatever it binds to. On a laptop that can fail, or take seconds. */
public final class LocalHostName {
    private LocalHostName() {}

    /** While the work runs, {@link InetAddress#getLocalHost} gives the loopback address and asks nobody. */
    public static <T> T asLoopback(Callable<T> work) throws Exception {
        remember(InetAddress.getLoopbackAddress());
        try {
            return work.call();
        } finally {
            remember(null);
        }
    }

    private static void remember(@Nullable InetAddress address) {
        try {
            PrivateFields fields = new PrivateFields();
            Object answer = fields.blank(Class.forName("java.net.InetAddress$CachedLocalHost"));
            fields.set(answer, "addr", address);
            fields.set(answer, "expiryTime", System.nanoTime() + TimeUnit.DAYS.toNanos(1));
            fields.set(InetAddress.class, "cachedLocalHost", address == null ? null : answer);
        } catch (ReflectiveOperationException otherJdk) {
            LoggerFactory.getLogger(LocalHostName.class).warn("This machine's name must resolve", otherJdk);
        }
    }
}
