// A puzzle that may have lost a rule in being read: what was left aside, and how much can still be done with it.

import { Problem, aside, call } from "./api.js";
import { causeOf } from "./causes.js";
import { described } from "./game.js";
import { paragraph, say } from "./words.js";
/** @import { Options } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Report } from "./state.js" */
/**
 * @typedef {"whole" | "open" | "contradicted" | "unknown"} Fit How what was read compares with a published puzzle. It has
 * the one solution, it has several, it lacks the setter's, or that isn't known.
 */
/** @typedef {{details: string[], fit: Fit}} Loss The `details` are those of the service's notes `rules_ignored`. */

/**
 * @param {Game} game
 * @param {string | object} source What the game was read from, which may hold the setter's solution.
 * @param {Options} options
 * @returns {Promise<Fit>}
 */
export async function fitOf(game, source, options) {
  const { status } = await call("validate", described(game, game.givens), { ...aside(options), query: {} });
  if (status === "unknown") return "unknown";
  if (status === "multiple") return "open";
  if (status !== "unique") return "contradicted";
  // The service refuses to give the solution of a link whose own is another. Unlike `/solve`, this route takes a title too.
  try {
    await call("convert", source, { ...aside(options), query: { ...options.query, to: "playground", with_solution: "true" } });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code === "unsupported") return "contradicted";
    if (error.isPassing) return "unknown";
  }
  return "whole";
}

/** @param {Loss} loss */
export const whatWasLost = ({ details }) => paragraph(say("note_rules_ignored"), ...details.map(causeOf));

/** Where the loss does no harm, the note says so. Otherwise the reply says what still works. @param {Loss} loss */
export const noteOnLoss = (loss) => paragraph(whatWasLost(loss), loss.fit === "whole" && say("fit_whole"));

/** What still works. It is also the answer to a question that needs the missing rule. @param {Loss} loss @returns {Report} */
export const reportOfLoss = (loss) => ({ heading: say("rule_missing"), text: say(`fit_${loss.fit}`), tone: "bad" });
