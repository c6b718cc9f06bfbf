// Scrolling. The page scrolls only to the result of a button that lies far from it, such as a new puzzle. A zoomed
// board scrolls within its window, to the selected cell or to a hint's step. A repeated press never reaches a
// button that has taken the place of the one that it was meant for.

import { placeAnswer } from "./deck.js";
import { byId } from "./dom.js";
import { pinLabels } from "./drawing.js";
import { indicesOf } from "./geometry.js";
import { update } from "./state.js";
import { board } from "./view.js";
import { frameOf } from "./walk.js";
import { say } from "./words.js";
/** @import { State } from "./state.js" */
/** @import { Walk } from "./walk.js" */

/** How long the page stays still after a click, so that a repeated one finds the same button. */
const STILL_MS = 700;
/** Presses that lie closer together are on one spot. */
const FINGER_PX = 24;
const MOUSE_PX = 6;

/** @typedef {{x: number, y: number, reach: number, isOnOffer: boolean}} Spot */

let revealing = 0;
/** Where the player last pressed, unless the mouse has left that spot or the player has scrolled. @type {Spot | undefined} */
let pressed;
/** Something else has come to lie under that spot. */
let isStale = false;

/** @param {MouseEvent} event */
const isOnSpot = ({ clientX, clientY }) => pressed !== undefined && Math.hypot(clientX - pressed.x, clientY - pressed.y) <= pressed.reach;

/** @param {string} id @param {Event} event */
const isWithin = (id, { target }) => target instanceof Node && byId(id).contains(target);

function forgetSpot() {
  pressed = undefined;
  isStale = false;
}

/** @param {PointerEvent} press */
function notePress(press) {
  if (isStale && isOnSpot(press)) return;
  clearTimeout(revealing);
  const reach = press.pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
  pressed = { x: press.clientX, y: press.clientY, reach, isOnOffer: isWithin("offers", press) };
  isStale = false;
}

function noteScrolling() {
  clearTimeout(revealing);
  forgetSpot();
}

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
    isStale = true;
  }, STILL_MS);
}

/**
 * A player who taps Generate once more, however much later, must not press the key that has come to lie there.
 * Selecting a cell does no harm, and a click by the keyboard has no spot.
 * @param {MouseEvent} click
 */
function dropStaleTap(click) {
  if (!isStale || !isOnSpot(click) || isWithin("board", click) || click.detail === 0) return;
  click.preventDefault();
  click.stopPropagation();
  update({ remark: say("press_ignored") });
}

/** @type {State["report"]} */
let lastReport;

/** Suggested clues take the place of the offer that asked for them, and a click on one changes the puzzle. @param {State} state */
export function guardSuggestions({ report }) {
  if (report !== lastReport && report?.suggestions && pressed?.isOnOffer) isStale = true;
  lastReport = report;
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
  addEventListener("pointerdown", notePress);
  // The browser cancels a touch that it takes for scrolling.
  for (const type of ["pointercancel", "wheel"]) addEventListener(type, noteScrolling);
  addEventListener("pointermove", (move) => {
    if (move.pointerType === "mouse" && !isOnSpot(move)) forgetSpot();
  });
  addEventListener("click", dropStaleTap, { capture: true });
  byId("window").addEventListener("scroll", pinLabels);
}
