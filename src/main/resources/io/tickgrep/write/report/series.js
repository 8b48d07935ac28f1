// One symbol's ticks and matches, as PageContents.java wrote them. Ticks lie along the chart by row number, so that
// equal times stay apart and nights and weekends take no room.

class Series {
  #stretches;
  #ticks;
  #daily;
  #noun;
  matches = [];

  constructor(data, run, clock) {
    this.columns = run.columns;
    this.indicators = readIndicators(run.indicators);
    this.clock = clock;
    this.#stretches = data.ticks ? [data.ticks] : [];
    this.name = data.name || (run.symbolCount > 1 ? "(empty)" : "All rows");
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
    return (this.#ticks ??= readTicks(this.#stretches, this.clock));
  }

  get hasPrices() {
    return this.#stretches.some((stretch) => stretch.prices);
  }

  get hasBars() {
    return this.#stretches.some((stretch) => stretch.opens);
  }

  get hasInstants() {
    return this.#stretches.some((stretch) => stretch.times.includes("Z"));
  }

  /** What its rows are called. A day's close is a bar too. */
  get noun() {
    const isOneADay = ({ time }, index, ticks) => DATE.test(time) && time !== ticks[index - 1]?.time;
    return (this.#noun ??= this.hasBars || (this.hasPrices && this.ticks.every(isOneADay)) ? "bar" : "tick");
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

  lastTickOf({ firstRow, lastRow }) {
    return this.ticksBetween(firstRow, lastRow).at(-1);
  }

  ticksBetween(from, to) {
    return this.ticks.slice(this.indexAt(from), this.indexAt(Math.floor(to) + 1));
  }

  /** The time of a tick or a key point, for reading: a series that is all midnights shows dates. */
  spellTime({ time, row }, zone = ` ${this.clock.zone}`) {
    if (!ISO_TIME.test(time)) {
      return time || `row ${spellNumber(row + 1)}`;
    }
    this.#daily ??= this.ticks.every((tick) => isMidnight(tick.time));
    return this.#daily ? time.slice(0, 10) : time.replace("T", " ").replace(OFFSET, zone);
  }
}
