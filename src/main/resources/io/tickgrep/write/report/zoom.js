// The stretch of rows that a chart shows, and the ways to move it.

const FEWEST_ROWS_IN_VIEW = 4;
/** ChartCollector.java keeps detail for at least this margin round a match. */
const LEAST_MATCH_MARGIN = 10;
const MOST_MATCH_MARGIN = 4096;
const MOST_ROWS_SINCE = 100;
/** A single tick has only its past to show, and a candlestick is judged by the trend before it. */
const LEAD_IN = { any: 60, candles: 15 };

/** The first and last row of a view of a match. It may pass the last tick, to leave room for a target and a stop. */
function rowsRound(match) {
  const { series, firstRow, lastRow, lastDrawnRow, levels, pattern, candles } = match;
  const margin = clamp(Math.floor((lastRow - firstRow) / 3), LEAST_MATCH_MARGIN, MOST_MATCH_MARGIN);
  const leadIn = pattern === "any" ? LEAD_IN.any : candles > 0 ? LEAD_IN.candles : margin;
  const drawn = lastDrawnRow + (lastDrawnRow > lastRow ? LEAST_MATCH_MARGIN : margin);
  // What became of a recent shape is told by the prices since.
  const isRecent = match.outcome && !match.isTraded && series.size - lastRow <= MOST_ROWS_SINCE;
  const end = isRecent && series.ticks.length === series.size ? Math.max(drawn, series.size) : drawn;
  return [Math.max(0, firstRow - leadIn), levels.length > 0 ? end : Math.min(series.size - 1, end)];
}

class Zoom {
  #series;
  #lastTick;
  /** The furthest that the view may go. */
  #lastRow;
  #onChange;

  constructor(series, onChange) {
    this.#series = series;
    this.#lastRow = this.#lastTick = Math.max(1, series.size - 1);
    this.#onChange = onChange;
    this.from = 0;
    this.to = this.#lastRow;
  }

  reset() {
    this.#lastRow = this.#lastTick;
    this.toRows(0, this.#lastRow);
  }

  toMatch(match) {
    const [from, to] = rowsRound(match);
    this.#lastRow = Math.max(this.#lastTick, to);
    this.toRows(from, to);
  }

  /** Where the series is thinned, the view stays wide enough to hold some ticks. */
  toRows(from, to) {
    let length = this.#fit(to - from);
    for (; ; length = this.#fit(length * 1.05)) {
      this.from = clamp((from + to - length) / 2, 0, this.#lastRow - length);
      this.to = this.from + length;
      const held = this.#series.indexAt(Math.floor(this.to) + 1) - this.#series.indexAt(this.from);
      if (held >= FEWEST_ROWS_IN_VIEW || length === this.#lastRow) {
        break;
      }
    }
    this.#onChange();
  }

  /** Widens the view by a factor, holding still the point that lies at a share of its width. */
  scale(factor, anchor = 0.5) {
    const length = this.to - this.from;
    const growth = this.#fit(length * factor) - length;
    this.toRows(this.from - growth * anchor, this.to + growth * (1 - anchor));
  }

  /** Moves the view by a share of its width. */
  pan(share) {
    const shift = (this.to - this.from) * share;
    this.toRows(this.from + shift, this.to + shift);
  }

  /** The box is that of the plot on the screen. */
  onWheel(event, box) {
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.pan((event.deltaX || event.deltaY) / box.width);
    } else {
      this.scale(Math.exp(clamp(event.deltaY / 400, -0.5, 0.5)), (event.clientX - box.left) / box.width);
    }
  }

  #fit(length) {
    return Math.min(this.#lastRow, Math.max(FEWEST_ROWS_IN_VIEW, length));
  }
}
