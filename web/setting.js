// What a setter asks of a puzzle, and changes in its rules.

import { call } from "./api.js";
import { described, opened } from "./game.js";
import { ruleAt } from "./geometry.js";
import { load } from "./puzzles.js";
import { IMPROPER, diagnose } from "./questions.js";
import { counted, listed, namesOfClues } from "./sentences.js";
/** @import { Options } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Question } from "./questions.js" */

/** @type {Question} */
export async function spareClues(game, options) {
  const { redundant: spare } = await call("validate", { ...described(game, game.givens), redundant: true }, options);
  if (!spare) return { report: await diagnose(game, options) };
  const names = namesOfClues(game, spare);
  if (names.length === 0) return { report: { heading: "No spare clues", text: "Without any one of them, there would be several solutions.", tone: "good" } };
  return { report: { heading: counted(names.length, "spare clue"), text: `Any one of these could go, and leave one solution: ${listed(names)}.`, spare } };
}

/** @type {Question} */
export async function sudokuPadLink(game, options) {
  const body = { ...described(game, game.givens), to: "sudokupad", title: game.title, author: game.author, lang: options.lang };
  let checking = "It has the solution, so that SudokuPad can check a player.";
  const { link, notes = [] } = await call("convert", { ...body, with_solution: true }, options).catch((error) => {
    if (![...IMPROPER, "time_limit_exceeded"].includes(error.code)) throw error;
    checking = "SudokuPad can't check a player, as no single solution is known.";
    return call("convert", body, options);
  });
  const drawn = notes.some(({ code }) => code === "rules_ignored") ? " Some rules are only drawn and stated there, so it won't point out where they are broken." : "";
  return { report: { heading: "The link for SudokuPad is ready", text: checking + drawn, link } };
}

/**
 * The game with another sum or value for a rule, or without that rule.
 * @param {Game} game @param {{constraint: string, value?: number}} change @param {Options} options @returns {Promise<Game>}
 */
export async function withRuleChanged(game, { constraint, value }, options) {
  const rules = structuredClone(game.rules ?? {});
  const [rule, isCage] = [ruleAt({ rules }, constraint), constraint.includes("cages")];
  if (value !== undefined) Object.assign(rule ?? {}, isCage ? { sum: value } : { value });
  else if (isCage) rules.cages = rules.cages?.filter((other) => other !== rule);
  else rules.constraints = rules.constraints?.filter((other) => other !== rule);
  const { picture, shape, rules: understood } = (await load(described({ ...game, rules }, game.givens), options)).game;
  return { ...opened(game), rules: understood, shape, picture };
}
