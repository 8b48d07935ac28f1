// Pans the chart with one finger and zooms it with two. Up and down is left to the page's own scrolling.

/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;

function followTouches(plot, zoom) {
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
      travelled = 0;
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
  });
  for (const type of ["pointerup", "pointercancel"]) {
    plot.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
}
