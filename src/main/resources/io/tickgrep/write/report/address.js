// Keeps the reader's place in the browser's history, so that Back, Forward and a reload return to it.

/** Browsers refuse more than ten changes of address a second. */
const LEAST_MILLIS_APART = 120;

/**
 * A place is {page, named, kept}. The page and the named texts are in the address, and can be passed on. What is kept,
 * such as the scroll, is only in the history.
 */
class Address {
  #describe;
  #goTo;
  #timer = null;
  #lastWritten = -Infinity;

  constructor(describe, goTo) {
    this.#describe = describe;
    this.#goTo = goTo;
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.follow());
    addEventListener("scroll", () => this.note());
  }

  /** Goes to the place that the address and the history hold. */
  follow() {
    const [page, names] = location.hash.replace("#/", "").split("?");
    this.#goTo({ page, named: Object.fromEntries(new URLSearchParams(names)), kept: history.state ?? {} });
  }

  /** The place has changed, but Back is not to stop at the old one. */
  note() {
    this.#timer ??= setTimeout(
      () => {
        this.#timer = null;
        this.#lastWritten = performance.now();
        history.replaceState(...this.#entry());
      },
      Math.max(0, this.#lastWritten + LEAST_MILLIS_APART - performance.now()),
    );
  }

  /** Makes a change that Back undoes. */
  advance(change) {
    history.replaceState(...this.#entry());
    change();
    history.pushState(...this.#entry());
  }

  #entry() {
    const { page, named, kept } = this.#describe();
    const names = String(new URLSearchParams(Object.entries(named).filter(([, text]) => text)));
    return [kept, "", `#/${page}${names ? `?${names}` : ""}`];
  }
}
