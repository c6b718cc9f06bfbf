// Where things are on the grid. A cell is known by its index, row by row.

/** @import { Cell, Unit } from "./api.js" */
/** @import { Puzzle } from "./game.js" */

/** @param {Cell} cell @param {number} size */
export const indexOf = ({ row, col }, size) => row * size + col;

/** @param {number} index @param {number} size @returns {Cell} */
export const cellAt = (index, size) => ({ row: Math.floor(index / size), col: index % size });

/** The cells that share a label, for each label. @param {number} size @param {(cell: Cell) => unknown} labelOf */
function partition(size, labelOf) {
  const labels = Array.from({ length: size * size }, (_, index) => labelOf(cellAt(index, size)));
  return [...new Set(labels)].map((label) => [...labels.keys()].filter((index) => labels[index] === label));
}

/**
 * The cells of each unit of a kind, in the order in which the service numbers them.
 * @param {Puzzle} puzzle @param {string} kind @returns {number[][]}
 */
export function unitsOf({ size, box, rules = {} }, kind) {
  const lines = [...Array(size).keys()];
  const areas = () =>
    partition(size, ({ row, col }) => (box ? `${Math.floor(row / box.rows)} ${Math.floor(col / box.cols)}` : rules.regions?.[row]?.[col]));
  switch (kind) {
    case "row":
      return partition(size, ({ row }) => row);
    case "column":
      return partition(size, ({ col }) => col);
    case box ? "box" : "region":
      return box || rules.regions ? areas() : [];
    case "diagonal":
      return rules.diagonals ? [lines.map((row) => row * size + row), lines.map((row) => (row + 1) * (size - 1))] : [];
    case "window":
      return rules.windows ? partition(size, ({ row, col }) => row % 4 !== 0 && col % 4 !== 0 && `${row > 4} ${col > 4}`).slice(1) : [];
    case "group": {
      const boxes = rules.disjoint_groups ? areas() : [];
      const disjoint = boxes.map((_, place) => boxes.flatMap((cells) => cells[place] ?? []));
      const stated = (rules.constraints ?? []).filter(({ rule, cells }) => rule === "group" && cells.length === size);
      return [...disjoint, ...stated.map(({ cells }) => cells.map((cell) => indexOf(cell, size)))].sort((a, b) => Math.min(...a) - Math.min(...b));
    }
    default:
      return [];
  }
}

/** @param {Puzzle} puzzle @param {Unit} unit */
export const cellsOfUnit = (puzzle, { kind, index }) => unitsOf(puzzle, kind)[index] ?? [];

/** The cage or the constraint at a pointer such as `/rules/cages/3`. @param {Pick<Puzzle, "rules">} puzzle @param {string} [pointer] */
export function ruleAt({ rules }, pointer = "") {
  const [, , list, index] = pointer.split("/");
  return (list === "cages" ? rules?.cages : rules?.constraints)?.[Number(index)];
}

/**
 * Where a cell's pencil marks go, in hundredths of its side: in a square, clear of a cage's outline and sum.
 * @param {Puzzle} puzzle
 */
export function marksArea({ size, rules }) {
  return { across: Math.ceil(Math.sqrt(size)), ...(rules?.cages?.length ? { left: 17, top: 24, side: 66 } : { left: 7, top: 7, side: 86 }) };
}
