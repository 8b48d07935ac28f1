package io.tickgrep.run.internal;

import java.io.Serializable;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.rpc.AddressResolution;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.RpcEndpoint;
import org.apache.flink.runtime.rpc.RpcGateway;
import org.apache.flink.runtime.rpc.RpcServer;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.rpc.exceptions.RpcConnectionException;
import org.apache.flink.util.concurrent.ExecutorThreadFactory;
import org.apache.flink.util.concurrent.FutureUtils;
import org.apache.flink.util.concurrent.ScheduledExecutor;
import org.apache.flink.util.concurrent.ScheduledExecutorServiceAdapter;

/**
 * Lets Flink's parts call each other directly, so that a local run starts sooner. Flink would use Pekko, which it
 * copies out of a 21 MB jar and starts twice. Within one process no call is lost and no leader changes, so there is no
 * need of timeouts or fencing.
 *
 * @param crashes hears of an error, such as a lack of memory, that leaves one of Flink's parts unfit to go on
 */
record LocalRpc(Consumer<Error> crashes) implements RpcSystem, RpcSystem.RpcServiceBuilder {
    @Override
    public RpcService createAndStart() {
        return new Service(crashes);
    }

    @Override
    public RpcServiceBuilder localServiceBuilder(Configuration settings) {
        return this;
    }

    @Override
    public RpcServiceBuilder remoteServiceBuilder(Configuration settings, String address, String ports) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getRpcUrl(String host, int port, String name, AddressResolution resolution, Configuration settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public InetSocketAddress getInetSocketAddressFromRpcUrl(String url) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long getMaximumMessageSizeInBytes(Configuration settings) {
        return Integer.MAX_VALUE;
    }

    @Override
    public RpcServiceBuilder withComponentName(String name) {
        return this;
    }

    @Override
    public RpcServiceBuilder withBindAddress(String address) {
        return this;
    }

    @Override
    public RpcServiceBuilder withBindPort(int port) {
        return this;
    }

    @Override
    public RpcServiceBuilder withExecutorConfiguration(FixedThreadPoolExecutorConfiguration threads) {
        return this;
    }

    @Override
    public RpcServiceBuilder withExecutorConfiguration(ForkJoinExecutorConfiguration threads) {
        return this;
    }

    @SuppressWarnings("try") // The signature of close() is Flink's.
    private static final class Service implements RpcService {
        private final Map<String, RpcServer> servers = new ConcurrentHashMap<>();
        private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
                1, new ExecutorThreadFactory("flink-timer"), new ThreadPoolExecutor.DiscardPolicy());
        private final Consumer<Error> crashes;

        Service(Consumer<Error> crashes) {
            this.crashes = crashes;
            // Most of what is scheduled is a timeout, days away, that is cancelled at once.
            timer.setRemoveOnCancelPolicy(true);
        }

        @Override
        public <C extends RpcEndpoint & RpcGateway> RpcServer startServer(C endpoint, Map<String, String> logContext) {
            RpcServer server = new EndpointThread(endpoint, timer, crashes).asGateway();
            servers.put(server.getAddress(), server);
            return server;
        }

        @Override
        public void stopServer(RpcServer server) {
            servers.remove(server.getAddress());
            server.stop();
        }

        @Override
        public <C extends RpcGateway> CompletableFuture<C> connect(String address, Class<C> type) {
            RpcServer server = servers.get(address);
            return server == null
                    ? CompletableFuture.failedFuture(new RpcConnectionException(address + " has stopped"))
                    : CompletableFuture.completedFuture(type.cast(server));
        }

        @Override
        public <F extends Serializable, C extends FencedRpcGateway<F>> CompletableFuture<C> connect(
                String address, F token, Class<C> type) {
            return connect(address, type);
        }

        @Override
        public <C extends RpcGateway> C getSelfGateway(Class<C> type, RpcServer server) {
            return type.cast(server);
        }

        @Override
        public ScheduledExecutor getScheduledExecutor() {
            return new ScheduledExecutorServiceAdapter(timer);
        }

        @Override
        public String getAddress() {
            return InetAddress.getLoopbackAddress().getHostAddress();
        }

        @Override
        public int getPort() {
            return -1;
        }

        @Override
        public CompletableFuture<Void> closeAsync() {
            servers.values().forEach(RpcServer::stop);
            return FutureUtils.completeAll(servers.values().stream()
                            .map(RpcServer::getTerminationFuture)
                            .toList())
                    .whenComplete((nothing, failure) -> timer.shutdownNow());
        }
    }
}
