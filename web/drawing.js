// The lines over the board: cells, boxes or regions, diagonals, cages and a chain's links.

import { find, shape } from "./dom.js";
import { cagesOf, regionsOf } from "./game.js";
/** @import { Candidate, Step } from "./api.js" */
/** @import { Game } from "./game.js" */

/** The side of a cell, in the drawing's units. */
const CELL = 100;
const CAGE_INSET = 9;

/**
 * The outline of each set of cells with equal labels, drawn `inset` inside it.
 * @param {(string | number | undefined)[]} labels @param {number} size @param {number} inset
 */
function outlines(labels, size, inset) {
  return labels.flatMap((label, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    /** @param {number} dx @param {number} dy */
    const isSame = (dx, dy) => x + dx >= 0 && x + dx < size && labels[index + dx + dy * size] === label;
    /** @type {[number, number][]} */
    const sides = label === undefined ? [] : [[0, -1], [1, 0], [0, 1], [-1, 0]];
    return sides.filter(([dx, dy]) => !isSame(dx, dy)).map(([dx, dy]) => {
      const ends = [-1, 1].map((way) => {
        const [tx, ty] = [way * dy, way * dx];
        // The line stops short at an outer corner, and runs on at an inner one.
        const along = CELL / 2 + (!isSame(tx, ty) ? -inset : isSame(tx + dx, ty + dy) ? inset : 0);
        const out = CELL / 2 - inset;
        return `${(x + 0.5) * CELL + dx * out + tx * along} ${(y + 0.5) * CELL + dy * out + ty * along}`;
      });
      return `M${ends.join("L")}`;
    });
  });
}

/** A link from one pencil mark to another, bowed so that links in a line don't hide each other. */
function bow(/** @type {Candidate} */ from, /** @type {Candidate} */ to) {
  /** @param {Candidate} mark */
  const centre = ({ row, col, digit }) => ({
    x: (col + 0.5) * CELL + (((digit - 1) % 3) - 1) * 29,
    y: (row + 0.5) * CELL + (Math.floor((digit - 1) / 3) - 1) * 29,
  });
  const [a, b] = [centre(from), centre(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [x, y] = [((b.x - a.x) / length) * 12, ((b.y - a.y) / length) * 12];
  const bend = Math.min(length / 60, 3.5);
  return `M${a.x + x} ${a.y + y}Q${(a.x + b.x) / 2 + y * bend} ${(a.y + b.y) / 2 - x * bend} ${b.x - x} ${b.y - y}`;
}

/** @param {Game} game @param {Step} [step] */
export function draw(game, step) {
  const { size } = game;
  const side = size * CELL;
  const cages = cagesOf(game);
  const cageOf = game.board.map((_, index) => cages.find((cage) => cage.cells.includes(index))?.cells[0]);
  const links = step?.links ?? [];
  const paths = {
    thin: Array.from({ length: size }, (_, i) => `M0 ${i * CELL}H${side}M${i * CELL} 0V${side}`),
    diagonal: game.rules?.diagonals ? [`M0 0L${side} ${side}M0 ${side}L${side} 0`] : [],
    thick: outlines(regionsOf(game), size, 0),
    cage: outlines(cageOf, size, CAGE_INSET),
    strong: links.filter((link) => link.strong).map(({ from, to }) => bow(from, to)),
    weak: links.filter((link) => !link.strong).map(({ from, to }) => bow(from, to)),
  };
  const sums = cages.filter((cage) => cage.sum).map(({ sum, cells }) => {
    const first = Math.min(...cells);
    return shape("text", { x: `${(first % size) * CELL + 7}`, y: `${Math.floor(first / size) * CELL + 25}` }, `${sum}`);
  });
  const drawing = find("drawing", SVGSVGElement);
  drawing.setAttribute("viewBox", `0 0 ${side} ${side}`);
  const drawn = Object.entries(paths).filter(([, parts]) => parts.length > 0);
  drawing.replaceChildren(...drawn.map(([name, parts]) => shape("path", { class: name, d: parts.join("") })), ...sums);
}
