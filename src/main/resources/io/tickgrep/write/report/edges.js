// The rows of the statistics, of returns and of trades, each with its interval drawn against zero.

/** The cells are those of Edge.java and TradeEdge.java, after the pattern and the direction. */
const CELLS = {
  returns: ["label", "count", "mean", "median", "rises", "base", "edge", "low", "high", "targetFirst", "targetChance"],
  trades: ["count", "wins", "mean", "meanR", "profitFactor", "medianBars", "base", "edge", "low", "high"],
};

const asPercent = (value, reach) => spellPercent(value, placesFor(reach));
const asShare = (value) => `${value.toFixed(0)}%`;
const asRatio = (value) => value.toFixed(2).replace("-", "−");

/** After the edge and its interval: each one's figure, heading, speller and explanation. */
const FIGURES = {
  returns: [
    ["count", "Count", spellNumber, "The matches that have a return this far"],
    ["mean", "Mean", asPercent, "The mean return after a match"],
    ["base", "Base", asPercent, "The mean return with no match, in the same symbols"],
    ["median", "Median", asPercent, "The median return after a match"],
    ["rises", "Rises", asShare, "How often the price rose"],
    ["targetFirst", "Target first", asShare, "How often the target came before the stop"],
    ["targetChance", "By chance", asShare, "How often the target would come first by chance"],
  ],
  trades: [
    ["count", "Trades", spellNumber, "How many trades were counted"],
    ["mean", "Mean net", asPercent, "The mean result, after costs"],
    ["base", "Base", asPercent, "What such trades make by chance"],
    ["wins", "Wins", asShare, "How many made money"],
    ["meanR", "Mean R", asRatio, "The mean result over the distance from entry to stop"],
    ["profitFactor", "Profit factor", asRatio, "What the winners made over what the losers lost"],
    ["medianBars", "Median held", spellNumber, "The median number of bars or ticks from entry to exit"],
  ],
};

function readEdge({ cells: [pattern, direction, ...cells], ...rest }) {
  const sheet = rest.horizon ? "returns" : "trades";
  const figures = CELLS[sheet].map((name, index) => [name, cells[index] ? Number(cells[index]) : null]);
  return { pattern, direction, sheet, ...Object.fromEntries(figures), ...rest };
}

/** Of an edge or a match, such as "double-top (bearish), 2016". */
function nameKind({ pattern, direction, group }) {
  return pattern + (direction && direction !== "none" ? ` (${direction})` : "") + (group ? `, ${group}` : "");
}

/** The heading and the rows of one sheet's edges. A column that is empty throughout is left out. */
function makeSheet(sheet, edges) {
  const has = (name) => edges.some((edge) => edge[name] !== null && edge[name] !== "");
  const words = Object.entries({ group: "Group", horizon: "After" }).filter(([name]) => has(name));
  const figures = FIGURES[sheet].filter(([name]) => has(name));
  const header = (text, title = "", className = "") => Object.assign(element("th", text, className), { title });
  const heading = element("tr");
  heading.append(header("Pattern"), ...words.map(([, text]) => header(text)));
  heading.append(header("Edge", "The mean less the base", "figure"), header("95% interval"));
  heading.append(...figures.map(([, text, , title]) => header(text, title, "figure")));
  const rows = edges.map((edge) => [edge, makeEdgeRow(edge, reachOf(edges, edge.horizon), words, figures)]);
  return { heading, rows: new Map(rows) };
}

/** How far from zero the edges and intervals of one horizon go. Its rows share that scale. */
function reachOf(edges, horizon) {
  const figures = edges.filter((edge) => edge.horizon === horizon).flatMap(({ edge, low, high }) => [edge, low, high]);
  return Math.max(...figures.map(Math.abs));
}

function makeEdgeRow(edge, reach, words, figures) {
  const row = element("tr", "", edge.verdict);
  const figure = (name, spell) => element("td", edge[name] === null ? "" : spell(edge[name], reach), `figure ${name}`);
  const name = element("td", `${edge.pattern} `);
  name.append(...[badge(edge.direction)].filter((each) => each.textContent));
  const interval = element("td", "", "interval");
  if (edge.low === null) {
    interval.append(element("span", "too few matches", "quiet"));
  } else {
    interval.append(drawInterval(edge, reach), `${asPercent(edge.low, reach)} to ${asPercent(edge.high, reach)}`);
  }
  row.append(name, ...words.map(([word]) => element("td", edge[word])), figure("edge", asPercent), interval);
  row.append(...figures.map(([each, , spell]) => figure(each, spell)));
  return row;
}

/** On a scale that reaches this far either side of zero. */
function drawInterval({ edge, low, high }, reach) {
  const x = (percent) => 50 + (46 * percent) / (reach || 1);
  const picture = svg("svg", { viewBox: "0 0 100 16", "aria-hidden": true });
  picture.append(
    svg("line", { class: "zero", x1: 50, x2: 50, y1: 0, y2: 16 }),
    svg("line", { x1: x(low), x2: x(high), y1: 8, y2: 8 }),
    svg("circle", { cx: x(edge), cy: 8, r: 3 }),
  );
  return picture;
}
