// The board's cells and its keypad. One cell is selected, and it alone is in the tab order.

import { button, byId, element } from "./dom.js";
import { digitsUpTo } from "./game.js";
import { cellAt, indexOf, marksArea } from "./geometry.js";
/** @import { Look, Scene } from "./scene.js" */

export class Board {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What each cell was last drawn from. @type {string[]} */
  #looks = [];
  #onDigit;
  size = 0;
  selected = 0;

  /** @param {(cell: number, digit: number) => void} onDigit Gets 0 to erase. */
  constructor(onDigit) {
    this.#onDigit = onDigit;
  }

  /** @param {Scene} scene */
  show({ game, cells, isStale }) {
    if (game.size !== this.size) this.#build(game.size);
    const area = marksArea(game);
    for (const [name, value] of Object.entries({ size: game.size, ...area })) byId("board").style.setProperty(`--${name}`, `${value}`);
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

  /** Moves the selection, no further than the edge, and gives it the keyboard. @param {FocusOptions} [options] */
  focus(down = 0, right = 0, options) {
    const { row, col } = cellAt(this.selected, this.size);
    /** @param {number} line */
    const within = (line) => Math.min(Math.max(line, 0), this.size - 1);
    const index = indexOf({ row: within(row + down), col: within(col + right) }, this.size);
    this.#select(index);
    this.#cells[index]?.focus(options);
  }

  /** @param {number} size */
  #build(size) {
    [this.size, this.#looks] = [size, []];
    this.#cells = Array.from({ length: size * size }, (_, index) => {
      const cell = element("div", { role: "gridcell", tabindex: "-1", "aria-selected": "false" });
      cell.addEventListener("focus", () => this.#select(index));
      return cell;
    });
    const rows = digitsUpTo(size).map((row) => this.#cells.slice((row - 1) * size, row * size));
    byId("board").replaceChildren(...rows.map((cells) => element("div", { role: "row" }, ...cells)));
    // A keyboard has digits of its own, so it needn't tab through these.
    /** @param {string} label @param {number} digit */
    const key = (label, digit, attributes = {}) => button(label, () => this.#onDigit(this.selected, digit), { tabindex: "-1", ...attributes });
    byId("keypad").replaceChildren(...digitsUpTo(size).map((digit) => key(`${digit}`, digit)), key("⌫", 0, { "aria-label": "Erase" }));
    byId("keypad").style.setProperty("--keys", `${Math.ceil((size + 1) / Math.ceil((size + 1) / 10))}`);
    document.body.classList.toggle("large", size > 9);
    this.#select(0);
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
    const slot = element("span", { class: role, "data-digit": `${digit}` });
    const { row, col } = cellAt(digit - 1, across);
    slot.style.gridArea = `${row + 1} / ${col + 1}`;
    return slot;
  });
  return element("span", { class: "marks", "aria-hidden": "true" }, ...slots);
}
