package io.tickgrep.run.source;

import io.tickgrep.fault.Cancellation;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Lets a task make something on a second thread while it goes on with its own work. */
final class SecondThread {
    private SecondThread() {}

    /** If the task fails or is cancelled, the thread is interrupted. */
    static <T> T get(Supplier<T> making, Runnable ownWork) {
        FutureTask<T> made = new FutureTask<>(making::get);
        new Thread(made, "ahead of " + Thread.currentThread().getName()).start();
        try {
            ownWork.run();
            return made.get();
        } catch (ExecutionException failure) {
            return ExceptionUtils.rethrow(Objects.requireNonNull(failure.getCause()));
        } catch (InterruptedException cancelled) {
            throw Cancellation.interrupted();
        } finally {
            made.cancel(true);
        }
    }
}
