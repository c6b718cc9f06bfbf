// What a setter asks of a finished puzzle, and changes in its rules.

import { Problem, call } from "./api.js";
import { described, opened } from "./game.js";
import { ruleAt } from "./geometry.js";
import { titleOf, toPuzzleFragment } from "./link.js";
import { load } from "./puzzles.js";
import { IMPROPER, diagnose } from "./questions.js";
import { paragraph, say } from "./words.js";
/** @import { Constraint, Options, Rules } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Question } from "./questions.js" */

/** The codes with which the service refuses to put a solution into a link. */
const NO_SINGLE_SOLUTION = [...IMPROPER, "time_limit_exceeded", "unsupported"];

/** @type {Question} */
export async function spareClues(game, options) {
  const { redundant: spare } = await call("validate", { ...described(game, game.givens), redundant: true }, options);
  if (!spare) return { report: await diagnose(game, options) };
  const count = spare.cells.length + spare.constraints.length;
  if (count === 0) return { report: { heading: say("no_spare_clues"), text: say("all_needed"), tone: "good" } };
  return { report: { heading: say("count_spare_clues", { count }), text: say("could_go"), spare } };
}

/** @param {object} body @param {Options} options */
async function convertWithSolution(body, options) {
  try {
    return await call("convert", { ...body, with_solution: true }, options);
  } catch (error) {
    if (error instanceof Problem && NO_SINGLE_SOLUTION.includes(error.code)) return undefined;
    throw error;
  }
}

/** @type {Question} */
export async function sudokuPadLink(game, options) {
  // Only a link can tell the service that a rule was lost, which it then says in the new link too.
  const puzzle = game.loss ? { grid: toPuzzleFragment(game) } : described(game, game.givens);
  const body = { ...puzzle, to: "sudokupad", title: titleOf(game), author: game.author, lang: options.lang };
  const checked = game.loss?.fit === "contradicted" ? undefined : await convertWithSolution(body, options);
  const { link, notes = [] } = checked ?? (await call("convert", body, options));
  const hasDrawnRules = notes.some(({ code, detail }) => code === "rules_ignored" && !game.loss?.details.includes(detail));
  const text = paragraph(say(checked ? "link_checks" : "link_cannot_check"), hasDrawnRules && say("link_only_draws"));
  return { report: { heading: say("link_ready"), text, link } };
}

/** @param {Game} game @param {Rules} rules @param {Options} options @returns {Promise<Game>} */
async function withRules(game, rules, options) {
  const { picture, shape, rules: understood } = (await load(described({ ...game, rules }, game.givens), options)).game;
  return { ...opened(game), rules: understood, shape, picture };
}

/**
 * The game with another sum or value for a rule, or without that rule.
 * @param {Game} game @param {{constraint: string, value?: number}} change @param {Options} options
 */
export function withRuleChanged(game, { constraint, value }, options) {
  const rules = structuredClone(game.rules ?? {});
  const rule = ruleAt({ rules }, constraint);
  const isCage = constraint.includes("cages");
  if (value !== undefined) Object.assign(rule ?? {}, isCage ? { sum: value } : { value });
  else if (isCage) rules.cages = rules.cages?.filter((other) => other !== rule);
  else rules.constraints = rules.constraints?.filter((other) => other !== rule);
  return withRules(game, rules, options);
}

/** @param {Game} game @param {Constraint} constraint @param {Options} options */
export function withRuleAdded(game, constraint, options) {
  return withRules(game, { ...game.rules, constraints: [...(game.rules?.constraints ?? []), constraint] }, options);
}
