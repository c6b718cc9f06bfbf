// A game in the fragment of a URL. People keep these links, so every field of every release must stay readable.
// docs/playground.md lists the fields, and src/format/link.rs reads them for the API.

import { parsed } from "./api.js";
import { SYMBOLS, besideClues, boardOf, isUsual, sizeOfRectangle, toLine } from "./game.js";
import { inRows } from "./geometry.js";
import { Refusal, hasMessage, say, worded } from "./words.js";
/** @import { Game, Progress } from "./game.js" */
/** @import { Exercise } from "./practice.js" */
/** @import { Phrase } from "./words.js" */
/**
 * @typedef {object} Link
 * @property {object} puzzle The request that has the service read its puzzle.
 * @property {(game: Game) => Progress & {exercise?: Exercise}} progressOn What the player has done, once the board is known.
 * @property {Phrase} [label]
 * @property {string[]} lost
 * @property {boolean} isContradicted
 * @property {boolean} isAutomatic
 * @property {Phrase} [remark]
 */

/** The titles that the page gave its puzzles before links had `made`, and that an edit of the clues can make untrue. */
const MADE_TITLE = /^(?:(?:Beginner|Easy|Medium|Hard|Diabolical) (?:\d+×\d+( [\w -]+)?|Samurai)|Practice: .+|Needs an X-Wing|No solution|Several solutions)$/;

/** Each cell's digits, with a dot between cells. Empty ones at the end are left out. @param {number[][]} lists */
const toLists = (lists) => lists.slice(0, lists.findLastIndex((digits) => digits.length > 0) + 1).map(toLine).join(".");

/** @param {number[]} digits */
const toLineIfAny = (digits) => (digits.some(Boolean) ? toLine(digits) : "");

/** What a game is called outside the page. @param {Game} game */
export const titleOf = ({ title, label }) => title ?? (label === undefined ? undefined : worded(label));

/** The last part of a message's id, such as `easy` of `level_easy`. @param {Phrase | undefined} phrase */
const keyOf = (phrase) => (typeof phrase === "object" && "id" in phrase ? phrase.id.replace(/^[a-z]+_/, "") : "");

/** The page's name for a puzzle in no language, such as `variant-easy-9-killer` or `example-jigsaw`. @param {Phrase} label */
function toMade(label) {
  if (typeof label !== "object" || !("id" in label)) return "true";
  if (label.id.startsWith("example_")) return `example-${keyOf(label)}`;
  const { level, size, variant } = label.args;
  return level && size ? [keyOf(label), keyOf(level), parseInt(worded(size)), keyOf(variant)].join("-") : "true";
}

/** The name that `toMade` wrote, if this page has the words for it. @param {string} made @returns {Phrase | undefined} */
function fromMade(made) {
  const example = made.match(/^example-(\w+)$/)?.[1];
  if (example) return hasMessage(`example_${example}`) ? say(`example_${example}`) : undefined;
  const [, form, level, size, variant] = made.match(/^(classic|variant|layout)-(\w+)-(\d+)-(\w+)$/) ?? [];
  if (!form || !hasMessage(`level_${level}`) || !hasMessage(`variant_${variant}`)) return undefined;
  return say(`title_${form}`, { level: say(`level_${level}`), size: `${size}×${size}`, variant: say(`variant_${variant}`) });
}

/** @param {Game} game @param {Record<string, string | undefined>} fields Those between the clues and what is known of them. */
function fragmentWith(game, fields) {
  const query = new URLSearchParams({ grid: toLine(game.givens) });
  for (const [name, value] of Object.entries(fields)) if (value) query.append(name, value);
  for (const detail of game.loss?.details ?? []) query.append("lost", detail);
  if (game.loss?.fit === "contradicted") query.append("contradicted", "true");
  // It comes last, as chat programs take the dots off the end of a link.
  query.append("size", `${game.rows}`);
  return `#${query}`;
}

/** The puzzle alone. @param {Game} game */
export const toPuzzleFragment = (game) => fragmentWith(game, { rules: JSON.stringify(game.rules) });

/** @param {Game} game @param {{isAutomatic: boolean}} mode */
export function toFragment(game, { isAutomatic }) {
  const { practice } = game;
  const board = toLine(boardOf({ ...game, revealed: [] }));
  return fragmentWith(game, {
    board: board === toLine(game.givens) ? "" : board,
    rules: JSON.stringify(game.rules),
    revealed: toLineIfAny(game.revealed),
    marks: toLists(game.marks),
    ruled_out: toLists(game.ruledOut),
    mode: isAutomatic ? "candidates" : "",
    practice: practice?.technique,
    start: practice && toLineIfAny(practice.opening.revealed),
    start_ruled_out: practice && toLists(practice.opening.ruledOut),
    title: titleOf(game),
    made: game.title === undefined && game.label !== undefined ? toMade(game.label) : "",
    author: game.author,
  });
}

/** @param {string} symbols @param {number} maxDigit @param {string} damage The message for symbols that are no digits. */
function digitsOf(symbols, maxDigit, damage) {
  const digits = [...symbols].map((symbol) => SYMBOLS.indexOf(symbol));
  if (digits.some((digit) => digit < 0 || digit > maxDigit)) throw new Refusal(say(damage));
  return digits;
}

/** @param {URLSearchParams} fields @param {Game} game @returns {Progress & {exercise?: Exercise}} */
function progressOf(fields, { shape: { maxDigit }, givens }) {
  /** @param {string} name */
  function line(name) {
    const digits = digitsOf(fields.get(name) ?? toLine(givens), maxDigit, "damaged_entries");
    if (digits.length !== givens.length) throw new Refusal(say("damaged_entries"));
    return besideClues(givens, digits);
  }
  /** @param {string} name */
  function lists(name) {
    const cells = (fields.get(name) ?? "").split(".");
    if (cells.length > givens.length) throw new Refusal(say("damaged_marks"));
    return givens.map((_, cell) => [...new Set(digitsOf(cells[cell] ?? "", maxDigit, "damaged_marks"))]);
  }
  const technique = fields.get("practice");
  const exercise = technique ? { technique, opening: { revealed: line("start"), ruledOut: lists("start_ruled_out") } } : undefined;
  return { entries: line("board"), revealed: line("revealed"), marks: lists("marks"), ruledOut: lists("ruled_out"), exercise };
}

/** The `grid`, the `size` and the `rules` of a request. @param {URLSearchParams} fields @param {string} grid */
function puzzleOf(fields, grid) {
  const rules = parsed(fields.get("rules") ?? "null");
  // An empty `rules` is damage too: a link that was cut off there must not open as a classic puzzle.
  if (rules === undefined) throw new Refusal(say("damaged_rules"));
  const rows = Number(fields.get("size") ?? Math.sqrt(grid.length));
  const cols = grid.length / rows;
  const isRectangle = Number.isInteger(rows) && Number.isInteger(cols) && cols > 0;
  if (fields.has("size") && !isRectangle) throw new Refusal(say("damaged_clues"));
  if (isUsual({ rows, cols }) || !fields.has("size")) return { grid, size: isRectangle ? rows : undefined, rules: rules ?? undefined };
  return { grid: inRows([...grid], { cols }), size: sizeOfRectangle({ rows, cols, rules }), rules: rules ?? undefined };
}

/** @param {string} text Anything else than a link of this form, or its fragment, gives nothing. @returns {Link | undefined} */
export function fromLink(text) {
  const fields = new URLSearchParams(text.trim().match(/^[^\s#]*#(?!\s)(.*)$/)?.[1]);
  const grid = fields.get("grid");
  if (grid === null) return undefined;
  const title = fields.get("title") || undefined;
  const isMade = fields.has("made") || MADE_TITLE.test(title ?? "");
  // Links from before there was a `mode` have no `size` either. What they struck out shows only among the candidates.
  const hasOldStrikes = !fields.has("size") && fields.has("ruled_out");
  const isAutomatic = fields.get("mode") === "candidates" || (hasOldStrikes && !fields.has("marks"));
  return {
    puzzle: { ...puzzleOf(fields, grid), title: isMade ? undefined : title, author: fields.get("author") || undefined },
    progressOn: (game) => progressOf(fields, game),
    label: isMade ? (fromMade(fields.get("made") ?? "") ?? title) : undefined,
    lost: fields.getAll("lost"),
    isContradicted: fields.has("contradicted"),
    isAutomatic,
    remark: hasOldStrikes && !isAutomatic ? say("strikes_hidden") : undefined,
  };
}
