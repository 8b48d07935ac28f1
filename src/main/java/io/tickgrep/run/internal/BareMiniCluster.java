package io.tickgrep.run.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.component.DefaultDispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.entrypoint.component.DispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.resourcemanager.StandaloneResourceManagerFactory;
import org.apache.flink.runtime.rest.RestEndpointFactory;
import org.apache.flink.runtime.rest.handler.RestHandlerConfiguration;
import org.apache.flink.runtime.rest.handler.RestHandlerSpecification;
import org.apache.flink.runtime.webmonitor.WebMonitorEndpoint;
import org.apache.flink.shaded.netty4.io.netty.channel.ChannelInboundHandler;
import org.apache.flink.util.Reference;

/**
 * A local cluster whose REST port serves nothing. That API is slow to set up, and would let any user of the machine
 * submit a job. Its parts call each other through {@link LocalRpc}.
 */
@SuppressWarnings("try") // The close() methods are Flink's.
public final class BareMiniCluster extends MiniCluster {
    public BareMiniCluster(MiniClusterConfiguration configuration, Consumer<Error> crashes) {
        super(configuration, () -> Reference.borrowed(new LocalRpc(crashes)));
    }

    @Override
    protected DispatcherResourceManagerComponentFactory createDispatcherResourceManagerComponentFactory() {
        return new DefaultDispatcherResourceManagerComponentFactory(
                DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE),
                StandaloneResourceManagerFactory.getInstance(),
                emptyEndpoints());
    }

    private static RestEndpointFactory<DispatcherGateway> emptyEndpoints() {
        return (settings, dispatcher, resourceManager, blobs, executor, metrics, election, errors) -> {
            RestHandlerConfiguration rest = RestHandlerConfiguration.fromConfiguration(settings);
            return new WebMonitorEndpoint<DispatcherGateway>(
                    dispatcher,
                    settings,
                    rest,
                    resourceManager,
                    blobs,
                    executor,
                    metrics,
                    election,
                    RestEndpointFactory.createExecutionGraphCache(rest),
                    errors) {
                @Override
                protected List<Tuple2<RestHandlerSpecification, ChannelInboundHandler>> initializeHandlers(
                        CompletableFuture<String> address) {
                    return new ArrayList<>();
                }
            };
        };
    }
}
