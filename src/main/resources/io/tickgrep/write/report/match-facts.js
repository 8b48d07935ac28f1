// Says in words what the chosen match is, and lists its key points, which may have no room on the chart.

/** The shape's name, direction and status, as far as it has them. */
function badgesOf({ pattern, direction, status }) {
  const words = pattern === "any" ? [] : [direction, status];
  return [element("span", pattern, "pattern"), ...words.map(badge)].filter((each) => each.textContent);
}

const badge = (word) => element("span", word, `badge ${word}`);

/** Null shows none. */
function showMatchFacts(match) {
  byId("chosen").replaceChildren(...(match ? badgesOf(match) : []));
  const points = (match ? namedPoints(match) : []).map((point, index) => {
    const item = element("li");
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
  byId("key-points").replaceChildren(...points, ...levels);
  showText("announcement", match?.series.hasPrices ? describeMatch(match) : "");
}

/** For screen readers. */
function describeMatch(match) {
  const points = match.points.map((point) => `${point.label} ${spellPoint(point)}`);
  return `${match.series.name}, match ${match.number}: ${points.join(", ")}`;
}
