package io.tickgrep.run.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.flink.runtime.rpc.RpcEndpoint;
import org.apache.flink.runtime.rpc.RpcGateway;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.rpc.exceptions.RpcException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LocalRpcTest {
    private final CompletableFuture<Error> crash = new CompletableFuture<>();
    private final RpcService service = new LocalRpc(crash::complete).createAndStart();
    private final Endpoint endpoint = new Endpoint(service);
    private Gateway gateway;

    @BeforeEach
    void connect() {
        endpoint.start();
        gateway = service.connect(endpoint.getAddress(), Gateway.class).join();
    }

    @AfterEach
    void close() {
        endpoint.mayStop.complete(null);
        service.closeAsync().join();
    }

    @Test
    void callsRunInOrderOnTheEndpointsThread() {
        IntStream.range(0, 1000).forEach(gateway::add);
        assertThat(gateway.numbers().join())
                .isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    @Test
    void anExceptionGoesToTheCallerAndAnErrorIsACrashToo() {
        assertThat(gateway.run(() -> List.of().add(1))
                        .handle((nothing, failure) -> failure)
                        .join())
                .isInstanceOf(UnsupportedOperationException.class);
        assertThat(crash).isNotDone();
        assertThatThrownBy(gateway.run(() -> {
                    throw new OutOfMemoryError();
                })::join)
                .hasCauseInstanceOf(OutOfMemoryError.class);
        assertThat(crash.join()).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void anEndpointAnswersUntilItHasStopped() {
        CompletableFuture<Void> stopped = endpoint.closeAsync();
        assertThat(gateway.numbers().join()).isEmpty();
        assertThat(stopped).isNotDone();

        endpoint.mayStop.complete(null);
        stopped.join();
        assertThatThrownBy(gateway.numbers()::join).hasCauseInstanceOf(RpcException.class);
        assertThat(service.connect(endpoint.getAddress(), Gateway.class)).isCompletedExceptionally();
    }

    public interface Gateway extends RpcGateway {
        void add(int number);

        CompletableFuture<List<Integer>> numbers();

        CompletableFuture<Void> run(Runnable work);
    }

    private static final class Endpoint extends RpcEndpoint implements Gateway {
        private final CompletableFuture<Void> mayStop = new CompletableFuture<>();
        private final List<Integer> numbers = new ArrayList<>();

        Endpoint(RpcService service) {
            super(service);
        }

        @Override
        public void add(int number) {
            validateRunsInMainThread();
            numbers.add(number);
        }

        @Override
        public CompletableFuture<List<Integer>> numbers() {
            return CompletableFuture.completedFuture(List.copyOf(numbers));
        }

        @Override
        public CompletableFuture<Void> run(Runnable work) {
            work.run();
            return CompletableFuture.completedFuture(null);
        }

        @Override
        protected CompletableFuture<Void> onStop() {
            return mayStop;
        }
    }
}
