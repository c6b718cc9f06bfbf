// A cell is known by its index, row by row. Which cells there are, and which must differ, is for the service to say.

/** @import { Cell, Geometry } from "./api.js" */
/** @import { Puzzle } from "./game.js" */
/**
 * @typedef {object} Shape The service's `geometry`, by indices. All games of one loaded puzzle share the object.
 * @property {number} maxDigit
 * @property {Set<number>} gaps
 * @property {{rule: string, cells: number[]}[]} groups
 * @property {boolean} hasCornerClues
 * @property {boolean} isCalcudoku
 */

/** @param {Cell} cell @param {{cols: number}} grid */
export const indexOf = ({ row, col }, { cols }) => row * cols + col;

/** @param {number} index @param {{cols: number}} grid @returns {Cell} */
export const cellAt = (index, { cols }) => ({ row: Math.floor(index / cols), col: index % cols });

/** @param {Cell[] | undefined} cells @param {{cols: number}} grid */
export const indicesOf = (cells, grid) => cells?.map((cell) => indexOf(cell, grid)) ?? [];

/** @template T @param {T[]} cells @param {{cols: number}} grid */
export const inRows = (cells, { cols }) => Array.from({ length: cells.length / cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols));

/** @param {Geometry} geometry @param {{cols: number}} grid @returns {Shape} */
export function shapeOf({ max_digit: maxDigit, gaps, groups, corner_clues: hasCornerClues, calcudoku: isCalcudoku }, grid) {
  const indexed = groups.map(({ rule, cells }) => ({ rule, cells: indicesOf(cells, grid) }));
  return { maxDigit, gaps: new Set(indicesOf(gaps, grid)), groups: indexed, hasCornerClues, isCalcudoku };
}

/** The cage or the constraint at a pointer such as `/rules/cages/3`. @param {Pick<Puzzle, "rules">} puzzle @param {string} pointer */
export function ruleAt({ rules }, pointer) {
  const [, , list, index] = pointer.split("/");
  return (list === "cages" ? rules?.cages : rules?.constraints)?.[Number(index)];
}

/**
 * Where a cell's pencil marks go, in hundredths of its side: in a square, clear of a cage's outline and sum.
 * @param {Shape} shape
 */
export function marksArea({ maxDigit, hasCornerClues }) {
  return { across: Math.ceil(Math.sqrt(maxDigit)), ...(hasCornerClues ? { left: 17, top: 24, side: 66 } : { left: 7, top: 7, side: 86 }) };
}
