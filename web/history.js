// Keeps the state in the browser's history: the game as a link, and beside it all that a reload should bring back.

import { parsed } from "./api.js";
import { stored } from "./dom.js";
import { toFragment } from "./link.js";
import { QUIET } from "./state.js";
/** @import { State } from "./state.js" */

/** Changes with the shape of what is kept. A page that finds another opens the link instead. */
const VERSION = 3;
const KEPT = /** @type {const} */ (["game", "past", "future", "isEditing", "isPencil", "isAutomatic", "isAutomaticLent", "isZoomed", "report", "walk", "remark"]);

/** Browsers refuse more than 100 changes in 10 s, as from a key that is held down. So after a burst they are spaced out. */
const [WINDOW_MS, BURST, SPACING_MS] = [10_000, 60, 300];

/** @type {Partial<State>} */
let kept = {};
let keptLang = "";
/** @type {number[]} */
let recent = [];
let timer = 0;

/** @param {State} state */
export function keep(state) {
  clearTimeout(timer);
  // The link has the page's name for the puzzle, which changes with the language.
  if (!state.game || (state.lang === keptLang && KEPT.every((name) => state[name] === kept[name]))) return;
  const now = performance.now();
  recent = recent.filter((time) => now - time < WINDOW_MS);
  if (recent.length >= BURST && now - Math.max(...recent) < SPACING_MS) {
    timer = setTimeout(() => keep(state), SPACING_MS);
    // A reload may come first.
    const moves = { ...state.game, shape: undefined, picture: undefined };
    if (state.game.shape === kept.game?.shape) stored("sessionStorage", "moves", JSON.stringify({ fragment: location.hash, moves }));
    return;
  }
  stored("sessionStorage", "moves", "");
  recent.push(now);
  keptLang = state.lang;
  kept = Object.fromEntries(KEPT.map((name) => [name, state[name]]));
  const fragment = toFragment(state.game, state);
  history.replaceState({ version: VERSION, fragment, kept }, "", fragment);
}

/** What was kept with the link in the address bar. @returns {Partial<State> | undefined} */
export function recalled() {
  const { version, fragment, kept } = history.state ?? {};
  if (version !== VERSION || fragment !== location.hash) return undefined;
  const late = parsed(stored("sessionStorage", "moves") ?? "");
  if (late?.fragment !== fragment) return kept;
  return { ...kept, ...QUIET, game: { ...kept.game, ...late.moves }, past: [...kept.past, kept.game], future: [] };
}

/** Leaves the present link for the Back button to return to. */
export function leaveLink() {
  if (location.hash) history.pushState(null, "");
}
