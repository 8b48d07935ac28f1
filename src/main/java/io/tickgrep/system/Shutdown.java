package io.tickgrep.system;

/** The end of this process, as by Ctrl-C. */
public final class Shutdown {
    private Shutdown() {}

    public static boolean hasBegun() {
        return !forget(new Thread(() -> {}));
    }

    /** Removes a hook, and returns false if it is too late for that. */
    public static boolean forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException shuttingDown) {
            return false;
        }
    }
}
