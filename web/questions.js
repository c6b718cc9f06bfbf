// What the buttons ask the service, and what they make of its answers. Nothing here touches the page.

import { Problem, call } from "./api.js";
import { described, toLine } from "./game.js";
/** @import { Candidate, Cell, Request, Rules, Step } from "./api.js" */
/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Outcome
 * @property {string} heading
 * @property {string} [text]
 * @property {"good" | "bad"} [tone]
 * @property {Game} [game] The game as it is now.
 * @property {Cell[]} [mistakes]
 * @property {Cell[]} [ambiguous]
 * @property {Candidate[]} [repairs]
 * @property {{from: Game, steps: Step[], isHint: boolean}} [walk] Steps to go through.
 */
/** @typedef {{onSend?: (request: Request) => void}} Options */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Has the service read a puzzle, so that the page takes every form that the API does.
 * @param {string} title @param {string | {grid: unknown, size?: number, rules?: Rules}} puzzle @param {Options} options
 * @returns {Promise<Outcome & {game: Game}>}
 */
export async function load(title, puzzle, options) {
  const { grid, box, rules } = await call("validate", puzzle, { ...options, query: { search: "false" } });
  const givens = grid.flat();
  const game = { title, size: grid.length, givens, board: givens, eliminated: [], rules, box };
  return { game, heading: counted(givens.filter(Boolean).length, "clue"), text: "Fill in the board, or ask for help above." };
}

/** @param {string} size @param {string} difficulty @param {Options} options */
export async function generate(size, difficulty, options) {
  const { grid } = await call("generate", undefined, { ...options, query: { size, difficulty } });
  return load(`${difficulty.charAt(0).toUpperCase()}${difficulty.slice(1)} ${size}×${size}`, { grid }, {});
}

/** What is wrong with the clues, if anything. @param {Game} game @param {Options} options @returns {Promise<Outcome | undefined>} */
async function diagnose(game, options) {
  const { status, repairs, ambiguous_cells: ambiguous } = await call("validate", { ...described(game, game.givens), diagnose: true }, options);
  if (ambiguous) {
    return { heading: "Several solutions", text: `They differ in the ${counted(ambiguous.length, "shaded cell")}.`, ambiguous };
  }
  if (repairs) {
    const text = repairs.length > 0 ? "Any one of these changes leaves exactly one solution:" : "No change of one clue leaves exactly one.";
    return { heading: status === "conflict" ? "The clues break a rule" : "No solution", text, tone: "bad", repairs };
  }
  return status === "unknown" ? { heading: "Undecided", text: "The search ran out of time.", tone: "bad" } : undefined;
}

/**
 * Where a question fails for the puzzle's own sake, shows the service's message with the diagnosis.
 * @param {(game: Game, options: Options) => Promise<Outcome>} question
 * @returns {(game: Game, options: Options) => Promise<Outcome>}
 */
function diagnosing(question) {
  return (game, options) =>
    question(game, options).catch(async (error) => {
      const isImproper = error instanceof Problem && ["no_solution", "conflicting_givens", "multiple_solutions"].includes(error.code ?? "");
      const diagnosis = isImproper ? await diagnose(game, options) : undefined;
      if (!diagnosis) throw error;
      return error.code === "conflicting_givens" ? { ...diagnosis, text: `${error.message}. ${diagnosis.text}` } : diagnosis;
    });
}

/** @param {Cell[]} mistakes @returns {Outcome} */
const mistaken = (mistakes) => ({ heading: counted(mistakes.length, "mistake"), text: "No solution has the marked digits.", tone: "bad", mistakes });

export const solve = diagnosing(async (game, options) => {
  const { solution, unique } = await call("solve", described(game, game.givens), options);
  const solved = { ...game, board: solution.flat() };
  if (unique === false) {
    return { heading: "Several solutions", ...(await diagnose(game, {}).catch(() => undefined)), game: solved };
  }
  return { heading: "Solved", text: unique ? "This is the only solution." : "There may be other solutions.", tone: "good", game: solved };
});

/** @param {Game} game @param {Options} options @returns {Promise<Outcome>} */
export async function check(game, options) {
  const diagnosis = await diagnose(game, options);
  if (diagnosis?.tone === "bad") return diagnosis;
  const { mistakes = [], complete } = await call("validate", { ...described(game, game.board), givens: toLine(game.givens) }, options);
  if (mistakes.length > 0) return mistaken(mistakes);
  return diagnosis ?? { heading: complete ? "Finished" : "No mistakes", text: "The puzzle has exactly one solution.", tone: "good" };
}

export const rate = diagnosing(async (game, options) => {
  const { rating, difficulty, exact, techniques } = await call("rate", { grid: toLine(game.givens) }, options);
  if (Object.keys(techniques).length === 0) return { heading: "Nothing to rate", text: "Every cell is a clue, so it takes no step." };
  const used = Object.entries(techniques).map(([name, count]) => `${name.replaceAll("_", " ")} ×${count}`);
  return { heading: `Rated ${exact ? "" : "at least "}${rating.toFixed(1)}: ${difficulty}`, text: `It takes ${used.join(", ")}.` };
});

export const hint = diagnosing(async (game, options) => {
  const body = { grid: toLine(game.board), givens: toLine(game.givens), eliminated: game.eliminated };
  const { steps, mistakes } = await call("hint", body, options);
  return mistakes.length > 0 ? mistaken(mistakes) : walk(game, steps, true);
});

export const explain = diagnosing(async (game, options) => {
  const { steps = [] } = await call("rate", { grid: toLine(game.givens), explain: true }, options);
  return walk({ ...game, board: game.givens, eliminated: [] }, steps, false);
});

/** @param {Game} from @param {Step[]} steps @param {boolean} isHint @returns {Outcome} */
function walk(from, steps, isHint) {
  return steps.length > 0 ? { heading: "", walk: { from, steps, isHint } } : { heading: "Finished", text: "Every cell is filled.", tone: "good" };
}
