// The price chart of one series, drawn by uPlot.

/** Pixels kept free above and below the line, for labels, where the plot is tall enough. */
const HEADROOM = 50;
/** A click this many pixels from a match still chooses it. */
const CLICK_REACH = 6;

class PriceChart {
  #container;
  #series;
  #plot;
  #marks;
  #chosen = null;

  /** Calls onView after each drawing (see #view), and onChoose with a clicked match, or null for a double click. */
  constructor(container, panes, series, onView, onChoose) {
    this.#container = container;
    this.#series = series;
    this.zoom = new Zoom(series, () => this.refresh());
    const columns = [series.ticks.map((tick) => tick.row), series.ticks.map((tick) => tick.close)];
    this.#plot = new uPlot(this.#options(onView), columns, container);
    this.#marks = new Marks(this.#plot, series, panes);
    this.#listen(onChoose);
  }

  /** Zooms to a match and labels it, or shows the whole series for null. */
  choose(match) {
    this.#chosen = match;
    if (match) {
      this.zoom.toMatch(match);
    } else {
      this.zoom.reset();
    }
    // The tick that was tapped has gone from under the cursor.
    this.#pointAt(-1);
  }

  /** Draws at once, with the size of the container and both scales worked out afresh. */
  refresh() {
    const plot = this.#plot;
    plot.batch(() => {
      plot.setSize(this.#size());
      plot.setScale("x", { min: this.zoom.from, max: this.zoom.to });
    });
  }

  destroy() {
    this.#plot.destroy();
  }

  /** A finger only reads the tick that it taps: it has no other way to point. */
  #listen(onChoose) {
    const { over } = this.#plot;
    let byFinger = false;
    over.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
    over.addEventListener("wheel", (event) => this.zoom.onWheel(event, over.getBoundingClientRect()), {
      passive: false,
    });
    followTouches(over, this.zoom, (left) => this.#pointAt(left));
    over.addEventListener("dblclick", () => byFinger || onChoose(null));
    over.addEventListener("click", (event) => {
      const match = byFinger ? null : this.#matchAt(event.offsetX);
      if (match && match !== this.#chosen) {
        onChoose(match);
      }
    });
  }

  #size() {
    // The container has no size while the gallery is shown.
    const { width, height } = this.#container.getBoundingClientRect();
    return { width: Math.floor(width) || 600, height: Math.floor(height) || 400 };
  }

  #options(onView) {
    const series = this.#series;
    const halfCandle = series.hasBars ? 0.5 : 0;
    return {
      ...this.#size(),
      padding: [10, 0, 0, PLOT_INSET],
      legend: { show: false },
      cursor: {
        y: false,
        drag: { setScale: false, dist: 5 },
        points: { size: 7, fill: () => colour("price") },
        // uPlot's own double click would reset its scales.
        bind: { dblclick: () => null },
      },
      scales: {
        x: { time: false, range: () => [this.zoom.from - halfCandle, this.zoom.to + halfCandle] },
        y: { range: (plot) => this.#priceRange(plot) },
      },
      axes: [timeAxisOptions(series), priceAxisOptions(series)],
      series: [{}, priceLineOptions(series)],
      hooks: {
        draw: [() => onView({ ...this.#view(), numbered: this.#marks.draw(this.#chosen) })],
        setCursor: [({ cursor }) => this.#read(cursor.idx)],
        setSelect: [(plot) => this.#zoomToSelection(plot)],
      },
    };
  }

  /** With the tick past each edge of the view, where the line leaves towards it. */
  #ticksReached() {
    const series = this.#series;
    const first = series.indexAt(Math.floor(this.zoom.from) + 1) - 1;
    return series.ticks.slice(Math.max(0, first), series.indexAt(this.zoom.to) + 1);
  }

  /** The times at the ends of the view, how many ticks lie in it, and how many of those the page has. */
  #view() {
    const series = this.#series;
    const inView = series.ticksBetween(this.zoom.from, this.zoom.to);
    return {
      from: series.spellTime(inView[0]),
      to: series.spellTime(inView.at(-1)),
      ticks: Math.min(series.size - 1, Math.floor(this.zoom.to)) - Math.ceil(this.zoom.from) + 1,
      drawn: inView.length,
    };
  }

  #priceRange(plot) {
    const chosen = this.#chosen;
    const whole = chosen && chosen.firstRow >= this.zoom.from && chosen.lastRow <= this.zoom.to;
    const ticks = this.#ticksReached();
    const [low, high] = priceRange(this.#series, ticks, whole ? chosen : null);
    const height = plot.height - TIME_AXIS_HEIGHT;
    const headroom = height < ROOMY_PLOT.height ? height / 8 : HEADROOM;
    const share = chosen ? headroom / (height - 2 * headroom) : 0.06;
    const below = ticks.some((tick) => tick.volume > 0) ? Math.max(share, 1.4 * VOLUME_SHARE) : share;
    return [low - (high - low) * below, high + (high - low) * share];
  }

  /** A negative place puts the cursor away. */
  #pointAt(left) {
    this.#plot.setCursor(left < 0 ? { left: -10, top: -10 } : { left, top: 0 });
  }

  /** With no tick pointed at, it reads the chosen match's last. */
  #read(index) {
    const series = this.#series;
    const chosen = this.#chosen;
    showReadout(series, series.ticks[index] ?? (chosen && series.lastTickOf(chosen)));
  }

  #zoomToSelection(plot) {
    const { left, width } = plot.select;
    if (width > 0) {
      this.zoom.toRows(plot.posToVal(left, "x"), plot.posToVal(left + width, "x"));
      plot.setSelect({ width: 0, height: 0 }, false);
    }
  }

  /** Of the matches that reach a position, the one whose middle is nearest. */
  #matchAt(position) {
    const [from, row, to] = [-CLICK_REACH, 0, CLICK_REACH].map((shift) => this.#plot.posToVal(position + shift, "x"));
    const distance = (match) => Math.abs((match.firstRow + match.lastRow) / 2 - row);
    return this.#series.matches
      .filter((match) => match.firstRow <= to && match.lastRow >= from)
      .sort((left, right) => distance(left) - distance(right))[0];
  }
}
