// A player's words for the service's errors and notes, by their `code`.

import { Problem } from "./api.js";
import { causeOf } from "./causes.js";
import { nounOf } from "./sentences.js";
import { Refusal, hasMessage, listed, paragraph, say } from "./words.js";
/** @import { Note } from "./api.js" */
/** @import { Phrase } from "./words.js" */

/** These codes say too little without the place and the cause. */
const NEED_CAUSE = ["malformed_body", "invalid_request", "invalid_grid", "invalid_rules", "conflicting_givens", "unsupported", "text_ignored"];

/** A code that has no message is told by its detail alone. @param {string} id @param {Note} notice @param {Record<string, Phrase>} [args] */
function byCode(id, { code, detail }, args) {
  if (!hasMessage(id)) return causeOf(detail);
  return paragraph(say(id, args), NEED_CAUSE.includes(code) && causeOf(detail));
}

/** @param {unknown} error @returns {Phrase} */
export function ofError(error) {
  if (error instanceof Refusal) return error.phrase;
  if (!(error instanceof Problem)) return paragraph(say("error_page"), { english: String(error) });
  return byCode(`error_${error.code}`, { code: error.code, detail: error.message }, { status: error.status });
}

/** @param {Note} note @returns {Phrase} */
export function ofNote(note) {
  if (note.code !== "rules_inferred") return byCode(`note_${note.code}`, note);
  // The detail has the id of each recovered rule in backticks.
  const ids = new Set(note.detail.split("`").filter((_, index) => index % 2 === 1));
  return say("note_rules_inferred", { rules: listed([...ids].map(nounOf)) });
}
