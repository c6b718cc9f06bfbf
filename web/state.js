// All that the playground knows, in one place. The page and the address bar are drawn from it, and never read back.

import { say } from "./words.js";
/** @import { Candidate, Cell, ClueSet, Mistake, Request, RuleRepair, Suggestion } from "./api.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Game } from "./game.js" */
/** @import { Reading } from "./paste.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Walk } from "./walk.js" */
/** @import { Phrase } from "./words.js" */
/**
 * @typedef {object} Report The answer to a question. It stands until the next move.
 * @property {Phrase} heading
 * @property {Phrase} text
 * @property {"good" | "bad"} [tone]
 * @property {Mistake[]} [mistakes]
 * @property {Cell[]} [ambiguous]
 * @property {Candidate[]} [repairs]
 * @property {RuleRepair[]} [ruleRepairs]
 * @property {ClueSet} [clash]
 * @property {ClueSet} [spare]
 * @property {boolean} [isDraft] The clues have several solutions.
 * @property {number[][]} [possible] For each cell, the digits that it has in some solution.
 * @property {Suggestion[]} [suggestions]
 * @property {string} [practised] The technique whose practice is done.
 * @property {Sheet} [sheet]
 * @property {string} [link] One for another program.
 * @property {Reading[]} [readings]
 */
/**
 * @typedef {object} Task A question that the service is working on.
 * @property {Phrase} label
 * @property {AbortController} controller
 * @property {boolean} isAboutBoard A move then makes its answer useless.
 */
/**
 * @typedef {object} State
 * @property {Game} [game] None until one has loaded, so that nothing can overwrite a link that is still to be opened.
 * @property {Game[]} past
 * @property {Game[]} future
 * @property {boolean} isEditing Digits change the clues.
 * @property {boolean} isPencil Digits switch pencil marks.
 * @property {boolean} isAutomatic The automatic candidates are shown, in place of the player's own marks.
 * @property {boolean} [isAutomaticLent] The page has switched them on, for this puzzle alone.
 * @property {boolean} isZoomed
 * @property {string} lang The tag of the page's language.
 * @property {Findings} [findings]
 * @property {boolean} [isChecking] The findings are slow to come.
 * @property {Report} [report]
 * @property {Walk} [walk]
 * @property {Phrase} [remark] A side effect that the player should know of.
 * @property {Task} [task]
 * @property {boolean} [isSlow] The task has run long enough to be worth showing.
 * @property {{heading: Phrase, text: Phrase, retry?: () => void}} [failure]
 * @property {Request} [request] The last that a button sent.
 */
/** @typedef {Partial<Pick<State, "game" | "findings" | "report" | "walk" | "remark" | "isEditing" | "isAutomatic" | "isAutomaticLent">>} Outcome What a task brings. */

/** @type {State} */
export let state = { past: [], future: [], isEditing: false, isPencil: false, isAutomatic: false, isZoomed: false, lang: "en" };

/** @type {((state: State) => unknown)[]} */
const watchers = [];

/** @param {((state: State) => unknown)[]} more */
export const watch = (...more) => watchers.push(...more);

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  for (const watcher of watchers) watcher(state);
}

/** Takes down whatever was said of the board. */
export const QUIET = { report: undefined, walk: undefined, remark: undefined, failure: undefined };

/** The change that sets “Edit clues” for the player, which is never done in silence. @param {boolean} isEditing @returns {Outcome} */
export function editingSet(isEditing) {
  return isEditing === state.isEditing ? {} : { isEditing, remark: say(isEditing ? "editing_on" : "editing_off") };
}

/** The change that shows the candidates until another puzzle comes, unless the player has them on anyway. @returns {Outcome} */
export const candidatesLent = () => (state.isAutomatic ? {} : { isAutomatic: true, isAutomaticLent: true });

/** The change that sets “Candidates” for another puzzle: on for a practice, and else as the player had it. @param {Game} game @returns {Outcome} */
export function candidatesFor(game) {
  if (game.practice) return candidatesLent();
  return state.isAutomaticLent ? { isAutomatic: false, isAutomaticLent: false } : {};
}

/** They are all written to the browser's history at each move. */
const MOST_UNDOS = 200;

/** The change that makes `game` the present one, such that it can be undone. @param {Game} game @returns {Partial<State>} */
export function movedTo(game) {
  if (!state.game || game === state.game) return { game };
  // An edit of the clues ends a practice, and Undo resumes it.
  const candidates = game.practice === state.game.practice ? {} : candidatesFor(game);
  return { game, past: [...state.past, state.game].slice(-MOST_UNDOS), future: [], ...candidates };
}

/** A change that is no move, and so holds for the games of Undo and Redo too. @param {(game: Game) => Game} change @returns {Partial<State>} */
export const inEveryGame = (change) => ({ game: state.game && change(state.game), past: state.past.map(change), future: state.future.map(change) });
