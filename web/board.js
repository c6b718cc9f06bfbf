// The board: a grid that works by pointer, by keyboard and with a screen reader.

import { button, byId, element } from "./dom.js";
import { draw } from "./drawing.js";
import { SYMBOLS, cagesOf, candidatesOf, extrasOf, indexOf, nameOf, regionsOf } from "./game.js";
/** @import { Candidate, Cell, Step } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @typedef {{conflicts?: Cell[], mistakes?: Cell[], ambiguous?: Cell[], step?: Step}} Highlights */

/** @type {Record<string, [number, number] | undefined>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -99], End: [0, 99] };

export class Board {
  /** @type {HTMLElement[]} */
  #cells = [];
  #size = 0;
  #selected = 0;
  #onDigit;

  /** @param {(index: number, digit: number) => void} onDigit Gets 0 to erase. */
  constructor(onDigit) {
    this.#onDigit = onDigit;
    byId("board").addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Game} game @param {Highlights} highlights */
  show(game, { conflicts, mistakes, ambiguous, step }) {
    const { size } = game;
    if (size !== this.#size) this.#build(size);
    const [cages, regions] = [cagesOf(game), regionsOf(game)];
    const regionNames = [...new Set(regions)];
    this.#cells.forEach((cell, index) => {
      /** @param {Cell[] | undefined} cells */
      const isAmong = (cells) => cells?.some((other) => indexOf(other, size) === index) ?? false;
      const [digit = 0, extras] = [game.board[index], extrasOf(game, index)];
      const marks = step && !digit ? candidatesOf(game, index) : [];
      const cage = cages.find(({ cells }) => cells.includes(index));
      /** @type {[boolean, string, string][]} Whether it holds, its class, and its words. */
      const states = [
        [Boolean(game.givens[index]), "given", "clue"],
        [isAmong(conflicts), "wrong", "breaks a rule"],
        [isAmong(mistakes), "wrong", "mistake"],
        [isAmong(ambiguous), "ambiguous", "differs between solutions"],
        [isAmong(step?.cells), "pattern", "part of the hint"],
        [extras.length > 0, "", extras.join(", ")],
        [marks.length > 0, "", `candidates ${marks.join(" ")}`],
        [!game.box, "", `region ${regionNames.indexOf(regions[index] ?? "") + 1}`],
        [Boolean(cage), "", `cage of ${cage?.cells.map((i) => nameOf(i, size)).join(" ")}${cage?.sum ? ` with sum ${cage.sum}` : ""}`],
      ];
      const held = states.filter(([holds]) => holds);
      cell.className = ["cell", ...held.map(([, name]) => name)].join(" ");
      cell.ariaLabel = [nameOf(index, size), digit ? SYMBOLS[digit] : "empty", ...held.map(([, , words]) => words)].join(", ");
      cell.replaceChildren(step && !digit ? pencilMarks(marks, index, step) : element("span", {}, digit ? (SYMBOLS[digit] ?? "") : ""));
    });
    draw(game, step);
  }

  /** @param {number} size */
  #build(size) {
    this.#size = size;
    this.#cells = Array.from({ length: size * size }, (_, index) => {
      const cell = element("div", { role: "gridcell", tabindex: "-1" });
      cell.addEventListener("focus", () => this.#select(index));
      return cell;
    });
    const rows = Array.from({ length: size }, (_, row) => this.#cells.slice(row * size, (row + 1) * size));
    byId("board").replaceChildren(...rows.map((cells) => element("div", { role: "row" }, ...cells)));
    byId("board").style.setProperty("--size", `${size}`);
    const keys = [...SYMBOLS.slice(1, size + 1)].map((symbol, i) => button(symbol, () => this.#onDigit(this.#selected, i + 1)));
    byId("keypad").replaceChildren(...keys, button("⌫", () => this.#onDigit(this.#selected, 0), { "aria-label": "Erase" }));
    this.#select(0);
  }

  /** One cell at a time takes part in the tab order. @param {number} selected */
  #select(selected) {
    this.#selected = selected;
    this.#cells.forEach((cell, index) => {
      cell.tabIndex = index === selected ? 0 : -1;
      cell.ariaSelected = `${index === selected}`;
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [size, move] = [this.#size, MOVES[event.key]];
    const erases = ["Backspace", "Delete", "0", " "].includes(event.key);
    const digit = erases ? 0 : [...SYMBOLS].indexOf(event.key.toUpperCase());
    if (move) {
      /** @param {number} line */
      const within = (line) => Math.min(Math.max(line, 0), size - 1);
      this.#cells[within(Math.floor(this.#selected / size) + move[0]) * size + within((this.#selected % size) + move[1])]?.focus();
    } else if (digit >= 0 && digit <= size) {
      this.#onDigit(this.#selected, digit);
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @param {number[]} marks @param {number} index @param {Step} step */
function pencilMarks(marks, index, step) {
  const slots = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => {
    /** @param {Candidate} mark */
    const isThis = (mark) => indexOf(mark, 9) === index && mark.digit === digit;
    const effect = step.placements.some(isThis) ? "placed" : step.eliminations.some(isThis) ? "removed" : "";
    return element("span", { class: effect, "data-digit": marks.includes(digit) ? `${digit}` : "" });
  });
  return element("span", { class: "marks", "aria-hidden": "true" }, ...slots);
}
