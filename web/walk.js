// Steps that are shown one frame at a time: a hint's in three stages each, and an explanation's whole.

import { boardOf, withSteps } from "./game.js";
import { cellsOfUnit, indexOf, ruleAt } from "./geometry.js";
import { listed, nameOf } from "./sentences.js";
/** @import { Candidate, Step } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/** @typedef {{kind: "hint" | "explain", from: Game, steps: Step[], frame: number}} Walk */
/**
 * @typedef {object} Frame What one stage of a step shows.
 * @property {string} heading
 * @property {string} text
 * @property {number[]} area Where to look.
 * @property {number[]} cells Those of the pattern.
 * @property {number[]} digits Those to pick out wherever they stand.
 * @property {(Candidate & {role: string})[]} marks
 * @property {Candidate[]} placements
 * @property {NonNullable<Step["links"]>} links
 */

const STAGES = { hint: ["nudge", "pattern", "result"], explain: ["result"] };

/** @param {Walk} walk */
export const frameCount = ({ kind, steps }) => steps.length * STAGES[kind].length;

/** The steps whose results have been reached. Only those are ever applied. @param {Walk} walk */
export const stepsShown = ({ kind, steps, frame }) => steps.slice(0, Math.floor((frame + 1) / STAGES[kind].length));

/** @param {Walk} walk */
function placeIn({ kind, steps, frame }) {
  const index = Math.floor(frame / STAGES[kind].length);
  return { index, step: /** @type {Step} */ (steps[index]), stage: STAGES[kind][frame % STAGES[kind].length] };
}

/** The game on the board, which during a walk is the one before its step, and whether it shows candidates. @param {State} state */
export function shownIn({ game, walk, isAutomatic }) {
  if (!walk) return game && { game, hasCandidates: isAutomatic };
  const { index, stage } = placeIn(walk);
  // Singles are followed without candidates, which would give other cells away.
  const needsThem = walk.steps.slice(0, stage === "nudge" ? index : index + 1).some((step) => step.eliminations.length > 0);
  // But any step may rest on what was struck out before this hint.
  const restsOnStrikes = boardOf(walk.from).some((digit, cell) => !digit && walk.from.ruledOut[cell]?.length);
  return { game: withSteps(walk.from, walk.steps.slice(0, index)), hasCandidates: isAutomatic || needsThem || restsOnStrikes };
}

/** Of a step about one cell, the digit is the answer. @param {Step} step */
const isAboutOneCell = ({ cells, placements }) => cells.length === 1 && placements.length > 0;

/** @param {Step} step */
function patternInWords(step) {
  const { cells, digits, links, pattern } = step;
  const where = cells.length > 6 ? "the shaded cells" : listed(cells.map(nameOf));
  if (isAboutOneCell(step)) return `Which digit is left for ${where}?`;
  const key = [
    links ? "The chain takes solid marks to be true, and hollow ones false." : "",
    pattern.some(({ role }) => role === "pivot") ? "It turns on the square marks." : "",
  ];
  const what = digits.length > 0 ? `where ${listed(digits)} can go in ` : "";
  return [`Look at ${what}${where}.`, ...key].join(" ").trim();
}

/** @param {Walk} walk @returns {Frame} */
export function frameOf(walk) {
  const [{ from, steps }, { index, step, stage }] = [walk, placeIn(walk)];
  const place = steps.length > 1 ? `Step ${index + 1} of ${steps.length}: ` : "";
  const named = (ruleAt(from, step.constraint)?.cells ?? []).map((cell) => indexOf(cell, from.size));
  const area = [...step.units.flatMap((unit) => cellsOfUnit(from, unit)), ...named];
  const nudge = { heading: `${place}Where to look`, text: step.nudge, area, cells: [], digits: [], marks: [], placements: [], links: [] };
  if (stage === "nudge") return nudge;
  /** @param {Candidate} mark */
  const isPlaced = (mark) => step.placements.some((placed) => nameOf(placed) === nameOf(mark) && placed.digit === mark.digit);
  const pattern = {
    ...nudge,
    heading: `${place}The pattern of the ${step.name}`,
    text: patternInWords(step),
    cells: step.cells.map((cell) => indexOf(cell, from.size)),
    digits: step.digits.length === 1 && !isAboutOneCell(step) ? step.digits : [],
    marks: step.pattern.filter((mark) => step.links || !isPlaced(mark)),
    links: step.links ?? [],
  };
  if (stage === "pattern") return pattern;
  const marks = [...pattern.marks, ...step.eliminations.map((mark) => ({ ...mark, role: "removed" }))];
  return { ...pattern, heading: `${place}${step.name} (${step.rating.toFixed(1)})`, text: step.description, marks, placements: step.placements };
}
