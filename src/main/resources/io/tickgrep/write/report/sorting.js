// Orders the cells of the table by what they hold.

const DURATION = /^PT(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?[\d.]+)S)?$/;
/** Tag.MAX_SCALE: numbers are compared exactly, as whole multiples of the least step. */
const MOST_PLACES = 60;

const allFit = (cells, form) => cells.every((cell) => cell === "" || form.test(cell));

function exactNumber(cell) {
  const [whole, fraction = ""] = cell.split(".");
  return BigInt(whole + fraction.padEnd(MOST_PLACES, "0").slice(0, MOST_PLACES));
}

function secondsOf(cell) {
  const [, hours = 0, minutes = 0, seconds = 0] = DURATION.exec(cell);
  return hours * 3600 + minutes * 60 + Number(seconds);
}

function sortKeyFor(cells) {
  if (allFit(cells, DECIMAL)) {
    return exactNumber;
  }
  if (allFit(cells, DURATION)) {
    return secondsOf;
  }
  // The Z would put a whole second after its fractions.
  return allFit(cells, ISO_TIME) ? (cell) => cell.replace("Z", "") : (cell) => cell;
}

/** A sorted copy of the items, with empty cells last. The direction is 1 or -1. */
function sortedBy(items, cellOf, direction) {
  const keyOf = sortKeyFor(items.map(cellOf));
  const filled = items.filter((item) => cellOf(item) !== "").map((item) => ({ item, key: keyOf(cellOf(item)) }));
  filled.sort((left, right) => direction * ((left.key > right.key) - (left.key < right.key)));
  return [...filled.map(({ item }) => item), ...items.filter((item) => cellOf(item) === "")];
}
