package io.tickgrep.run.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.HttpURLConnection;
import java.net.Proxy;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.junit.jupiter.api.Test;

class BareMiniClusterTest {
    @Test
    void itServesNoApiAndItsPartsUseNoPekko() throws Exception {
        Configuration settings = new Configuration().set(RestOptions.BIND_PORT, "0");
        MiniClusterConfiguration layout = new MiniClusterConfiguration.Builder()
                .setConfiguration(settings.set(RestOptions.BIND_ADDRESS, "127.0.0.1")
                        .set(RestOptions.ADDRESS, "127.0.0.1")
                        .set(JobManagerOptions.BIND_HOST, "127.0.0.1"))
                .build();
        try (MiniCluster cluster = new BareMiniCluster(layout, Error::printStackTrace)) {
            cluster.start();
            HttpURLConnection overview = (HttpURLConnection)
                    cluster.getRestAddress().get().resolve("/overview").toURL().openConnection(Proxy.NO_PROXY);
            assertThat(overview.getResponseCode()).isEqualTo(HttpURLConnection.HTTP_NOT_FOUND);
            assertThat(cluster.listJobs().get()).isEmpty();
            assertThat(Thread.getAllStackTraces().keySet())
                    .anyMatch(thread -> thread.getName().matches("dispatcher_\\d+-thread-1"));
        }
    }
}
