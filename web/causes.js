// A player's words for the `detail` of an error or a note. The service writes that in English, and for programmers:
// first the place and the cause, and then advice in terms of its options. The advice is left out here. The common
// causes have messages of their own, and any other is quoted. `tests/e2e/messages.test.js` has a case for each pattern.

import { asSentence } from "./api.js";
import { hasMessage, listed, say } from "./words.js";
/** @import { Phrase } from "./words.js" */

/** Each named group of a pattern is an argument of its message. @type {Record<string, RegExp>} */
const CAUSES = {
  "cause_cell_count": /^(?<count>\d+) cells?; a (?<size>\d+×\d+) grid has (?<needed>\d+)$/,
  "cause_row_length": /^row (?<row>\d+) has (?<count>\d+) cells?; a (?<size>\d+×\d+) grid needs (?<needed>\d+)$/,
  "cause_row_count": /^(?<count>\d+) rows? of \d+ cells?; a (?<size>\d+×\d+) grid needs (?<needed>\d+) rows$/,
  "cause_bad_cell": /^(?<cell>r\d+c\d+) is (?:the letter )?(?<symbol>".*"|-?\d+); a cell of .* from 1 to (?<highest>\d+), or a blank$/,
  "cause_zero_and_blank": /^(?<cell>r\d+c\d+) is 0, but other cells use another blank mark$/,
  "cause_no_grid": /^there is no grid; (?<text>".*") isn't a row of cells$/,
  "cause_short_link": /^this is a short link/,
  "cause_damaged_link": /^(?:this is a damaged .* link|the link is cut off or damaged)/,
  "cause_foreign_link": /^this is (?:a Penpa link|a link in the code of|a string of Interactive)/,
  "cause_custom_rule": /^the constraint (?<name>".*").* (?:is custom code|isn't supported; Sudoku Maker's type)/,
  "cause_unknown_rule": /^the constraint of type \d+ (?:is custom code|isn't supported)/,
  "cause_words": /^the link's rules in words were left aside: (?<words>".*")$/,
  "cause_other_solution": /^the link's own solution isn't the one/,
  "cause_no_words": /^SudokuPad's own format states no rules but cages/,
  "cause_named_variant": /^line (?<line>\d+) names a variant \((?<variant>.*)\)$/,
  "cause_rule_on_line": /^line (?<line>\d+) (?:is neither cells nor plain words|compares or adds cells|names cells|has rules in words)/,
  "cause_broken_json_at": /^broken JSON: .* at line (?<line>\d+) column (?<column>\d+)$/,
  "cause_unknown_field": /^unknown field (?<name>"(?:[^"\\]|\\.)*")/,
  "cause_missing_field": /^the field (?<name>`\w+`) is missing$/,
  "cause_rule_name": /^no rule is called (?<name>"(?:[^"\\]|\\.)*")/,
  "cause_cage_sum": /^the cage at (?<cell>r\d+c\d+) can't reach (?<sum>\d+); its \d+ digits? adds? up to (?<least>\d+) to (?<most>\d+)$/,
};

const QUOTED_TEXT = /"(?:[^"\\]|\\.)*"/g;
const CLAUSE_END = /[.;] |, but only |, or set /g;
const FOR_PROGRAMMERS = /`|curl |\/batch\/|\/validate/;

/** The clauses before the first that speaks of the API. The very first is the cause, and always stays. @param {string} detail */
function withoutAdvice(detail) {
  // A user's text may have any signs, and none of them counts.
  const ownWords = detail.replace(QUOTED_TEXT, (quoted) => "_".repeat(quoted.length));
  const ends = [...ownWords.matchAll(CLAUSE_END)].map(({ index }) => index);
  const adviceAt = ends.find((start, place) => FOR_PROGRAMMERS.test(ownWords.slice(start, ends[place + 1])));
  return detail.slice(0, adviceAt);
}

/** The service escapes a user's text as a programmer would. @param {string} text */
const unescaped = (text) => text.replace(/\\(["'\\nrt])/g, (_, escaped) => ("nrt".includes(escaped) ? " " : escaped));

/** Such as "2 green lines". @param {string} group @returns {Phrase} */
function ofDrawings(group) {
  const [, count = "", rest = ""] = group.match(/^(\d+) (.*?)s?$/) ?? [];
  const [first = "", ...others] = rest.split(" ");
  const hasColour = hasMessage(`colour_${first}`);
  const id = `drawing_${(hasColour ? others : [first, ...others]).join("_")}`;
  if (!hasMessage(id)) return "…";
  const drawings = say(id, { count: Number(count) });
  return hasColour ? say("coloured_drawings", { drawings, colour: say(`colour_${first}`) }) : drawings;
}

/** @param {string} name That of a pattern's group. @param {string} text @returns {Phrase} */
function argumentOf(name, text) {
  if (name === "variant") return hasMessage(`variant_${text}`) ? say(`variant_${text}`) : text.replaceAll("_", " ");
  return /^\d+$/.test(text) ? Number(text) : unescaped(text);
}

/** The message for a cause, if there is one. @param {string} cause */
function knownCause(cause) {
  const groups = cause.match(/^drawings were left aside \((.*)\), as /)?.[1];
  if (groups) return say("cause_drawings", { drawings: listed(groups.split(", ").map(ofDrawings)) });
  for (const [id, pattern] of Object.entries(CAUSES)) {
    const match = cause.match(pattern);
    if (!match) continue;
    const args = Object.entries(match.groups ?? {}).map(([name, text]) => [name, argumentOf(name, text)]);
    return say(id, Object.fromEntries(args));
  }
  return undefined;
}

/** The line of a pasted text that a `detail` is about, counted from 1. @param {string} detail */
export const lineOf = (detail) => Number(detail.match(/\bline (\d+)/)?.[1]) || undefined;

/** @param {string} detail @returns {Phrase} */
export function causeOf(detail) {
  const whole = withoutAdvice(detail);
  const [place = "", line] = whole.match(/^line (\d+): /) ?? [];
  const cause = knownCause(whole.slice(place.length));
  if (cause) return line ? say("on_line", { line: Number(line), cause }) : cause;
  // Sudoku Maker shows its users no numbers of types.
  return { english: asSentence(whole.replace(/the constraint of type \d+/, "a constraint without a name")) };
}
