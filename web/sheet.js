// A sheet of puzzles to print. It always follows the menus: its layout is read when it is opened, and it is
// withdrawn once they ask for other puzzles.

import { call } from "./api.js";
import { find, submit } from "./dom.js";
import { chosen, chosenKind, titleOfKind } from "./menus.js";
import { queryOf, tooRare } from "./puzzles.js";
import { state, update } from "./state.js";
import { say, worded } from "./words.js";
/** @import { Options, Rules } from "./api.js" */
/** @import { Kind } from "./menus.js" */
/** @import { Outcome } from "./state.js" */
/** @typedef {{kind: Kind, count: string}} Order */
/** @typedef {{order: Order, puzzles: {grid?: number[][], rules?: Rules}[]}} Sheet */

/** @returns {Order} */
const chosenOrder = () => ({ kind: chosenKind(), count: chosen("count") });

/** @param {Options} options @returns {Promise<Outcome>} */
export async function makeSheet(options) {
  const order = chosenOrder();
  const query = { ...queryOf(order.kind), count: order.count, distinct: "true" };
  const { results } = await call("batch/generate", undefined, { ...options, query });
  if (results.some(({ grid }) => !grid)) throw tooRare(titleOfKind(order.kind));
  const sheet = { order, puzzles: results.map(({ grid, rules }) => ({ grid, rules })) };
  return { report: { heading: say("sheet_ready", { count: results.length }), text: say("sheet_opens"), sheet } };
}

/** @param {Sheet} sheet */
export function openSheet({ order, puzzles }) {
  const title = worded(titleOfKind(order.kind));
  const fields = {
    grids: puzzles.map((puzzle) => JSON.stringify({ ...puzzle, title })).join("\n"),
    title,
    per_page: chosen("per-page"),
    solutions_per_page: chosen("solutions"),
    paper: chosen("paper"),
    page_numbers: `${find("page-numbers", HTMLInputElement).checked}`,
    lang: state.lang,
  };
  // An empty choice stands for the service's default.
  submit("batch/render", Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
}

export function withdrawStaleSheet() {
  const order = state.report?.sheet?.order;
  if (order && JSON.stringify(order) !== JSON.stringify(chosenOrder())) update({ report: undefined, remark: say("sheet_withdrawn") });
}
