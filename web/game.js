// A game, and the moves on it. It is never changed in place, which is all that undo needs,
// and a move that changes nothing returns the same game.

import { inRows, indexOf } from "./geometry.js";
/** @import { Mistake, Rules, Step } from "./api.js" */
/** @import { Shape } from "./geometry.js" */
/** @import { Loss } from "./lost.js" */
/** @import { Practice } from "./practice.js" */
/** @import { Phrase } from "./words.js" */
/**
 * @typedef {object} Puzzle Lists of cells go row by row, with 0 for a blank.
 * @property {string} [title] The setter's name for it.
 * @property {Phrase} [label] The page's name for it, such as "Easy 9×9". That says what kind it is, and so goes when the clues change.
 * @property {boolean} [isShared] It came by a link.
 * @property {string} [author]
 * @property {number} rows
 * @property {number} cols
 * @property {Shape} shape
 * @property {number[]} givens
 * @property {Rules} [rules]
 * @property {Practice} [practice] With it, play doesn't start from the clues.
 * @property {Phrase[]} notes What was assumed in reading it.
 * @property {Loss} [loss] What was left aside in reading it, and may have been a rule.
 * @property {{svg: string, lang?: string}} picture The empty grid and its rules, in the language that was asked for. All games of one loaded puzzle share the object, so history stores it once.
 */
/**
 * @typedef {object} Progress
 * @property {number[]} entries The player's digits.
 * @property {number[]} revealed Digits from Solve and from hints. They lie over the entries, and hold for these clues only.
 * @property {number[][]} marks The player's own pencil marks.
 * @property {number[][]} ruledOut What hints and the player have struck from the automatic candidates.
 */
/** @typedef {Puzzle & Progress} Game */

export const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number[]} cells */
export const toLine = (cells) => cells.map((digit) => SYMBOLS[digit]).join("");

/** @param {number} size */
export const digitsUpTo = (size) => Array.from({ length: size }, (_, index) => index + 1);

/** @param {Game} game */
export const boardOf = ({ givens, revealed, entries }) => givens.map((given, cell) => given || revealed[cell] || entries[cell] || 0);

/** A board without its clues. @param {number[]} givens @param {number[]} board */
export const besideClues = (givens, board) => board.map((digit, cell) => (givens[cell] ? 0 : digit));

/** Whether the API can be told a grid's shape by its `size` alone. @param {{rows: number, cols: number}} grid */
export const isUsual = ({ rows, cols }) => rows === cols && rows >= 4 && rows < SYMBOLS.length;

/**
 * The `size` to send with the rows of an unusual grid. Without it, the service can't tell a rectangle from a Latin
 * square that has lost or gained a row.
 * @param {{rows: number, cols: number, rules?: Rules}} grid
 */
export const sizeOfRectangle = ({ rows, cols, rules }) => (Math.abs(rows - cols) === 1 && !rules?.layout ? rows : undefined);

/**
 * The fields that tell the service about a grid of this puzzle.
 * @param {Pick<Puzzle, "rows" | "cols" | "rules">} puzzle @param {number[]} cells
 */
export function described(puzzle, cells) {
  const { rows, rules } = puzzle;
  if (isUsual(puzzle)) return { grid: toLine(cells), size: rows === 9 ? undefined : rows, rules };
  return { grid: inRows(cells, puzzle), size: sizeOfRectangle(puzzle), rules };
}

/**
 * The request about a player's board. A blank lists the digits that are left for it, where some have been struck out.
 * @param {Game} game @param {number[][]} [candidates] What else the player knows.
 */
export function describedProgress(game, candidates) {
  const { maxDigit, gaps } = game.shape;
  const board = boardOf(game);
  const cells = board.map((digit, cell) => {
    /** @param {number[]} digits */
    const left = (digits) => digits.filter((each) => !game.ruledOut[cell]?.includes(each));
    // An empty list would be a plain blank.
    const allowed = [candidates?.[cell] ?? [], digitsUpTo(maxDigit)].map(left).find((digits) => digits.length > 0) ?? [];
    return digit || (allowed.length < maxDigit && !gaps.has(cell) ? allowed : 0);
  });
  return { ...described(game, board), ...(cells.some(Array.isArray) && { grid: inRows(cells, game) }), givens: described(game, game.givens).grid };
}

/** @param {Game} game */
export const isFull = (game) => boardOf(game).every((digit, cell) => digit || game.shape.gaps.has(cell));

/** @param {Puzzle} puzzle @returns {Game} */
export function begun(puzzle) {
  const [blanks, none] = [puzzle.givens.map(() => 0), puzzle.givens.map(() => [])];
  return { ...puzzle, entries: blanks, revealed: blanks, marks: none, ruledOut: none };
}

/** @param {Game} game @returns {Game} */
export const restarted = (game) => ({ ...begun(game), ...game.practice?.opening });

/** @param {Game} game */
export function hasProgress(game) {
  /** @param {Progress} progress */
  const text = ({ entries, revealed, marks, ruledOut }) => JSON.stringify([entries, revealed, marks, ruledOut]);
  return text(game) !== text(restarted(game));
}

/** Before its clues or its rules change: what the service deduced may then no longer hold. @param {Game} game @returns {Game} */
export function opened(game) {
  const { entries, marks } = game;
  /** @type {Loss | undefined} */
  const loss = game.loss && { ...game.loss, fit: "unknown" };
  return { ...begun(game), entries, marks, loss, practice: undefined, label: undefined, isShared: false };
}

/** @param {Game} game @param {number} cell @param {number} digit @returns {Game} */
export function withEntry(game, cell, digit) {
  if (boardOf(game)[cell] === digit) return game;
  return { ...game, entries: game.entries.with(cell, digit), revealed: game.revealed.with(cell, 0) };
}

/** @param {Game} game @param {number} cell @param {number} digit @returns {Game} */
export function withGiven(game, cell, digit) {
  if (game.givens[cell] === digit) return withEntry(game, cell, digit);
  return { ...opened(game), givens: game.givens.with(cell, digit), entries: game.entries.with(cell, 0) };
}

/** @param {number[][]} lists @param {number} cell @param {number} digit @param {boolean} isListed */
function listing(lists, cell, digit, isListed) {
  const others = (lists[cell] ?? []).filter((other) => other !== digit);
  return lists.with(cell, isListed ? [...others, digit].sort((a, b) => a - b) : others);
}

/**
 * Switches one digit in a cell's list, or with 0 empties the list.
 * @param {Game} game @param {"marks" | "ruledOut"} layer @param {number} cell @param {number} digit @returns {Game}
 */
export function withMark(game, layer, cell, digit) {
  const listed = game[layer][cell] ?? [];
  if (digit) return { ...game, [layer]: listing(game[layer], cell, digit, !listed.includes(digit)) };
  return listed.length > 0 ? { ...game, [layer]: game[layer].with(cell, []) } : game;
}

/** @param {Game} game @param {number[]} digits With 0 where a cell stays as it is. @returns {Game} */
export function withRevealed(game, digits) {
  const board = boardOf(game);
  const revealed = digits.map((digit, cell) => (digit && digit !== board[cell] ? digit : (game.revealed[cell] ?? 0)));
  return toLine(revealed) === toLine(game.revealed) ? game : { ...game, revealed };
}

/** @param {Game} game @param {Pick<Step, "placements" | "eliminations">[]} steps @returns {Game} */
export function withSteps(game, steps) {
  const placed = game.givens.map(() => 0);
  for (const placement of steps.flatMap((step) => step.placements)) placed[indexOf(placement, game)] = placement.digit;
  let { marks, ruledOut } = game;
  for (const elimination of steps.flatMap((step) => step.eliminations)) {
    const [cell, { digit }] = [indexOf(elimination, game), elimination];
    if (marks[cell]?.includes(digit)) marks = listing(marks, cell, digit, false);
    if (!ruledOut[cell]?.includes(digit)) ruledOut = listing(ruledOut, cell, digit, true);
  }
  return withRevealed(marks === game.marks && ruledOut === game.ruledOut ? game : { ...game, marks, ruledOut }, placed);
}

/** @param {Game} game @param {Mistake} mistake */
export function withoutMistake(game, mistake) {
  const cell = indexOf(mistake, game);
  return mistake.kind === "entry" ? withEntry(game, cell, 0) : withMark(game, "ruledOut", cell, mistake.digit);
}
