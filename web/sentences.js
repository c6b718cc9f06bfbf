// Phrases for what the service answers as data: cells, rules, conflicts and mistakes.

import { hasMessage, listed, paragraph, say } from "./words.js";
/** @import { Candidate, Cell, ClueSet, Conflict, Constraint, Mistake } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Phrase } from "./words.js" */

const MOST_CONFLICTS = 3;
/** A rule with more cells is named by its ends. */
const MOST_CELLS_NAMED = 4;
/** The constraints that a Calcudoku has as cages, with the sign that each shows. @type {Record<string, string | undefined>} */
const CAGE_SIGNS = { sum: "+", difference: "−", product: "×", ratio: "÷" };

/** @param {Cell} cell */
export const nameOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** Such as "4 in r1c2". @param {Candidate} mark */
export const digitInCell = (mark) => say("digit_in_cell", { digit: mark.digit, cell: nameOf(mark) });

/** What hints call a rule of the API, such as "the black dot" for `ratio`. @param {string} rule @returns {Phrase} */
export function nounOf(rule) {
  const id = [`noun_${rule}`, `flag_${rule}`].find(hasMessage);
  return id ? say(id) : rule.replaceAll("_", " ");
}

/** @param {Game} game @param {string} rule */
const isDrawnAsCage = (game, rule) => ["cage", "cage_sum"].includes(rule) || (game.shape.isCalcudoku && rule in CAGE_SIGNS);

/** The same as `nounOf`, but by how this game draws the rule. A sum has a cage's dotted outline. @param {Game} game @param {string} rule */
export const nounIn = (game, rule) => nounOf(isDrawnAsCage(game, rule) || rule === "sum" ? "cage" : rule);

/** "The V" or "the X", for a constraint that is drawn as one. @param {Constraint} constraint */
function letterOf({ rule, value }) {
  if (rule !== "xv") return undefined;
  if (value === 5) return say("letter_v");
  return value === 10 ? say("letter_x") : undefined;
}

/** A game's cages and constraints in one form, by their pointers. @param {Game} game @returns {Map<string, Constraint>} */
export function rulesByPointer({ rules: { cages = [], constraints = [] } = {} }) {
  const rules = new Map();
  cages.forEach(({ cells, sum }, index) => rules.set(`/rules/cages/${index}`, { rule: "cage", cells, value: sum }));
  constraints.forEach((constraint, index) => rules.set(`/rules/constraints/${index}`, constraint));
  return rules;
}

/** The number, the digits or the sign that a rule shows. It is empty if there is none. @param {Game} game @param {Constraint} constraint */
export function clueOf(game, { rule, cells = [], value, digits = [] }) {
  if (rule === "greater") return cells.map(nameOf).join(" > ");
  if (isDrawnAsCage(game, rule)) return `${value ?? ""}${CAGE_SIGNS[rule] ?? ""}`;
  return `${value ?? digits.join(" ")}`;
}

/** Such as "the black dot on r1c1 and r1c2". @param {Game} game @param {Constraint} constraint @returns {Phrase} */
function withPlace(game, constraint) {
  const rule = letterOf(constraint) ?? nounIn(game, constraint.rule);
  const names = (constraint.cells ?? []).map(nameOf);
  const [first] = names;
  if (!first) return rule;
  if (names.length === 1) return say("rule_at", { rule, cell: first });
  if (names.length <= MOST_CELLS_NAMED) return say("rule_between", { rule, cells: listed(names) });
  return say("rule_along", { rule, first, last: names.at(-1) ?? first });
}

/** Enough to find a rule on the board. A cage is known by one of its cells. @param {Game} game @param {Constraint} constraint */
function shortName(game, constraint) {
  const isCage = isDrawnAsCage(game, constraint.rule);
  return withPlace(game, isCage ? { ...constraint, cells: constraint.cells?.slice(0, 1) } : constraint);
}

/** Enough to picture a rule that isn't drawn yet, such as "the cage on r1c1 and r1c2 (5)". @param {Game} game @param {Constraint} constraint */
export function fullName(game, constraint) {
  const rule = withPlace(game, constraint);
  const clue = clueOf(game, constraint);
  return clue && !letterOf(constraint) ? say("rule_with_clue", { rule, clue }) : rule;
}

/**
 * Gives each key whose name another key has too the name that `rename` makes.
 * @param {Map<string, Phrase>} names @param {(key: string, name: Phrase, place: number) => Phrase} rename
 */
function tellApart(names, rename) {
  /** @type {Map<string, string[]>} */
  const keysByName = new Map();
  for (const [key, name] of names) {
    const text = JSON.stringify(name);
    keysByName.set(text, [...(keysByName.get(text) ?? []), key]);
  }
  for (const keys of keysByName.values()) {
    if (keys.length > 1) keys.forEach((key, index) => names.set(key, rename(key, names.get(key) ?? "", index + 1)));
  }
}

/** The function that names a game's cage or constraint by its pointer. No two have the same name. @param {Game} game */
export function ruleNamer(game) {
  const rules = rulesByPointer(game);
  const names = new Map([...rules].map(([pointer, rule]) => [pointer, shortName(game, rule)]));
  tellApart(names, (pointer, name) => {
    const rule = rules.get(pointer);
    return rule ? fullName(game, rule) : name;
  });
  tellApart(names, (_, rule, number) => say("rule_numbered", { rule, number }));
  return (/** @type {string} */ pointer) => names.get(pointer) ?? pointer;
}

/** @param {Game} game @param {ClueSet} clues */
export const namesOfClues = (game, { cells, constraints }) => [...cells.map(nameOf), ...constraints.map(ruleNamer(game))];

/** Such as "30 clues", "27 cages", or "8 givens and 6 other clues". @param {Game} game @returns {Phrase} */
export function ofClues(game) {
  const rules = [...rulesByPointer(game).values()];
  const givens = game.givens.filter(Boolean).length;
  const cages = rules.filter(({ rule }) => isDrawnAsCage(game, rule)).length;
  const others = rules.length - cages;
  const counts = [];
  if (givens > 0) counts.push(say(rules.length > 0 ? "count_givens" : "count_clues", { count: givens }));
  if (cages > 0) counts.push(say("count_cages", { count: cages }));
  if (others > 0) counts.push(say(counts.length > 0 ? "count_other_clues" : "count_clues", { count: others }));
  return counts.length > 0 ? listed(counts) : say("empty_grid");
}

/** @param {Game} game @param {Conflict} conflict */
function ofConflict(game, conflict) {
  const { digit, cells: [{ row, col } = { row: 0, col: 0 }] } = conflict;
  const cells = listed(conflict.cells.map(nameOf));
  const rule = nounIn(game, conflict.rule);
  if (!digit) return say("rule_broken", { rule, cells });
  const id = `repeat_${conflict.rule}`;
  const place = hasMessage(id) ? say(id, { row: row + 1, column: col + 1 }) : say("repeat_in_rule", { rule });
  return say("digit_repeats", { digit, place, cells });
}

/** @param {Game} game @param {Conflict[]} conflicts */
export function ofConflicts(game, conflicts) {
  // Two cells often share a line and a box, and once is enough.
  const places = conflicts.map(({ cells }) => cells.map(nameOf).join());
  const distinct = conflicts.filter((_, index) => places.indexOf(places[index] ?? "") === index);
  const named = distinct.slice(0, MOST_CONFLICTS).map((conflict) => ofConflict(game, conflict));
  const unnamed = distinct.length - named.length;
  return paragraph(...named, unnamed > 0 && say("more_conflicts", { count: unnamed }));
}

/** A true digit is never named, as that would give it away. @param {Mistake[]} mistakes */
export function ofMistakes(mistakes) {
  const entries = mistakes.filter(({ kind }) => kind === "entry").map(digitInCell);
  const struck = mistakes.filter(({ kind }) => kind !== "entry").map(nameOf);
  return paragraph(
    entries.length > 0 && say("wrong_entries", { entries: listed(entries, "list_or") }),
    struck.length > 0 && say("wrong_strikes", { cells: listed(struck) }),
  );
}
