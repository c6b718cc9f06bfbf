// The paste box, and what becomes of text that isn't one puzzle.

import { Problem, aside, call } from "./api.js";
import { find } from "./dom.js";
import { read } from "./puzzles.js";
import { counted } from "./sentences.js";
/** @import { Options } from "./api.js" */
/** @import { Outcome } from "./state.js" */

export const box = find("text", HTMLTextAreaElement);
/** A framed 9×9 has 13 lines. */
const [FEWEST_LINES, MOST_LINES] = [2, 14];

export function fit() {
  box.rows = Math.min(Math.max(box.value.split("\n").length + 1, FEWEST_LINES), MOST_LINES);
}

/** Leaves the text to be mended, with the line that an error names selected. @param {string} text @param {string} message */
function pointAt(text, message) {
  box.value = text;
  fit();
  const [lines, number] = [box.value.split("\n"), Number(message.match(/\bline (\d+)/)?.[1])];
  if (!(number <= lines.length)) return;
  const end = lines.slice(0, number).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
  box.scrollTo(0, (box.scrollHeight * (number - 0.5)) / lines.length - box.clientHeight / 2);
}

/** @param {string} text @param {Options} options @returns {Promise<Outcome | undefined>} */
async function firstOf(text, options) {
  const { results } = await call("batch/convert", text, { ...aside(options), query: { to: "playground" } });
  const first = results.find(({ link }) => link)?.link;
  const words = `The board holds one at a time.${results[0]?.link ? "" : " Those at the start can't be read, and are passed over."}`;
  return first ? { report: { heading: `${counted(results.length, "puzzle")} to choose from`, text: words, first } } : undefined;
}

/** @param {string} text @param {Options} options @returns {Promise<Outcome>} */
export async function readPasted(text, options) {
  if (!text.trim()) return { report: { heading: "Nothing to load", text: "Paste or type a puzzle into the box first." } };
  return read(text, options).catch(async (error) => {
    // The service points to its routes for several puzzles.
    const several = error instanceof Problem && error.message.includes("/batch/") && (await firstOf(text, options));
    if (several) return several;
    if (!options.signal?.aborted) pointAt(text, error.message);
    throw error;
  });
}
