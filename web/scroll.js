// Keeps what matters in view on a small screen: a new puzzle, a reply, a win, and the board beside its hint.

import { isWon } from "./answer.js";
import { byId } from "./dom.js";
import { pinLabels } from "./drawing.js";
import { indicesOf } from "./geometry.js";
import { state } from "./state.js";
import { board } from "./view.js";
import { frameOf } from "./walk.js";
/** @import { State } from "./state.js" */

/** How long the page stays still after a click, so that a repeated one finds the same button. */
const STILL_MS = 700;
let revealing = 0;

/** @param {string} id */
export function reveal(id) {
  clearTimeout(revealing);
  revealing = setTimeout(() => {
    const isWalking = id === "reply" && Boolean(state.walk);
    document.body.classList.toggle("walking", isWalking);
    byId(id).scrollIntoView({ block: "nearest" });
    if (!isWalking) return;
    // Where both don't fit, it is the end of the words that is left to scroll to.
    byId("window").scrollIntoView({ block: "nearest" });
    centreStep(state);
  }, STILL_MS);
}

/** @param {State} state */
function centreStep({ walk }) {
  if (!walk) return;
  const { area, cells, placements } = frameOf(walk);
  board.centre([indicesOf(placements, walk.from), cells, area].find((some) => some.length > 0) ?? []);
}

const restoreKeypad = () => state.walk || document.body.classList.remove("walking");

/** @type {State | undefined} */
let last;

/** @param {State} state */
export function track(state) {
  if (last?.walk && !state.walk) setTimeout(restoreKeypad, STILL_MS);
  if (state.isZoomed !== last?.isZoomed) board.centre([board.selected]);
  if (state.walk !== last?.walk) centreStep(state);
  if (isWon(state) && last?.game && !isWon(last)) reveal("reply");
  last = state;
}

export function listenToScrolling() {
  for (const type of ["pointerdown", "wheel"]) addEventListener(type, () => clearTimeout(revealing));
  byId("window").addEventListener("scroll", pinLabels);
  // A player who picks a cell wants the keypad back.
  byId("board").addEventListener("click", () => document.body.classList.remove("walking"));
}
