-- Makes the twins by DuckDB. See README.md.
COPY (FROM 'ticks.csv') TO 'ticks-duckdb.parquet';
COPY (SELECT * REPLACE (price::DECIMAL(18, 3) AS price) FROM 'ticks.csv') TO 'ticks-duckdb-v2.parquet' (PARQUET_VERSION v2);
COPY (FROM 'ticks.csv') TO 'ticks-duckdb-folders.parquet' (FORMAT parquet, PARTITION_BY symbol, OVERWRITE);
COPY (SELECT * REPLACE (epoch_ns(ts) AS ts) FROM 'utc.csv') TO 'utc-duckdb-epoch.parquet';
