// The board's cells and its keypad. One cell is selected, and it alone is in the tab order.

import { button, byId, element } from "./dom.js";
import { digitsUpTo } from "./game.js";
import { cellAt, inRows, indexOf, marksArea } from "./geometry.js";
import { say, worded } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Look, Scene } from "./scene.js" */

const MOST_KEYS_IN_ROW = 10;

export class Board {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What each cell was last drawn from. @type {string[]} */
  #looks = [];
  #onDigit;
  /** @type {Pick<Game, "rows" | "cols"> & Pick<Game["shape"], "gaps">} */
  #grid = { rows: 0, cols: 0, gaps: new Set() };
  maxDigit = 0;
  selected = 0;

  /** @param {(cell: number, digit: number) => void} onDigit Gets 0 to erase. */
  constructor(onDigit) {
    this.#onDigit = onDigit;
  }

  /** @param {Scene} scene */
  show({ game, cells, isStale }) {
    if (game.shape.gaps !== this.#grid.gaps) this.#build(game);
    const { rows, cols } = game;
    const area = marksArea(game.shape);
    for (const [name, value] of Object.entries({ rows, cols, ...area })) byId("play").style.setProperty(`--${name}`, `${value}`);
    byId("board").classList.toggle("cornered", game.shape.hasCornerClues);
    byId("board").classList.toggle("stale", isStale);
    cells.forEach((look, index) => {
      const [cell, signature] = [this.#cells[index], JSON.stringify(look)];
      if (!cell || this.#looks[index] === signature) return;
      this.#looks[index] = signature;
      cell.className = ["cell", ...look.classes].join(" ");
      cell.setAttribute("aria-label", look.label);
      cell.replaceChildren(look.digit ? element("span", {}, `${look.digit}`) : pencilMarks(look, area.across));
    });
  }

  /** Moves the selection, over gaps and no further than the edge, and gives it the keyboard. @param {FocusOptions} [options] */
  focus(down = 0, right = 0, options) {
    const { rows, cols, gaps } = this.#grid;
    const ahead = [];
    for (let { row, col } = cellAt(this.selected, this.#grid); row >= 0 && row < rows && col >= 0 && col < cols; ) {
      if (!gaps.has(indexOf({ row, col }, this.#grid))) ahead.push(indexOf({ row, col }, this.#grid));
      if (!down && !right) break;
      [row, col] = [row + Math.sign(down), col + Math.sign(right)];
    }
    const index = ahead[Math.min(Math.abs(down + right), ahead.length - 1)] ?? 0;
    this.#select(index);
    this.#cells[index]?.focus(options);
  }

  /**
   * Scrolls a zoomed board, and not the page, to have some cells in the middle. Of cells that lie far apart, none may
   * then be in view, so the one nearest to their middle takes its place.
   * @param {number[]} indices
   */
  centre(indices) {
    const boxes = indices.flatMap((index) => this.#cells[index]?.getBoundingClientRect() ?? []);
    if (boxes.length === 0) return;
    const view = byId("window").getBoundingClientRect();
    const all = boundsOf(boxes);
    /** @param {DOMRect} box */
    const distance = (box) => Math.hypot(...offsetBetween(box, all));
    const fits = all.width <= view.width && all.height <= view.height;
    const target = fits ? all : boxes.reduce((nearest, box) => (distance(box) < distance(nearest) ? box : nearest));
    byId("window").scrollBy(...offsetBetween(target, view));
  }

  /** @param {Game} game */
  #build({ rows, cols, shape: { gaps, maxDigit } }) {
    const [hadFocus, isAlike] = [byId("board").contains(document.activeElement), rows === this.#grid.rows && cols === this.#grid.cols];
    [this.#grid, this.maxDigit, this.#looks] = [{ rows, cols, gaps }, maxDigit, []];
    this.#cells = Array.from({ length: rows * cols }, (_, index) => {
      const cell = element("div", { role: "gridcell", ...(gaps.has(index) ? { "aria-disabled": "true" } : { tabindex: "-1", "aria-selected": "false" }) });
      cell.addEventListener("focus", () => this.#select(index));
      return cell;
    });
    byId("board").replaceChildren(...inRows(this.#cells, this.#grid).map((cells) => element("div", { role: "row" }, ...cells)));
    // A keyboard has digits of its own, so it needn't tab through these.
    /** @param {string} label @param {number} digit */
    const key = (label, digit, attributes = {}) => button(label, () => this.#onDigit(this.selected, digit), { tabindex: "-1", ...attributes });
    const eraser = key("⌫", 0, { "aria-label": worded(say("erase")), "data-say-label": "erase" });
    byId("keypad").replaceChildren(...digitsUpTo(maxDigit).map((digit) => key(`${digit}`, digit)), eraser);
    const keyRows = Math.ceil((maxDigit + 1) / MOST_KEYS_IN_ROW);
    document.body.style.setProperty("--key-rows", `${keyRows}`);
    document.body.style.setProperty("--keys", `${Math.ceil((maxDigit + 1) / keyRows)}`);
    document.body.classList.toggle("large", Math.max(rows, cols, maxDigit) > 9);
    byId("two-figures").hidden = maxDigit <= 9;
    if (!isAlike || gaps.has(this.selected)) this.selected = this.#cells.findIndex((_, index) => !gaps.has(index));
    this.#select(this.selected);
    if (hadFocus) this.focus(0, 0, { preventScroll: true });
  }

  /** @param {number} index */
  #select(index) {
    for (const each of [this.selected, index]) {
      this.#cells[each]?.setAttribute("tabindex", each === index ? "0" : "-1");
      this.#cells[each]?.setAttribute("aria-selected", `${each === index}`);
    }
    this.selected = index;
  }
}

/** @param {DOMRect[]} boxes */
function boundsOf(boxes) {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  return new DOMRect(left, top, Math.max(...boxes.map((box) => box.right)) - left, Math.max(...boxes.map((box) => box.bottom)) - top);
}

/** How far the middle of one box lies right of and below that of another. @param {DOMRect} box @param {DOMRect} other @returns {[number, number]} */
function offsetBetween(box, other) {
  return [(box.left + box.right - other.left - other.right) / 2, (box.top + box.bottom - other.top - other.bottom) / 2];
}

/** Each digit has its own place in the square. @param {Look} look @param {number} across */
function pencilMarks({ marks }, across) {
  const slots = marks.map(([digit, role]) => {
    const slot = element("span", { class: digit > 9 ? `${role} two-figures` : role, "data-digit": `${digit}` });
    const { row, col } = cellAt(digit - 1, { cols: across });
    slot.style.gridArea = `${row + 1} / ${col + 1}`;
    return slot;
  });
  return element("span", { class: "marks", "aria-hidden": "true" }, ...slots);
}
