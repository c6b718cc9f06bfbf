// What the player does to the game, without asking the service.

import { known } from "./findings.js";
import { boardOf, hasProgress, restarted, withEntry, withGiven, withMark, withSteps, withoutMistake } from "./game.js";
import { cellAt, indexOf } from "./geometry.js";
import { counted, listed, nameOf } from "./sentences.js";
import { QUIET, editingSet, inEveryGame, movedTo, state, update } from "./state.js";
import { cancel } from "./tasks.js";
import { frameCount, stepsShown } from "./walk.js";
/** @import { Candidate, Mistake } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Report, State } from "./state.js" */

/** @type {Report} */
export const REPAIRED = { heading: "Repaired", text: "The puzzle now has exactly one solution.", tone: "good" };

/** A move that changes nothing leaves all else alone too. @param {Game | undefined} game @param {Partial<State>} [more] */
function move(game, more) {
  if (!game || game === state.game) return;
  const stale = state.task?.isAboutBoard ? state.task : undefined;
  const remark = stale && state.isSlow ? `${stale.label} was stopped, as the board has changed.` : undefined;
  if (stale) cancel();
  update({ ...QUIET, ...movedTo(game), remark, ...more });
}

/** @param {Game} game @param {number} cell @param {number} digit @param {Partial<State>} [more] */
function editClue(game, cell, digit, more) {
  const edited = withGiven(game, cell, digit);
  const dropped = [
    game.revealed.some(Boolean) && "Digits from Solve and from hints were taken off, as they may no longer hold.",
    game.ruledOut.flat().length > 0 && "Candidates that were struck out are back, as they may be possible now.",
  ].filter(Boolean).join(" ");
  move(edited, { ...(dropped && edited.givens !== game.givens && { remark: dropped }), ...more });
}

/** @param {Game} game @param {number} cell @param {number} digit */
function pencil(game, cell, digit) {
  const [name, candidates] = [nameOf(cellAt(cell, game)), known(game, state.findings).candidates?.[cell]];
  if (boardOf(game)[cell]) update({ remark: `${name} is filled. Erase it to use the pencil there.` });
  else if (state.isAutomatic && digit && candidates?.includes(digit) === false) update({ remark: `The rules already keep ${digit} out of ${name}.` });
  else move(withMark(game, state.isAutomatic ? "ruledOut" : "marks", cell, digit));
}

/** @param {number} cell @param {number} digit With 0, it erases the digit, or else the marks. @param {boolean} [isMark] */
export function enter(cell, digit, isMark = false) {
  const { game, walk, isEditing, isPencil } = state;
  if (!game) return;
  if (walk?.kind === "explain") update({ remark: "This board is the explanation's. Close it to return to your game." });
  else if (isEditing) editClue(game, cell, digit);
  else if (game.givens[cell]) update({ remark: `${nameOf(cellAt(cell, game))} is a clue. Tick “Edit clues” to change it.` });
  else if (digit ? isPencil || isMark : !boardOf(game)[cell]) pencil(game, cell, digit);
  else move(withEntry(game, cell, digit));
}

/** @param {Candidate} change @param {Report} [report] */
export function changeClue(change, report) {
  if (state.game) editClue(state.game, indexOf(change, state.game), change.digit, { report });
}

/** It is no move, so Undo keeps the new name. @param {Pick<Game, "title" | "author">} caption */
export function rename(caption) {
  const { game, report } = state;
  if (!game) return;
  /** @param {Game} each */
  const renamed = (each) => (each.shape === game.shape ? { ...each, ...caption, isMade: each.isMade && !("title" in caption) } : each);
  // A link for another program has the old names.
  update({ ...inEveryGame(renamed), report: report?.link ? undefined : report });
}

/** @param {Mistake[]} mistakes */
export const takeBack = (mistakes) => move(state.game && mistakes.reduce(withoutMistake, state.game));

export function restart() {
  const { game } = state;
  if (!game || !hasProgress(game)) return;
  move(restarted(game), { remark: `${game.opening ? "This is the position to practise" : "The board is clear"} again. Undo brings your game back.` });
}

/** “Edit clues” was ticked for this puzzle, and would spoil another. @param {Game | undefined} game @param {Partial<State>} stacks */
const returnTo = (game, stacks) => move(game, { ...stacks, ...(game?.shape !== state.game?.shape && editingSet(false)) });

/** While steps are shown, it goes back through those, and leaves the game alone. */
export function undo() {
  const { game, past, future, walk } = state;
  if (walk?.frame) goTo(walk.frame - 1);
  else if (walk) update({ ...QUIET, remark: "The steps are closed, and your game is as it was." });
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
  const remark = [
    placed.length > 0 && `Entered ${listed(placed.map((mark) => `${mark.digit} in ${nameOf(mark)}`))}.`,
    corrected.length > 0 && `That corrected your ${listed(corrected)}.`,
    struck > 0 && `Struck out ${counted(struck, "candidate")}.`,
    showsCandidates && "“Candidates” is now on.",
  ].filter(Boolean).join(" ");
  if (applied === game) update({ ...QUIET, remark: "Your board already has all that." });
  else move(applied, { remark, isAutomatic: state.isAutomatic || showsCandidates });
}

/** Stops waiting, or else closes what is shown. A game that has yet to load is all that there is to wait for. */
export function dismiss() {
  if (!state.game) return;
  if (state.task) cancel();
  else update(QUIET);
}
