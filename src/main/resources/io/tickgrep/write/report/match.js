// Reads a match as ShownMatch.java wrote it, and spells its parts.

const FILLS = ["entry", "exit"];
const EXITS = { target: "at its target", stop: "at its stop", time: "at its time limit", break: "at a break" };

function readMatch(series, drawing) {
  const [number, firstRow, lastRow, lastDrawnRow, cells, pattern, direction, status, group, ...marks] = drawing;
  const [points, later, lines, levels, lastPrice, candles, example] = marks;
  const readPoint = ([label, row, time, price, column]) => ({
    ...{ label, row, price, column },
    time: series.clock.read(time),
    value: Number(price),
  });
  const cell = (name) => cells[series.columns.indexOf(name)] ?? "";
  const isTraded = series.columns.includes("net_pct") && series.columns.includes("entry_time");
  return {
    ...{ series, number, firstRow, lastRow, lastDrawnRow, cells, cell, pattern, direction, status },
    ...{ group, lastPrice, candles, isTraded },
    // A query may have a column of that name for ends of its own.
    outcome: pattern || isTraded ? cell("outcome") : "",
    points: points.map(readPoint),
    forward: later.filter(([label]) => !FILLS.includes(label)).map(readPoint),
    fills: later.filter(([label]) => FILLS.includes(label)).map(readPoint).map(wordFill),
    lines: lines.map(([name, from, fromValue, to, toValue]) => ({ name, from, fromValue, to, toValue })),
    levels: levels.map(([name, price]) => ({ name, price, value: Number(price) })),
    example: example.map(([place, value]) => ({ row: firstRow + place, value })),
  };
}

/** An entry comes with its side, and an exit with its reason. */
function wordFill({ column: remark, ...fill }) {
  const exit = remark === "open" ? "still open" : `exit ${EXITS[remark]}`;
  return { ...fill, remark, label: fill.label === "entry" ? `${remark} entry` : exit };
}

/** A level's price. A trigger also says how far it is from the last price, as distance_pct does. */
function spellLevel({ name, price, value }, { lastPrice, status }) {
  const away = Math.abs((100 * (value - lastPrice)) / lastPrice);
  const isAhead = name === "trigger" && status === "forming" && Number.isFinite(away);
  return spellPrice(price) + (isAhead ? `, ${away.toFixed(placesFor(away || 1))}% to go` : "");
}

/** A key point's price, with its column where that is not the usual one. */
const spellPoint = ({ column, price }) =>
  `${column ? `${column.replace(/(?<= )-?\d+\.\d+(?=,)/g, spellPrice)} ` : ""}${spellPrice(price)}`;
