package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.wire.Block;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Where a search's ticks come from, and how each symbol's are put in order. */
public interface Feed<T> {
    DataStream<T> records();

    KeySelector<T, String> symbol();

    SingleOutputStreamOperator<Tick> order(KeyedStream<T, String> bySymbol);

    /** A batch job's counts travel among its results. This is for after {@link #order}. */
    default DataStream<Block> withNotes(SingleOutputStreamOperator<Block> results) {
        return results;
    }
}
