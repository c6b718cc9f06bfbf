// Practising a technique: the position, the step that is to be found there, and how far the player has come.

import { Problem, aside, call } from "./api.js";
import { boardOf, described, describedProgress, restarted } from "./game.js";
import { indexOf } from "./geometry.js";
import { paragraph, say } from "./words.js";
/** @import { Candidate, Options } from "./api.js" */
/** @import { Game, Progress } from "./game.js" */
/** @import { Report } from "./state.js" */
/** @typedef {{technique: string, opening: Pick<Progress, "revealed" | "ruledOut">}} Exercise The position at which a technique comes next. */
/**
 * @typedef {object} Goal
 * @property {Candidate[]} strikes The candidates that the step rules out. There are none if it places a digit.
 * @property {number[]} solution
 */
/** @typedef {Exercise & Goal} Practice */

/** @param {string} technique */
export const titleOfPractice = (technique) => say("title_practice", { technique: say(`name_${technique}`) });

/**
 * The game with an exercise as its task, or nothing if a hint at that position doesn't begin with the technique.
 * @param {Game} game @param {Exercise} exercise @param {Options} options @returns {Promise<Game | undefined>}
 */
export async function withPractice(game, exercise, options) {
  const position = { ...restarted(game), ...exercise.opening };
  const hint = await call("hint", { ...describedProgress(position), max_steps: 1 }, aside(options)).catch((error) => {
    // The clues of a link may have no single solution, and then no step comes next.
    if (error instanceof Problem && !error.isPassing) return undefined;
    throw error;
  });
  const step = hint?.steps[0];
  if (step?.technique !== exercise.technique) return undefined;
  const { solution } = await call("solve", described(game, game.givens), aside(options));
  const strikes = step.placements.length > 0 ? [] : step.eliminations;
  return { ...game, label: titleOfPractice(exercise.technique), practice: { ...exercise, strikes, solution: solution.flat() } };
}

/** How many of the step's results the player has, and whether anything on the board is wrong. @param {Game} game @param {Practice} practice */
function progressOf(game, { opening, strikes, solution }) {
  const board = boardOf(game);
  const hasMistake = solution.some((right, cell) => (board[cell] ? board[cell] !== right : game.ruledOut[cell]?.includes(right)));
  if (strikes.length > 0) {
    const struck = strikes.filter((mark) => game.ruledOut[indexOf(mark, game)]?.includes(mark.digit));
    return { found: struck.length, total: strikes.length, hasMistake };
  }
  // A position often has several singles of one kind, and no easier step. So any right digit of the player's own counts.
  const hasNewDigit = solution.some((right, cell) => game.entries[cell] === right && !game.givens[cell] && !opening.revealed[cell]);
  return { found: hasNewDigit ? 1 : 0, total: 1, hasMistake };
}

/** @param {Game} game */
export function isPracticeDone(game) {
  if (!game.practice) return false;
  const { found, total, hasMistake } = progressOf(game, game.practice);
  return found === total && !hasMistake;
}

/** The task, or that it is done. @param {Game} game @param {Practice} practice @returns {Report} */
export function reportOfPractice(game, practice) {
  const technique = say(`name_${practice.technique}`);
  const { found, total } = progressOf(game, practice);
  const isStriking = practice.strikes.length > 0;
  if (isPracticeDone(game)) {
    const text = say(isStriking ? "practice_struck" : "practice_placed");
    return { heading: say("practice_done", { technique }), text, tone: "good", practised: practice.technique };
  }
  const heading = say("practice_find", { technique });
  if (found === total) return { heading, text: say("practice_spoilt") };
  if (!isStriking) return { heading, text: say("practice_place") };
  return { heading, text: paragraph(found > 0 && say("practice_so_far", { found, total }), say("practice_strike")) };
}
