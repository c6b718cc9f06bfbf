// What the buttons ask the service about a game, and what they make of its answers. Nothing here touches the page.

import { aside, call } from "./api.js";
import { begun, boardOf, described, digitsUpTo, withRevealed } from "./game.js";
import { cellAt, inRows, indexOf } from "./geometry.js";
import { counted, listed, nameOf, namesOfClues, ofConflicts, ofMistakes, spaced } from "./sentences.js";
/** @import { Mistake, Options, Step } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome, Report } from "./state.js" */
/** @import { Walk } from "./walk.js" */
/** @typedef {(game: Game, options: Options & {isAutomatic: boolean}) => Promise<Outcome>} Question */

export const IMPROPER = ["no_solution", "conflicting_givens", "multiple_solutions"];

/** What is wrong with the clues, if anything. @param {Game} game @param {Options} options @returns {Promise<Report | undefined>} */
export async function diagnose(game, options) {
  const found = await call("validate", { ...described(game, game.givens), diagnose: true }, options);
  const { status, conflicts, repairs, clash, rule_repairs: ruleRepairs = [], ambiguous_cells: ambiguous } = found;
  if (ambiguous) return { heading: "Several solutions", text: `They differ in the ${counted(ambiguous.length, "shaded cell")}.`, ambiguous };
  if (!repairs) return status === "unknown" ? { heading: "Undecided", text: "The search ran out of time.", tone: "bad" } : undefined;
  const advice = repairs.length + ruleRepairs.length > 0 ? "Any one of these changes leaves exactly one solution:" : "No change of one clue leaves exactly one solution.";
  const heading = status === "conflict" ? "The clues break a rule" : "No solution";
  const members = clash ? namesOfClues(game, clash) : [];
  const cause = ofConflicts(conflicts) || (members.length > 0 ? `The marked clues can't all hold: ${listed(members)}.` : "");
  return { heading, text: `${cause} ${advice}`.trim(), tone: "bad", repairs, ruleRepairs, clash };
}

/** Where a question fails for the puzzle's own sake, answers with the diagnosis. @param {Question} question @returns {Question} */
function diagnosing(question) {
  return (game, options) =>
    question(game, options).catch(async (error) => {
      const report = IMPROPER.includes(error.code) ? await diagnose(game, options).catch(() => undefined) : undefined;
      if (!report) throw error;
      return { report };
    });
}

/**
 * The request about a player's board. A blank lists the digits that are left for it, where some have been struck out.
 * @param {Game} game @param {number[][]} [candidates] What else the player knows.
 */
function progress(game, candidates) {
  const [size, board] = [game.shape.maxDigit, boardOf(game)];
  const cells = board.map((digit, cell) => {
    /** @param {number[]} digits */
    const left = (digits) => digits.filter((each) => !game.ruledOut[cell]?.includes(each));
    // An empty list would be a plain blank.
    const allowed = [candidates?.[cell] ?? [], digitsUpTo(size)].map(left).find((digits) => digits.length > 0) ?? [];
    return digit || (allowed.length < size && !game.shape.gaps.has(cell) ? allowed : 0);
  });
  return { ...described(game, board), ...(cells.some(Array.isArray) && { grid: inRows(cells, game) }), givens: described(game, game.givens).grid };
}

/** @param {Game} game @param {Mistake[]} found @returns {Outcome} */
function mistaken(game, found) {
  // A wrong entry also takes true digits from the automatic candidates, which is no second mistake.
  const mistakes = found.filter((mistake) => mistake.kind === "entry" || game.ruledOut[indexOf(mistake, game)]?.includes(mistake.digit));
  return { report: { heading: counted(mistakes.length, "mistake"), text: ofMistakes(mistakes), tone: "bad", mistakes } };
}

/** @param {Pick<Walk, "kind" | "from" | "cell">} about @param {{steps?: Step[], candidates?: number[][][]}} answer @returns {Outcome} */
function walk(about, { steps = [], candidates = [] }) {
  if (steps.length > 0) return { walk: { ...about, steps, candidates: candidates.flat(), frame: 0 } };
  if (about.cell !== undefined) return { report: { heading: `${nameOf(cellAt(about.cell, about.from))} is filled`, text: "Select an empty cell to get a hint for it." } };
  return { report: { heading: "Finished", text: "Every cell is filled, so there is no step to take.", tone: "good" } };
}

export const solve = diagnosing(async (game, options) => {
  const { solution, unique } = await call("solve", described(game, game.givens), options);
  const solved = withRevealed(game, solution.flat());
  if (unique === false) {
    const { text = "", ambiguous } = (await diagnose(game, aside(options)).catch(() => undefined)) ?? {};
    return { game: solved, report: { heading: "Several solutions", text: `This is one of them. ${text}`, ambiguous } };
  }
  return { game: solved, report: { heading: "Solved", text: unique ? "This is the only solution." : "There may be other solutions.", tone: "good" } };
});

/** @type {Question} */
export async function check(game, options) {
  const diagnosis = await diagnose(game, options);
  if (diagnosis?.tone === "bad") return { report: diagnosis };
  const { mistakes = [], complete, status } = await call("validate", progress(game), options);
  if (mistakes.length > 0) return mistaken(game, mistakes);
  if (!diagnosis) return { report: { heading: complete ? "Finished" : "No mistakes", text: "The puzzle has exactly one solution.", tone: "good" } };
  const fit = ["conflict", "unsolvable"].includes(status) ? " Each of your entries is in one of them, but none has them all." : "";
  return { report: { ...diagnosis, text: diagnosis.text + fit } };
}

export const rate = diagnosing(async (game, options) => {
  const { rating, difficulty, exact, techniques } = await call("rate", described(game, game.givens), options);
  const used = Object.entries(techniques).map(([id, count]) => `${spaced(id)} ×${count}`);
  if (used.length === 0) return { report: { heading: "Nothing to rate", text: "Every cell is a clue, so it takes no step." } };
  return { report: { heading: `Rated ${exact ? "" : "at least "}${rating.toFixed(1)}: ${difficulty}`, text: `It takes ${listed(used)}.` } };
});

/** @param {number} [cell] Without one, the hint leads to the easiest. */
export const hintFor = (cell) =>
  diagnosing(async (game, options) => {
    // Automatic candidates already heed cages and lines, so a hint shouldn't strike the same ones again.
    const question = { ...described(game, boardOf(game)), search: false, candidates: true };
    const shown = options.isAutomatic && game.rules ? await call("validate", question, aside(options)) : undefined;
    const wanted = { cell: cell === undefined ? undefined : nameOf(cellAt(cell, game)), stages: true, lang: options.lang };
    const answer = await call("hint", { ...progress(game, shown?.candidates?.flat()), ...wanted }, options);
    return answer.mistakes.length > 0 ? mistaken(game, answer.mistakes) : walk({ kind: "hint", from: game, cell }, answer);
  });

export const explain = diagnosing(async (game, options) => {
  const answer = await call("rate", { ...described(game, game.givens), stages: true, lang: options.lang }, options);
  return walk({ kind: "explain", from: begun(game) }, answer);
});
