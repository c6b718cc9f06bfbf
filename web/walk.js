// Steps that are shown one frame at a time: a hint's in three stages each, and an explanation's whole.
// The words, the candidates and which of them are lit are the service's, so that they always agree.

import { boardOf, withSteps } from "./game.js";
import { indexOf, indicesOf } from "./geometry.js";
/** @import { Candidate, Step } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/**
 * @typedef {object} Walk
 * @property {"hint" | "explain"} kind
 * @property {number} [cell] The one that a hint was asked for.
 * @property {boolean} isDraft The puzzle has several solutions, and the steps hold in all of them.
 * @property {Game} from
 * @property {number[][]} candidates Those of the first step.
 * @property {Step[]} steps
 * @property {number} frame
 */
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

/** By their places among a step's `stages`. */
const [NUDGE, PATTERN, RESULT] = [0, 1, 2];
const STAGES = { hint: [NUDGE, PATTERN, RESULT], explain: [RESULT] };

/** @param {Walk} walk */
export const frameCount = ({ kind, steps }) => steps.length * STAGES[kind].length;

/** The steps whose results have been reached. Only those are ever applied. @param {Walk} walk */
export const stepsShown = ({ kind, steps, frame }) => steps.slice(0, Math.floor((frame + 1) / STAGES[kind].length));

/** @param {Walk} walk */
function placeIn({ kind, steps, frame }) {
  const index = Math.floor(frame / STAGES[kind].length);
  return { index, step: /** @type {Step} */ (steps[index]), stage: STAGES[kind][frame % STAGES[kind].length] ?? RESULT };
}

/** The game before the step that is shown, and the candidates that this reasons from, if they are drawn. @param {Walk} walk @param {State} state */
export function shownIn(walk, { isAutomatic }) {
  const [{ from, steps }, { index, stage }] = [walk, placeIn(walk)];
  const [taken, candidates] = [steps.slice(0, index), [...walk.candidates]];
  for (const gone of taken.flatMap(({ eliminations, cleared = [] }) => [...eliminations, ...cleared])) {
    candidates[indexOf(gone, from)] = candidates[indexOf(gone, from)]?.filter((digit) => digit !== gone.digit) ?? [];
  }
  // Singles are followed without candidates, which would give other cells away.
  const needsThem = steps.slice(0, stage === NUDGE ? index : index + 1).some((step) => step.eliminations.length > 0);
  // But any step may rest on what was struck out before this hint.
  const restsOnStrikes = boardOf(from).some((digit, cell) => !digit && from.ruledOut[cell]?.length);
  return { game: withSteps(from, taken), candidates: isAutomatic || needsThem || restsOnStrikes ? candidates : undefined };
}

/** @param {Walk} walk @returns {Frame} */
export function frameOf(walk) {
  const { step, stage } = placeIn(walk);
  const { heading = "", text = "", digits = [], marks = [] } = step.stages[stage] ?? {};
  const isRule = step.constraint !== undefined;
  return {
    heading,
    text,
    area: indicesOf(step.area, walk.from),
    // A nudge such as "Look at the cage in box 5" leaves open which.
    cells: stage !== NUDGE || (isRule && step.units.length === 0) ? indicesOf(step.cells, walk.from) : [],
    digits: digits.length === 1 && !isRule ? digits : [],
    marks: stage === RESULT ? [...marks, ...step.eliminations.map((mark) => ({ ...mark, role: "removed" }))] : marks,
    placements: stage === RESULT ? step.placements : [],
    links: stage === NUDGE ? [] : (step.links ?? []),
  };
}
