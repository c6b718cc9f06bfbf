// What the rules say of the board that is shown: its conflicts and its candidates. They are asked for after each move.

import { call } from "./api.js";
import { boardOf, described, toLine } from "./game.js";
import { indexOf } from "./geometry.js";
import { messageOf } from "./sentences.js";
import { update } from "./state.js";
import { shownIn } from "./walk.js";
/** @import { Conflict, Validation } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/**
 * @typedef {object} Findings
 * @property {string} picture Stands for the size and the rules that they are about.
 * @property {number[]} board
 * @property {Conflict[]} conflicts
 * @property {number[][]} [candidates]
 * @property {string} [error] Why there are none.
 */

/** @param {Game} game @param {Pick<Validation, "conflicts" | "candidates">} answer @returns {Findings} */
export const findingsOf = (game, { conflicts, candidates }) => ({ picture: game.picture.svg, board: boardOf(game), conflicts, candidates: candidates?.flat() });

/**
 * What is known of a game. Until the next answer comes, that is as much of the last as still holds, and its candidates.
 * @param {Game} game @param {Findings} [findings]
 * @returns {Omit<Findings, "picture" | "board"> & {isCurrent: boolean}}
 */
export function known(game, findings) {
  if (findings?.picture !== game.picture.svg) return { conflicts: [], isCurrent: false };
  const board = boardOf(game);
  /** @param {number} cell */
  const isUnchanged = (cell) => board[cell] === findings.board[cell];
  const conflicts = findings.conflicts.filter(({ cells }) => cells.every((cell) => isUnchanged(indexOf(cell, game.size))));
  return { ...findings, conflicts, isCurrent: board.every((_, cell) => isUnchanged(cell)) };
}

/** @type {{about: string, controller: AbortController} | undefined} */
let awaited;

/** @param {State} state */
export async function refresh(state) {
  const shown = shownIn(state);
  if (!shown) return;
  const { game, hasCandidates } = shown;
  const { isCurrent, candidates, error } = known(game, state.findings);
  const about = isCurrent && (error || candidates || !hasCandidates) ? "" : `${hasCandidates} ${toLine(boardOf(game))} ${game.picture.svg}`;
  if (about === (awaited?.about ?? "")) return;
  awaited?.controller.abort();
  awaited = about ? { about, controller: new AbortController() } : undefined;
  if (!awaited) return;
  const { signal } = awaited.controller;
  const findings = await call("validate", { ...described(game, boardOf(game)), search: false, candidates: hasCandidates }, { signal }).then(
    (answer) => findingsOf(game, answer),
    (error) => ({ ...findingsOf(game, { conflicts: [] }), error: messageOf(error) }),
  );
  if (!signal.aborted) update({ findings });
}
