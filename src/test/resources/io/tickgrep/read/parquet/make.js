// Makes the twins by Polars. See README.md.
const polars = require("nodejs-polars");

polars.readCSV("ticks.csv", { tryParseDates: true }).writeParquet("ticks-polars.parquet", { compression: "zstd" });
polars.readParquet("daily-pandas-zone.parquet").writeParquet("daily-polars-zone.parquet");
