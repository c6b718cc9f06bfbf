// What a setter asks of a draft that has several solutions: how many, and which clue to add.

import { call } from "./api.js";
import { described } from "./game.js";
import { diagnose } from "./questions.js";
import { paragraph, say } from "./words.js";
/** @import { Options, Suggestion } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Question } from "./questions.js" */
/** @import { Outcome, Report } from "./state.js" */

/** Where the count stops. A larger number would tell a setter no more, and take longer. */
const MOST_COUNTED = 10_000;

/** Such as "154 solutions". @param {{solution_count: number, count_is_exact: boolean}} found */
export function ofSolutions({ solution_count: count, count_is_exact: isExact }) {
  return say(isExact ? "count_solutions" : "count_solutions_at_least", { count });
}

/** The answer for clues that have one solution or none. @param {Game} game @param {Options} options @returns {Promise<Outcome>} */
async function noDraft(game, options) {
  const finished = { heading: say("count_solutions", { count: 1 }), text: say("needs_no_clue"), tone: /** @type {const} */ ("good") };
  return { report: (await diagnose(game, options)) ?? finished };
}

/** @type {Question} */
export async function countSolutions(game, options) {
  const found = await call("validate", { ...described(game, game.givens), max_solutions: MOST_COUNTED, candidates: true }, options);
  if (found.status !== "multiple") return noDraft(game, options);
  const possible = found.candidates?.flat() ?? [];
  const settled = possible.filter((digits, cell) => digits.length === 1 && !game.givens[cell]).length;
  const text = paragraph(say("possible_shown"), settled > 0 && say("settled_cells", { count: settled }));
  return { report: { heading: ofSolutions(found), text, possible, isDraft: true } };
}

/** @param {string} kind `given`, or a variant whose clues can be added. @returns {Question} */
export const suggestClues = (kind) => async (game, options) => {
  const found = await call("validate", { ...described(game, game.givens), suggest: [kind] }, options);
  if (found.status !== "multiple") return noDraft(game, options);
  const { suggestions = [], suggestions_are_best: areBest } = found;
  if (suggestions.length === 0) return { report: { heading: say("no_suggestions"), text: say("try_other_clues") } };
  return { report: { heading: say("suggestions"), text: say(areBest ? "suggestions_best" : "suggestions_sampled"), suggestions } };
};

/** What is said once a suggested clue is on the board. @param {Suggestion} suggestion @returns {Report} */
export function reportOfAdding(suggestion) {
  const isFinished = suggestion.solution_count === 1 && suggestion.count_is_exact;
  if (!isFinished) return { heading: ofSolutions(suggestion), text: say("clue_added"), isDraft: true };
  const rated = suggestion.rating !== undefined && say("now_rated", { rating: suggestion.rating.toFixed(1) });
  return { heading: ofSolutions(suggestion), text: paragraph(say("clue_added"), rated), tone: "good" };
}
