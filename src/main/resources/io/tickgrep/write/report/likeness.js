// For a search by example: all the matches laid over the example, and what followed them, with the median path.

const MOST_PATHS_DRAWN = 100;
const MOST_PATH_STEPS = 250;

class LikenessPanel {
  #matches;
  #paths;
  #steps;
  #chosen = null;

  /** The matches come with the most similar first. */
  constructor(matches) {
    this.#matches = matches.filter((match) => match.example.length > 0);
    const known = this.#matches.filter((match) => match.status !== "forming");
    this.#steps = stepsToFollow(known);
    this.#paths = new Map(known.map((match) => [match, pathAfter(match, this.#steps)]));
    byId("likeness").hidden = this.#matches.length === 0;
    new ResizeObserver(() => this.#draw()).observe(byId("likeness"));
  }

  /** Picks out the lines of a match, or of none for null. */
  mark(match) {
    if (match !== this.#chosen) {
      this.#chosen = match;
      this.#draw();
    }
  }

  #draw() {
    if (this.#matches.length > 0) {
      const drawn = [...new Set([...this.#matches.slice(0, MOST_PATHS_DRAWN), this.#chosen ?? this.#matches[0]])];
      const kindOf = (match) => (match === this.#chosen ? "match" : "each");
      this.#drawAlike(drawn, kindOf);
      this.#drawFollowed(drawn.filter((match) => this.#paths.has(match)), kindOf);
    }
  }

  #drawAlike(drawn, kindOf) {
    const lines = drawn.map((match) => {
      const ticks = match.series.ticksBetween(match.firstRow, match.example.at(-1).row);
      return [kindOf(match), scaledLike(match, ticks.map((tick) => ({ row: tick.row, value: tick.close })))];
    });
    const model = this.#chosen ?? drawn[0];
    showText("alike-heading", `The example, and the ${spellCount(drawn.length, "closest match")}`);
    plotLines(byId("alike"), [...lines, ["example", scaledLike(model, model.example)]], 0);
  }

  #drawFollowed(drawn, kindOf) {
    const steps = this.#steps;
    const reached = steps.map((_, index) => [...this.#paths.values()].map((path) => path[index]).filter(Number.isFinite));
    const medians = reached.filter((percents) => percents.length > 0).map(median);
    const along = (path) => path.map((percent, index) => [steps[index] / steps.at(-1), percent]);
    const last = medians.length - 1;
    const noun = drawn[0]?.series.noun;
    showText(
      "followed-heading",
      last < 1
        ? "Nothing has followed these matches yet"
        : `What followed: after ${spellCount(steps[last], noun)}, a median of ${spellPercent(medians[last])}` +
            ` in ${spellCount(reached[last].length, "match")}`,
    );
    const lines = drawn.map((match) => [kindOf(match), along(this.#paths.get(match))]);
    const figure = byId("followed");
    const { x, y, low, high } = plotLines(figure, [...lines, ["median", along(medians)]], 64);
    if (last >= 1) {
      const marks = [0, high, low].filter((percent) => percent === 0 || Math.abs(y(percent) - y(0)) >= 14);
      figure.prepend(svg("line", { x1: x(0), x2: x(1), y1: y(0), y2: y(0) }));
      figure.append(...marks.map((percent) => svg("text", { x: x(1) + 6, y: y(percent) + 4 }, spellPercent(percent))));
    }
  }
}

function median(numbers) {
  const sorted = [...numbers].sort((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Rows after a match, from 0 to the longest horizon, or without one to a third of the shortest match. */
function stepsToFollow(matches) {
  const horizons = matches.map(({ forward, lastRow }) => Math.max(0, ...forward.map(({ row }) => row - lastRow)));
  const [shortest] = rangeOf(matches.map(({ firstRow, example }) => example.at(-1).row - firstRow + 1));
  const end = rangeOf(horizons)[1] || clamp(Math.floor(shortest / 3), LEAST_MATCH_MARGIN, MOST_PATH_STEPS);
  const count = clamp(end, 1, MOST_PATH_STEPS);
  return Array.from({ length: count + 1 }, (_, step) => Math.round((step * Math.max(1, end)) / count));
}

/** The change in percent at each step, as far as the prices go on without a break. */
function pathAfter({ series, lastRow, lastPrice }, steps) {
  const end = Math.min(series.size, ...series.breaks.filter((row) => row > lastRow));
  return steps
    .filter((step) => lastRow + step < end)
    .map((step) => series.ticks[series.indexAt(lastRow + step + 1) - 1].close)
    .map((close) => (100 * (close - lastPrice)) / Math.abs(lastPrice))
    .filter(Number.isFinite);
}

/** Points of a match as shares of its length and of its example's height. */
function scaledLike({ firstRow, example }, points) {
  const [low, high] = rangeOf(example.map((point) => point.value));
  const length = example.at(-1).row - firstRow;
  return points.map(({ row, value }) => [(row - firstRow) / length, (value - low) / (high - low)]);
}

/** Each line is its class and its points, which go from 0 to 1 across. Returns the scales. */
function plotLines(figure, lines, rightMargin) {
  const { width, height } = figure.getBoundingClientRect();
  const [low, high] = rangeOf(lines.flatMap(([, points]) => points.map(([, value]) => value)));
  const x = (share) => 2 + share * (width - 4 - rightMargin);
  const y = (value) => 8 + (height - 16) * (high > low ? (high - value) / (high - low) : 0.5);
  const faintFirst = [...lines].sort(([left], [right]) => (right === "each") - (left === "each"));
  figure.replaceChildren(
    ...faintFirst.map(([kind, points]) =>
      svg("polyline", { class: kind, points: points.map(([share, value]) => `${x(share)},${y(value)}`).join(" ") }),
    ),
  );
  return { x, y, low, high };
}
