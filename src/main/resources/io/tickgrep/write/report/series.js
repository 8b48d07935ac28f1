// One symbol's ticks and matches, as PageContents.java wrote them. Ticks lie along the chart by row number, so that
// equal times stay apart and nights and weekends take no room.

class Series {
  #stretches;
  #ticks;
  #daily;
  matches = [];

  constructor(data, nameIfNone) {
    this.#stretches = data.ticks ? [data.ticks] : [];
    this.name = data.name || nameIfNone;
    this.size = data.size;
    this.matchCount = data.matchCount;
    this.breaks = data.breaks;
  }

  /** The close-up holds the ticks round the match, where the series is thinned. */
  addMatch(drawing, closeUp) {
    const match = readMatch(this, drawing);
    this.matches.push(match);
    if (closeUp) {
      this.#stretches.push(closeUp);
    }
    return match;
  }

  /** Unpacked when first drawn. A thinned series lacks some rows. */
  get ticks() {
    return (this.#ticks ??= readTicks(this.#stretches));
  }

  get hasPrices() {
    return this.#stretches.some((stretch) => stretch.prices);
  }

  get hasBars() {
    return this.#stretches.some((stretch) => stretch.opens);
  }

  /** The index of the first tick at or after a row. */
  indexAt(row) {
    const { ticks } = this;
    let [low, high] = [0, ticks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = ticks[middle].row < row ? [middle + 1, high] : [low, middle];
    }
    return low;
  }

  ticksBetween(from, to) {
    return this.ticks.slice(this.indexAt(from), this.indexAt(Math.floor(to) + 1));
  }

  /** The time of a tick or a key point, for reading: a series that is all midnights shows dates. */
  spellTime({ time, row }, zone = " UTC") {
    if (!ISO_TIME.test(time)) {
      return time || `row ${spellNumber(row + 1)}`;
    }
    this.#daily ??= this.ticks.every((tick) => isMidnight(tick.time));
    return this.#daily ? time.slice(0, 10) : time.replace("T", " ").replace("Z", zone);
  }
}

/** The reverse of ShownMatch.java. */
function readMatch(series, drawing) {
  const [number, firstRow, lastRow, lastDrawnRow, cells, pattern, direction, status, ...marks] = drawing;
  const [points, forward, lines, target, stop] = marks;
  const readPoint = ([label, row, time, price, column]) => ({ label, row, time, price, value: Number(price), column });
  return {
    ...{ series, number, firstRow, lastRow, lastDrawnRow, cells, pattern, direction, status },
    points: points.map(readPoint),
    forward: forward.map(readPoint),
    lines: lines.map(([name, from, fromValue, to, toValue]) => ({ name, from, fromValue, to, toValue })),
    levels: Object.entries({ target, stop })
      .filter(([, price]) => price)
      .map(([name, price]) => ({ name, price, value: Number(price) })),
  };
}

/** A key point's price, with its column where that is not the usual one. */
const spellPoint = ({ column, price }) => `${column ? `${column} ` : ""}${spellPrice(price)}`;
