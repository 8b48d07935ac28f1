"""The 20 stretches most like a symbol's last closes, by pandas and STUMPY: like.py BARS OUTPUT SYMBOL LENGTH"""

import sys

import numpy as np
import pandas as pd
import stumpy

source, output, symbol, length = sys.argv[1], sys.argv[2], sys.argv[3], int(sys.argv[4])
bars = pd.read_csv(source, usecols=["symbol", "date", "close"], dtype={"symbol": "category", "date": "category"})

# The file has one symbol after another. STUMPY passes over every window with a NaN, so one call can search them all.
closes = bars["close"].to_numpy(copy=True)
own = np.flatnonzero(bars["symbol"] == symbol)[-length:]
example = closes[own]
closes[own] = np.nan
joints = np.flatnonzero(np.diff(bars["symbol"].cat.codes)) + 1
rows = np.insert(np.arange(len(bars)), joints, -1)

stumpy.config.STUMPY_EXCL_ZONE_DENOM = 2
found = stumpy.match(example, np.insert(closes, joints, np.nan), max_distance=np.inf, max_matches=20)
starts = rows[found[:, 1].astype(int)]
pd.DataFrame(
    {
        "symbol": bars["symbol"].iloc[starts].to_numpy(),
        "start_time": bars["date"].iloc[starts].to_numpy(),
        "end_time": bars["date"].iloc[starts + length - 1].to_numpy(),
        "similarity": 1 - found[:, 0].astype(float) ** 2 / (2 * length),
    }
).to_csv(output, index=False)
