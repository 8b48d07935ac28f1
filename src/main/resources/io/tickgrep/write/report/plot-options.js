// How uPlot is to draw the two axes and the price line.

const AXIS_FONT = `12px ${getComputedStyle(document.body).fontFamily}`;
const LEAST_PRICE_GAP = 32;
const TIME_AXIS_HEIGHT = 26;

function axisStyle() {
  return {
    font: AXIS_FONT,
    stroke: () => colour("quiet"),
    grid: { stroke: () => colour("grid"), width: 1 },
    ticks: { show: false },
  };
}

function timeAxisOptions(series) {
  const axis = new TimeAxis(series);
  let marks = [];
  return {
    ...axisStyle(),
    size: TIME_AXIS_HEIGHT,
    splits(plot, _, from, to) {
      marks = axis.marks(from, to, plot.bbox.width / uPlot.pxRatio);
      return marks.map((mark) => mark.row);
    },
    values: () => marks.map((mark) => mark.text),
  };
}

/** uPlot's own steps and labels stop short of the tiniest and largest prices. */
function priceAxisOptions(series) {
  const least = series.ticks.some((tick) => tick.low < 0) ? -Infinity : 0;
  let places = 0;
  return {
    ...axisStyle(),
    side: 1,
    // Any step will do: it only has to pass uPlot's check for room before it calls splits.
    incrs: [1],
    space: 0,
    splits(plot, _, low, high) {
      const roughStep = ((high - low) * LEAST_PRICE_GAP) / Math.max(LEAST_PRICE_GAP, plot.bbox.height / uPlot.pxRatio);
      const power = 10 ** Math.floor(Math.log10(roughStep));
      const step = [1, 2, 5, 10].map((digit) => digit * power).find((each) => each >= roughStep);
      const first = Math.ceil(Math.max(low, least) / step);
      places = clamp(-Math.floor(Math.log10(step) + 1e-9), 0, 100);
      return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
    },
    values: (_, splits) => splits.map((price) => price.toFixed(places)),
    size: (_, texts) => 20 + 7.5 * Math.max(5, ...(texts ?? []).map((text) => text.length)),
  };
}

/** Bars are drawn as candles instead. */
function priceLineOptions(series) {
  if (series.hasBars) {
    return { paths: () => null, points: { show: false } };
  }
  return {
    stroke: () => colour("price"),
    fill: fadeDownwards,
    fillTo: (plot) => plot.scales.y.min,
    width: 1.4,
    points: { size: 4, space: 14, width: 0, fill: () => colour("price") },
  };
}

function fadeDownwards({ ctx: pen, bbox }) {
  const gradient = pen.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
  gradient.addColorStop(0, colour("price-wash"));
  gradient.addColorStop(1, `${colour("price")}00`);
  return gradient;
}
