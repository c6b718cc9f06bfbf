// Draws the state on the page.

import { answerOf } from "./answer.js";
import { Board } from "./board.js";
import { button, byId, element, find, withCode, write } from "./dom.js";
import { draw } from "./drawing.js";
import { hasProgress } from "./game.js";
import { enter } from "./moves.js";
import { sceneOf } from "./scene.js";
import { snippets } from "./snippets.js";
import { frameCount, stepsShown } from "./walk.js";
/** @import { Answer, Offer } from "./answer.js" */
/** @import { State } from "./state.js" */

export const board = new Board(enter);
/** The checkbox of each switch in the state. */
export const SWITCHES = /** @type {const} */ ([["editing", "isEditing"], ["pencil", "isPencil"], ["automatic", "isAutomatic"]]);

const lastRequest = snippets();
byId("request").append(...lastRequest.nodes);

/** @type {Offer[]} */
let offered = [];

/** @param {Answer} answer @param {string} [remark] */
function showAnswer({ heading, text, tone, offers = [] }, remark = "") {
  // A screen reader says the answer again each time it is written.
  if (byId("answer").textContent !== heading + text.replaceAll("`", "")) {
    byId("answer").replaceChildren(element("strong", { class: tone ?? "" }, heading), ...withCode(text));
  }
  write(byId("remark"), remark);
  // Buttons that stay the same keep the focus.
  if (offers.map(([label]) => label).join() !== offered.map(([label]) => label).join()) {
    byId("offers").replaceChildren(...offers.map(([label], index) => button(label, () => offered[index]?.[1]())));
  }
  offered = offers;
}

/** @param {State} state */
function showControls(state) {
  const { game, walk, past, future } = state;
  const enabled = {
    ...Object.fromEntries(["solve", "hint", "check", "rate", "explain", "share", "print"].map((id) => [id, game])),
    undo: past.length > 0,
    redo: future.length > 0,
    restart: game && hasProgress(game),
    previous: walk && walk.frame > 0,
    next: walk && walk.frame + 1 < frameCount(walk),
    apply: walk && stepsShown(walk).length > 0,
  };
  // Unlike `disabled`, this keeps the keyboard's focus where it is.
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id).setAttribute("aria-disabled", `${!isEnabled}`);
  for (const [id, name] of SWITCHES) find(id, HTMLInputElement).checked = state[name];
  find("pencil", HTMLInputElement).disabled = state.isEditing;
  Object.assign(byId("stepper"), { hidden: !walk, className: walk?.kind ?? "" });
  if (walk) Object.assign(byId("position"), { max: frameCount(walk) - 1, value: walk.frame });
}

/** @param {State} state */
export function render(state) {
  const [scene, focused] = [sceneOf(state), document.activeElement];
  byId("play").className = scene ? (state.isEditing ? "editing" : state.isPencil ? "pencil" : "") : "vacant";
  for (const id of ["about", "notes"]) byId(id).hidden = !scene;
  write(byId("caption"), state.game?.title ?? (state.task ? "Loading…" : "No puzzle"));
  if (scene) {
    board.show(scene);
    draw(scene);
  }
  showControls(state);
  showAnswer(answerOf(state), state.remark);
  byId("request").hidden = !state.request;
  if (state.request) lastRequest.show(state.request);
  // The keyboard's place mustn't vanish with a button.
  if (focused && focused.getClientRects().length === 0) board.focus(0, 0, { preventScroll: true });
}
