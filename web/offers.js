// The buttons that come with an answer, such as a repair or a clue to add.

import { copy } from "./dom.js";
import { countSolutions, ofSolutions, reportOfAdding, suggestClues } from "./drafts.js";
import { copyWords } from "./labels.js";
import { chosen } from "./menus.js";
import { changeClue, takeBack } from "./moves.js";
import { readPasted } from "./paste.js";
import { practise } from "./puzzles.js";
import { digitInCell, fullName, nameOf, ruleNamer } from "./sentences.js";
import { withRuleAdded, withRuleChanged } from "./setting.js";
import { openSheet } from "./sheet.js";
import { ask, start } from "./tasks.js";
import { say } from "./words.js";
/** @import { Candidate, Suggestion } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Reading } from "./paste.js" */
/** @import { Report } from "./state.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {{label: Phrase, act: (pressed: HTMLElement) => void}} Offer */

const MOST_REPAIRS = 12;
/** @type {Report} */
const REPAIRED = { heading: say("repaired"), text: say("now_one_solution"), tone: "good" };

/** @param {Candidate} change @param {Report} [report] @returns {Offer} */
function clueOffer(change, report) {
  const label = say(change.digit ? "make_clue" : "erase_clue", { cell: nameOf(change), digit: change.digit });
  return { label, act: () => changeClue(change, report) };
}

/** @param {Game} game @param {{constraint: string, value?: number}[]} changes @param {Report} [report] @returns {Offer[]} */
function ruleOffers(game, changes, report) {
  if (changes.length === 0) return [];
  const nameOfRule = ruleNamer(game);
  return changes.map((change) => {
    const rule = nameOfRule(change.constraint);
    return {
      label: change.value === undefined ? say("remove_rule", { rule }) : say("change_rule", { rule, value: change.value }),
      act: () => ask("task_changing", async (game, options) => ({ game: await withRuleChanged(game, change, options), report })),
    };
  });
}

/** @param {Game} game @param {Suggestion} suggestion @returns {Offer} */
function suggestionOffer(game, suggestion) {
  const { given, constraint, rating } = suggestion;
  const report = reportOfAdding(suggestion);
  const args = { clue: given ? digitInCell(given) : constraint ? fullName(game, constraint) : "", solutions: ofSolutions(suggestion) };
  function act() {
    if (given) changeClue(given, report);
    if (constraint) ask("task_changing", async (game, options) => ({ game: await withRuleAdded(game, constraint, options), report }));
  }
  return { label: rating === undefined ? say("add_clue", args) : say("add_rated_clue", { ...args, rating: rating.toFixed(1) }), act };
}

/** @param {Reading} reading @returns {Offer} */
const readingOffer = ({ label, text, query }) => ({ label, act: () => start("task_reading", (options) => readPasted(text, { ...options, query })) });

/** What a setter may want to know next of a draft. @param {Report} report @returns {Offer[]} */
function draftOffers({ possible }) {
  const count = { label: say("count_them"), act: () => ask("task_counting", countSolutions) };
  const suggest = { label: say("suggest_a_clue"), act: () => ask("task_suggesting", suggestClues(chosen("clue-kind"))) };
  return possible ? [suggest] : [count, suggest];
}

/** @param {Report} report @param {Game} [game] @returns {Offer[]} */
export function offersOf(report, game) {
  const { mistakes, sheet, link, readings, practised, suggestions, spare, repairs = [], ruleRepairs = [] } = report;
  if (sheet) return [{ label: say("open_sheet"), act: () => openSheet(sheet) }];
  if (link) return [{ label: say("copy_sudokupad"), act: (pressed) => copy(link, pressed, copyWords()) }];
  if (readings) return readings.map(readingOffer);
  if (mistakes) return [{ label: say("take_back", { count: mistakes.length }), act: () => takeBack(mistakes) }];
  if (practised) return [{ label: say("practise_another"), act: () => start("task_generating", (options) => practise(practised, options)) }];
  if (!game) return [];
  if (report.isDraft) return draftOffers(report);
  if (suggestions) return suggestions.map((suggestion) => suggestionOffer(game, suggestion));
  if (spare) {
    const erasures = spare.cells.map((cell) => clueOffer({ ...cell, digit: 0 }));
    return [...erasures, ...ruleOffers(game, spare.constraints.map((constraint) => ({ constraint })))];
  }
  return [...repairs.map((change) => clueOffer(change, REPAIRED)), ...ruleOffers(game, ruleRepairs, REPAIRED)].slice(0, MOST_REPAIRS);
}
