// Scrolling. The page scrolls only to the result of a button that lies far from it, such as a new puzzle. A zoomed
// board scrolls within its window, to the selected cell or to a hint's step.

import { placeAnswer } from "./deck.js";
import { byId } from "./dom.js";
import { pinLabels } from "./drawing.js";
import { indicesOf } from "./geometry.js";
import { board } from "./view.js";
import { frameOf } from "./walk.js";
/** @import { State } from "./state.js" */
/** @import { Walk } from "./walk.js" */

/** How long the page stays still after a click, so that a repeated one finds the same button. */
const STILL_MS = 700;
/** For how long after the page has scrolled a tap may still be meant for what was there before. */
const REACTION_MS = 1000;
/** Taps that lie closer together are on one spot. */
const FINGER_PX = 24;

let revealing = 0;
/** Where the player last touched the screen. @type {{x: number, y: number} | undefined} */
let touched;
/** The same, for a moment after the page has scrolled away under it. @type {typeof touched} */
let staleSpot;

/** @param {string} id */
function isInView(id) {
  const { top, bottom } = byId(id).getBoundingClientRect();
  return top >= -1 && bottom <= innerHeight + 1;
}

/**
 * Brings an element into view, unless the player touches or scrolls the page first.
 * @param {string} id @param {string} [companion] Another element, of which as much is shown as fits beside the first.
 */
export function reveal(id, companion = id) {
  clearTimeout(revealing);
  revealing = setTimeout(() => {
    if (isInView(id)) return;
    for (const each of [companion, id]) byId(each).scrollIntoView({ block: "nearest" });
    placeAnswer();
    staleSpot = touched;
    setTimeout(() => (staleSpot = undefined), REACTION_MS);
  }, STILL_MS);
}

/** A player who taps Generate once more must not press the key that has just come to lie there. @param {MouseEvent} click */
function dropStaleTap(click) {
  if (!staleSpot || Math.hypot(click.clientX - staleSpot.x, click.clientY - staleSpot.y) > FINGER_PX) return;
  click.preventDefault();
  click.stopPropagation();
}

/** The cells that the step on show is most about. @param {Walk} walk */
function cellsOfStep(walk) {
  const { area, cells, placements } = frameOf(walk);
  return [indicesOf(placements, walk.from), cells, area].find((some) => some.length > 0) ?? [];
}

/** @type {State | undefined} */
let last;

/** @param {State} state */
export function followOnBoard(state) {
  const hasZoomChanged = state.isZoomed !== last?.isZoomed;
  if (state.walk && (hasZoomChanged || state.walk !== last?.walk)) board.centre(cellsOfStep(state.walk));
  else if (hasZoomChanged) board.centre([board.selected]);
  last = state;
}

export function listenToScrolling() {
  for (const type of ["pointerdown", "wheel"]) addEventListener(type, () => clearTimeout(revealing));
  addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => (touched = pointerType === "touch" ? { x, y } : undefined));
  addEventListener("click", dropStaleTap, { capture: true });
  byId("window").addEventListener("scroll", pinLabels);
}
