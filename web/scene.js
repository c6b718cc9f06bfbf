// What each cell of the board shows in a state, to the eye and to a screen reader.

import { known } from "./findings.js";
import { boardOf } from "./game.js";
import { cellAt, indexOf, indicesOf, ruleAt } from "./geometry.js";
import { nameOf, spaced } from "./sentences.js";
import { frameOf, shownIn } from "./walk.js";
/** @import { Cell, ClueSet } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/** @import { Frame } from "./walk.js" */
/** @typedef {{digit: number, marks: [digit: number, role: string][], classes: string[], label: string}} Look */
/** @typedef {{game: Game, cells: Look[], links: Frame["links"], isStale: boolean}} Scene */

/** The most cells of a cage or a line that are read out. */
const MOST_NAMED = 9;

/** For each cell, the words for what is drawn over it. @param {Game} game */
function rulesInWords(game) {
  const words = game.givens.map(() => /** @type {string[]} */ ([]));
  for (const kind of ["region", "diagonal", "window"]) {
    const groups = game.shape.groups.filter(({ rule }) => rule === kind);
    groups.forEach(({ cells }, index) => cells.forEach((cell) => words[cell]?.push(`${kind} ${index + 1}`)));
  }
  const cages = (game.rules?.cages ?? []).map(({ cells, sum }) => ({ rule: "cage", cells, value: sum, digits: undefined }));
  for (const { rule, cells = [], value, digits } of [...cages, ...(game.rules?.constraints ?? [])]) {
    const phrase = [spaced(rule), value ?? digits ?? [], "of", cells.length > MOST_NAMED ? `${cells.length} cells` : cells.map(nameOf)].flat().join(" ");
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

/** @param {State} state @returns {Scene | undefined} */
export function sceneOf(state) {
  const { walk, report } = state;
  if (!state.game) return undefined;
  const { game, candidates, conflicts, isStale } = walk ? { ...shownIn(walk, state), conflicts: [], isStale: false } : asPlayed(state.game, state);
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
    /** @type {[unknown, string, string][]} Whether it holds, its class, and its words. */
    const traits = [
      [game.shape.gaps.has(cell), "gap", ""],
      [game.givens[cell], "given", "clue"],
      [!game.givens[cell] && game.revealed[cell], "revealed", "revealed"],
      [placed, "placed", "found by this step"],
      [mistakes.has(cell), "wrong", "mistake"],
      [blamed.has(cell), "wrong", "breaks a rule"],
      [clashing.has(cell) && !blamed.has(cell), "opposed", "clashes with an entry"],
      [ambiguous.has(cell), "ambiguous", "differs between solutions"],
      [clash.givens.has(cell), "clash", "part of the clash"],
      [clash.ruled.has(cell), "in-clash", "under a rule of the clash"],
      [spare.givens.has(cell), "spare", "could go"],
      [spare.ruled.has(cell), "in-spare", "under a rule that could go"],
      [frame?.area.includes(cell), "area", "look here"],
      [frame?.cells.includes(cell), "pattern", "part of the pattern"],
      [frame?.digits.includes(filled), "about", ""],
      [marks.length > 0, "", `${candidates ? "candidates" : "marks"} ${marks.flat().filter(Boolean).join(" ")}`],
    ];
    const held = traits.filter(([holds]) => holds);
    const words = [nameOf(cellAt(cell, game)), digit || (game.shape.gaps.has(cell) ? "outside the grids" : "empty"), ...held.map((trait) => trait[2]), ...(drawn[cell] ?? [])];
    return { digit, marks, classes: held.map((trait) => trait[1]), label: words.filter(Boolean).join(", ") };
  });
  // A walk keeps the picture that it began with, whose language may since have changed.
  return { game: { ...game, picture: state.game.picture }, cells, links: frame?.links ?? [], isStale };
}
