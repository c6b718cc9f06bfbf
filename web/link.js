// A game in the fragment of a URL. People keep these links, so this form must stay readable:
// #grid=<one line>&board=<one line>&rules=<JSON>, where the last two may be absent.

import { SYMBOLS, toLine } from "./game.js";
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function toFragment({ givens, board, rules }) {
  const fields = new URLSearchParams({ grid: toLine(givens) });
  if (toLine(board) !== toLine(givens)) fields.set("board", toLine(board));
  if (rules) fields.set("rules", JSON.stringify(rules));
  return `#${fields}`;
}

/**
 * The request that reads the link's puzzle, and its entries. The service checks the puzzle.
 * @param {string} fragment
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [grid, board, rules] = [fields.get("grid"), fields.get("board"), fields.get("rules")];
  if (grid === null) return undefined;
  const size = Math.sqrt(grid.length);
  const entries = board === null ? undefined : [...board].map((symbol) => SYMBOLS.indexOf(symbol));
  if (entries && (entries.length !== grid.length || entries.some((digit) => digit < 0 || digit > size))) {
    throw new Error("the entries in this link are damaged");
  }
  try {
    return { puzzle: { grid, size: Number.isInteger(size) ? size : undefined, rules: JSON.parse(rules ?? "null") }, entries };
  } catch {
    throw new Error("the rules in this link are damaged");
  }
}
