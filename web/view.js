// Draws the state on the page.

import { answerOf, isWon } from "./answer.js";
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
export const SWITCHES = /** @type {const} */ ([["editing", "isEditing"], ["pencil", "isPencil"], ["automatic", "isAutomatic"], ["zoom", "isZoomed"]]);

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
    const size = { class: offers.length > 2 ? "small" : "" };
    byId("offers").replaceChildren(...offers.map(([label], index) => button(label, (pressed) => offered[index]?.[1](pressed), size)));
  }
  offered = offers;
}

/** @param {State} state */
function showControls(state) {
  const { game, walk, past, future } = state;
  const hasNext = walk && walk.frame + 1 < frameCount(walk);
  const enabled = {
    ...Object.fromEntries(["solve", "hint", "cell-hint", "check", "rate", "explain", "share", "print", "spare", "sudokupad"].map((id) => [id, game])),
    undo: walk || past.length > 0,
    redo: walk ? hasNext : future.length > 0,
    restart: game && hasProgress(game),
    previous: walk && walk.frame > 0,
    next: hasNext,
    apply: walk && stepsShown(walk).length > 0,
  };
  // Unlike `disabled`, this keeps the keyboard's focus where it is.
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id).setAttribute("aria-disabled", `${!isEnabled}`);
  for (const [id, name] of SWITCHES) find(id, HTMLInputElement).checked = state[name];
  find("pencil", HTMLInputElement).disabled = state.isEditing;
  for (const id of /** @type {const} */ (["title", "author"])) {
    if (document.activeElement !== byId(id)) find(id, HTMLInputElement).value = game?.[id] ?? "";
  }
  Object.assign(byId("stepper"), { hidden: !walk, className: walk?.kind ?? "" });
  if (walk) Object.assign(byId("position"), { max: frameCount(walk) - 1, value: walk.frame });
}

/** @param {State} state */
export function render(state) {
  const [scene, focused] = [sceneOf(state), document.activeElement];
  const { game, isEditing, isPencil, isZoomed } = state;
  const classes = { vacant: !scene, editing: isEditing, pencil: isPencil && !isEditing, zoomed: isZoomed, won: isWon(state) };
  for (const [name, holds] of Object.entries(classes)) byId("play").classList.toggle(name, holds);
  for (const id of ["about", "notes"]) byId(id).hidden = !scene;
  const caption = game && [game.title ?? (game.isShared ? "Shared puzzle" : "Your puzzle"), game.author].filter(Boolean).join(", by ");
  write(byId("caption"), caption ?? (state.task ? "Loading…" : "No puzzle"));
  if (scene) {
    board.show(scene);
    draw(scene);
  }
  showControls(state);
  const answer = answerOf(state);
  showAnswer(answer, [state.remark, state.isChecking && "Waiting for the server to check the board…"].filter(Boolean).join(" "));
  // Only steps are translated, and those into the language of the legend.
  byId("answer").lang = "area" in answer ? byId("legend").lang : "en";
  byId("request").hidden = !state.request;
  if (state.request) lastRequest.show(state.request);
  // The keyboard's place mustn't vanish with a button.
  if (focused && focused.getClientRects().length === 0) board.focus(0, 0, { preventScroll: true });
}
