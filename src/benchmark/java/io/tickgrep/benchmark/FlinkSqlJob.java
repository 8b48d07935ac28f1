package io.tickgrep.benchmark;

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

/** The V shape in Flink SQL, which has no PREV. Arguments: the input file and an output folder. */
public final class FlinkSqlJob {
    static final String EVERY_V = """
                SELECT * FROM ticks MATCH_RECOGNIZE (
                  PARTITION BY symbol ORDER BY ts
                  MEASURES STRT.ts AS start_time, LAST(DOWN.ts) AS bottom_time, UP.ts AS end_time,
                    STRT.price AS start_price, LAST(DOWN.price) AS bottom_price, UP.price AS end_price
                  AFTER MATCH SKIP TO LAST UP
                  PATTERN (STRT DOWN+ UP)
                  DEFINE
                    DOWN AS (LAST(DOWN.price, 1) IS NULL AND DOWN.price < STRT.price)
                      OR DOWN.price < LAST(DOWN.price, 1),
                    UP AS UP.price > LAST(DOWN.price))
                """;

    private FlinkSqlJob() {}

    public static void main(String[] arguments) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.newInstance()
                .inBatchMode()
                .withConfiguration(Baselines.loopback())
                .build());
        String options = " WITH ('connector' = 'filesystem', 'format' = 'csv',"
                + " 'csv.disable-quote-character' = 'true',"
                + " 'path' = '%s')";
        tables.executeSql("CREATE TABLE ticks (symbol STRING, ts TIMESTAMP(3), price DECIMAL(12, 4))"
                + options.formatted(arguments[0]));
        tables.executeSql("CREATE TABLE found (symbol STRING, start_time TIMESTAMP(3), bottom_time TIMESTAMP(3),"
                + " end_time TIMESTAMP(3), start_price DECIMAL(12, 4), bottom_price DECIMAL(12, 4),"
                + " end_price DECIMAL(12, 4))" + options.formatted(arguments[1]));
        tables.executeSql("INSERT INTO found " + EVERY_V).await();
    }
}
