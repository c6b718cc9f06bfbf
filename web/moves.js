// What the player does to the game, without asking the service.

import { known } from "./findings.js";
import { boardOf, hasProgress, restarted, withEntry, withGiven, withMark, withSteps, withoutMistake } from "./game.js";
import { cellAt, indexOf } from "./geometry.js";
import { digitInCell, nameOf } from "./sentences.js";
import { QUIET, candidatesFor, candidatesLent, editingSet, inEveryGame, movedTo, state, update } from "./state.js";
import { cancel } from "./tasks.js";
import { frameCount, stepsShown } from "./walk.js";
import { listed, paragraph, say } from "./words.js";
/** @import { Candidate, Mistake } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Report, State } from "./state.js" */

/** A move that changes nothing leaves all else alone too. @param {Game | undefined} game @param {Partial<State>} [more] */
function move(game, more) {
  if (!game || game === state.game) return;
  const stale = state.task?.isAboutBoard ? state.task : undefined;
  const remark = stale && state.isSlow ? say("task_stopped", { task: stale.label }) : undefined;
  if (stale) cancel();
  update({ ...QUIET, ...movedTo(game), remark, ...more });
}

/** @param {Game} game @param {number} cell @param {number} digit @param {Partial<State>} [more] */
function editClue(game, cell, digit, more) {
  const edited = withGiven(game, cell, digit);
  const dropped = paragraph(game.revealed.some(Boolean) && say("revealed_dropped"), game.ruledOut.flat().length > 0 && say("strikes_dropped"));
  const hasDropped = dropped.sentences.length > 0 && edited.givens !== game.givens;
  move(edited, { ...(hasDropped && { remark: dropped }), ...more });
}

/** @param {Game} game @param {number} cell @param {number} digit */
function pencil(game, cell, digit) {
  const [name, candidates] = [nameOf(cellAt(cell, game)), known(game, state.findings).candidates?.[cell]];
  if (boardOf(game)[cell]) update({ remark: say("pencil_in_filled", { cell: name }) });
  else if (state.isAutomatic && digit && candidates?.includes(digit) === false) update({ remark: say("already_ruled_out", { digit, cell: name }) });
  else move(withMark(game, state.isAutomatic ? "ruledOut" : "marks", cell, digit));
}

/** @param {number} cell @param {number} digit With 0, it erases the digit, or else the marks. @param {boolean} [isMark] */
export function enter(cell, digit, isMark = false) {
  const { game, walk, isEditing, isPencil } = state;
  if (!game) return;
  if (walk?.kind === "explain") update({ remark: say("board_of_explanation") });
  else if (isEditing) editClue(game, cell, digit);
  else if (game.givens[cell]) update({ remark: say("cell_is_clue", { cell: nameOf(cellAt(cell, game)) }) });
  else if (digit ? isPencil || isMark : !boardOf(game)[cell]) pencil(game, cell, digit);
  else move(withEntry(game, cell, digit));
}

/** @param {Candidate} change @param {Report} [report] */
export function changeClue(change, report) {
  if (state.game) editClue(state.game, indexOf(change, state.game), change.digit, { report });
}

/** @param {"isEditing" | "isPencil" | "isAutomatic" | "isZoomed"} name */
export function toggle(name) {
  // From here on, the candidates are the player's own choice.
  const isAutomaticLent = name === "isAutomatic" ? false : state.isAutomaticLent;
  update({ [name]: !state[name], isAutomaticLent, remark: undefined });
}

/** It is no move, so Undo keeps the new name. @param {Pick<Game, "title" | "author">} caption */
export function rename(caption) {
  const { game, report } = state;
  if (!game) return;
  /** @param {Game} each */
  const renamed = (each) => (each.shape === game.shape ? { ...each, ...caption } : each);
  // A link for another program has the old names.
  update({ ...inEveryGame(renamed), report: report?.link ? undefined : report });
}

/** @param {Mistake[]} mistakes */
export const takeBack = (mistakes) => move(state.game && mistakes.reduce(withoutMistake, state.game));

export function restart() {
  const { game } = state;
  if (!game || !hasProgress(game)) return;
  move(restarted(game), { remark: say(game.practice ? "restarted_practice" : "restarted") });
}

/** @param {Game | undefined} game @param {Partial<State>} stacks */
function returnTo(game, stacks) {
  if (!game) return;
  const isOtherPuzzle = game.shape !== state.game?.shape;
  // “Edit clues” was ticked for this puzzle, and would spoil another.
  move(game, isOtherPuzzle ? { ...stacks, ...candidatesFor(game), ...editingSet(false) } : stacks);
}

/** While steps are shown, it goes back through those, and leaves the game alone. */
export function undo() {
  const { game, past, future, walk } = state;
  if (walk?.frame) goTo(walk.frame - 1);
  else if (walk) update({ ...QUIET, remark: say("steps_closed") });
  else if (game) returnTo(past.at(-1), { past: past.slice(0, -1), future: [...future, game] });
}

export const redo = () => (state.walk ? goTo(state.walk.frame + 1) : returnTo(state.future.at(-1), { future: state.future.slice(0, -1) }));

/** @param {number} frame */
export function goTo(frame) {
  const { walk } = state;
  if (walk && frame >= 0 && frame < frameCount(walk)) update({ walk: { ...walk, frame }, remark: undefined });
}

/** Adds the steps that have been shown to the player's own game. */
export function apply() {
  const { game, walk } = state;
  const steps = walk ? stepsShown(walk) : [];
  if (!game || steps.length === 0) return;
  const [applied, board] = [withSteps(game, steps), boardOf(game)];
  const placed = steps.flatMap((step) => step.placements).filter((mark) => board[indexOf(mark, game)] !== mark.digit);
  const corrected = placed.filter((mark) => board[indexOf(mark, game)]).map(nameOf);
  const struck = applied.ruledOut.flat().length - game.ruledOut.flat().length;
  // Otherwise there would be nothing to see.
  const showsCandidates = placed.length === 0 && struck > 0 && !state.isAutomatic && game.marks.flat().length === 0;
  const remark = paragraph(
    placed.length > 0 && say("entered_digits", { entries: listed(placed.map(digitInCell)) }),
    corrected.length > 0 && say("corrected", { cells: listed(corrected) }),
    struck > 0 && say("struck_out", { count: struck }),
    showsCandidates && say("candidates_on"),
  );
  if (applied === game) update({ ...QUIET, remark: say("nothing_to_apply") });
  else move(applied, { remark, ...(showsCandidates && candidatesLent()) });
}

/** Stops waiting, or else closes what is shown. A game that has yet to load is all that there is to wait for. */
export function dismiss() {
  if (!state.game) return;
  if (state.task) cancel();
  else update(QUIET);
}
