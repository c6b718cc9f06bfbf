// The paste box, and what becomes of text that isn't plainly one puzzle.

import { Problem, aside, call } from "./api.js";
import { causeOf, lineOf } from "./causes.js";
import { byId, find } from "./dom.js";
import { nodesOf } from "./labels.js";
import { chosenKind } from "./menus.js";
import { ofError } from "./notices.js";
import { noting, read } from "./puzzles.js";
import { paragraph, say } from "./words.js";
/** @import { Options } from "./api.js" */
/** @import { Outcome } from "./state.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {{label: Phrase, text: string, query?: Record<string, string>}} Reading A way to get a puzzle out of a paste, which the player may choose. */

export const box = find("text", HTMLTextAreaElement);
const FEWEST_LINES = 2;
/** A framed 9×9 has 13 lines. */
const MOST_LINES = 14;
const HEXADECIMAL = "0123456789ABCDEF";

export function fit() {
  box.rows = Math.min(Math.max(box.value.split("\n").length + 1, FEWEST_LINES), MOST_LINES);
  byId("misread").replaceChildren();
}

/** Leaves the text to be mended, with the line at fault selected. @param {string} text @param {number | undefined} line @param {Phrase} message */
function pointAt(text, line, message) {
  box.value = text;
  fit();
  const lines = box.value.split("\n");
  if (!line || line > lines.length) return;
  byId("misread").append(...nodesOf(message));
  const end = lines.slice(0, line).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTo(0, (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2);
}

/** What a text holds if it is read as several puzzles. @param {string} text @param {Options} options */
async function asSeveral(text, options) {
  const query = { ...options.query, to: "playground" };
  const { results = [] } = (await call("batch/convert", text, { ...aside(options), query }).catch(() => undefined)) ?? {};
  return results.length > 1 ? results : [];
}

/** The size that a text seems to have, if the service won't guess it. @param {string} detail That of its error. */
function sizeToConfirm(detail) {
  if (!detail.includes("set `size`")) return undefined;
  if (detail.includes("one 16×16 grid")) return 16;
  const side = Math.sqrt(Number(detail.match(/(\d+) cells; /)?.[1]));
  return Number.isInteger(side) ? side : undefined;
}

/** What the player can say in place of an option that the service asks for. @param {string} text @param {string} detail @param {Options} options @returns {Promise<Reading[]>} */
async function otherReadings(text, detail, options) {
  const size = sizeToConfirm(detail);
  if (size) return [{ label: say("read_as_size", { size: `${size}×${size}` }), text, query: { size: `${size}` } }];
  if (!detail.includes("`symbols`")) return [];
  const query = { symbols: HEXADECIMAL };
  const isRead = await call("validate", text, { ...aside(options), query: { ...query, search: "false" } }).then(() => true, () => false);
  return isRead ? [{ label: say("read_as_hexadecimal"), text, query }] : [];
}

/** Makes what it can of a text that the service has refused as one puzzle. @param {string} text @param {Problem} error @param {Options} options @returns {Promise<Outcome>} */
async function salvage(text, error, options) {
  const results = await asSeveral(text, options);
  const first = results.find(({ link }) => link)?.link;
  const broken = results.find(({ link }) => !link);
  const detail = broken?.detail ?? error.message;
  const { size } = chosenKind();
  if (!first && !options.query?.size && sizeToConfirm(detail) === size) {
    const outcome = await readPasted(text, { ...options, query: { size: `${size}` } });
    return outcome.game ? noting({ ...outcome, game: outcome.game }, say("read_by_size_menu", { size: `${size}×${size}` })) : outcome;
  }
  const readings = first ? [{ label: say("open_first"), text: first }] : await otherReadings(text, detail, options);
  if (first && !broken) return { report: { heading: say("several_puzzles", { count: results.length }), text: say("one_at_a_time"), readings } };
  const line = broken ? broken.line : lineOf(detail);
  let message = ofError(error);
  if (broken) {
    const cause = causeOf(detail);
    message = line ? say("on_line", { line, cause }) : say("in_puzzle", { number: results.indexOf(broken) + 1, cause });
  }
  if (!options.signal?.aborted) pointAt(text, line, message);
  if (first) return { report: { heading: say("partly_read"), text: paragraph(message, say("first_can_open")), tone: "bad", readings } };
  return { report: { heading: say("task_failed", { task: say("task_reading") }), text: message, tone: "bad", readings } };
}

/** @param {string} text @param {Options} options @returns {Promise<Outcome>} */
export async function readPasted(text, options) {
  fit();
  if (!text.trim()) return { report: { heading: say("nothing_to_load"), text: say("paste_first") } };
  try {
    return await read(text, options);
  } catch (error) {
    if (error instanceof Problem && !error.isPassing) return salvage(text, error, options);
    if (!options.signal?.aborted) pointAt(text, undefined, "");
    throw error;
  }
}
