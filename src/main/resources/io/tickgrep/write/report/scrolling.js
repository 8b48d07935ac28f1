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

/** Scrolls the page only if the part is not all on the screen, and then to the top of its frame where that leaves room. */
function reveal(part, frame = part) {
  const { top, bottom } = part.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight + 1) {
    frame.scrollIntoView({ block: frame === part ? "nearest" : "start" });
    part.scrollIntoView({ block: "nearest" });
    dropRestOfClick();
  }
}

const revealChart = () => reveal(byId("chart"), byId("chart-panel"));

/** While a table has columns to the right of its view, its edge fades, and a button counts them and scrolls to them. */
function cueColumns(scroller, button) {
  const update = () => {
    const edge = scroller.getBoundingClientRect().left + scroller.clientWidth + 2;
    const unseen = [...scroller.querySelectorAll("th")].filter((header) => header.getBoundingClientRect().right > edge);
    showText(button.id, unseen.length > 0 ? `+${spellCount(unseen.length, "column")} →` : "");
    scroller.classList.toggle("has-more", unseen.length > 0);
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(update));
  [scroller, scroller.firstElementChild].forEach((each) => watcher.observe(each));
  scroller.addEventListener("scroll", update);
  button.addEventListener("click", () => scroller.scrollBy(scroller.clientWidth / 2, 0));
}
