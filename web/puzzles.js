// The ways to get a puzzle. The service reads each one, so the page takes every form that the API does.

import { Problem, aside, call, parsed, unreadable } from "./api.js";
import { findingsOf } from "./findings.js";
import { begun, besideClues, described, restarted, withRevealed, withSteps } from "./game.js";
import { shapeOf } from "./geometry.js";
import { fromLink } from "./link.js";
import { fitOf } from "./lost.js";
import { offerOf, titleOfKind } from "./menus.js";
import { ofNote } from "./notices.js";
import { titleOfPractice, withPractice } from "./practice.js";
import { Refusal, say } from "./words.js";
/** @import { Options } from "./api.js" */
/** @import { Game, Puzzle } from "./game.js" */
/** @import { Link } from "./link.js" */
/** @import { Kind } from "./menus.js" */
/** @import { Outcome } from "./state.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {Outcome & {game: Game}} Loaded */

/** The fields of a request that are about the player's board or the answer, and not about the puzzle. */
const NOT_OF_PUZZLE = ["stages", "lang", "cell", "draft", "max_steps"];

/** @param {Pick<Puzzle, "rows" | "cols" | "rules">} puzzle */
const emptied = (puzzle) => described(puzzle, Array(puzzle.rows * puzzle.cols).fill(0));

/** @param {Loaded} loaded @param {Partial<Game>} change @returns {Loaded} */
const changed = (loaded, change) => ({ ...loaded, game: { ...loaded.game, ...change } });

/** @param {Loaded} loaded @param {Phrase} note */
export const noting = (loaded, note) => changed(loaded, { notes: [...loaded.game.notes, note] });

/** @param {Pick<Puzzle, "rows" | "cols" | "rules">} puzzle @param {Options} options */
export async function pictureFor(puzzle, options) {
  return { svg: await call("render", { ...emptied(puzzle), lang: options.lang }, { ...aside(options), query: {} }), lang: options.lang };
}

/** @param {string | object} puzzle @param {Options} options Its `query` says how to read the puzzle. @returns {Promise<Loaded>} */
export async function load(puzzle, options) {
  const read = await call("validate", puzzle, { ...options, query: { ...options.query, search: "false", geometry: "true" } });
  const { grid, geometry, rules, title, author, notes = [] } = read;
  if (!geometry) throw unreadable();
  const board = { rows: grid.length, cols: grid[0]?.length ?? 0, rules };
  // A variant can't be played without its drawing, so it isn't shown without it.
  const picture = await pictureFor(board, options);
  const remarks = notes.filter(({ code }) => code !== "rules_ignored").map(ofNote);
  const game = begun({ ...board, title, author, givens: grid.flat(), shape: shapeOf(geometry, board), notes: remarks, picture });
  const details = notes.filter(({ code }) => code === "rules_ignored").map(({ detail }) => detail);
  const loss = details.length > 0 ? { details, fit: await fitOf(game, puzzle, options) } : undefined;
  return { game: { ...game, loss }, findings: findingsOf(game, read) };
}

/** @param {object} puzzle @param {Phrase} label @param {Options} options */
export const loadLabelled = async (puzzle, label, options) => changed(await load(puzzle, options), { label });

/** A request about a player's board, such as the page shows for Hint. @param {Record<string, unknown>} request @param {Options} options */
async function loadWithGivens(request, options) {
  const body = Object.fromEntries(Object.entries(request).filter(([name]) => !NOT_OF_PUZZLE.includes(name)));
  if (!(body.grid ?? body.board ?? body.puzzle)) return load({ ...body, grid: body.givens, givens: undefined }, options);
  const { grid, title, author } = await call("validate", body, { ...options, query: { ...options.query, search: "false" } });
  const loaded = await load({ ...body, grid: body.givens, board: undefined, puzzle: undefined, givens: undefined }, aside(options));
  return noting(changed(loaded, { entries: besideClues(loaded.game.givens, grid.flat()), title, author }), say("givens_and_entries"));
}

/** @param {Link} link @param {Options} options @returns {Promise<Loaded>} */
async function loadLink(link, options) {
  const loaded = await load(link.puzzle, options);
  const { exercise, ...progress } = link.progressOn(loaded.game);
  /** @type {Game} */
  const game = { ...loaded.game, ...progress, label: link.label, isShared: true };
  if (link.lost.length > 0) game.loss = { details: link.lost, fit: link.isContradicted ? "contradicted" : await fitOf(game, link.puzzle, options) };
  const practised = exercise && (await withPractice(game, exercise, options));
  const remark = exercise && !practised ? say("practice_gone") : link.remark;
  return { ...loaded, game: practised ?? game, remark, isAutomatic: link.isAutomatic, isAutomaticLent: Boolean(practised) };
}

/** A link of the playground, with its progress, or any other text. @param {string} text @param {Options} options */
export async function read(text, options) {
  const link = fromLink(text);
  if (link) return loadLink(link, options);
  const request = parsed(text);
  return request?.givens ? loadWithGivens(request, options) : load(text, options);
}

/** @param {Kind} kind @param {Options} options */
export async function blank(kind, options) {
  const { side = kind.size, rules, draws } = offerOf(kind) ?? {};
  const loaded = await load(emptied({ rows: side, cols: side, rules }), options);
  return draws ? noting(loaded, say("cannot_draw")) : loaded;
}

/** It is drawn here, so that the request which the page shows gives the same puzzle again. */
const seed = () => Math.random().toString(36).slice(2, 10);

/** The parameters of `/generate` for a new puzzle of a kind. @param {Kind} kind */
export function queryOf(kind) {
  const { size, level, variant } = kind;
  const half = Math.floor((offerOf(kind)?.side ?? size) ** 2 / 2);
  /** @type {Record<string, string>} */
  const difficulty = level === "beginner" ? { difficulty: "easy", min_clues: `${half}` } : { difficulty: level };
  // Without a bound on its clues, such a puzzle may be easy.
  if (level === "medium" && size !== 9 && !variant) difficulty.min_clues = "0";
  return { size: `${size}`, ...difficulty, ...(variant && { variant }), seed: seed() };
}

/** A busy or a slow server may not find the rarest kinds in time. @param {Phrase} title */
export const tooRare = (title) => new Refusal(say("too_rare", { title }), { isPassing: true });

/** @param {Phrase} label @param {Record<string, string>} query @param {Options} options */
async function made(label, query, options) {
  const { grid, rules, practice } = await call("generate", undefined, { ...options, query }).catch((error) => {
    throw error instanceof Problem && error.code === "time_limit_exceeded" ? tooRare(label) : error;
  });
  return { loaded: await loadLabelled({ grid, rules }, label, aside(options)), position: practice };
}

/** @param {Kind} kind @param {Options} options */
export const generate = async (kind, options) => (await made(titleOfKind(kind), queryOf(kind), options)).loaded;

/** A puzzle, played up to where a technique comes next. @param {string} technique @param {Options} options @returns {Promise<Loaded>} */
export async function practise(technique, options) {
  // The rarest take a few seconds now and then.
  const query = { technique, practice: "true", seed: seed(), time_limit_ms: "20000" };
  const { loaded, position } = await made(titleOfPractice(technique), query, options);
  const filled = withRevealed(loaded.game, position?.grid.flat() ?? []);
  const { revealed, ruledOut } = withSteps(filled, [{ placements: [], eliminations: position?.eliminated ?? [] }]);
  const game = await withPractice(loaded.game, { technique, opening: { revealed, ruledOut } }, options);
  if (!game) throw unreadable();
  return { game: restarted(game) };
}
