package io.tickgrep.benchmark;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** DuckDB as a peer. Arguments: the input file, an output file, and a query on {@code ticks}. */
public final class DuckDb {
    static final String BARS = """
            SELECT symbol, date_trunc('minute', ts) AS minute,
              arg_min(price, ts) AS open, max(price) AS high, min(price) AS low, arg_max(price, ts) AS close
            FROM ticks GROUP BY ALL ORDER BY symbol, minute""";

    /** The ticks end within a minute, and tickgrep leaves out a bar that is plainly unfinished. */
    static final String WHOLE_BARS = "FROM (" + BARS + ") QUALIFY minute < max(minute) OVER () ORDER BY minute";

    private static final String V_SHAPE = """
            WITH neighbours AS (
              SELECT symbol, ts, price, lag(price) OVER series AS previous,
                lead(price) OVER series AS end_price, lead(ts) OVER series AS end_time
              FROM %s WINDOW series AS (PARTITION BY symbol ORDER BY ts)),
            turns AS (
              SELECT *, lag(ts) OVER series AS start_time, lag(price) OVER series AS start_price
              FROM neighbours
              WHERE (end_price < price AND (previous IS NULL OR previous <= price))
                OR (price < previous AND end_price > price)
              WINDOW series AS (PARTITION BY symbol ORDER BY ts))
            SELECT symbol, start_time, ts, end_time, start_price, price, end_price
            FROM turns WHERE end_price > price %s ORDER BY symbol, start_time""";

    static final String EVERY_V = V_SHAPE.formatted("ticks", "");
    static final String EVERY_V_OF_BARS =
            V_SHAPE.formatted("(SELECT symbol, minute AS ts, close AS price FROM (" + BARS + "))", "");

    private static final String CSV = """
            read_csv('%s', header = false, auto_detect = false,
              columns = {'symbol': 'VARCHAR', 'ts': 'TIMESTAMP', 'price': 'DECIMAL(12, 4)'})""";

    private DuckDb() {}

    static String deepVs(String leastDrop) {
        return V_SHAPE.formatted("ticks", "AND start_price - price >= " + leastDrop);
    }

    static Contender contender(String name, Path input, String query) {
        return Contender.baseline(name, DuckDb.class, input, query);
    }

    public static void main(String[] arguments) throws SQLException {
        copy(arguments[0], arguments[2], arguments[1], "HEADER false");
    }

    static void copy(String input, String query, String output, String options) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET temp_directory = '" + Contender.FOLDER.resolve("duckdb") + "'");
            statement.execute("CREATE VIEW ticks AS FROM "
                    + (input.endsWith(".parquet") ? "read_parquet('%s')" : CSV).formatted(input));
            statement.execute("COPY (" + query + ") TO '" + output + "' (" + options + ")");
        }
    }
}
