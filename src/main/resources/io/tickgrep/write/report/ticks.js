// Reads ticks as TickColumns.java wrote them, and spells their prices and times.

const ISO_TIME = /^\d{4}-\d\d-\d\d/;
const DECIMAL = /^-?\d+(\.\d+)?$/;
const TICK_PARTS = ["times", "prices", "opens", "highs", "lows", "volumes"];
/** A price of more digits than this has been through floating point or an adjustment. */
const MOST_TRUE_DIGITS = 7;

/** The reverse of packedCells in Json.java. */
function unpackCells(packed = "") {
  let cell = "";
  return packed
    .split(" ")
    .slice(0, -1)
    .map((piece) => (cell = cell.slice(0, piece.charCodeAt(0) - "a".charCodeAt(0)) + piece.slice(1)));
}

/** The ticks of several stretches, which may overlap, in order of their rows. */
function readTicks(stretches) {
  const byRow = new Map();
  for (const stretch of stretches) {
    const [times, prices, opens, highs, lows, volumes] = TICK_PARTS.map((part) => unpackCells(stretch[part]));
    let row = 0;
    stretch.rowSteps.forEach((step, index) => {
      const price = prices[index];
      const [open, high, low] = [opens, highs, lows].map((part) => Number(part[index] ?? price));
      const volume = Number(volumes[index] ?? 0);
      row += step;
      byRow.set(row, { row, time: times[index], price, open, high, low, close: Number(price), volume });
    });
  }
  return [...byRow.values()].sort((left, right) => left.row - right.row);
}

/** Without its noise: 80.470001 is 80.47. At least two places stay, and a price with no noise stays as it is. */
function spellPrice(price) {
  const [whole, fraction = ""] = String(price).split(".");
  const digits = (whole + fraction).replace(/^-?0*/, "").length;
  if (digits <= MOST_TRUE_DIGITS || fraction.length <= 2 || whole.length > 12) {
    return String(price);
  }
  const places = clamp(fraction.length - digits + MOST_TRUE_DIGITS, 2, 100);
  return Number(price)
    .toFixed(places)
    .replace(/(\.\d\d+?)0+$/, "$1");
}

const isMidnight = (time) => /^(.{10}(T00:00:00Z?)?)?$/.test(time);
