// The price chart of one series, drawn by uPlot.

/** Pixels kept free above and below the line, for labels. */
const HEADROOM = 50;
/** A click this many pixels from a match still chooses it. */
const CLICK_REACH = 6;

class PriceChart {
  #container;
  #series;
  #plot;
  #marks;
  #chosen = null;
  #readout = element("div", "", "readout");

  /** Calls onView after each drawing (see #view), and onChoose with a clicked match, or null for a double click. */
  constructor(container, series, onView, onChoose) {
    this.#container = container;
    this.#series = series;
    this.zoom = new Zoom(series.size, () => this.#redraw());
    const columns = [series.ticks.map((tick) => tick.row), series.ticks.map((tick) => tick.close)];
    this.#plot = new uPlot(this.#options(onView), columns, container);
    this.#marks = new Marks(this.#plot, series);

    const { over } = this.#plot;
    this.#readout.hidden = true;
    over.append(this.#readout);
    over.addEventListener("wheel", (event) => this.zoom.onWheel(event, over.getBoundingClientRect()), {
      passive: false,
    });
    followTouches(over, this.zoom);
    over.addEventListener("dblclick", () => onChoose(null));
    over.addEventListener("click", (event) => {
      const match = this.#matchAt(event.offsetX);
      if (match && match !== this.#chosen) {
        onChoose(match);
      }
    });
  }

  /** Zooms to a match and labels it, or shows the whole series for null. */
  choose(match) {
    this.#chosen = match;
    if (match) {
      this.zoom.toMatch(match);
    } else {
      this.zoom.reset();
    }
  }

  /** Follows a change in the size of the container, or in the colour scheme. */
  refresh() {
    this.#plot.setSize(this.#size());
    this.#redraw();
  }

  destroy() {
    this.#plot.destroy();
  }

  /** At once, and with both scales worked out afresh. */
  #redraw() {
    this.#plot.batch(() => this.#plot.setScale("x", { min: this.zoom.from, max: this.zoom.to }));
  }

  #size() {
    // The container has no size while the gallery is shown.
    return { width: this.#container.clientWidth || 600, height: this.#container.clientHeight || 400 };
  }

  #options(onView) {
    const series = this.#series;
    const halfCandle = series.hasBars ? 0.5 : 0;
    return {
      ...this.#size(),
      padding: [10, 0, 0, PLOT_INSET],
      legend: { show: false },
      cursor: { y: false, drag: { setScale: false, dist: 5 }, points: { size: 7, fill: () => colour("price") } },
      scales: {
        x: { time: false, range: () => [this.zoom.from - halfCandle, this.zoom.to + halfCandle] },
        y: { range: (plot) => this.#priceRange(plot) },
      },
      axes: [timeAxisOptions(series), priceAxisOptions(series)],
      series: [{}, priceLineOptions(series)],
      hooks: {
        draw: [() => onView({ ...this.#view(), numbered: this.#marks.draw(this.#chosen) })],
        setCursor: [(plot) => this.#showReadout(plot)],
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
    const ends = inView.length > 0 ? inView : this.#ticksReached();
    return {
      from: series.spellTime(ends[0]),
      to: series.spellTime(ends.at(-1)),
      ticks: Math.min(series.size - 1, Math.floor(this.zoom.to)) - Math.ceil(this.zoom.from) + 1,
      drawn: inView.length,
    };
  }

  #priceRange(plot) {
    const chosen = this.#chosen;
    const whole = chosen && chosen.firstRow >= this.zoom.from && chosen.lastRow <= this.zoom.to;
    const ticks = this.#ticksReached();
    const [low, high] = priceRange(ticks, whole ? chosen : null);
    const share = chosen ? HEADROOM / Math.max(100, plot.height - TIME_AXIS_HEIGHT - 2 * HEADROOM) : 0.06;
    const below = ticks.some((tick) => tick.volume > 0) ? Math.max(share, 1.4 * VOLUME_SHARE) : share;
    return [low - (high - low) * below, high + (high - low) * share];
  }

  #showReadout({ cursor, over }) {
    const readout = this.#readout;
    readout.hidden = cursor.idx == null;
    if (!readout.hidden) {
      const tick = this.#series.ticks[cursor.idx];
      const [open, high, low] = [tick.open, tick.high, tick.low].map(spellPrice);
      readout.replaceChildren(
        `${this.#series.spellTime(tick)}   ${this.#series.hasBars ? `O ${open}  H ${high}  L ${low}  C ` : ""}`,
        element("b", spellPrice(tick.price)),
        tick.volume > 0 ? `   volume ${spellNumber(tick.volume)}` : "",
      );
      readout.style.left = `${clamp(cursor.left - readout.offsetWidth / 2, 0, over.clientWidth - readout.offsetWidth)}px`;
    }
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
