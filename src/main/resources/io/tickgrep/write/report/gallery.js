// A small chart for each match, newest first, with filters. A card is drawn when it comes into view.

const CARDS_AT_A_TIME = 240;
const FILTERS = { pattern: "All shapes", direction: "Both directions", status: "Any status" };

class Gallery {
  #list = byId("cards");
  #matches;
  #columns;
  #onChoose;
  #onFilter;
  #matchOf = new WeakMap();
  #watcher = new IntersectionObserver((entries) => this.#drawSeen(entries), { rootMargin: "400px" });
  #filtered = [];

  constructor(newestFirst, columns, onChoose, onFilter) {
    this.#matches = newestFirst.filter((match) => match.series.hasPrices);
    this.#columns = columns;
    this.#onChoose = onChoose;
    this.#onFilter = onFilter;
    Object.entries(FILTERS).forEach(([part, all]) => this.#fillFilter(part, all));
    byId("gallery-symbol").addEventListener("input", () => this.#filter());
    byId("more-cards").addEventListener("click", () => this.#addCards());
    let width = 0;
    new ResizeObserver(() => {
      if (this.#list.clientWidth > 0 && this.#list.clientWidth !== width) {
        width = this.#list.clientWidth;
        this.refresh();
      }
    }).observe(this.#list);
    this.#filter();
  }

  get isEmpty() {
    return this.#matches.length === 0;
  }

  /** The matches that the filters leave. */
  get shown() {
    return this.#filtered;
  }

  /** Follows a change of width or of colour scheme. */
  refresh() {
    this.#list.querySelectorAll("canvas").forEach((canvas) => this.#watcher.observe(canvas));
  }

  #fillFilter(part, all) {
    const counts = new Map();
    this.#matches.forEach((match) => counts.set(match[part], (counts.get(match[part]) ?? 0) + 1));
    const words = [...counts.keys()].filter(Boolean).sort();
    const filter = byId(`gallery-${part}`);
    filter.append(new Option(all, ""));
    filter.append(...words.map((word) => new Option(`${word} (${spellNumber(counts.get(word))})`, word)));
    filter.hidden = words.length < (part === "pattern" ? 1 : 2);
    filter.addEventListener("change", () => this.#filter());
  }

  #filter() {
    const wanted = Object.keys(FILTERS).map((part) => [part, byId(`gallery-${part}`).value]);
    const symbol = byId("gallery-symbol").value.trim().toLowerCase();
    this.#filtered = this.#matches.filter(
      (match) =>
        match.series.name.toLowerCase().includes(symbol) && wanted.every(([part, word]) => !word || match[part] === word),
    );
    this.#watcher.disconnect();
    this.#list.replaceChildren();
    showText("gallery-facts", `${spellCount(this.#filtered.length, "match")}, newest first`);
    byId("no-cards").hidden = this.#filtered.length > 0;
    this.#addCards();
    this.#onFilter(Object.fromEntries(wanted));
  }

  #addCards() {
    const from = this.#list.childElementCount;
    this.#list.append(...this.#filtered.slice(from, from + CARDS_AT_A_TIME).map((match) => this.#makeCard(match)));
    byId("more-cards").hidden = this.#list.childElementCount === this.#filtered.length;
  }

  #makeCard(match) {
    const [card, head, foot] = [element("button", "", "card"), element("span"), element("span")];
    const canvas = element("canvas");
    head.append(element("b", match.series.name), element("span", outcomeOf(match, this.#columns), "outcome"));
    head.append(element("span", "", "when quiet"));
    foot.append(...badgesOf(match));
    card.append(head, canvas, foot);
    card.addEventListener("click", () => this.#onChoose(match));
    this.#matchOf.set(canvas, match);
    this.#watcher.observe(canvas);
    return card;
  }

  #drawSeen(entries) {
    for (const { target: canvas } of entries.filter((entry) => entry.isIntersecting)) {
      const match = this.#matchOf.get(canvas);
      const known = match.series.ticksBetween(match.firstRow, match.lastRow).at(-1);
      this.#watcher.unobserve(canvas);
      canvas.parentElement.querySelector(".when").textContent = known ? match.series.spellTime(known, "") : "";
      drawCard(canvas, match);
    }
  }
}

/** How far a forming shape is from its breakout, or else the return at the last horizon that has one. */
function outcomeOf({ status, cells, forward }, columns) {
  const filled = (name) => cells.filter((cell, index) => name.test(columns[index]) && DECIMAL.test(cell)).map(Number);
  const [distance, change] = [filled(/^distance_pct$/).at(-1), filled(/^forward_(.+_)?pct$/).at(-1)];
  if (status === "forming" && distance !== undefined) {
    return `${Math.abs(distance).toFixed(placesFor(Math.abs(distance) || 1))}% to go`;
  }
  return forward.length > 0 && change !== undefined
    ? `${spellPercent(change, placesFor(Math.abs(change) || 1))} in ${forward.at(-1).label.replace(" later", "")}`
    : "";
}

function drawCard(canvas, match) {
  const { series } = match;
  const { clientWidth: width, clientHeight: height } = canvas;
  const [from, to] = rowsRound(match);
  const ticks = series.ticksBetween(from, to);
  const [low, high] = priceRange(ticks, match);
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  const frame = {
    ...{ pen, width, height },
    x: (row) => 6 + ((row - from) * (width - 12)) / (to - from || 1),
    y: (price) => 6 + ((high - price) * (height * (1 - VOLUME_SHARE / 2) - 12)) / (high - low),
  };
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  drawVolume(frame, ticks);
  if (series.hasBars) {
    drawCandles(frame, ticks);
  } else {
    pen.strokeStyle = colour("price");
    strokeThrough(pen, ticks.map((tick) => place(frame, { row: tick.row, value: tick.close })), 1.2);
  }
  drawBreaks(frame, series);
  drawGuides(frame, match, 1.25);
  const spots = match.points.map((point) => place(frame, point));
  pen.strokeStyle = colour("match");
  strokeThrough(pen, spots, 1.5);
  drawRings(pen, spots, "match", 3);
  drawRings(pen, match.forward.map((point) => place(frame, point)), "forward", 3);
}
