// Runs one question to the service at a time, and puts what it brings into the state.

import { Problem } from "./api.js";
import { checkAgain } from "./findings.js";
import { leaveLink, recalled } from "./history.js";
import { ofError } from "./notices.js";
import { generate, read } from "./puzzles.js";
import { QUIET, candidatesFor, editingSet, movedTo, state, update } from "./state.js";
import { Refusal, say } from "./words.js";
/** @import { Options } from "./api.js" */
/** @import { Question } from "./questions.js" */
/** @import { Outcome } from "./state.js" */
/** @typedef {(options: Options) => Promise<Outcome>} Work */

/** A quicker answer needs no word that it is coming. */
const SLOW_MS = 300;

export function cancel() {
  state.task?.controller.abort();
  update({ task: undefined, isSlow: false });
}

/**
 * @param {string} label The id of the message for what is being done, such as "Solving".
 * @param {Work} work
 * @param {{isAboutBoard?: boolean, onOutcome?: (outcome: Outcome) => Outcome}} manner
 */
export async function run(label, work, manner) {
  cancel();
  const task = { label: say(label), controller: new AbortController(), isAboutBoard: manner.isAboutBoard ?? false };
  const { signal } = task.controller;
  update({ task, isSlow: !state.game });
  setTimeout(() => state.task === task && update({ isSlow: true }), SLOW_MS);
  const ended = { ...QUIET, task: undefined, isSlow: false };
  try {
    const outcome = await work({ signal, lang: state.lang, onSend: (request) => update({ request }) });
    if (signal.aborted) return;
    const { game, ...rest } = manner.onOutcome?.(outcome) ?? outcome;
    update({ ...ended, ...(game && movedTo(game)), ...rest });
    checkAgain();
  } catch (error) {
    if (signal.aborted) return;
    const isPassing = (error instanceof Problem || error instanceof Refusal) && error.isPassing;
    const retry = isPassing ? () => run(label, work, manner) : undefined;
    update({ ...ended, failure: { heading: say("task_failed", { task: task.label }), text: ofError(error), retry } });
  }
}

/** @param {string} label @param {Question} question */
export async function ask(label, question) {
  const { game, isAutomatic } = state;
  if (game) await run(label, (options) => question(game, { ...options, isAutomatic }), { isAboutBoard: true });
}

/** Starts another game. Undo and the Back button both return to this one. @param {string} label @param {Work} work */
export function start(label, work, { isEditing = false } = {}) {
  /** @param {Outcome} outcome */
  const onOutcome = (outcome) => {
    if (!outcome.game) return outcome;
    leaveLink();
    return { ...candidatesFor(outcome.game), ...outcome, ...editingSet(isEditing) };
  };
  return run(label, work, { onOutcome });
}

/** Opens the link in the address bar, which stays as it is until that has worked. Without one, makes a puzzle. */
export async function openAddress() {
  const [kept, link] = [recalled(), location.hash];
  state.task?.controller.abort();
  update({ ...QUIET, game: undefined, past: [], future: [], task: undefined, isSlow: false, ...kept });
  if (kept) return;
  /** @param {Outcome} outcome */
  const onOutcome = (outcome) => ({ ...(outcome.game && candidatesFor(outcome.game)), ...outcome, ...editingSet(false) });
  if (new URLSearchParams(link.slice(1)).has("grid")) await run("task_opening", (options) => read(link, options), { onOutcome });
  else await run("task_generating", (options) => generate({ size: 9, level: "medium", variant: "" }, options), { onOutcome });
}
