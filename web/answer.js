// What the page says of the state, and the buttons that it offers with that.

import { submit } from "./dom.js";
import { known } from "./findings.js";
import { boardOf } from "./game.js";
import { indexOf, ruleAt } from "./geometry.js";
import { REPAIRED, dismiss, repair, takeBack } from "./moves.js";
import { withRuleRepaired } from "./puzzles.js";
import { counted, nameOf, ofConflicts, spaced } from "./sentences.js";
import { update } from "./state.js";
import { ask, openAddress } from "./tasks.js";
import { frameOf } from "./walk.js";
/** @import { RuleRepair } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Report, State } from "./state.js" */
/** @typedef {[label: string, action: () => void]} Offer */
/** @typedef {{heading: string, text: string, tone?: "good" | "bad" | "waiting", offers?: Offer[]}} Answer */

const MOST_REPAIRS = 12;

/** @param {Game} game @param {RuleRepair} change @returns {Offer} */
function ruleOffer(game, change) {
  const rule = ruleAt(game, change.constraint);
  const name = `${rule && "rule" in rule ? spaced(rule.rule) : "cage"} at ${nameOf(rule?.cells[0] ?? { row: 0, col: 0 })}`;
  const mend = () => ask("Repairing", async (game, options) => ({ ...(await withRuleRepaired(game, change, options)), report: REPAIRED }));
  return [`Make the ${name} ${change.value}`, mend];
}

/** @param {Report} report @param {Game} [game] @returns {Offer[]} */
function offersOf({ mistakes, sheet, repairs = [], ruleRepairs = [] }, game) {
  if (sheet) return [["Open the sheet", () => submit("batch/render", sheet)]];
  if (mistakes) return [[mistakes.length > 1 ? "Take them back" : "Take it back", () => takeBack(mistakes)]];
  /** @type {Offer[]} */
  const ofClues = repairs.map((change) => [change.digit ? `Make ${nameOf(change)} ${change.digit}` : `Erase ${nameOf(change)}`, () => repair(change)]);
  return [...ofClues, ...(game ? ruleRepairs.map((change) => ruleOffer(game, change)) : [])].slice(0, MOST_REPAIRS);
}

/** What there is to say while no question has been asked. @param {Game} game @param {State} state @returns {Answer} */
function ofBoard(game, { findings, isEditing }) {
  const { conflicts, isCurrent, error } = known(game, findings);
  if (error) {
    return { heading: "The board wasn't checked", text: `${error} You can play on.`, tone: "bad", offers: [["Try again", () => update({ findings: undefined })]] };
  }
  const ofClues = conflicts.filter(({ cells }) => cells.every((cell) => game.givens[indexOf(cell, game.size)]));
  if (ofClues.length > 0) return { heading: "The clues break a rule", text: `${ofConflicts(ofClues)} Check looks for a repair.`, tone: "bad" };
  if (conflicts.length > 0) return { heading: "A rule is broken", text: ofConflicts(conflicts), tone: "bad" };
  if (isCurrent && boardOf(game).every(Boolean)) return { heading: "Finished", text: "Every cell is filled, and no rule is broken.", tone: "good" };
  const text = isEditing ? "What you type changes the clues. Untick “Edit clues” to play." : "Fill in the board, or ask for a hint.";
  return { heading: counted(game.givens.filter(Boolean).length, "clue"), text };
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
