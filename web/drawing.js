// The lines over the board: the grid and its rules, as the service draws them, and a chain's links.

import { request, send } from "./api.js";
import { byId, element, find, shape } from "./dom.js";
import { described } from "./game.js";
/** @import { Candidate, Step } from "./api.js" */
/** @import { Game } from "./game.js" */

/** The side of a cell, in the drawing's units. */
const CELL = 100;

/** The request whose picture is shown or awaited. */
let wanted = "";

/** Clues outside the grid need room beside the board. @param {DOMRect} drawn @param {number} side */
function makeRoom(drawn, side) {
  const beyond = [-drawn.y, drawn.x + drawn.width - side, drawn.y + drawn.height - side, -drawn.x].map((room) => Math.max(room, 0));
  byId("frame").style.margin = beyond.map((room) => `${(100 * room) / Math.max(drawn.width, side)}%`).join(" ");
}

/** A sentence of the picture's legend, after the sample of its line if it has one. @param {Element} sentence */
function legendEntry(sentence) {
  const sample = sentence.previousElementSibling;
  if (sample?.tagName !== "path") return element("li", {}, sentence.textContent);
  sample.removeAttribute("transform");
  return element("li", {}, shape("svg", { viewBox: "-20 -20 110 40", "aria-hidden": "true" }, sample), sentence.textContent);
}

/** @param {Game} game */
async function drawRules(game) {
  const outgoing = request("render", described(game, game.board.map(() => 0)));
  const { body = "" } = outgoing;
  if (body === wanted) return;
  wanted = body;
  const rules = find("rules", SVGGElement);
  rules.replaceChildren();
  const svg = await send(outgoing).then((response) => (response.ok ? response.text() : "")).catch(() => "");
  if (body !== wanted) return;
  // The next change to the board tries again.
  if (!svg) return void (wanted = "");
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  rules.replaceChildren(...picture.querySelectorAll(".rules"));
  byId("legend").replaceChildren(...[...picture.querySelectorAll(".legend text")].map(legendEntry));
  makeRoom(rules.getBBox(), game.size * CELL);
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
  const side = game.size * CELL;
  find("drawing", SVGSVGElement).setAttribute("viewBox", `0 0 ${side} ${side}`);
  const links = (step?.links ?? []).map(({ from, to, strong }) => shape("path", { class: strong ? "strong" : "weak", d: bow(from, to) }));
  find("links", SVGGElement).replaceChildren(...links);
  drawRules(game);
}
