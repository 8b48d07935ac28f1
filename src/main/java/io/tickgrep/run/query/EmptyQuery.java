package io.tickgrep.run.query;

import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Notes;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.wire.Block;
import io.tickgrep.write.report.ReportLayout;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A query over input with no rows. That is no error, but there are no columns to plan the query against. */
record EmptyQuery(String text, ReadPlan input) implements SqlFinder {

    @Override
    public Optional<String> query() {
        return Optional.of(text);
    }

    @Override
    public List<String> columns() {
        return List.of();
    }

    @Override
    public ReportLayout reportLayout() {
        return new ReportLayout(columns(), "", false);
    }

    @Override
    public DataStream<Block> find(StreamExecutionEnvironment environment) {
        return BlockSource.read(environment, input, input.grouping()).filter(Notes::isNote);
    }

    @Override
    public List<String> describe(Totals totals) {
        return List.of("0 rows, 0 matches");
    }
}
