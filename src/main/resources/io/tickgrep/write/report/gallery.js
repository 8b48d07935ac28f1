// A small chart for each match, with filters. A card is drawn when it comes into view.

const CARDS_AT_A_TIME = 240;
const FILTERS = { pattern: "All patterns", direction: "Any direction", status: "Any status", outcome: "Any outcome" };
const CONTROLS = [...Object.keys(FILTERS), "symbols"];

class Gallery {
  #list = byId("cards");
  #matches;
  #allSeries;
  #onChoose;
  #onFilter;
  #matchOf = new WeakMap();
  #watcher = new IntersectionObserver((entries) => this.#drawSeen(entries), { rootMargin: "400px" });
  #filtered = [];
  #order = "newest first";
  /** The index of the card that was opened last, or -1. */
  #opened = -1;

  constructor(newestFirst, allSeries, onChoose, onFilter) {
    this.#matches = newestFirst.filter((match) => match.series.hasPrices);
    if (newestFirst[0]?.example.length > 0) {
      this.#matches.sort((left, right) => right.cell("similarity") - left.cell("similarity"));
      this.#order = "most similar first";
    }
    this.#allSeries = allSeries;
    this.#onChoose = onChoose;
    this.#onFilter = onFilter;
    Object.entries(FILTERS).forEach(([part, all]) => this.#fillFilter(part, all));
    byId("gallery-symbols").addEventListener("input", () => this.#onInput());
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

  /** The text of each filter. */
  get filters() {
    return Object.fromEntries(CONTROLS.map((part) => [part, byId(`gallery-${part}`).value]));
  }

  set filters(wanted) {
    const present = this.filters;
    if (CONTROLS.some((part) => present[part] !== (wanted[part] ?? ""))) {
      CONTROLS.forEach((part) => (byId(`gallery-${part}`).value = wanted[part] ?? ""));
      this.#filter();
    }
  }

  /** How many cards there are, and which was opened. */
  get place() {
    return { cards: this.#list.childElementCount, opened: this.#opened };
  }

  /** The card that was opened takes the focus, so that Tab goes on from there. */
  set place({ cards = 0, opened = -1 }) {
    while (this.#list.childElementCount < Math.min(cards, this.#filtered.length)) {
      this.#addCards();
    }
    this.#opened = opened;
    this.#list.children[opened]?.focus({ preventScroll: true });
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
    filter.hidden = words.length < 2;
    filter.addEventListener("change", () => this.#onInput());
  }

  #onInput() {
    this.#filter();
    this.#onFilter();
  }

  #filter() {
    const { symbols, ...words } = this.filters;
    const named = seriesNamed(this.#allSeries, symbols);
    const wanted = Object.entries(words).filter(([, word]) => word);
    this.#filtered = this.#matches.filter(
      (match) => named.has(match.series) && wanted.every(([part, word]) => match[part] === word),
    );
    this.#opened = -1;
    this.#watcher.disconnect();
    this.#list.replaceChildren();
    showText("gallery-facts", `${spellCount(this.#filtered.length, "match")}, ${this.#order}`);
    byId("no-cards").hidden = this.#filtered.length > 0;
    showCardKey(this.#filtered);
    this.#addCards();
  }

  #addCards() {
    const from = this.#list.childElementCount;
    for (const [offset, match] of this.#filtered.slice(from, from + CARDS_AT_A_TIME).entries()) {
      const card = this.#list.appendChild(makeCard(match));
      const canvas = card.querySelector("canvas");
      card.addEventListener("click", () => {
        this.#opened = from + offset;
        this.#onChoose(match);
      });
      this.#matchOf.set(canvas, match);
      this.#watcher.observe(canvas);
    }
    byId("more-cards").hidden = this.#list.childElementCount === this.#filtered.length;
  }

  #drawSeen(entries) {
    for (const { target: canvas } of entries.filter((entry) => entry.isIntersecting)) {
      this.#watcher.unobserve(canvas);
      drawCard(canvas, this.#matchOf.get(canvas));
    }
  }
}
