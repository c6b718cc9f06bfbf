// The board's cells and its keypad. One cell is selected, and it alone is in the tab order.

import { button, byId, element } from "./dom.js";
import { digitsUpTo } from "./game.js";
import { cellAt, inRows, indexOf, marksArea } from "./geometry.js";
/** @import { Game } from "./game.js" */
/** @import { Look, Scene } from "./scene.js" */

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

  /** Scrolls a zoomed board, and not the page, to have some cells in the middle. @param {number[]} indices */
  centre(indices) {
    const [first, last, view] = [this.#cells[Math.min(...indices)], this.#cells[Math.max(...indices)], byId("window")].map((node) => node?.getBoundingClientRect());
    if (!first || !last || !view) return;
    byId("window").scrollBy((first.left + last.right - view.left - view.right) / 2, (first.top + last.bottom - view.top - view.bottom) / 2);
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
    byId("keypad").replaceChildren(...digitsUpTo(maxDigit).map((digit) => key(`${digit}`, digit)), key("⌫", 0, { "aria-label": "Erase" }));
    byId("keypad").style.setProperty("--keys", `${Math.ceil((maxDigit + 1) / Math.ceil((maxDigit + 1) / 10))}`);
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
