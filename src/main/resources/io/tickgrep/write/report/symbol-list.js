// The list of symbols with their numbers of matches, and its filter.

class SymbolList {
  #list = byId("symbol-list");
  #items;
  #onChoose;
  #chosen = null;

  /** The series come with the most matches first. */
  constructor(allSeries, onChoose) {
    const most = allSeries[0]?.matchCount ?? 0;
    this.#onChoose = onChoose;
    this.#items = new Map(allSeries.map((series, index) => [series, this.#makeItem(series, index, most)]));
    this.#list.append(...this.#items.values());
    this.#list.style.setProperty("--count-width", `${spellNumber(most).length}ch`);

    const filter = byId("symbol-filter");
    const keys = listKeys((items) => this.#move(items));
    filter.addEventListener("input", () => (this.filter = filter.value));
    onKeys(filter, { Enter: () => this.#move(0), ArrowUp: keys.ArrowUp, ArrowDown: keys.ArrowDown });
    onKeys(this.#list, keys);
  }

  get filter() {
    return byId("symbol-filter").value;
  }

  set filter(text) {
    const named = seriesNamed([...this.#items.keys()], text);
    byId("symbol-filter").value = text;
    this.#items.forEach((item, series) => (item.hidden = !named.has(series)));
    byId("no-symbols").hidden = named.size > 0;
  }

  mark(series) {
    const item = this.#items.get(series);
    this.#items.get(this.#chosen)?.setAttribute("aria-selected", false);
    this.#chosen = series;
    item.setAttribute("aria-selected", true);
    this.#list.setAttribute("aria-activedescendant", item.id);
    // Not scrollIntoView, which would also scroll a narrow page away from the table.
    const top = item.offsetTop - this.#list.offsetTop;
    this.#list.scrollTop = clamp(this.#list.scrollTop, top + item.offsetHeight - this.#list.clientHeight, top);
  }

  #makeItem(series, index, most) {
    const item = element("li");
    const share = element("span", "", "share");
    share.style.setProperty("--share", series.matchCount / (most || 1));
    item.append(element("span", series.name, "name"), share, element("span", spellNumber(series.matchCount), "count"));
    item.id = `symbol-${index}`;
    item.title = series.name;
    item.setAttribute("role", "option");
    item.setAttribute("aria-selected", false);
    item.addEventListener("click", () => {
      this.#onChoose(series);
      revealChart();
    });
    return item;
  }

  #visible() {
    return [...this.#items].filter(([, item]) => !item.hidden).map(([series]) => series);
  }

  #move(items) {
    const visible = this.#visible();
    if (visible.length > 0) {
      this.#onChoose(visible[clamp(visible.indexOf(this.#chosen) + items, 0, visible.length - 1)]);
    }
  }
}
