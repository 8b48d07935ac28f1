package io.tickgrep.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;

/** The V in Flink SQL's streaming mode, from standard input to standard output, with Flink's default settings. */
@SuppressWarnings("deprecation") // The old kind of source is by far the shortest way to read a pipe.
public final class FlinkSqlStream {
    private static final PrintWriter OUT = new PrintWriter(System.out, false, StandardCharsets.UTF_8);

    private FlinkSqlStream() {}

    public static void main(String[] arguments) throws Exception {
        StreamExecutionEnvironment environment =
                StreamExecutionEnvironment.getExecutionEnvironment(Baselines.loopback());
        StreamTableEnvironment tables = StreamTableEnvironment.create(environment);
        DataStream<Row> ticks = environment.addSource(
                new Pipe(),
                Types.ROW_NAMED(
                        new String[] {"symbol", "ts", "price"}, Types.STRING, Types.LOCAL_DATE_TIME, Types.BIG_DEC));
        tables.createTemporaryView(
                "ticks",
                ticks,
                Schema.newBuilder()
                        .column("symbol", DataTypes.STRING())
                        .column("ts", DataTypes.TIMESTAMP(3))
                        .column("price", DataTypes.DECIMAL(12, 4))
                        .watermark("ts", "ts - INTERVAL '0.001' SECOND")
                        .build());
        tables.toDataStream(tables.sqlQuery(FlinkSqlJob.EVERY_V)).sinkTo(context -> new Printer());
        // As often as tickgrep lets its output wait.
        Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(OUT::flush, 0, 5, TimeUnit.MILLISECONDS);
        environment.execute();
        OUT.flush();
        System.exit(0);
    }

    private static final class Pipe implements SourceFunction<Row> {
        private static final long serialVersionUID = 1;

        @Override
        public void run(SourceContext<Row> context) throws IOException {
            BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] cells = line.split(",", -1);
                synchronized (context.getCheckpointLock()) {
                    context.collect(Row.of(
                            cells[0], LocalDateTime.parse(cells[1].replace(' ', 'T')), new BigDecimal(cells[2])));
                }
            }
        }

        @Override
        public void cancel() {}
    }

    private static final class Printer implements SinkWriter<Row> {
        @Override
        public void write(Row match, Context context) {
            StringBuilder line = new StringBuilder().append(match.getField(0));
            for (int column = 1; column < match.getArity(); column++) {
                Object cell = match.getField(column);
                line.append(',').append(cell instanceof LocalDateTime time ? LiveSql.TIME.format(time) : cell);
            }
            OUT.println(line);
        }

        @Override
        public void flush(boolean isEnd) {}

        @Override
        public void close() {}
    }
}
