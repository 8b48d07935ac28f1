// Reads ticks as TickColumns.java wrote them, and spells their prices.

const DECIMAL = /^-?\d+(\.\d+)?$/;
const TICK_PARTS = ["times", "prices", "opens", "highs", "lows", "volumes"];
/** A price of more digits than this has been through floating point or an adjustment. */
const MOST_TRUE_DIGITS = 7;
/** These two are explained in ShortNumbers.java. */
const PADDED_PLACES = 6;
const FLOAT_ERROR = 5e-7;

/** The reverse of pack in TickColumns.java. */
function unpackCells(packed = "") {
  let cell = "";
  return packed
    .split(" ")
    .slice(0, -1)
    .map((piece) => (cell = cell.slice(0, piece.charCodeAt(0) - "a".charCodeAt(0)) + piece.slice(1)));
}

/** The ticks of several stretches, which may overlap, in order of their rows. */
function readTicks(stretches, clock) {
  const byRow = new Map();
  for (const stretch of stretches) {
    const [times, prices, opens, highs, lows, volumes] = TICK_PARTS.map((part) => unpackCells(stretch[part]));
    const lines = (stretch.indicators ?? []).map((packed) => unpackCells(packed));
    let row = 0;
    stretch.rowSteps.forEach((step, index) => {
      const price = prices[index];
      const spelled = [opens, highs, lows].map((part) => part[index] ?? price);
      const [open, high, low] = spelled.map(Number);
      const volume = Number(volumes[index] ?? 0);
      row += step;
      const time = clock.read(times[index]);
      const spelledIndicators = lines.map((line) => line[index]);
      const indicators = spelledIndicators.map(parseFloat);
      const close = Number(price);
      byRow.set(row, { row, time, price, spelled, open, high, low, close, volume, indicators, spelledIndicators });
    });
  }
  return [...byRow.values()].sort((left, right) => left.row - right.row);
}

/** Without its noise: 80.470001 is 80.47. At least two places stay, and a price with no noise stays as it is. */
function spellPrice(price) {
  const [whole, fraction = ""] = String(price).split(".");
  const digits = (whole + fraction).replace(/^-?0*/, "").length;
  const isPadded = fraction.length >= PADDED_PLACES;
  if ((digits <= MOST_TRUE_DIGITS && !isPadded) || fraction.length <= 2 || whole.length > 12 || !DECIMAL.test(price)) {
    return String(price);
  }
  const value = Number(price);
  const error = FLOAT_ERROR * Math.abs(value);
  const isNearStep = (places) => 20 * error <= 10 ** -places && Math.abs(value.toFixed(places) - value) <= error;
  const places = [2, 3, 4].find(isNearStep) ?? clamp(fraction.length - digits + MOST_TRUE_DIGITS, 2, 100);
  return value.toFixed(places).replace(/(\.\d\d+?)0+$/, "$1");
}
