// Says in words what the chosen match is, and lists its key points, which may have no room on the chart.

const OUTCOMES = { target: "hit its target", stop: "hit its stop", open: "still open" };

/** The shape's name, direction and status or outcome, as far as it has them. */
function badgesOf({ pattern, direction, status, outcome, isTraded, candles }) {
  const hasOutcome = status === "confirmed" && !isTraded && outcome in OUTCOMES;
  const stage = hasOutcome ? element("span", OUTCOMES[outcome], `badge ${outcome}`) : badge(status);
  // A single tick or a candlestick is never forming, so "confirmed" would say nothing.
  const badges = [badge(direction), ...(pattern === "any" || candles > 0 ? [] : [stage])];
  return [element("span", pattern, "pattern"), ...badges].filter((each) => each.textContent);
}

/** The figures that sum a match up: each as the kind of mark that draws it, and a text. */
function factsOf(match) {
  const { cell, fills, outcome } = match;
  const isNamed = Boolean(match.pattern);
  const trade = fills.length > 0 ? `${fills[0].remark}, ${fills[1].label}` : outcome && `trade ${outcome}`;
  const net = cell("net_pct") && `: ${spellPercent(Number(cell("net_pct")))} net`;
  return [
    match.example.length > 0 && ["example", `similarity ${Number(cell("similarity")).toFixed(3)}`],
    isNamed && cell("last_price") && ["quiet", `last price ${spellPrice(cell("last_price"))}`],
    match.isTraded && trade && ["trade", trade + net],
  ].filter(Boolean);
}

const badge = (word) => element("span", word === "none" ? "" : word, `badge ${word}`);

/** Null shows none. */
function showMatchFacts(match) {
  byId("chosen").replaceChildren(...(match ? badgesOf(match) : []));
  const points = (match ? namedPoints(match) : []).map((point, index) => {
    const item = element("li", "", point.kind);
    item.append(element("span", index + 1, `number ${point.kind}`), element("b", point.label), ` ${point.text} `);
    item.append(element("span", point.time, "quiet"));
    item.title = point.price;
    return item;
  });
  const levels = (match?.levels ?? []).map((level) => {
    const item = element("li");
    item.append(element("b", level.name, level.name), ` ${spellLevel(level, match)}`);
    return item;
  });
  const facts = (match ? factsOf(match) : []).map(([kind, text]) => element("li", text, `fact ${kind}`));
  byId("key-points").replaceChildren(...facts, ...points, ...levels);
  showText("announcement", match?.series.hasPrices ? describeMatch(match) : "");
}

/** For screen readers. */
function describeMatch(match) {
  const points = match.points.map((point) => `${point.label} ${spellPoint(point)}`);
  return `${match.series.name}, match ${match.number}: ${points.join(", ")}`;
}
