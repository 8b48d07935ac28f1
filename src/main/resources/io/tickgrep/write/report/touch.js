// Reads the chart with a tap, pans it with one finger and zooms it with two.
// Up and down is left to the page's own scrolling.

/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;

/** Calls pointAt with the place of a tap across the plot, and with a negative one when the view moves. */
function followTouches(plot, zoom, pointAt) {
  /** The place across the screen of each finger. */
  const fingers = new Map();
  let travelled = 0;
  const grip = () => {
    const [left, right] = [Math.min(...fingers.values()), Math.max(...fingers.values())];
    return { middle: (left + right) / 2, spread: Math.max(right - left, 3 * TAP_SLOP) };
  };
  plot.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") {
      fingers.set(event.pointerId, event.clientX);
      travelled = fingers.size > 1 ? TAP_SLOP : 0;
    }
  });
  plot.addEventListener("pointermove", (event) => {
    const moved = event.clientX - fingers.get(event.pointerId);
    if (!fingers.has(event.pointerId) || (travelled += Math.abs(moved)) < TAP_SLOP) {
      return;
    }
    const before = grip();
    fingers.set(event.pointerId, event.clientX);
    const after = grip();
    const box = plot.getBoundingClientRect();
    zoom.scale(before.spread / after.spread, (before.middle - box.left) / box.width);
    zoom.pan((before.middle - after.middle) / box.width);
    pointAt(-1);
  });
  plot.addEventListener("pointerup", (event) => {
    if (fingers.has(event.pointerId) && travelled < TAP_SLOP) {
      pointAt(event.clientX - plot.getBoundingClientRect().left);
    }
  });
  for (const type of ["pointerup", "pointercancel"]) {
    plot.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
}
