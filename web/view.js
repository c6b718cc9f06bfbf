// Everything beside the board: the caption, the answer, the buttons' states and the last request.

import { asCurl, asFetch } from "./api.js";
import { button, byId, element } from "./dom.js";
import { SYMBOLS, indexOf, nameOf } from "./game.js";
/** @import { Candidate, Request } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome } from "./questions.js" */

/** Unlike `disabled`, this keeps the keyboard's focus where it is. @param {string} id @param {boolean} isEnabled */
export function enable(id, isEnabled) {
  byId(id).ariaDisabled = `${!isEnabled}`;
}

/** @param {Game} game */
export function showGame({ title, size, rules }) {
  byId("caption").textContent = title;
  const isClassic = size === 9 && Object.values(rules ?? {}).every((rule) => !rule);
  for (const id of ["hint", "rate", "explain"]) {
    enable(id, isClassic);
    byId(id).title = isClassic ? "" : "For classic 9×9 puzzles";
  }
}

/** @param {Outcome} outcome @param {number} size @param {(repair: Candidate) => void} onRepair */
export function showOutcome({ heading, text = "", tone, repairs = [] }, size, onRepair) {
  const answer = byId("answer");
  // A screen reader says the answer again each time it is written.
  if (answer.textContent !== heading + text) answer.replaceChildren(element("strong", { class: tone ?? "" }, heading), text);
  /** @param {Candidate} repair */
  const offer = (repair) => button(`Make ${nameOf(indexOf(repair, size), size)} ${SYMBOLS[repair.digit]}`, () => onRepair(repair));
  byId("repairs").replaceChildren(...repairs.map(offer));
}

/** @param {Request} request */
export function showRequest(request) {
  byId("curl").textContent = asCurl(request);
  byId("fetch").textContent = asFetch(request);
}
