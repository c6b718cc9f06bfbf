// Words for what the service answers as data.

import { ruleAt } from "./geometry.js";
/** @import { Cell, ClueSet, Conflict, Mistake } from "./api.js" */
/** @import { Game } from "./game.js" */

const MOST_LISTED = 9;
const MOST_CONFLICTS = 3;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Cell} cell */
export const nameOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** An id of the API, such as `little_killer`. @param {string} id */
export const spaced = (id) => id.replaceAll("_", " ");

/** "a, b and c". @param {(string | number)[]} items */
export function listed(items, conjunction = "and") {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`] : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** @param {string} words */
export const capitalised = (words) => words.replace(/^[a-z](?![0-9])/, (letter) => letter.toUpperCase());

/** Advice that a player can't follow on this page. */
const FOR_PROGRAMS = /[;.] [^;.]*(?:curl --|\/batch\/|\/validate|`time_limit_ms`)[^;.]*/g;

/** A message of the service, which starts in lower case and has no full stop. @param {string} message */
export const asSentence = (message) => `${capitalised(message.replace(FOR_PROGRAMS, ""))}.`;

/** Such as "the cage at r1c1". @param {Game} game @param {string} pointer */
export function nameOfRule(game, pointer) {
  const rule = ruleAt(game, pointer);
  const [first] = rule?.cells ?? [];
  return `the ${rule && "rule" in rule ? `${spaced(rule.rule)} rule` : "cage"}${first ? ` at ${nameOf(first)}` : ""}`;
}

/** @param {Game} game @param {ClueSet} clues */
export const namesOfClues = (game, { cells, constraints }) => [...cells.map(nameOf), ...constraints.map((pointer) => nameOfRule(game, pointer))];

/** Such as "30 clues", "27 cages", or "8 givens and 6 other clues". @param {Game} game */
export function ofClues({ givens, shape, rules: { cages = [], constraints = [] } = {} }) {
  // A Calcudoku's cages are constraints.
  const [caged, others] = shape.hasCornerClues && cages.length === 0 ? [constraints.length, 0] : [cages.length, constraints.length];
  const given = givens.filter(Boolean).length;
  const counts = [
    given && counted(given, caged + others > 0 ? "given" : "clue"),
    caged && counted(caged, "cage"),
    others && counted(others, given + caged > 0 ? "other clue" : "clue"),
  ];
  return listed(counts.filter(Boolean)) || "An empty grid";
}

/** @param {unknown} error */
export const messageOf = (error) => asSentence(error instanceof Error ? error.message : String(error));

/** @param {Conflict} conflict */
function ofConflict({ rule, digit, cells }) {
  const [names, { row = 0, col = 0 } = {}] = [listed(cells.map(nameOf)), cells[0]];
  if (!digit) return `The ${spaced(rule)} rule can't hold with ${names}.`;
  /** @type {Record<string, string>} */
  const places = {
    row: `in row ${row + 1}`,
    column: `in column ${col + 1}`,
    diagonal: "on a diagonal",
    renban: "on a renban line",
    anti_knight: "a knight's move apart",
    anti_king: "in cells that touch",
    disjoint_groups: "at the same place of its boxes",
  };
  return `The digit ${digit} repeats ${places[rule] ?? `in one ${spaced(rule)}`}: ${names}.`;
}

/** @param {Conflict[]} conflicts */
export function ofConflicts(conflicts) {
  // Two cells often share a line and a box, and once is enough.
  const places = conflicts.map(({ cells }) => cells.map(nameOf).join());
  const distinct = conflicts.filter((_, index) => places.indexOf(places[index] ?? "") === index);
  const more = distinct.length > MOST_CONFLICTS ? [`${distinct.length - MOST_CONFLICTS} more can be seen on the board.`] : [];
  return [...distinct.slice(0, MOST_CONFLICTS).map(ofConflict), ...more].join(" ");
}

/** A true digit is never named, as that would give it away. @param {Mistake[]} mistakes */
export function ofMistakes(mistakes) {
  const entries = mistakes.filter(({ kind }) => kind === "entry").map((entry) => `${entry.digit} in ${nameOf(entry)}`);
  const struck = mistakes.filter(({ kind }) => kind !== "entry").map(nameOf);
  return [
    entries.length > 0 ? `No solution has ${listed(entries, "or")}.` : "",
    struck.length > 0 ? `The right digit has been struck from the candidates of ${listed(struck)}.` : "",
  ].join(" ").trim();
}
