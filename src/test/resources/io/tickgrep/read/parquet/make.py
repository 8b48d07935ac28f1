"""Makes the CSV files here, and their Parquet twins by pandas, pyarrow and Spark. See README.md."""
import base64
import decimal
import pathlib
import shutil

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyarrow.parquet.encryption as encryption

random = np.random.default_rng(1)


def walk(count, start):
    return (start + random.integers(-40, 41, count).cumsum() / 100).round(2)


def cast(table, **types):
    for name, kind in types.items():
        column = table[name]
        if pa.types.is_decimal(kind):
            column = pa.array([None if v is None else decimal.Decimal(str(v)) for v in column.to_pylist()], kind)
        table = table.set_column(table.schema.get_field_index(name), name, column.cast(kind))
    return table


def write(name, table, **options):
    pq.write_table(table, f"{name}.parquet", **{"write_statistics": False, "store_schema": False, **options})


# Trades of three symbols, two of them without a price.
ticks = pd.DataFrame({
    "symbol": np.resize(["AAPL", "BRK/B", "平安"], 90),
    "ts": pd.date_range("2024-03-08 09:30", periods=90, freq="1250ms", unit="ms"),
    "price": walk(90, 187.15),
    "size": random.integers(1, 500, 90),
})
ticks.loc[[7, 50], "price"] = np.nan
ticks.to_csv("ticks.csv", index=False)
ticks.set_index("ts").to_parquet("ticks-pandas-index.parquet")
ticks.astype({"symbol": "category", "price": "float32"}).to_parquet("ticks-pandas-float32.parquet", compression="gzip")
table = pa.Table.from_pandas(ticks).replace_schema_metadata()
write("ticks-groups", table, row_group_size=30, data_page_size=1, write_batch_size=8, compression="zstd",
      write_page_checksum=True)
write("ticks-plain-nan", table.set_column(2, "price", pa.array(ticks.price.values)), use_dictionary=False,
      compression="none")
write("ticks-brotli-ns-decimal", cast(table, ts=pa.timestamp("ns"), price=pa.decimal128(38, 18)), compression="brotli")
write("ticks-lz4-us-decimal", cast(table, ts=pa.timestamp("us"), price=pa.decimal128(9, 2), size=pa.uint32()),
      compression="lz4", store_decimal_as_integer=True)
write("ticks-int96", table, use_deprecated_int96_timestamps=True, version="1.0")
write("ticks-v2-delta", table, data_page_version="2.0", use_dictionary=False, column_encoding={
    "symbol": "DELTA_BYTE_ARRAY", "ts": "DELTA_BINARY_PACKED", "price": "BYTE_STREAM_SPLIT"})
write("ticks-text", cast(table, ts=pa.string(), price=pa.string()), use_dictionary=False)
write("ticks-nested", table.add_column(0, "book", pa.array([{"bids": [1.5, 1.25], "venue": "X"}] * 90))
      .add_column(2, "flags", pa.array([[1, 2], [], None] * 30)))
write("empty", table.slice(0, 0))
for old in pathlib.Path().glob("ticks-*-folders.parquet"):
    shutil.rmtree(old)
pq.write_to_dataset(table, "ticks-pyarrow-folders.parquet", partition_cols=["symbol"],
                    basename_template="part-{i}.parquet")

# Ticks in New York while its clocks change, at prices that arithmetic made.
zoned = pd.DataFrame({"price": 100 * np.exp(random.normal(0, 0.01, 60).cumsum()), "symbol": "ACME"},
                     pd.date_range("2024-11-02 23:00:00.000000001", periods=60, freq="7min", tz="America/New_York"))
zoned.to_csv("zoned.csv")
zoned.to_parquet("zoned-pandas.parquet")

# Daily bars as yfinance gives them: at midnight in Tokyo, and with a level of names for the tickers.
days = pd.bdate_range("2024-01-04", periods=30, name="Date")
daily = pd.DataFrame({"Ticker": "7203.T", "Close": walk(30, 2600), "Volume": 1000}, days.tz_localize("Asia/Tokyo"))
daily.to_csv("daily.csv")
daily.to_parquet("daily-pandas-zone.parquet")
write("daily-dates", cast(pa.Table.from_pandas(daily.set_axis(days).reset_index()), Date=pa.date32()))
wide = pd.DataFrame({(field, ticker): walk(30, 50) for field in ["Close", "Open"] for ticker in ["A", "B"]}, days)
wide.columns.names = ["Price", "Ticker"]
wide.to_csv("wide.csv")
wide.to_parquet("wide-pandas.parquet")

# A vendor's layout: a date and a time of day, with cancelled prints among the trades.
tape = pd.DataFrame({"DATE": ticks.ts.dt.date, "TIME_M": ticks.ts.dt.time, "SYM_ROOT": "IBM", "PRICE": walk(90, 20),
                     "TR_CORR": np.resize(["00", "00", "00", "08"], 90)})
tape.to_csv("tape.csv", index=False)
write("tape-clock", pa.Table.from_pandas(tape))

# Conditions as lists, in both kinds of page. 2 and 32 bar a print from the last price.
codes = [[12, 37], [], [14, 32, 41], None, [2], [37]] * 15
prints = pd.DataFrame({"ticker": "IBM", "sip_timestamp": ticks.ts, "price": ticks["size"] + 1000, "conditions": codes})
prints.assign(conditions=[",".join(map(str, row or [])) for row in codes]).to_csv("prints.csv", index=False)
for version in ["1.0", "2.0"]:
    write(f"prints-lists-v{version[0]}", pa.Table.from_pandas(prints), data_page_version=version, row_group_size=39,
          data_page_size=1, write_batch_size=8)


class Keys(encryption.KmsClient):
    def wrap_key(self, key, name):
        return base64.b64encode(key)


for name, plain in [("encrypted-footer", False), ("encrypted-columns", True)]:
    setup = encryption.EncryptionConfiguration("a", column_keys={"b": ["price"]}, plaintext_footer=plain)
    write(name, table.slice(0, 3), encryption_properties=encryption.CryptoFactory(lambda _: Keys())
          .file_encryption_properties(encryption.KmsConnectionConfig(), setup))

from pyspark.sql import SparkSession

spark = (SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false")
         .config("spark.driver.host", "127.0.0.1").config("spark.sql.session.timeZone", "UTC").getOrCreate())
frame = spark.read.csv("ticks.csv", "symbol string, ts timestamp, price decimal(38, 18), size int", header=True)
frame = frame.replace("平安", "PA")  # Spark would not escape it, and not every system can have it in a name.
frame.write.mode("overwrite").option("header", True).csv("spark")
next(pathlib.Path("spark").glob("part-*")).rename("utc.csv")
shutil.rmtree("spark")
frame.write.mode("overwrite").partitionBy("symbol").parquet("utc-spark-folders.parquet", compression="lz4")
for checksum in list(pathlib.Path().rglob(".*.crc")):
    checksum.unlink()

moments = pd.Series(pd.to_datetime(["2024-05-15 10:31", "2025-08-20 11:07"]))
periods = {unit: moments.dt.to_period(unit) for unit in "D B W W-FRI M Q Q-JAN Y Y-JUN h min".split()}
pd.DataFrame({**periods, "price": [1.5, 2.5]}).to_parquet("periods.parquet", write_statistics=False)

raw = pa.array([(20_500_000_000).to_bytes(8, "little")], pa.binary(8))
write("binary-prices", pa.table({"date": ["2024-05-15"], "close": raw}))
