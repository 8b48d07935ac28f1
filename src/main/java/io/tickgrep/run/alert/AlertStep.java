package io.tickgrep.run.alert;

import io.tickgrep.run.search.ResultStep;
import io.tickgrep.run.search.Search;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.wire.Block;
import io.tickgrep.write.alert.Alerts;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * Posts the results of a feed. It is a branch beside them, so they never wait for the webhook.
 *
 * @param alerts null for a run with no webhook
 */
public record AlertStep(@Nullable Alerts alerts, List<String> columns) implements ResultStep {
    private static final String ID = "tickgrep: send alerts";

    /** As the last step of a search. */
    public static Search after(Search search, @Nullable Alerts alerts) {
        List<String> columns = search.columns();
        List<ResultStep> steps = new ArrayList<>(search.steps());
        steps.add(new AlertStep(alerts == null ? null : alerts.about(columns), columns));
        return new Search(search.finder(), steps);
    }

    @Override
    public DataStream<Block> apply(DataStream<Block> results) {
        if (alerts != null) {
            return results.union(
                    results.transform("send alerts", BlockSource.BLOCKS, new AlertOperator(alerts, columns))
                            .uid(ID)
                            .setParallelism(1));
        }
        // Flink refuses a checkpoint with state for no operator. This one keeps that state for a run that has a
        // webhook.
        return results.getExecutionEnvironment().getConfiguration().get(StateRecoveryOptions.SAVEPOINT_PATH) != null
                ? results.map(block -> block, BlockSource.BLOCKS)
                        .name("send no alerts")
                        .uid(ID)
                : results;
    }

    @Override
    public long rows(long given, Totals totals) {
        return given;
    }
}
