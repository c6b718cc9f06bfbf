// The lines over the board: the grid and its rules, as the service draws them, the labels of rows and columns, and a chain's links.

import { byId, element, find, pictureOf, shape, withCode } from "./dom.js";
import { digitsUpTo } from "./game.js";
import { cellAt, marksArea } from "./geometry.js";
/** @import { Candidate } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */

/** The side of a cell, in the drawing's units. */
const CELL = 100;

/** @type {Game | undefined} */
let drawn;

/** Labels go beyond any clues outside the grid, and the board makes room for both. @param {number} size @param {DOMRect} rules */
function drawLabels(size, { x, y, width, height }) {
  const [side, font] = [size * CELL, Math.min(3.2 * size, 44)];
  /** @param {string} text @param {number} x @param {number} y */
  const label = (text, x, y) => shape("text", { x: `${x}`, y: `${y + font * 0.35}`, "font-size": `${font}` }, text);
  const wide = font * (size > 9 ? 2 : 1.5);
  const labels = digitsUpTo(size).flatMap((line) => [
    label(`r${line}`, x - wide / 2, (line - 0.5) * CELL),
    label(`c${line}`, (line - 0.5) * CELL, y - font * 0.7),
  ]);
  find("labels", SVGGElement).replaceChildren(...labels);
  const room = [font * 1.4 - y, x + width - side, y + height - side, wide - x];
  byId("frame").style.margin = room.map((units) => `${(100 * units) / (wide + width)}%`).join(" ");
}

/** A sentence of the picture's legend, after the sample of its line if it has one. @param {Element} sentence */
function legendEntry(sentence) {
  const sample = sentence.previousElementSibling;
  if (sample?.tagName !== "path") return element("li", {}, sentence.textContent);
  sample.removeAttribute("transform");
  return element("li", {}, shape("svg", { viewBox: "-20 -20 110 40", "aria-hidden": "true" }, sample), sentence.textContent);
}

/** @param {Game} game */
function drawRules({ size, picture: { svg } }) {
  const [picture, rules] = [pictureOf(svg), find("rules", SVGGElement)];
  find("drawing", SVGSVGElement).setAttribute("viewBox", `0 0 ${size * CELL} ${size * CELL}`);
  rules.replaceChildren(...picture.querySelectorAll(".rules"));
  byId("legend").replaceChildren(...[...picture.querySelectorAll(".legend text")].map(legendEntry));
  drawLabels(size, rules.getBBox());
}

/** A link from one pencil mark to another, bowed so that links in a line don't hide each other. @param {Game} game @param {Candidate} from @param {Candidate} to */
function bow(game, from, to) {
  const { across, left, top, side } = marksArea(game);
  const slot = side / across;
  /** @param {Candidate} mark */
  const centre = ({ row, col, digit }) => {
    const place = cellAt(digit - 1, across);
    return { x: col * CELL + left + (place.col + 0.5) * slot, y: row * CELL + top + (place.row + 0.5) * slot };
  };
  const [a, b] = [centre(from), centre(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [x, y] = [((b.x - a.x) / length) * slot * 0.45, ((b.y - a.y) / length) * slot * 0.45];
  const bend = Math.min(length / 60, 3.5);
  return `M${a.x + x} ${a.y + y}Q${(a.x + b.x) / 2 + y * bend} ${(a.y + b.y) / 2 - x * bend} ${b.x - x} ${b.y - y}`;
}

/** @param {Scene} scene */
export function draw({ game, links }) {
  if (game.picture !== drawn?.picture) drawRules(game);
  if (game.notes !== drawn?.notes) byId("notes").replaceChildren(...game.notes.map((note) => element("li", {}, ...withCode(note))));
  drawn = game;
  const paths = links.map(({ from, to, strong }) => shape("path", { class: strong ? "strong" : "weak", d: bow(game, from, to) }));
  find("links", SVGGElement).replaceChildren(...paths);
}
