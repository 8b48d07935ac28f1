// The table of edges, each with its interval drawn against zero. A row that is chosen shows its mean path.

/** The cells are those of Edge.java. */
function readEdge({ cells, horizon, differs }) {
  const [pattern, direction, , count, ...figures] = cells;
  const [mean, median, rises, base, edge, low, high, targetFirst] = figures.map((cell) => (cell ? Number(cell) : null));
  return { pattern, direction, horizon, count, mean, median, rises, base, edge, low, high, targetFirst, differs };
}

class StatisticsPanel {
  #edges;
  #rows;
  #paths;

  constructor({ edges: data, paths, verdict }) {
    const edges = commonestFirst(data.map(readEdge));
    const withTargets = edges.some((edge) => edge.targetFirst !== null);
    this.#edges = edges;
    this.#paths = paths;
    this.#rows = edges.map((edge) => makeEdgeRow(edge, reachOf(edges, edge.horizon), withTargets));
    this.#rows.forEach((row, index) => row.addEventListener("focus", () => this.#choose(edges[index])));
    byId("statistics").hidden = edges.length === 0;
    // On a phone the table would fill the first screen.
    byId("statistics").open = matchMedia("(min-width: 761px)").matches;
    byId("target-first").hidden = !withTargets;
    byId("edges").replaceChildren(...this.#rows);
    showText("verdict", verdict);
    this.turnTo({});
  }

  /** Brings the first row of a shape and direction to the top. Either may be empty, for any. */
  turnTo({ pattern, direction }) {
    const index = this.#edges.findIndex(
      (edge) => (!pattern || edge.pattern === pattern) && (!direction || edge.direction === direction),
    );
    if (index >= 0) {
      this.#choose(this.#edges[index]);
      byId("edge-scroller").scrollTop = this.#rows[index].offsetTop - this.#rows[0].offsetTop;
    }
  }

  #choose(chosen) {
    this.#rows.forEach((row, index) => row.classList.toggle("chosen", sameKind(chosen, this.#edges[index])));
    showPath(this.#paths.find((path) => sameKind(chosen, path)));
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
  row.tabIndex = 0;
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
