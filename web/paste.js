// The paste box, and what becomes of text that isn't one puzzle.

import { Problem, aside, call } from "./api.js";
import { byId, find, withCode } from "./dom.js";
import { read } from "./puzzles.js";
import { asSentence, counted, messageOf } from "./sentences.js";
/** @import { Options } from "./api.js" */
/** @import { Outcome } from "./state.js" */

export const box = find("text", HTMLTextAreaElement);
/** A framed 9×9 has 13 lines. */
const [FEWEST_LINES, MOST_LINES] = [2, 14];

export function fit() {
  box.rows = Math.min(Math.max(box.value.split("\n").length + 1, FEWEST_LINES), MOST_LINES);
  byId("misread").replaceChildren();
}

/** Leaves the text to be mended, with the line that an error names selected. @param {string} text @param {string} message */
function pointAt(text, message) {
  box.value = text;
  fit();
  const [lines, number] = [box.value.split("\n"), Number(message.match(/\bline (\d+)/i)?.[1])];
  if (!(number <= lines.length)) return;
  byId("misread").append(...withCode(message));
  const end = lines.slice(0, number).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
  box.scrollTo(0, (box.scrollHeight * (number - 0.5)) / lines.length - box.clientHeight / 2);
}

/** What a text holds if it is read as several puzzles. @param {string} text @param {Options} options */
async function asSeveral(text, options) {
  const { results = [] } = (await call("batch/convert", text, { ...aside(options), query: { to: "playground" } }).catch(() => undefined)) ?? {};
  return results.length > 1 ? results : [];
}

/** @param {string} text @param {Options} options @returns {Promise<Outcome>} */
export async function readPasted(text, options) {
  fit();
  if (!text.trim()) return { report: { heading: "Nothing to load", text: "Paste or type a puzzle into the box first." } };
  return read(text, options).catch(async (error) => {
    const results = error instanceof Problem && !error.isPassing ? await asSeveral(text, options) : [];
    const brokenAt = results.findIndex(({ link }) => !link);
    const [first, broken] = [results.find(({ link }) => link)?.link, results[brokenAt]];
    if (first && !broken) return { report: { heading: `There are ${counted(results.length, "puzzle")} here`, text: "The board holds one at a time.", first } };
    const place = broken?.line ? `line ${broken.line}` : `puzzle ${brokenAt + 1}`;
    const message = first && broken?.detail ? asSentence(`${place}: ${broken.detail}`) : messageOf(error);
    if (!options.signal?.aborted) pointAt(text, message);
    if (!first) throw error;
    return { report: { heading: "Not all of this can be read", text: `${message} You can open the first puzzle that could be read.`, tone: "bad", first } };
  });
}
