// One match as a card of the gallery, and the key to what the cards draw.

/** A card has no room for panes, so it gives the values of these indicators. */
const offPrices = (series) => series.indicators.filter(({ where }) => where !== "price");

/** Its chart, its time and its indicators are left for drawCard, as they need the ticks. */
function makeCard(match) {
  const [card, head, badges] = [element("button", "", "card"), element("span"), element("span", "", "badges")];
  head.append(element("b", match.series.name), element("span", "", "when quiet"));
  badges.append(...badgesOf(match));
  const facts = element("span", "", "facts");
  for (const { name, kind } of offPrices(match.series)) {
    facts.appendChild(element("span", `${name} `, kind)).append(element("span", "", "value"));
  }
  facts.append(...[...prospectsOf(match), ...factsOf(match)].map(([kind, text]) => element("span", text, kind)));
  card.append(head, element("canvas"), badges, facts);
  return card;
}

/** A chart has these as labels: how far off the trigger is, and the return at the last horizon that has one. */
function prospectsOf(match) {
  const trigger = match.levels.find((level) => level.name === "trigger");
  const returns = match.series.columns.filter((name) => /^forward_(.+_)?pct$/.test(name));
  const change = returns.map(match.cell).findLast(Boolean);
  const horizon = match.forward.at(-1)?.label.replace(" later", "");
  return [
    trigger && ["trigger", `trigger ${spellLevel(trigger, match)}`],
    horizon && change && ["forward", `${spellPercent(Number(change))} in ${horizon}`],
  ].filter(Boolean);
}

/** Names each kind of mark that some of the matches have. */
function showCardKey(matches) {
  const names = new Map();
  const add = (kind, name) => names.set(kind, (names.get(kind) ?? new Set()).add(name));
  for (const match of matches) {
    add("match", match.candles > 0 ? "the pattern's candles" : "key points");
    match.example.slice(0, 1).forEach(() => add("example", "the example"));
    match.fills.forEach(() => add("trade", "a trade, from entry to exit"));
    match.lines.forEach((line) => add("line", line.name));
    match.levels.forEach((level) => add(level.name, level.name));
    match.forward.forEach((point) => add("forward", point.label));
  }
  const drawn = matches[0]?.series.indicators.filter(({ where }) => ["price", "volume"].includes(where));
  drawn?.forEach(({ kind, name }) => add(kind, name));
  byId("card-key").replaceChildren(...[...names].map(([kind, each]) => element("li", [...each].join(", "), kind)));
}

function drawCard(canvas, match) {
  const { series } = match;
  const { pen, width, height } = penOf(canvas);
  const [from, to] = rowsRound(match);
  const ticks = series.ticksBetween(from, to);
  const [low, high] = priceRange(series, ticks, match);
  const frame = {
    ...{ pen, width, height },
    x: (row) => 4 + ((row - from + 0.5) * (width - 8)) / (to - from + 1),
    y: (price) => 6 + ((high - price) * (height * (1 - VOLUME_SHARE / 2) - 12)) / (high - low),
  };
  drawPrices(frame, series, ticks, 1);
  if (!series.hasBars) {
    pen.strokeStyle = colour("price");
    strokeThrough(pen, ticks.map((tick) => place(frame, { row: tick.row, value: tick.close })), 1.2);
  }
  drawBreaks(frame, series);
  drawGuides(frame, match, 1.25);
  drawShape(frame, match, 1.5, 3);
  drawAftermath(frame, match, 1.5, 3);
  fillCard(canvas.parentElement, match);
}

function fillCard(card, match) {
  const { series } = match;
  const last = series.lastTickOf(match);
  if (last) {
    card.querySelector(".when").textContent = series.spellTime(last, "");
    card.querySelectorAll(".value").forEach((value, index) => {
      value.textContent = spellIndicator(offPrices(series)[index], last);
    });
  }
}
