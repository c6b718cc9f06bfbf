// What the rules say of the player's board: its conflicts and its candidates. They are asked for after each move.

import { call } from "./api.js";
import { boardOf, described, toLine } from "./game.js";
import { cellAt, indexOf } from "./geometry.js";
import { ofError } from "./notices.js";
import { state, update } from "./state.js";
/** @import { Conflict, Validation } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Shape } from "./geometry.js" */
/** @import { State } from "./state.js" */
/** @import { Phrase } from "./words.js" */
/**
 * @typedef {object} Findings
 * @property {Shape} shape Stands for the rules that they are about.
 * @property {number[]} board
 * @property {Conflict[]} conflicts
 * @property {number[][]} [candidates]
 * @property {Phrase} [error] Why there are none.
 */

/** A quicker check needs no word that it is under way. */
const SLOW_MS = 700;
const RETRY_MS = 10_000;

/** @param {Game} game @param {Pick<Validation, "conflicts" | "candidates">} answer @returns {Findings} */
export const findingsOf = (game, { conflicts, candidates }) => ({ shape: game.shape, board: boardOf(game), conflicts, candidates: candidates?.flat() });

/** These need no answer from the service. @param {Game} game @returns {Conflict[]} */
function repeats(game) {
  const board = boardOf(game);
  return game.shape.groups.flatMap(({ rule, cells }) => {
    const digits = cells.map((cell) => board[cell] ?? 0);
    const repeated = new Set(digits.filter((digit, place) => digit && digits.indexOf(digit) < place));
    return [...repeated].map((digit) => ({ rule, digit, cells: cells.filter((cell) => board[cell] === digit).map((cell) => cellAt(cell, game)) }));
  });
}

/**
 * What is known of a game. Until an answer comes, that is its repeats, as much of the last as still holds, and its candidates.
 * @param {Game} game @param {Findings} [findings]
 * @returns {Omit<Findings, "shape" | "board"> & {isCurrent: boolean}}
 */
export function known(game, findings) {
  if (findings?.shape !== game.shape) return { conflicts: repeats(game), isCurrent: false };
  const board = boardOf(game);
  /** @param {number} cell */
  const isUnchanged = (cell) => board[cell] === findings.board[cell];
  const isCurrent = board.every((_, cell) => isUnchanged(cell));
  if (isCurrent && !findings.error) return { ...findings, isCurrent };
  const others = findings.conflicts.filter(({ digit, cells }) => !digit && cells.every((cell) => isUnchanged(indexOf(cell, game))));
  return { ...findings, conflicts: [...repeats(game), ...others], isCurrent, error: isCurrent ? findings.error : undefined };
}

/** For when the service may be back. */
export function checkAgain() {
  if (state.findings?.error) update({ findings: undefined });
}

/** @type {{shape?: Shape, about: string, controller?: AbortController}} */
let awaited = { about: "" };

/** @param {State} state */
export async function refresh({ game, findings: last, isAutomatic, isChecking }) {
  if (!game) return;
  const { isCurrent, candidates, error } = known(game, last);
  const about = isCurrent && (error || candidates || !isAutomatic) ? "" : `${isAutomatic} ${toLine(boardOf(game))}`;
  if (about === awaited.about && game.shape === awaited.shape) return;
  awaited.controller?.abort();
  const controller = new AbortController();
  awaited = { shape: game.shape, about, controller };
  if (!about) return isChecking && update({ isChecking: false });
  const { signal } = controller;
  const slow = setTimeout(() => signal.aborted || update({ isChecking: true }), SLOW_MS);
  const findings = await check(game, isAutomatic, signal);
  clearTimeout(slow);
  if (!signal.aborted) report(findings);
}

/** @param {Game} game @param {boolean} hasCandidates @param {AbortSignal} [signal] @returns {Promise<Findings>} */
function check(game, hasCandidates, signal) {
  return call("validate", { ...described(game, boardOf(game)), search: false, candidates: hasCandidates }, { signal }).then(
    (answer) => findingsOf(game, answer),
    (error) => ({ ...findingsOf(game, { conflicts: [] }), error: ofError(error) }),
  );
}

/** A check that failed is tried again for as long as nothing replaces it. @param {Findings} findings */
function report(findings) {
  update({ findings, isChecking: false });
  if (!findings.error) return;
  setTimeout(async () => {
    const next = state.findings === findings && state.game && (await check(state.game, state.isAutomatic));
    if (next && state.findings === findings) report(next);
  }, RETRY_MS);
}
