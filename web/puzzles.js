// The ways to get a puzzle. The service reads each one, so the page takes every form that the API does.

import { Problem, call, parsed } from "./api.js";
import { findingsOf } from "./findings.js";
import { OWN_TITLE, begun, besideClues, described, withoutDeductions } from "./game.js";
import { ruleAt } from "./geometry.js";
import { fromLink } from "./link.js";
import { nameOf } from "./menus.js";
import { asSentence, counted } from "./sentences.js";
/** @import { Options, RuleRepair, Rules } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome } from "./state.js" */
/** @typedef {{size: number, level: string, variant: string}} Kind The classic `variant` is empty. */
/** @typedef {Promise<Outcome & {game: Game}>} Loaded */

/** @param {string} title @param {string | {grid: unknown, size?: number, symbols?: string, rules?: Rules}} puzzle @param {Options} options @returns {Loaded} */
export async function load(title, puzzle, options) {
  const read = await call("validate", puzzle, { ...options, query: { search: "false" } });
  const [{ box, rules }, size, givens] = [read, read.grid.length, read.grid.flat()];
  if (rules?.layout || givens.length !== size * size || (rules?.max_digit ?? size) !== size) {
    throw new Problem("this page shows only square grids with as many digits as rows. The API and the command line take this puzzle");
  }
  // A variant can't be played without its drawing, so it isn't shown without it.
  const svg = await call("render", described({ size, rules }, givens.map(() => 0)), { signal: options.signal });
  const notes = (read.notes ?? []).map(({ detail }) => asSentence(detail));
  const game = begun({ title, size, givens, rules, box, notes, picture: { svg } });
  return { game, findings: findingsOf(game, read) };
}

/** A request about a player's board, such as the page shows for Hint. @param {string} text @param {Options} options @returns {Loaded} */
async function loadWithGivens(text, options) {
  const { givens, size, symbols, rules } = parsed(text);
  const board = await call("validate", text, { ...options, query: { search: "false" } });
  const { game } = await load(OWN_TITLE, { grid: givens, size, symbols, rules }, { signal: options.signal });
  const note = "The request's `givens` are the clues, and the other filled cells of its grid are your entries.";
  return { game: { ...game, entries: besideClues(game.givens, board.grid.flat()), notes: [...game.notes, note] } };
}

/** A link of the playground, with its progress, or any other text. @param {string} text @param {Options} options @returns {Loaded} */
export async function read(text, options) {
  const link = fromLink(text);
  if (!link) return parsed(text)?.givens ? loadWithGivens(text, options) : load(OWN_TITLE, text, options);
  const loaded = await load("Shared puzzle", link.puzzle, options);
  return { ...loaded, game: link.resume(loaded.game) };
}

/** @param {number} size @param {Options} options */
export const blank = (size, options) => load(OWN_TITLE, described({ size }, Array(size * size).fill(0)), options);

/** @param {Kind} kind */
const titleOf = ({ size, level, variant }) => asSentence(`${level} ${size}×${size} ${variant && nameOf(variant)}`.trim()).slice(0, -1);

/** The seed is drawn here, so that the request which the page shows gives the same puzzle again. @param {Kind} kind */
function queryOf({ size, level, variant }) {
  /** @type {Record<string, string>} */
  const difficulty = level === "beginner" ? { difficulty: "easy", min_clues: `${Math.floor((size * size) / 2)}` } : { difficulty: level };
  // Without a bound on its clues, such a puzzle may be easy.
  if (level === "medium" && size !== 9 && !variant) difficulty.min_clues = "0";
  return { size: `${size}`, ...difficulty, ...(variant && { variant }), seed: Math.random().toString(36).slice(2, 10) };
}

/** A busy or a slow server may not find the largest kinds in time. @param {Kind} kind */
const tooRare = (kind) => new Problem(`time ran out in the search for a puzzle of this kind (${titleOf(kind)}). Try again, or choose another size or level`);

/** @param {Kind} kind @param {Options} options */
export async function generate(kind, options) {
  const { grid, rules } = await call("generate", undefined, { ...options, query: queryOf(kind) }).catch((error) => {
    throw error.code === "time_limit_exceeded" ? tooRare(kind) : error;
  });
  return load(titleOf(kind), { grid, rules }, { signal: options.signal });
}

/**
 * Puzzles to print, as the fields of a request to `/batch/render`.
 * @param {Kind} kind @param {{count: string, perPage: string, hasSolutions: boolean}} layout @param {Options} options @returns {Promise<Outcome>}
 */
export async function sheet(kind, { count, perPage, hasSolutions }, options) {
  const { results } = await call("batch/generate", undefined, { ...options, query: { ...queryOf(kind), count, distinct: "true" } });
  if (results.some(({ grid }) => !grid)) throw tooRare(kind);
  const grids = results.map(({ grid, rules }) => JSON.stringify({ grid, rules })).join("\n");
  const sheet = { grids, title: `${titleOf(kind)}, no.`, per_page: perPage, show_solution: `${hasSolutions}` };
  return { report: { heading: `A sheet of ${counted(results.length, "puzzle")} is ready`, text: "It opens in a new tab, to print or to save.", sheet } };
}

/** The game under another sum or value. @param {Game} game @param {RuleRepair} repair @param {Options} options @returns {Loaded} */
export async function withRuleRepaired(game, { constraint, value }, options) {
  const rules = structuredClone(game.rules);
  Object.assign(ruleAt({ rules }, constraint) ?? {}, constraint.includes("cages") ? { sum: value } : { value });
  const { picture, rules: understood } = (await load(OWN_TITLE, described({ ...game, rules }, game.givens), options)).game;
  return { game: { ...withoutDeductions(game), title: OWN_TITLE, rules: understood, picture } };
}
