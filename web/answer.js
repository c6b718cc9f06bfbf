// What the page says of the state, and the buttons that it offers with that.

import { copy, submit } from "./dom.js";
import { checkAgain, known } from "./findings.js";
import { isFull } from "./game.js";
import { indexOf } from "./geometry.js";
import { REPAIRED, changeClue, dismiss, takeBack } from "./moves.js";
import { read } from "./puzzles.js";
import { nameOf, nameOfRule, ofClues, ofConflicts } from "./sentences.js";
import { withRuleChanged } from "./setting.js";
import { ask, openAddress, start } from "./tasks.js";
import { frameOf } from "./walk.js";
/** @import { Candidate } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Report, State } from "./state.js" */
/** @typedef {[label: string, action: (pressed: HTMLElement) => void]} Offer */
/** @typedef {{heading: string, text: string, tone?: "good" | "bad" | "waiting", offers?: Offer[]}} Answer */

const MOST_REPAIRS = 12;

/** @param {Candidate} change @param {Report} [report] @returns {Offer} */
const clueOffer = (change, report) => [change.digit ? `Make ${nameOf(change)} ${change.digit}` : `Erase ${nameOf(change)}`, () => changeClue(change, report)];

/** @param {Game} game @param {{constraint: string, value?: number}} change @param {Report} [report] @returns {Offer} */
function ruleOffer(game, change, report) {
  const name = nameOfRule(game, change.constraint);
  const act = () => ask("Changing the rules", async (game, options) => ({ game: await withRuleChanged(game, change, options), report }));
  return [change.value === undefined ? `Remove ${name}` : `Change ${name} to ${change.value}`, act];
}

/** @param {Report} report @param {Game} [game] @returns {Offer[]} */
function offersOf({ mistakes, sheet, link, first, spare, repairs = [], ruleRepairs = [] }, game) {
  if (sheet) return [["Open the sheet", () => submit("batch/render", sheet)]];
  if (link) return [["Copy the SudokuPad link", (pressed) => copy(link, pressed)]];
  if (first) return [["Open the first", () => start("Reading the puzzle", (options) => read(first, options))]];
  if (mistakes) return [[mistakes.length > 1 ? "Take them back" : "Take it back", () => takeBack(mistakes)]];
  if (!game) return [];
  if (spare) return [...spare.cells.map((cell) => clueOffer({ ...cell, digit: 0 })), ...spare.constraints.map((constraint) => ruleOffer(game, { constraint }))];
  return [...repairs.map((change) => clueOffer(change, REPAIRED)), ...ruleRepairs.map((change) => ruleOffer(game, change, REPAIRED))].slice(0, MOST_REPAIRS);
}

/** @param {Pick<State, "game" | "findings">} state */
export function isWon({ game, findings }) {
  const found = game && isFull(game) ? known(game, findings) : undefined;
  return Boolean(found?.isCurrent && !found.error && found.conflicts.length === 0);
}

/** What there is to say while no question has been asked. @param {Game} game @param {State} state @returns {Answer} */
function ofBoard(game, { findings, isEditing }) {
  const { conflicts, error } = known(game, findings);
  const amongClues = conflicts.filter(({ cells }) => cells.every((cell) => game.givens[indexOf(cell, game)]));
  if (error) {
    const text = `${error} ${ofConflicts(conflicts) || "You can play on."}`;
    return { heading: "The board wasn't checked", text, tone: "bad", offers: [["Try again", checkAgain]] };
  }
  if (amongClues.length > 0) return { heading: "The clues break a rule", text: `${ofConflicts(amongClues)} Check looks for a repair.`, tone: "bad" };
  if (conflicts.length > 0) return { heading: "A rule is broken", text: ofConflicts(conflicts), tone: "bad" };
  if (isWon({ game, findings })) return { heading: "Finished", text: "Every cell is filled, and no rule is broken.", tone: "good" };
  const text = isEditing ? "What you type changes the clues. Untick “Edit clues” to play." : "Fill in the board, or ask for a hint.";
  return { heading: ofClues(game), text };
}

/** @param {State} state @returns {Answer} */
export function answerOf(state) {
  const { game, task, isSlow, failure, walk, report } = state;
  if (task && isSlow) return { heading: `${task.label}…`, text: "Waiting for the server.", tone: "waiting", offers: game && [["Cancel", dismiss]] };
  if (failure) return { ...failure, tone: "bad", offers: failure.retry && [["Try again", failure.retry]] };
  if (walk) return frameOf(walk);
  if (report) return { ...report, offers: offersOf(report, game) };
  return game ? ofBoard(game, state) : { heading: "No puzzle is open", text: "", offers: [["Try again", openAddress]] };
}
