// The keyboard. Digits and arrows reach the board from the other controls too, so it is never far away.

import { SYMBOLS } from "./game.js";
import { dismiss, enter, redo, undo } from "./moves.js";
import { state, update } from "./state.js";
/** @import { Board } from "./board.js" */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {typeof ARROWS} */
const LEAPS = { Home: [0, -Infinity], End: [0, Infinity] };
/** How long the 1 of a 12 waits for the 2. */
const SECOND_FIGURE_MS = 700;

/** Whether an element has its own use for keys and pastes. @param {EventTarget | null} target */
export const takesText = (target) => target instanceof Element && target.matches("textarea, [type=text]");

/** The digit of a key, with 0 to erase. Shift makes it a pencil mark, except on layouts that need Shift for digits. @param {KeyboardEvent} event */
function digitOf({ key, code, shiftKey }) {
  if (["Backspace", "Delete", " "].includes(key)) return { digit: 0, isMark: false };
  if (/^\d$/.test(key)) return { digit: Number(key), isMark: false, isFigure: true };
  if (shiftKey && /^Digit\d$/.test(code)) return { digit: Number(code.at(-1)), isMark: true, isFigure: true };
  const digit = [...SYMBOLS].indexOf(key.toUpperCase());
  return digit < 0 ? undefined : { digit, isMark: shiftKey && digit > 0 };
}

/** @param {Board} board */
export function listenToKeys(board) {
  /** A figure that may yet be the first of two. @type {{cell: number, digit: number, isMark: boolean, timer: number} | undefined} */
  let held;

  /** @param {number} [second] */
  function release(second) {
    if (!held) return;
    const { cell, digit, isMark, timer } = held;
    held = undefined;
    clearTimeout(timer);
    enter(cell, second === undefined ? digit : digit * 10 + second, isMark);
  }

  /** @param {NonNullable<ReturnType<typeof digitOf>>} typed */
  function type({ digit, isMark, isFigure }) {
    if (held && isFigure && held.digit * 10 + digit <= board.maxDigit) return release(digit);
    release();
    if (isFigure && digit > 0 && digit * 10 <= board.maxDigit) held = { cell: board.selected, digit, isMark, timer: setTimeout(release, SECOND_FIGURE_MS) };
    else enter(board.selected, digit, isMark);
  }

  /** Whether the key was used. @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (!(target instanceof Element) || takesText(target) || !state.game || event.altKey || key === "Shift") return false;
    const isCommand = event.ctrlKey || event.metaKey;
    const isOnBoard = target.matches(".cell");
    const isNearBoard = isOnBoard || target.matches("button, summary, [type=checkbox]");
    // A menu finds its choices by their first letters, and Space presses a control.
    const mayBeDigit = !isCommand && !target.matches("select") && (isOnBoard || key !== " ");
    const typed = mayBeDigit ? digitOf(event) : undefined;
    if (typed && typed.digit <= board.maxDigit) {
      board.focus();
      type(typed);
      return true;
    }
    release();
    if (isCommand) {
      const command = { z: event.shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
      command?.();
      return Boolean(command);
    }
    const step = (isNearBoard && ARROWS[key]) || (isOnBoard && LEAPS[key]);
    if (key === "Escape") dismiss();
    if (step || key === "Escape") board.focus(...(step || [0, 0]));
    else if (key === "Enter" && isOnBoard && !state.isEditing) update({ isPencil: !state.isPencil });
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => onKey(event) && event.preventDefault());
  document.addEventListener("pointerdown", () => release());
  // A control that was clicked would keep Space and Enter. One that the keyboard pressed has no `detail`.
  document.addEventListener("click", ({ detail, target }) => {
    if (detail === 0 || !(target instanceof Element)) return;
    if (target.matches("button, summary")) board.focus(0, 0, { preventScroll: true });
    // A label gives its checkbox the focus only after the click.
    else if (target.closest("#play label")) setTimeout(() => document.activeElement?.matches("[type=checkbox]") && board.focus(0, 0, { preventScroll: true }));
  });
}
