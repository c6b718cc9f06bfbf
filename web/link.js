// A game in the fragment of a URL. People keep these links, so this form must stay readable:
// #grid=<one line>&board=<one line>&rules=<JSON>&revealed=<one line>&marks=<lists>&ruled_out=<lists>&mode=candidates
// &title=<text>&author=<text>&size=<rows>. All but the first may be absent.

import { parsed } from "./api.js";
import { SYMBOLS, besideClues, boardOf, isUsual, sizeOfRectangle, toLine } from "./game.js";
import { inRows } from "./geometry.js";
/** @import { Game, Progress } from "./game.js" */

/** Each cell's digits, with a dot between cells. Empty ones at the end are left out. @param {number[][]} lists */
const toLists = (lists) => lists.slice(0, lists.findLastIndex((digits) => digits.length > 0) + 1).map(toLine).join(".");

/** @param {Game} game @param {{isAutomatic: boolean}} mode */
export function toFragment(game, { isAutomatic }) {
  const [grid, board] = [toLine(game.givens), toLine(boardOf({ ...game, revealed: [] }))];
  const fields = {
    grid,
    board: board === grid ? "" : board,
    rules: game.rules ? JSON.stringify(game.rules) : "",
    revealed: game.revealed.some(Boolean) ? toLine(game.revealed) : "",
    marks: toLists(game.marks),
    ruled_out: toLists(game.ruledOut),
    mode: isAutomatic ? "candidates" : "",
    title: game.title ?? "",
    author: game.author ?? "",
    // Last, as chat programs take the dots off the end of a link.
    size: `${game.rows}`,
  };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/** @param {string} what */
function damaged(what) {
  return new Error(`the ${what} in this link are damaged`);
}

/** @param {string} symbols @param {number} size @param {string} what */
function digitsOf(symbols, size, what) {
  const digits = [...symbols].map((symbol) => SYMBOLS.indexOf(symbol));
  if (digits.some((digit) => digit < 0 || digit > size)) throw damaged(what);
  return digits;
}

/** @param {URLSearchParams} fields @param {Game} game @returns {Progress} */
function progressOf(fields, { shape: { maxDigit: size }, givens }) {
  /** @param {string} name */
  const line = (name) => {
    const digits = digitsOf(fields.get(name) ?? toLine(givens), size, "entries");
    if (digits.length !== givens.length) throw damaged("entries");
    return besideClues(givens, digits);
  };
  /** @param {string} name */
  const lists = (name) => {
    const cells = (fields.get(name) ?? "").split(".");
    if (cells.length > givens.length) throw damaged("pencil marks");
    return givens.map((_, cell) => [...new Set(digitsOf(cells[cell] ?? "", size, "pencil marks"))]);
  };
  return { entries: line("board"), revealed: line("revealed"), marks: lists("marks"), ruledOut: lists("ruled_out") };
}

/**
 * The request that has the service read a link's puzzle, and what adds the player's progress to that.
 * @param {string} text Anything else than a link of this form, or its fragment, gives nothing.
 */
export function fromLink(text) {
  const fields = new URLSearchParams(text.trim().match(/^[^\s#]*#(?!\s)(.*)$/)?.[1]);
  const grid = fields.get("grid");
  if (grid === null) return undefined;
  const [rows, rules] = [Number(fields.get("size") ?? Math.sqrt(grid.length)), parsed(fields.get("rules") ?? "null")];
  // An empty `rules` is damage too: a link that was cut off there must not open as a classic puzzle.
  if (rules === undefined) throw damaged("rules");
  const cols = grid.length / rows;
  if (fields.has("size") && !(Number.isInteger(rows) && Number.isInteger(cols) && cols > 0)) throw damaged("clues");
  const isLine = isUsual({ rows, cols }) || !fields.has("size");
  const cells = isLine
    ? { grid, size: Number.isInteger(rows) ? rows : undefined }
    : { grid: inRows([...grid], { cols }), size: sizeOfRectangle({ rows, cols, rules }) };
  // Links from before there was a `mode` have no `size` either. What they struck out shows only among the candidates.
  const hasOldStrikes = !fields.has("size") && fields.has("ruled_out");
  const isAutomatic = fields.get("mode") === "candidates" || (hasOldStrikes && !fields.has("marks"));
  const hidden = hasOldStrikes && !isAutomatic && { remark: "Tick “Candidates” to see those that were struck out in this link." };
  /** @param {Game} game */
  const resume = (game) => ({ game: { ...game, ...progressOf(fields, game), isShared: true }, isAutomatic, ...hidden });
  const [title, author] = ["title", "author"].map((name) => fields.get(name) || undefined);
  return { puzzle: { ...cells, rules: rules ?? undefined, title, author }, resume };
}
