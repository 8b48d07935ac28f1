// The panel of statistics. Its chosen row has a sentence that says whether it worked, and its mean path.

class StatisticsPanel {
  #edges;
  #paths;
  #sheets;
  #countColumns = cueColumns(byId("edge-scroller"), byId("more-figures"));
  /** The name of the sheet that is shown: that of the trades, or that of the returns. */
  #sheet;
  #chosen = null;
  /** The rows that the gallery's filters leave, and of those the ones that some shown match is counted in. */
  #passing = [];
  #suiting = [];

  constructor({ edges, paths, noun, verdict }) {
    this.#edges = edges.map(readEdge);
    this.#paths = paths;
    const names = [...new Set(this.#edges.map((edge) => edge.sheet))];
    const sheetOf = (name) => makeSheet(name, this.#edges.filter((edge) => edge.sheet === name));
    this.#sheets = new Map(names.map((name) => [name, sheetOf(name)]));
    this.#sheet = names[0];
    byId("statistics").hidden = edges.length === 0;
    byId("sheets").hidden = names.length < 2;
    byId("path-figure").hidden = paths.length === 0;
    showText("verdict", verdict);
    showText("after-any", `╍ base: after any ${noun}`);
    this.#listen();
  }

  /** Whether the panel is open, and the index of its chosen row. */
  get place() {
    return { open: byId("statistics").open, row: this.#edges.indexOf(this.#chosen) };
  }

  /** On a phone it starts closed, as the table would fill the first screen. */
  set place({ open = matchMedia("(min-width: 761px) and (min-height: 501px)").matches, row }) {
    byId("statistics").open = open;
    this.#chosen = this.#edges[row] ?? null;
    this.#sheet = this.#chosen?.sheet ?? this.#sheet;
  }

  /** Shows the rows of a shape and a direction, either of which may be empty, and chooses one that some match is of. */
  turnTo({ pattern, direction }, matches) {
    const kinds = new Set(matches.map(nameKind));
    this.#passing = this.#edges.filter(
      (edge) => (!pattern || edge.pattern === pattern) && (!direction || edge.direction === direction),
    );
    // A query's matches have no pattern.
    this.#suiting = this.#passing.filter((edge) => kinds.has("") || kinds.has(nameKind(edge)));
    this.#chooseNearest();
  }

  #listen() {
    for (const [edge, row] of [...this.#sheets.values()].flatMap(({ rows }) => [...rows])) {
      row.addEventListener("click", () => {
        this.#choose(edge);
        reveal(byId("statistics-body"));
      });
    }
    onKeys(byId("edge-scroller"), listKeys((rows) => this.#move(rows)));
    byId("statistics").addEventListener("toggle", () => this.#choose(this.#chosen));
    byId("sheets").addEventListener("change", ({ target }) => {
      this.#sheet = target.value;
      this.#chooseNearest();
    });
  }

  /** The suiting row that is most like the one that was chosen. */
  #chooseNearest() {
    const nearness = (edge) => ["kind", "group", "horizon"].filter((part) => edge[part] === this.#chosen?.[part]).length;
    const rows = this.#suiting.filter((edge) => edge.sheet === this.#sheet);
    this.#choose(rows.sort((left, right) => nearness(right) - nearness(left))[0] ?? null);
  }

  #shown() {
    return this.#passing.filter((edge) => edge.sheet === this.#sheet);
  }

  #move(rows) {
    const shown = this.#shown();
    this.#choose(shown[clamp(shown.indexOf(this.#chosen) + rows, 0, shown.length - 1)] ?? null);
  }

  /** Null chooses none. */
  #choose(chosen) {
    this.#chosen = chosen;
    if (this.#edges.length === 0) {
      return;
    }
    const { heading, rows } = this.#sheets.get(this.#sheet);
    byId("sheets").value = this.#sheet;
    byId("edge-heading").replaceChildren(heading);
    byId("edges").replaceChildren(...this.#shown().map((edge) => rows.get(edge)));
    rows.forEach((row, edge) => row.setAttribute("aria-selected", edge === chosen));
    showVerdict(chosen);
    byId("path-figure").classList.toggle("blank", !chosen);
    const path = this.#paths.find(({ kind }) => kind === chosen?.kind);
    if (path) {
      showPath(path, nameKind(chosen));
    }
    this.#countColumns();
    if (chosen) {
      scrollToRow(rows.get(chosen));
    }
  }
}

function showVerdict(edge) {
  const subject = edge && `${nameKind(edge)}, ${edge.horizon ? `after ${edge.horizon}` : "traded"}. `;
  byId("row-verdict").replaceChildren(
    ...(edge
      ? [element("span", subject, "quiet"), element("b", edge.sentence, edge.verdict)]
      : ["There are no figures for this. Only confirmed matches are counted."]),
  );
}

/** One that is out of view comes to the top, with the other rows of its kind under it. */
function scrollToRow(row) {
  const scroller = byId("edge-scroller");
  const top = row.offsetTop - byId("edges").offsetTop;
  if (top < scroller.scrollTop || row.offsetTop + row.offsetHeight > scroller.scrollTop + scroller.clientHeight) {
    scroller.scrollTop = top;
  }
}
