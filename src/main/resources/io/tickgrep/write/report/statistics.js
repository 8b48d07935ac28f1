// The table of edges, each with its interval drawn against zero. A row that is chosen shows its mean path.

/** The cells are those of Edge.java. */
function readEdge({ cells, horizon, differs }) {
  const [pattern, direction, , count, ...figures] = cells;
  const [mean, median, rises, base, edge, low, high, targetFirst] = figures.map((cell) => (cell ? Number(cell) : null));
  return { pattern, direction, horizon, count, mean, median, rises, base, edge, low, high, targetFirst, differs, sentence: "." };
}

class StatisticsPanel {
  #edges;
  #rows;
  #paths;
  #chosen = null;

  constructor({ edges: data, paths, verdict }) {
    const edges = commonestFirst(data.map(readEdge));
    const withTargets = edges.some((edge) => edge.targetFirst !== null);
    this.#edges = edges;
    this.#paths = paths;
    this.#rows = new Map(edges.map((edge) => [edge, makeEdgeRow(edge, reachOf(edges, edge.horizon), withTargets)]));
    this.#rows.forEach((row, edge) =>
      row.addEventListener("click", () => {
        this.#choose(edge);
        reveal(byId("path-figure"));
      }),
    );
    onKeys(byId("edge-scroller"), listKeys((rows) => this.#move(rows)));
    cueColumns(byId("edge-scroller"), byId("more-figures"));
    byId("statistics").hidden = edges.length === 0;
    byId("statistics").addEventListener("toggle", () => this.#choose(this.#chosen));
    byId("target-first").hidden = !withTargets;
    byId("edges").replaceChildren(...this.#rows.values());
    showText("verdict", verdict);
  }

  /** Whether the panel is open, and the index of its chosen row. */
  get place() {
    return { open: byId("statistics").open, row: this.#edges.indexOf(this.#chosen) };
  }

  /** On a phone it starts closed, as the table would fill the first screen. */
  set place({ open = matchMedia("(min-width: 761px) and (min-height: 501px)").matches, row }) {
    byId("statistics").open = open;
    this.#chosen = this.#edges[row] ?? null;
  }

  /** Shows the rows of a shape and a direction, either of which may be empty, and chooses one that some match is of. */
  turnTo({ pattern, direction }, matches) {
    const passes = (edge) => (!pattern || edge.pattern === pattern) && (!direction || edge.direction === direction);
    this.#rows.forEach((row, edge) => (row.hidden = !passes(edge)));
    // A query's matches have no pattern.
    const suits = (edge) => passes(edge) && matches.some((match) => !match.pattern || sameKind(match, edge));
    const suitable = this.#edges.filter(suits);
    const kept = suitable.find((edge) => edge === this.#chosen);
    this.#choose(kept ?? suitable.find((edge) => edge.horizon === this.#chosen?.horizon) ?? suitable[0] ?? null);
  }

  #move(rows) {
    const shown = this.#edges.filter((edge) => !this.#rows.get(edge).hidden);
    this.#choose(shown[clamp(shown.indexOf(this.#chosen) + rows, 0, shown.length - 1)] ?? null);
  }

  /** Null chooses none. */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#rows.forEach((row, edge) => row.setAttribute("aria-selected", edge === chosen));
    showText("row-verdict", chosen ? chosen.sentence : "No confirmed match of this kind has a return to count.");
    byId("path-figure").classList.toggle("blank", !chosen);
    if (chosen) {
      const [scroller, row] = [byId("edge-scroller"), this.#rows.get(chosen)];
      const top = row.offsetTop - byId("edges").offsetTop;
      const inView = top >= scroller.scrollTop && row.offsetTop + row.offsetHeight <= scroller.scrollTop + scroller.clientHeight;
      scroller.scrollTop = inView ? scroller.scrollTop : top;
      showPath(this.#paths.find((path) => sameKind(chosen, path)));
    }
  }
}

const sameKind = (one, other) => one.pattern === other.pattern && one.direction === other.direction;

/** Not the best first, which would show off the lucky ones. */
function commonestFirst(edges) {
  const count = (edge) => Math.max(...edges.filter((other) => sameKind(edge, other)).map((other) => other.count));
  return [...edges].sort((left, right) => count(right) - count(left));
}

/** How far from zero the edges and intervals of one horizon go. Its rows share that scale. */
function reachOf(edges, horizon) {
  const figures = edges.filter((edge) => edge.horizon === horizon).flatMap(({ edge, low, high }) => [edge, low, high]);
  return Math.max(...figures.map(Math.abs));
}

function makeEdgeRow(edge, reach, withTargets) {
  const row = element("tr", "", edge.differs ? "differs" : "");
  const spell = (value) => spellPercent(value, placesFor(reach));
  const percent = (value) => element("td", value === null ? "" : spell(value), "figure");
  const share = (value) => element("td", value === null ? "" : `${value.toFixed(0)}%`, "figure");
  const name = element("td", `${edge.pattern} `);
  name.append(...(edge.direction ? [badge(edge.direction)] : []));
  const interval = element("td", "", "interval");
  if (edge.low === null) {
    interval.append(element("span", "too few matches", "quiet"));
  } else {
    interval.append(drawInterval(edge, reach), `${spell(edge.low)} to ${spell(edge.high)}`);
    interval.title = `${edge.differs ? "Can" : "Cannot"} be told from chance`;
  }
  row.append(name, element("td", edge.horizon), percent(edge.edge), interval);
  row.append(element("td", spellNumber(Number(edge.count)), "figure"));
  row.append(...[edge.mean, edge.base, edge.median].map(percent), share(edge.rises));
  row.append(...(withTargets ? [share(edge.targetFirst)] : []));
  return row;
}

/** On a scale that reaches this far either side of zero. */
function drawInterval({ edge, low, high }, reach) {
  const x = (percent) => 50 + (46 * percent) / (reach || 1);
  const picture = shape("svg", { viewBox: "0 0 100 16", "aria-hidden": true });
  picture.append(
    shape("line", { class: "zero", x1: 50, x2: 50, y1: 0, y2: 16 }),
    shape("line", { x1: x(low), x2: x(high), y1: 8, y2: 8 }),
    shape("circle", { cx: x(edge), cy: 8, r: 3 }),
  );
  return picture;
}
