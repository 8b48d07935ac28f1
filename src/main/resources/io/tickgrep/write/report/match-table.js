// The sortable table of matches. Only the rows in view exist as elements, so its length costs nothing.

const CELL_PADDING = 22;
const SPARE_ROWS = 10;
const WIDEST_COLUMN = 300;

/**
 * Each column's name and how to get its cell. The match's number and its symbol come first and stay in view. Then come
 * the percentages, by which matches are compared, the rest in the order of the results, and last any that is empty.
 */
function arrangeColumns(names, matches, severalSymbols) {
  const columns = names.map((name, index) => ({ name, cellOf: (match) => match.cells[index] ?? "" }));
  const namesSymbol = ({ cellOf }) => matches.length > 0 && matches.every((match) => cellOf(match) === match.series.name);
  const added = severalSymbols ? { name: "symbol", cellOf: (match) => match.series.name } : null;
  const symbol = columns.find(namesSymbol) ?? added;
  const others = columns.filter((column) => column !== symbol);
  const isPercentage = ({ name }) => /_pct$/i.test(name);
  const isFilled = ({ cellOf }) => matches.some(cellOf);
  const rank = (column) => (!isFilled(column) ? 2 : isPercentage(column) ? 0 : 1);
  const ranks = new Map(others.map((column) => [column, rank(column)]));
  return [
    { name: "#", cellOf: (match) => String(match.number), pinned: true },
    ...(symbol ? [{ ...symbol, pinned: true }] : []),
    ...others.sort((left, right) => ranks.get(left) - ranks.get(right)),
  ];
}

function spellCell({ name, cellOf, isFigure }, match) {
  return isFigure && !/_pct$/i.test(name) ? spellPrice(cellOf(match)) : match.series.clock.read(cellOf(match));
}

class MatchTable {
  #scroller = byId("match-scroller");
  #table = byId("match-table");
  #body = this.#table.tBodies[0];
  #ruler = element("canvas").getContext("2d");
  #columns;
  #headers;
  #onChoose;
  #onSort;
  #unsorted = [];
  #matches = [];
  #sort = null;
  #chosen = null;
  /** Whether the next step starts at the top, as it does after a sort. */
  #restarts = false;
  /** The index of the row that the keyboard is on. */
  #active = 0;

  constructor(columns, onChoose, onSort) {
    this.#columns = columns;
    this.#onSort = onSort;
    this.#onChoose = onChoose;
    const { fontSize, fontFamily } = getComputedStyle(this.#table);
    this.#ruler.font = `${fontSize} ${fontFamily}`;
    this.#headers = columns.map(({ name }, index) => this.#makeHeader(name, index));
    this.#table.tHead.rows[0].append(...this.#headers);
    this.#scroller.addEventListener("scroll", () => this.#drawRows());
    new ResizeObserver(() => this.#drawRows()).observe(this.#scroller);
    cueColumns(this.#scroller, byId("more-columns"));
    const chooseActive = () => this.#choose(this.#active);
    onKeys(this.#table, {
      ...listKeys((rows) => this.#moveTo(this.#active + rows)),
      Enter: chooseActive,
      " ": chooseActive,
    });
  }

  show(matches) {
    this.#unsorted = matches;
    this.#scroller.hidden = matches.length === 0;
    this.#table.setAttribute("aria-rowcount", matches.length + 1);
    this.#headers.forEach((header, index) => {
      const column = this.#columns[index];
      column.isFigure = !(column.pinned && index > 0) && allFit(matches.map(column.cellOf), DECIMAL);
      header.className = `${column.isFigure ? "figure" : ""} ${column.pinned ? "pinned" : ""}`;
      const cells = matches.map((match) => spellCell(column, match));
      // Set for all rows at once, or the columns would shift as rows come into view.
      const longest = cells.reduce((most, cell) => (cell.length > most.length ? cell : most), "");
      const width = Math.min(WIDEST_COLUMN, innerWidth / 2, Math.ceil(this.#ruler.measureText(longest).width));
      header.style.width = header.style.minWidth = `${width + CELL_PADDING}px`;
    });
    this.#table.style.setProperty("--number-width", this.#headers[0].style.width);
    this.#arrange();
  }

  /** The index of the column that the rows are sorted by, and the direction, 1 or -1; or null. */
  get sort() {
    return this.#sort;
  }

  set sort(sort) {
    this.#sort = this.#columns[sort?.column] ? sort : null;
    this.#headers.forEach((each) => each.removeAttribute("aria-sort"));
    this.#headers[sort?.column]?.setAttribute("aria-sort", sort.direction > 0 ? "ascending" : "descending");
    this.#arrange();
  }

  /** Marks a match as the chosen one, or none for null. */
  mark(match) {
    this.#chosen = match;
    this.#restarts = false;
    this.#moveTo(match ? this.#matches.indexOf(match) : this.#active);
  }

  /** Chooses the match so many rows from the chosen one, or else the one that the keyboard is on. */
  step(rows) {
    const index = this.#matches.indexOf(this.#chosen);
    this.#choose(index < 0 || this.#restarts ? this.#active : index + rows);
  }

  #choose(index) {
    const match = this.#matches[index];
    if (match) {
      this.#onChoose(match);
    }
  }

  #makeHeader(name, column) {
    const header = element("th");
    const button = element("button", name);
    button.addEventListener("click", () => {
      this.sort = { column, direction: this.#sort?.column === column ? -this.#sort.direction : 1 };
      this.#onSort();
    });
    header.scope = "col";
    header.append(button);
    return header;
  }

  #arrange() {
    const sort = this.#sort;
    this.#matches = sort ? sortedBy(this.#unsorted, this.#columns[sort.column].cellOf, sort.direction) : this.#unsorted;
    this.#restarts = true;
    this.#scroller.scrollTop = 0;
    this.#moveTo(0);
  }

  #moveTo(index) {
    const scroller = this.#scroller;
    this.#active = clamp(index, 0, this.#matches.length - 1);
    // The first drawing gives the table its height, so that it can scroll. The header takes one row of the view.
    this.#drawRows();
    const rowHeight = this.#rowHeight();
    const top = this.#active * rowHeight;
    scroller.scrollTop = clamp(scroller.scrollTop, top + 2 * rowHeight - scroller.clientHeight, top);
    this.#drawRows();
  }

  #rowHeight() {
    return parseFloat(getComputedStyle(this.#table).getPropertyValue("--control-height"));
  }

  #drawRows() {
    const { scrollTop, clientHeight } = this.#scroller;
    const count = this.#matches.length;
    const rowHeight = this.#rowHeight();
    const from = clamp(Math.floor(scrollTop / rowHeight) - SPARE_ROWS, 0, count);
    const to = Math.min(count, from + Math.ceil(clientHeight / rowHeight) + 2 * SPARE_ROWS);
    this.#body.style.setProperty("--rows-above", `${from * rowHeight}px`);
    this.#body.style.setProperty("--rows-below", `${(count - to) * rowHeight}px`);
    this.#body.replaceChildren(
      ...this.#matches.slice(from, to).map((match, offset) => this.#makeRow(match, from + offset)),
    );
    this.#table.setAttribute("aria-activedescendant", `match-${this.#active}`);
  }

  #makeRow(match, index) {
    const row = element("tr");
    this.#columns.forEach((column, index) => {
      const cell = element("td", spellCell(column, match), this.#headers[index].className);
      cell.title = column.cellOf(match);
      row.append(cell);
    });
    row.setAttribute("aria-rowindex", index + 2);
    row.setAttribute("aria-selected", match === this.#chosen);
    row.addEventListener("click", () => this.#onChoose(match));
    row.id = `match-${index}`;
    row.classList.toggle("active", index === this.#active);
    return row;
  }
}
