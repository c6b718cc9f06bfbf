// What each cell of the board shows in a state, to the eye and to a screen reader.

import { known } from "./findings.js";
import { begun, boardOf } from "./game.js";
import { cellAt, indexOf, indicesOf, ruleAt } from "./geometry.js";
import { clueOf, nameOf, nounIn, rulesByPointer } from "./sentences.js";
import { frameOf, shownIn } from "./walk.js";
import { say, worded } from "./words.js";
/** @import { Cell, ClueSet } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/** @import { Frame } from "./walk.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {{digit: number, marks: [digit: number, role: string][], classes: string[], label: string}} Look */
/** @typedef {{game: Game, cells: Look[], links: Frame["links"], isStale: boolean}} Scene */

/** The most cells of a cage or a line that are read out. */
const MOST_NAMED = 9;

/** For each cell, the words for what is drawn over it. @param {Game} game */
function rulesInWords(game) {
  const words = game.givens.map(() => /** @type {string[]} */ ([]));
  for (const [kind, id] of Object.entries({ region: "in_region", diagonal: "on_diagonal", window: "in_window" })) {
    const groups = game.shape.groups.filter(({ rule }) => rule === kind);
    groups.forEach(({ cells }, index) => cells.forEach((cell) => words[cell]?.push(worded(say(id, { number: index + 1 })))));
  }
  for (const constraint of rulesByPointer(game).values()) {
    const { rule, cells = [] } = constraint;
    const names = cells.length > MOST_NAMED ? say("count_cells", { count: cells.length }) : cells.map(nameOf).join(" ");
    const clue = clueOf(game, constraint);
    const noun = clue ? say("rule_with_clue", { rule: nounIn(game, rule), clue }) : nounIn(game, rule);
    const phrase = worded(say("cell_under_rule", { rule: noun, cells: names }));
    for (const cell of cells) words[indexOf(cell, game)]?.push(phrase);
  }
  return words;
}

/** The pencil marks that came with the puzzle. They are shown as the board's own, so that digits and other marks can take their place. @param {Game} game */
function statedCandidates(game) {
  const stated = (game.rules?.constraints ?? []).filter(({ rule, cells }) => rule === "digits" && cells?.length === 1);
  // Of several for one cell, the picture has all but the first in its legend.
  return new Map(stated.reverse().flatMap(({ cells, digits }) => indicesOf(cells, game).map((cell) => [cell, digits])));
}

/** The givens among some clues, and the cells of the others. @param {Game} game @param {ClueSet} [clues] */
function cellsOfClues(game, clues) {
  const ruled = clues?.constraints.flatMap((pointer) => ruleAt(game, pointer)?.cells ?? []);
  return { givens: new Set(indicesOf(clues?.cells, game)), ruled: new Set(indicesOf(ruled, game)) };
}

/** @param {Game} game @param {State} state */
function asPlayed(game, { findings, isAutomatic }) {
  const { conflicts, candidates = [], isCurrent } = known(game, findings);
  const left = candidates.map((digits, cell) => digits.filter((digit) => !game.ruledOut[cell]?.includes(digit)));
  return { game, conflicts, candidates: isAutomatic ? left : undefined, isStale: isAutomatic && !isCurrent };
}

/** The board of a step, that of a draft with the digits that its solutions have, or else the player's. @param {Game} game @param {State} state */
function shown(game, state) {
  const { walk, report } = state;
  if (walk) return { ...shownIn(walk, state), conflicts: [], isStale: false };
  if (report?.possible) return { game: begun(game), candidates: report.possible, conflicts: [], isStale: false };
  return asPlayed(game, state);
}

/** Such as "candidates 2 3 struck out". @param {Look["marks"]} marks @param {boolean} areCandidates */
function marksInWords(marks, areCandidates) {
  const digits = marks.map(([digit, role]) => (role ? `${digit} ${worded(say(`role_${role}`))}` : `${digit}`)).join(" ");
  return say(areCandidates ? "cell_candidates" : "cell_marks", { digits });
}

/** @param {State} state @returns {Scene | undefined} */
export function sceneOf(state) {
  const { walk, report } = state;
  if (!state.game) return undefined;
  const { game, candidates, conflicts, isStale } = shown(state.game, state);
  const [board, drawn, stated, frame] = [boardOf(game), rulesInWords(game), statedCandidates(game), walk && frameOf(walk)];
  const [clash, spare] = [cellsOfClues(game, report?.clash), cellsOfClues(game, report?.spare)];
  /** @param {Cell[]} cells */
  const indices = (cells = []) => new Set(indicesOf(cells, game));
  const [mistakes, ambiguous] = [indices(report?.mistakes), indices(report?.ambiguous)];
  // Beside named mistakes, conflicts would only blame the cells that are right.
  const clashes = mistakes.size > 0 ? [] : conflicts.map(({ cells }) => [...indices(cells)]);
  // A clue is at fault only where no entry is.
  const blamed = new Set(clashes.flatMap((cells) => (cells.every((cell) => game.givens[cell]) ? cells : cells.filter((cell) => !game.givens[cell]))));
  const clashing = new Set(clashes.flat());
  /** @template {Cell} T @param {T[] | undefined} marks @param {number} cell */
  const within = (marks, cell) => marks?.filter((mark) => indexOf(mark, game) === cell) ?? [];

  const cells = board.map((filled, cell) => {
    const placed = within(frame?.placements, cell)[0]?.digit;
    const digit = placed ?? filled;
    const pencilled = (candidates ?? game.marks)[cell] ?? [];
    const roles = new Map(pencilled.length > 0 ? pencilled.map((each) => [each, ""]) : stated.get(cell)?.map((each) => [each, "stated"]));
    for (const mark of within(frame?.marks, cell)) roles.set(mark.digit, mark.role);
    const marks = digit ? [] : [...roles].sort(([a], [b]) => a - b);
    /** @type {[unknown, string, Phrase][]} Whether it holds, its class, and its words. */
    const traits = [
      [game.shape.gaps.has(cell), "gap", ""],
      [game.givens[cell], "given", say("cell_clue")],
      [!game.givens[cell] && game.revealed[cell], "revealed", say("cell_revealed")],
      [placed, "placed", say("cell_placed")],
      [mistakes.has(cell), "wrong", say("cell_mistake")],
      [blamed.has(cell), "wrong", say("cell_breaks_rule")],
      [clashing.has(cell) && !blamed.has(cell), "opposed", say("cell_opposed")],
      [ambiguous.has(cell), "ambiguous", say("cell_ambiguous")],
      [clash.givens.has(cell), "clash", say("cell_in_clash")],
      [clash.ruled.has(cell), "in-clash", say("cell_under_clash")],
      [spare.givens.has(cell), "spare", say("cell_spare")],
      [spare.ruled.has(cell), "in-spare", say("cell_under_spare")],
      [frame?.area.includes(cell), "area", say("cell_in_area")],
      [frame?.cells.includes(cell), "pattern", say("cell_in_pattern")],
      [frame?.digits.includes(filled), "about", ""],
      [marks.length > 0, "", marksInWords(marks, Boolean(candidates))],
    ];
    const held = traits.filter(([holds]) => holds);
    const words = [nameOf(cellAt(cell, game)), digit || say(game.shape.gaps.has(cell) ? "cell_gap" : "cell_empty"), ...held.map((trait) => trait[2]), ...(drawn[cell] ?? [])];
    return { digit, marks, classes: held.map((trait) => trait[1]), label: words.map(worded).filter(Boolean).join(", ") };
  });
  // A walk keeps the picture that it began with, whose language may since have changed.
  return { game: { ...game, picture: state.game.picture }, cells, links: frame?.links ?? [], isStale };
}
