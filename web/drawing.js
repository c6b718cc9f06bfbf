// The lines over the board: the grid and its rules, as the service draws them, the labels of rows and columns, and a chain's links.

import { byId, element, find, pictureOf, shape } from "./dom.js";
import { digitsUpTo } from "./game.js";
import { cellAt, marksArea } from "./geometry.js";
/** @import { Candidate } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */

/** The side of a cell, in the drawing's units. */
const CELL = 100;

/** @type {Game | undefined} */
let drawn;

/** Labels go beyond any clues outside the grid, and the board makes room for both. @param {Game} game @param {DOMRect} rules */
function drawLabels({ rows, cols }, { x, y, width, height }) {
  const font = Math.min(3.2 * Math.max(rows, cols), 44);
  /** @param {string} text @param {number} x @param {number} y */
  const label = (text, x, y) => shape("text", { x: `${x}`, y: `${y + font * 0.35}`, "font-size": `${font}` }, text);
  const wide = font * (rows > 9 ? 2 : 1.5);
  /** Its ground hides the cells that scroll under it. @param {SVGElement[]} labels @param {string} ground */
  const edge = (labels, ground) => shape("g", {}, shape("path", { d: `${ground}z` }), ...labels);
  find("labels", SVGSVGElement).replaceChildren(
    edge(digitsUpTo(rows).map((row) => label(`r${row}`, x - wide / 2, (row - 0.5) * CELL)), `M${x - 2} ${y}h${-2 * wide}v${height}h${2 * wide}`),
    edge(digitsUpTo(cols).map((col) => label(`c${col}`, (col - 0.5) * CELL, y - font * 0.7)), `M${x} ${y - 2}v${-2 * font}h${width}v${2 * font}`),
  );
  pinLabels();
  const room = [font * 1.4 - y, x + width - cols * CELL, y + height - rows * CELL, wide - x].map((units) => units + 4);
  byId("frame").style.margin = room.map((units) => `${(100 * units) / (wide + width + 8)}%`).join(" ");
  // A printed board is made as large as its page allows, with all that is drawn around it.
  byId("play").style.setProperty("--wideness", `${(wide + width + 8) / (font * 1.4 + height + 8)}`);
}

/** Keeps them at the edges of a zoomed board's window. */
export function pinLabels() {
  const [labels, { scrollLeft, scrollTop }] = [find("labels", SVGSVGElement), byId("window")];
  const scale = labels.viewBox.baseVal.width / (byId("frame").clientWidth || 1);
  labels.firstElementChild?.setAttribute("transform", `translate(${scrollLeft * scale} 0)`);
  labels.lastElementChild?.setAttribute("transform", `translate(0 ${scrollTop * scale})`);
}

/** A sentence of the picture's legend, after the sample of its line if it has one. @param {Element} sentence */
function legendEntry(sentence) {
  const sample = sentence.previousElementSibling;
  if (sample?.tagName !== "path") return element("li", {}, sentence.textContent);
  sample.removeAttribute("transform");
  return element("li", {}, shape("svg", { viewBox: "-20 -20 110 40", "aria-hidden": "true" }, sample), sentence.textContent);
}

/** @param {Game} game */
function drawRules(game) {
  const [picture, rules] = [pictureOf(game.picture.svg), find("rules", SVGGElement)];
  for (const id of ["drawing", "labels"]) find(id, SVGSVGElement).setAttribute("viewBox", `0 0 ${game.cols * CELL} ${game.rows * CELL}`);
  rules.replaceChildren(...picture.querySelectorAll(".rules"));
  byId("legend").replaceChildren(...[...picture.querySelectorAll(".legend text")].map(legendEntry));
  byId("legend").lang = picture.getAttribute("lang") ?? "en";
  drawLabels(game, rules.getBBox());
}

/** A link from one pencil mark to another, bowed so that links in a line don't hide each other. @param {Game} game @param {Candidate} from @param {Candidate} to */
function bow(game, from, to) {
  const { across, left, top, side } = marksArea(game.shape);
  const slot = side / across;
  /** @param {Candidate} mark */
  const centre = ({ row, col, digit }) => {
    const place = cellAt(digit - 1, { cols: across });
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
  drawn = game;
  const paths = links.map(({ from, to, strong }) => shape("path", { class: strong ? "strong" : "weak", d: bow(game, from, to) }));
  find("links", SVGGElement).replaceChildren(...paths);
}
