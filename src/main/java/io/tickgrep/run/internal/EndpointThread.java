package io.tickgrep.run.internal;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.MainThreadValidatorUtil;
import org.apache.flink.runtime.rpc.RpcEndpoint;
import org.apache.flink.runtime.rpc.RpcServer;
import org.apache.flink.runtime.rpc.RpcUtils;
import org.apache.flink.runtime.rpc.exceptions.EndpointNotStartedException;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.concurrent.ExecutorThreadFactory;
import org.apache.flink.util.concurrent.FutureUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** For {@link LocalRpc}: runs the calls to one of Flink's parts, in order and on one thread, as the part expects. */
final class EndpointThread implements RpcServer, InvocationHandler {
    private enum State {
        NEW,
        RUNNING,
        STOPPING,
        STOPPED
    }

    private final RpcEndpoint endpoint;
    private final ScheduledExecutorService timer;
    private final Consumer<Error> crashes;
    private final ExecutorService thread;
    private final CompletableFuture<Void> termination = new CompletableFuture<>();
    private volatile State state = State.NEW;

    EndpointThread(RpcEndpoint endpoint, ScheduledExecutorService timer, Consumer<Error> crashes) {
        this.endpoint = endpoint;
        this.timer = timer;
        this.crashes = crashes;
        thread = Executors.newSingleThreadExecutor(new ExecutorThreadFactory(endpoint.getEndpointId()));
    }

    /** This server, with the methods of the endpoint's gateways too. */
    RpcServer asGateway() {
        Set<Class<?>> types = new HashSet<>(RpcUtils.extractImplementedRpcGateways(endpoint.getClass()));
        types.add(RpcServer.class);
        return (RpcServer)
                Proxy.newProxyInstance(RpcServer.class.getClassLoader(), types.toArray(Class<?>[]::new), this);
    }

    @Override
    public @Nullable Object invoke(Object gateway, Method method, Object[] arguments) throws Exception {
        if (method.getName().equals("equals")) {
            return gateway == arguments[0];
        }
        if (method.getDeclaringClass().isInstance(this)) {
            return method.invoke(this, arguments);
        }
        if (method.getDeclaringClass() == FencedRpcGateway.class) {
            return method.invoke(endpoint, arguments);
        }
        CompletableFuture<Object> answer = call(() -> method.invoke(endpoint, arguments));
        if (method.getReturnType() == void.class) {
            logFailure(answer);
            return null;
        }
        return method.getReturnType() == CompletableFuture.class
                ? unwrapped(answer.thenCompose(later -> (CompletableFuture<?>) later))
                : answer.get();
    }

    /** Callers look at the class of a failure, and expect no CompletionException round it. */
    private CompletableFuture<Object> unwrapped(CompletableFuture<?> outcome) {
        CompletableFuture<Object> answer = new CompletableFuture<>();
        logFailure(outcome.handle((value, failure) -> failure == null
                ? answer.complete(value)
                : answer.completeExceptionally(ExceptionUtils.stripCompletionException(failure))));
        return answer;
    }

    @Override
    public void start() {
        logFailure(queue(() -> {
            state = State.RUNNING;
            try {
                endpoint.internalCallOnStart();
            } catch (Exception failure) {
                end(failure);
            }
            return state;
        }));
    }

    /** The endpoint goes on taking calls until it says that it has stopped. */
    @Override
    public void stop() {
        logFailure(queue(() -> {
            if (state == State.NEW) {
                end(null);
            } else if (state == State.RUNNING) {
                state = State.STOPPING;
                logFailure(endpoint.internalCallOnStop().whenComplete((nothing, failure) -> end(failure)));
            }
            return state;
        }));
    }

    @Override
    public void runAsync(Runnable work) {
        logFailure(call(Executors.callable(work)));
    }

    @Override
    public <V> CompletableFuture<V> callAsync(Callable<V> work, Duration timeout) {
        return call(work);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // runAsync logs.
    public void scheduleRunAsync(Runnable work, long milliseconds) {
        timer.schedule(() -> runAsync(work), milliseconds, TimeUnit.MILLISECONDS);
    }

    @Override
    public CompletableFuture<Void> getTerminationFuture() {
        return termination;
    }

    @Override
    public String getAddress() {
        return endpoint.getEndpointId();
    }

    @Override
    public String getHostname() {
        return InetAddress.getLoopbackAddress().getHostAddress();
    }

    private <V> CompletableFuture<V> call(Callable<V> work) {
        return queue(() -> {
            if (state == State.NEW || state == State.STOPPED) {
                throw new EndpointNotStartedException(getAddress() + " is not running");
            }
            return work.call();
        });
    }

    private <V> CompletableFuture<V> queue(Callable<V> work) {
        CompletableFuture<V> answer = new CompletableFuture<>();
        try {
            thread.execute(() -> run(work, answer));
        } catch (RejectedExecutionException stopped) {
            answer.completeExceptionally(new EndpointNotStartedException(getAddress() + " has stopped"));
        }
        return answer;
    }

    private <V> void run(Callable<V> work, CompletableFuture<V> answer) {
        MainThreadValidatorUtil validator = new MainThreadValidatorUtil(endpoint);
        validator.enterMainThread();
        try {
            answer.complete(work.call());
        } catch (Throwable thrown) {
            Throwable failure = ExceptionUtils.stripException(thrown, InvocationTargetException.class);
            answer.completeExceptionally(failure);
            if (failure instanceof Error crash) {
                crashes.accept(crash);
            }
        } finally {
            validator.exitMainThread();
        }
    }

    private void end(@Nullable Throwable failure) {
        state = State.STOPPED;
        thread.shutdown();
        FutureUtils.doForward(null, failure, termination);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // This is where they end.
    private void logFailure(CompletableFuture<?> outcome) {
        outcome.whenComplete((value, failure) -> {
            if (failure != null && state != State.STOPPED) {
                LoggerFactory.getLogger(EndpointThread.class).warn("A call to {} failed", getAddress(), failure);
            }
        });
    }
}
