// The ways to get a puzzle. The service reads each one, so the page takes every form that the API does.

import { Problem, aside, call, parsed } from "./api.js";
import { findingsOf } from "./findings.js";
import { begun, besideClues, described, restarted, withRevealed, withSteps } from "./game.js";
import { shapeOf } from "./geometry.js";
import { fromLink } from "./link.js";
import { offerOf, titleOf } from "./menus.js";
import { asSentence, counted } from "./sentences.js";
/** @import { Options, Rules } from "./api.js" */
/** @import { Game, Puzzle } from "./game.js" */
/** @import { Kind } from "./menus.js" */
/** @import { Outcome } from "./state.js" */
/** @typedef {Promise<Outcome & {game: Game}>} Loaded */
/** @typedef {{grid: unknown, size?: number, symbols?: string, rules?: Rules, title?: string, author?: string}} Body */

/** @param {Pick<Puzzle, "rows" | "cols" | "rules">} puzzle */
const emptied = (puzzle) => described(puzzle, Array(puzzle.rows * puzzle.cols).fill(0));

/** @param {Pick<Puzzle, "rows" | "cols" | "rules">} puzzle @param {Options} options */
export async function pictureFor(puzzle, options) {
  return { svg: await call("render", { ...emptied(puzzle), lang: options.lang }, aside(options)), lang: options.lang };
}

/** @param {string | Body} puzzle @param {Options} options @param {string} [kind] Its title, if it is one that was made or is an example. @returns {Loaded} */
export async function load(puzzle, options, kind) {
  const read = await call("validate", puzzle, { ...options, query: { search: "false", geometry: "true" } });
  const { grid, geometry, rules, title = kind, author } = read;
  if (!geometry) throw new Problem("the server's answer can't be read");
  const board = { rows: grid.length, cols: grid[0]?.length ?? 0, rules };
  // A variant can't be played without its drawing, so it isn't shown without it.
  const picture = await pictureFor(board, options);
  const notes = (read.notes ?? []).map(({ detail }) => asSentence(detail));
  const game = begun({ ...board, title, isMade: Boolean(kind), author, givens: grid.flat(), shape: shapeOf(geometry, board), notes, picture });
  return { game, findings: findingsOf(game, read) };
}

/** A request about a player's board, such as the page shows for Hint. @param {string} text @param {Options} options @returns {Loaded} */
async function loadWithGivens(text, options) {
  const { givens, size, symbols, rules } = parsed(text);
  const board = await call("validate", { ...parsed(text), stages: undefined, lang: undefined, cell: undefined }, { ...options, query: { search: "false" } });
  const { game } = await load({ grid: givens, size, symbols, rules }, aside(options));
  const note = "The request's `givens` are the clues, and the other filled cells of its grid are your entries.";
  return { game: { ...game, entries: besideClues(game.givens, board.grid.flat()), notes: [...game.notes, note] } };
}

/** A link of the playground, with its progress, or any other text. @param {string} text @param {Options} options @returns {Loaded} */
export async function read(text, options) {
  const link = fromLink(text);
  if (!link) return parsed(text)?.givens ? loadWithGivens(text, options) : load(text, options);
  const loaded = await load(link.puzzle, options);
  return { ...loaded, ...link.resume(loaded.game) };
}

/** @param {Kind} kind @param {Options} options @returns {Loaded} */
export async function blank(kind, options) {
  const { side = kind.size, rules, draws } = offerOf(kind) ?? {};
  const loaded = await load(emptied({ rows: side, cols: side, rules }), options);
  const note = "This page can't draw the cages, lines, marks or regions of this variant. Set it in Sudoku Maker or f-puzzles, and paste its link here.";
  return draws ? { ...loaded, game: { ...loaded.game, notes: [note] } } : loaded;
}

/** It is drawn here, so that the request which the page shows gives the same puzzle again. */
const seed = () => Math.random().toString(36).slice(2, 10);

/** @param {Kind} kind */
function queryOf(kind) {
  const { size, level, variant } = kind;
  const half = Math.floor((offerOf(kind)?.side ?? size) ** 2 / 2);
  /** @type {Record<string, string>} */
  const difficulty = level === "beginner" ? { difficulty: "easy", min_clues: `${half}` } : { difficulty: level };
  // Without a bound on its clues, such a puzzle may be easy.
  if (level === "medium" && size !== 9 && !variant) difficulty.min_clues = "0";
  return { size: `${size}`, ...difficulty, ...(variant && { variant }), seed: seed() };
}

/** A busy or a slow server may not find the rarest kinds in time. @param {string} title */
const tooRare = (title) => new Problem(`time ran out in the search for a puzzle of this kind (${title}). Try again, or choose another`);

/** @param {string} title @param {Record<string, string>} query @param {Options} options */
async function made(title, query, options) {
  const { grid, rules, practice } = await call("generate", undefined, { ...options, query }).catch((error) => {
    throw error.code === "time_limit_exceeded" ? tooRare(title) : error;
  });
  return { loaded: await load({ grid, rules }, aside(options), title), practice };
}

/** @param {Kind} kind @param {Options} options */
export const generate = async (kind, options) => (await made(titleOf(kind), queryOf(kind), options)).loaded;

/** A puzzle, played up to where a technique comes next. @param {{technique: string, name: string}} sought @param {Options} options @returns {Loaded} */
export async function practise({ technique, name }, options) {
  // The rarest take a few seconds now and then.
  const { loaded, practice } = await made(`Practice: ${name}`, { technique, practice: "true", seed: seed(), time_limit_ms: "20000" }, options);
  const { revealed, ruledOut } = withSteps(withRevealed(loaded.game, practice?.grid.flat() ?? []), [{ placements: [], eliminations: practice?.eliminated ?? [] }]);
  const game = restarted({ ...loaded.game, opening: { revealed, ruledOut } });
  return { game, isAutomatic: true, report: { heading: `Find the ${name}`, text: "It is the next step among these candidates. Hint shows where." } };
}

/**
 * Puzzles to print, as the fields of a request to `/batch/render`.
 * @param {Kind} kind @param {string} count @param {Record<string, string | undefined>} layout @param {Options} options @returns {Promise<Outcome>}
 */
export async function sheet(kind, count, layout, options) {
  const title = titleOf(kind);
  const { results } = await call("batch/generate", undefined, { ...options, query: { ...queryOf(kind), count, distinct: "true" } });
  if (results.some(({ grid }) => !grid)) throw tooRare(title);
  const grids = results.map(({ grid, rules }) => JSON.stringify({ grid, rules, title })).join("\n");
  const sheet = Object.fromEntries(Object.entries({ grids, title, ...layout, lang: options.lang }).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return { report: { heading: `A sheet of ${counted(results.length, "puzzle")} is ready`, text: "It opens in a new tab, to print or to save.", sheet } };
}
