// The state of a game. It is never changed in place, which is all that undo needs.

/** @import { Box, Candidate, Cell, Rules, Step } from "./api.js" */
/**
 * @typedef {object} Game
 * @property {string} title
 * @property {number} size
 * @property {number[]} givens Row by row, with 0 for a blank.
 * @property {number[]} board The givens and the player's entries.
 * @property {Candidate[]} eliminated
 * @property {Rules} [rules]
 * @property {Box} [box]
 */

export const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number[]} cells */
export const toLine = (cells) => cells.map((digit) => SYMBOLS[digit]).join("");

/** @param {Cell} cell @param {number} size */
export const indexOf = ({ row, col }, size) => row * size + col;

/** @param {number} index @param {number} size */
export const nameOf = (index, size) => `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;

/**
 * The fields that tell the service about a grid of this game.
 * @param {Game} game @param {number[]} cells
 */
export function described({ size, rules }, cells) {
  return { grid: toLine(cells), size: size === 9 ? undefined : size, rules };
}

/** @param {Game} game @param {number} index @param {number} digit @returns {Game} */
export function withEntry(game, index, digit) {
  return { ...game, board: game.board.with(index, digit) };
}

/**
 * What was ruled out under the old clues may not hold under the new.
 * @param {Game} game @param {number} index @param {number} digit @returns {Game}
 */
export function withGiven(game, index, digit) {
  return { ...withEntry(game, index, digit), title: "Your puzzle", givens: game.givens.with(index, digit), eliminated: [] };
}

/** @param {Game} game @param {Step} step @returns {Game} */
export function withStep(game, step) {
  const placed = step.placements.reduce((next, mark) => withEntry(next, indexOf(mark, 9), mark.digit), game);
  return { ...placed, eliminated: [...game.eliminated, ...step.eliminations] };
}

/**
 * The pencil marks of an empty cell of a classic game.
 * @param {Game} game @param {number} index
 */
export function candidatesOf({ board, eliminated }, index) {
  /** @param {number} cell */
  const units = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
  const own = units(index);
  const seen = board.filter((_, other) => units(other).some((unit, kind) => unit === own[kind]));
  const gone = new Set([...seen, ...eliminated.filter((mark) => indexOf(mark, 9) === index).map((mark) => mark.digit)]);
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !gone.has(digit));
}

/**
 * A label for each cell's box or region.
 * @param {Game} game
 * @returns {string[]}
 */
export function regionsOf({ size, box, rules, board }) {
  if (box) return board.map((_, i) => `${Math.floor(i / size / box.rows)} ${Math.floor((i % size) / box.cols)}`);
  const text = [rules?.regions ?? ""].flat(2).join(" ");
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  return words.length === board.length ? words : [...words.join("")];
}

/** @param {Game} game */
export function cagesOf({ size, rules }) {
  /** @param {Cell | string} cell */
  const index = (cell) => {
    if (typeof cell !== "string") return indexOf(cell, size);
    const [row = 1, col = 1] = (cell.match(/\d+/g) ?? []).map(Number);
    return indexOf({ row: row - 1, col: col - 1 }, size);
  };
  return (rules?.cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map(index) }));
}

/**
 * The extra units that a cell is part of.
 * @param {Game} game @param {number} index
 */
export function extrasOf({ size, rules }, index) {
  const [row, col] = [Math.floor(index / size), index % size];
  const inWindow = rules?.windows && row % 4 !== 0 && col % 4 !== 0;
  const onDiagonal = rules?.diagonals && (row === col || row + col === size - 1);
  return [inWindow ? "in a window" : "", onDiagonal ? "on a diagonal" : ""].filter(Boolean);
}
