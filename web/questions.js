// What the buttons ask the service about a game, and what they make of its answers. Nothing here touches the page.

import { Problem, aside, call } from "./api.js";
import { begun, boardOf, described, describedProgress, isFull, withRevealed } from "./game.js";
import { cellAt, indexOf } from "./geometry.js";
import { reportOfLoss } from "./lost.js";
import { reportOfPractice } from "./practice.js";
import { nameOf, namesOfClues, ofConflicts, ofMistakes } from "./sentences.js";
import { listed, paragraph, say } from "./words.js";
/** @import { Answers, Mistake, Options } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome, Report } from "./state.js" */
/** @import { Walk } from "./walk.js" */
/** @typedef {(game: Game, options: Options & {isAutomatic: boolean}) => Promise<Outcome>} Question */

export const IMPROPER = ["no_solution", "conflicting_givens", "multiple_solutions"];

/** What is wrong with the clues, if anything. @param {Game} game @param {Options} options @returns {Promise<Report | undefined>} */
export async function diagnose(game, options) {
  const found = await call("validate", { ...described(game, game.givens), diagnose: true }, options);
  const { status, conflicts, repairs, clash, rule_repairs: ruleRepairs = [], ambiguous_cells: ambiguous } = found;
  const blame = game.loss && say("loss_may_be_cause");
  if (ambiguous) {
    const text = paragraph(say("solutions_differ", { count: ambiguous.length }), blame);
    return { heading: say("several_solutions"), text, ambiguous, isDraft: true };
  }
  if (!repairs) return status === "unknown" ? { heading: say("undecided"), text: say("error_time_limit_exceeded"), tone: "bad" } : undefined;
  const heading = say(status === "conflict" ? "clues_break_rule" : "no_solution");
  const members = clash && conflicts.length === 0 ? namesOfClues(game, clash) : [];
  const cause = members.length > 0 ? say("clues_clash", { clues: listed(members) }) : ofConflicts(game, conflicts);
  const advice = say(repairs.length + ruleRepairs.length > 0 ? "choose_repair" : "no_repair");
  return { heading, text: paragraph(blame, cause, advice), tone: "bad", repairs, ruleRepairs, clash };
}

/**
 * Makes a question that needs a solution answer with the diagnosis where there is none. It isn't asked at all where
 * the answer would be that of another puzzle than the setter's.
 * @param {Question} question @returns {Question}
 */
function needingSolution(question) {
  return async (game, options) => {
    if (game.loss?.fit === "contradicted") return { report: reportOfLoss(game.loss) };
    try {
      return await question(game, options);
    } catch (error) {
      const isImproper = error instanceof Problem && IMPROPER.includes(error.code);
      const report = isImproper ? await diagnose(game, options).catch(() => undefined) : undefined;
      if (!report) throw error;
      return { report };
    }
  };
}

/**
 * Asks for a puzzle's steps, or if it has several solutions, for those that hold in all of them.
 * @template {"hint" | "rate"} Route
 * @param {Route} route @param {object} body @param {Options} options
 * @returns {Promise<{answer: Answers[Route], isDraft: boolean}>}
 */
async function askForSteps(route, body, options) {
  try {
    return { answer: await call(route, body, options), isDraft: false };
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "multiple_solutions") throw error;
    return { answer: await call(route, { ...body, draft: true }, options), isDraft: true };
  }
}

/** @param {Game} game @param {Mistake[]} found @returns {Outcome} */
function mistaken(game, found) {
  // A wrong entry also takes true digits from the automatic candidates, which is no second mistake.
  const mistakes = found.filter((mistake) => mistake.kind === "entry" || game.ruledOut[indexOf(mistake, game)]?.includes(mistake.digit));
  return { report: { heading: say("count_mistakes", { count: mistakes.length }), text: ofMistakes(mistakes), tone: "bad", mistakes } };
}

/** @param {Game} game @returns {Report} */
const stalled = (game) => ({ heading: say("several_solutions"), text: paragraph(say("no_draft_step"), game.loss && say("loss_may_be_cause")), isDraft: true });

/** @param {Pick<Walk, "kind" | "from" | "cell" | "isDraft">} about @param {Pick<Answers["rate"], "steps" | "candidates">} answer @returns {Outcome} */
function walk(about, { steps = [], candidates = [] }) {
  const { from, cell } = about;
  if (steps.length > 0) return { walk: { ...about, steps, candidates: candidates.flat(), frame: 0 } };
  if (cell !== undefined && boardOf(from)[cell]) {
    return { report: { heading: say("cell_filled", { cell: nameOf(cellAt(cell, from)) }), text: say("select_empty_cell") } };
  }
  if (!isFull(from)) return { report: stalled(from) };
  return { report: { heading: say("finished"), text: say("no_step_left"), tone: "good" } };
}

export const solve = needingSolution(async (game, options) => {
  const { solution, unique } = await call("solve", described(game, game.givens), options);
  if (game.loss && !unique) return { report: reportOfLoss({ ...game.loss, fit: unique === false ? "open" : "unknown" }) };
  const solved = withRevealed(game, solution.flat());
  if (unique === false) {
    const diagnosis = await diagnose(game, aside(options)).catch(() => undefined);
    return { game: solved, report: { ...diagnosis, heading: say("several_solutions"), text: paragraph(say("one_of_them"), diagnosis?.text) } };
  }
  return { game: solved, report: { heading: say("solved"), text: say(unique ? "only_solution" : "maybe_other_solutions"), tone: "good" } };
});

/** @type {Question} */
export async function check(game, options) {
  const diagnosis = await diagnose(game, options);
  if (diagnosis?.tone === "bad") return { report: diagnosis };
  if (game.loss?.fit === "contradicted") return { report: reportOfLoss(game.loss) };
  const { mistakes = [], complete, status } = await call("validate", describedProgress(game), options);
  if (mistakes.length > 0) return mistaken(game, mistakes);
  if (diagnosis) {
    const fitsNone = ["conflict", "unsolvable"].includes(status);
    return { report: { ...diagnosis, text: paragraph(diagnosis.text, fitsNone && say("entries_fit_none")) } };
  }
  if (game.practice && !complete) {
    const report = reportOfPractice(game, game.practice);
    return { report: report.practised ? report : { ...report, text: paragraph(say("practice_not_done"), report.text) } };
  }
  return { report: { heading: say(complete ? "finished" : "no_mistakes"), text: say("has_one_solution"), tone: "good" } };
}

export const rate = needingSolution(async (game, options) => {
  const { answer, isDraft } = await askForSteps("rate", { ...described(game, game.givens), lang: options.lang }, options);
  if (isDraft && game.loss) return { report: reportOfLoss({ ...game.loss, fit: "open" }) };
  const used = Object.entries(answer.techniques).map(([id, count]) => say("technique_times", { technique: say(`name_${id}`), count }));
  if (used.length === 0) return { report: isDraft ? stalled(game) : { heading: say("nothing_to_rate"), text: say("all_clues") } };
  const rating = answer.rating.toFixed(1);
  const text = say("takes_techniques", { techniques: listed(used) });
  if (isDraft) return { report: { heading: say("several_solutions"), text: paragraph(say("rated_so_far", { rating }), text), isDraft } };
  return { report: { heading: say(answer.exact ? "rated" : "rated_at_least", { rating, level: say(`level_${answer.difficulty}`) }), text } };
});

/** @param {number} [cell] Without one, the hint leads to the easiest. */
export const hintFor = (cell) =>
  needingSolution(async (game, options) => {
    // Automatic candidates already heed cages and lines, so a hint shouldn't strike the same ones again.
    const question = { ...described(game, boardOf(game)), search: false, candidates: true };
    const shown = options.isAutomatic && game.rules ? await call("validate", question, aside(options)) : undefined;
    const wanted = { cell: cell === undefined ? undefined : nameOf(cellAt(cell, game)), stages: true, lang: options.lang };
    const { answer, isDraft } = await askForSteps("hint", { ...describedProgress(game, shown?.candidates?.flat()), ...wanted }, options);
    return answer.mistakes.length > 0 ? mistaken(game, answer.mistakes) : walk({ kind: "hint", from: game, cell, isDraft }, answer);
  });

export const explain = needingSolution(async (game, options) => {
  const { answer, isDraft } = await askForSteps("rate", { ...described(game, game.givens), stages: true, lang: options.lang }, options);
  return walk({ kind: "explain", from: begun(game), isDraft }, answer);
});
