// Moves instants into the run's zone, by the offsets that ReportPage.java wrote. The browser's own zone plays no part.

const ISO_TIME = /^\d{4}-\d\d-\d\d/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;

class Clock {
  #offsets;
  /** The index of the offset that was used last. Times mostly come in order. */
  #at = 0;

  constructor({ zone, offsets }) {
    this.zone = zone;
    this.#offsets = offsets;
  }

  /** An instant as the zone's clocks show it, with their offset. Any other text stays as it is. */
  read(time) {
    const offsets = this.#offsets;
    if (this.zone === "UTC" || !INSTANT.test(time)) {
      return time;
    }
    const second = Date.parse(`${time.slice(0, 19)}Z`) / 1000;
    while (offsets[this.#at + 1]?.[0] <= second) {
      this.#at++;
    }
    while (this.#at > 0 && offsets[this.#at][0] > second) {
      this.#at--;
    }
    const offset = offsets[this.#at][1];
    const spell = (seconds) => new Date(seconds * 1000).toISOString().slice(0, 19);
    const ahead = offset === 0 ? "Z" : `${offset < 0 ? "-" : "+"}${spell(Math.abs(offset)).slice(11, 16)}`;
    return spell(second + offset) + time.slice(19, -1) + ahead;
  }
}

const OFFSET = /(Z|[+-]\d\d:\d\d)$/;
const withoutOffset = (time) => time.replace(OFFSET, "");
const isMidnight = (time) => /^(.{10}(T00:00:00)?)?$/.test(withoutOffset(time));
