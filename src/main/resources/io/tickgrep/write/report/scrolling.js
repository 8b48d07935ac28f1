// Brings what has changed onto the screen, and says what is off it.

/** Whether the page has moved under the pointer since the first click of a series. */
let hasMoved = false;

/** The second click of a double click would otherwise land on whatever has come under the pointer. */
function dropRestOfClick() {
  hasMoved = true;
}

for (const type of ["mousedown", "click", "dblclick"]) {
  const dropIfMoved = (event) => {
    hasMoved &&= event.detail > 1;
    if (hasMoved) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener(type, dropIfMoved, { capture: true });
}

/** Scrolls only if the part is not all on the screen. The top of its frame is shown too, where there is room. */
function reveal(part, frame = part) {
  const { top, bottom } = part.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight + 1) {
    frame.scrollIntoView({ block: frame === part ? "nearest" : "start" });
    part.scrollIntoView({ block: "nearest" });
    dropRestOfClick();
  }
}

const revealChart = () => reveal(byId("chart"), byId("chart-panel"));

/**
 * While a table has columns to the right of its view, its edge fades, and a button counts them and scrolls to them.
 * Returns a function that counts them at once.
 */
function cueColumns(scroller, button) {
  const boxesOf = (headers) => [...scroller.querySelectorAll(headers)].map((header) => header.getBoundingClientRect());
  const unseen = () => {
    const edge = scroller.getBoundingClientRect().left + scroller.clientWidth + 2;
    return boxesOf("th").filter((box) => box.right > edge);
  };
  const update = () => {
    const count = unseen().length;
    showText(button.id, count > 0 ? `+${spellCount(count, "column")} →` : "");
    scroller.classList.toggle("has-more", count > 0);
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(update));
  [scroller, scroller.firstElementChild].forEach((each) => watcher.observe(each));
  scroller.addEventListener("scroll", update);
  button.addEventListener("click", () => {
    const start = boxesOf("th.pinned").at(-1)?.right ?? scroller.getBoundingClientRect().left;
    // A column that is wider than the view is passed in steps.
    scroller.scrollBy(Math.max(unseen()[0].left - start, scroller.clientWidth / 4), 0);
  });
  return update;
}
