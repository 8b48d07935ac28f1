// Draws the indicators that --if and --show name: among the prices, over the volume, or in a pane under the chart.

const INDICATOR_COLOURS = 6;
const OF_VOLUME = /^(sma|ema|highest|lowest|prev)\s*\(\s*volume\s*[,)]/i;
/** The values that an indicator is read against. The first and the last are always in its pane. */
const LANDMARKS = { rsi: [30, 70], macd: [0], change_pct: [0], rvol: [1] };

/** Each has the class that colours it, and where it is drawn: "price", "volume", or the name of its pane. */
function readIndicators(data) {
  return data.map(([name, isPrice], index) => {
    // Indicators that differ only in their lengths share a pane, as do a MACD and its signal.
    const pane = name.toLowerCase().replace(/_signal|\s|,?\s*\b\d+(?=\s*[,)])/g, "");
    const where = isPrice ? "price" : OF_VOLUME.test(name) ? "volume" : pane;
    return { name, index, where, kind: `indicator-${index % INDICATOR_COLOURS}` };
  });
}

const indicatorsAt = (series, where) => series.indicators.filter((indicator) => indicator.where === where);

const valuesOf = (indicators, ticks) =>
  indicators.flatMap(({ index }) => ticks.map((tick) => tick.indicators[index])).filter(Number.isFinite);

const rangeOf = (values) => [
  values.reduce((least, value) => Math.min(least, value), Infinity),
  values.reduce((most, value) => Math.max(most, value), -Infinity),
];

/** A price keeps its digits. Any other needs only a few. */
function spellIndicator({ index, where }, tick) {
  const value = tick.indicators[index];
  if (!Number.isFinite(value)) {
    return "none yet";
  }
  return where === "price" ? spellPrice(tick.spelledIndicators[index]) : spellRoughly(value);
}

function spellRoughly(value) {
  const notation = Math.abs(value) < 1e4 ? "standard" : "compact";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 4 });
}

/** The frame's y is that of their values. A line has a gap where its indicator lacks history. */
function drawIndicators({ pen, x, y }, indicators, ticks, lineWidth) {
  pen.lineWidth = lineWidth;
  for (const { index, kind } of indicators) {
    let isDown = false;
    pen.strokeStyle = colour(kind);
    pen.beginPath();
    for (const tick of ticks) {
      const value = tick.indicators[index];
      if (Number.isFinite(value)) {
        pen[isDown ? "lineTo" : "moveTo"](x(tick.row), y(value));
      }
      isDown = Number.isFinite(value);
    }
    pen.stroke();
  }
}

/** The panes under the chart, which share its rows. */
class Panes {
  #canvases;

  constructor(indicators) {
    const places = new Set(indicators.map(({ where }) => where).filter((where) => !["price", "volume"].includes(where)));
    this.#canvases = new Map([...places].map((where) => [where, element("canvas")]));
    byId("panes").append(...this.#canvases.values());
    document.body.style.setProperty("--panes", places.size);
  }

  /** The frame is the chart's. */
  draw({ x, width }, series, ticks) {
    for (const [where, canvas] of this.#canvases) {
      const indicators = indicatorsAt(series, where);
      const landmarks = LANDMARKS[where.split("(")[0]] ?? [];
      const [low, high] = rangeOf([...valuesOf(indicators, ticks), ...landmarks]);
      const { pen, height } = penOf(canvas);
      const y = (value) => 16 + (height - 24) * (high > low ? (high - value) / (high - low) : 0.5);
      pen.translate(PLOT_INSET, 0);
      Object.assign(pen, { font: AXIS_FONT, textBaseline: "middle", fillStyle: colour("quiet") });
      pen.strokeStyle = colour("border");
      const marked = [];
      for (const value of [...landmarks, high, low].filter(Number.isFinite)) {
        if (marked.every((other) => Math.abs(y(other) - y(value)) >= 12)) {
          marked.push(value);
          pen.fillText(spellRoughly(value), width + 5, y(value));
        }
      }
      landmarks.forEach((value) => strokeThrough(pen, [0, width].map((left) => ({ x: left, y: y(value) })), 1));
      drawIndicators({ pen, x, y }, indicators, ticks, 1.4);
      pen.lineWidth = 4;
      pen.strokeStyle = colour("panel");
      let left = 2;
      for (const { name, kind } of indicators) {
        pen.fillStyle = colour(kind);
        pen.strokeText(name, left, 9);
        pen.fillText(name, left, 9);
        left += pen.measureText(name).width + 10;
      }
    }
  }
}
