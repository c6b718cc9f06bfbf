// Draws the state on the page.

import { answerOf, captionOf, isWon, remarkOf } from "./answer.js";
import { Board } from "./board.js";
import { button, byId, element, find, write } from "./dom.js";
import { draw } from "./drawing.js";
import { hasProgress } from "./game.js";
import { copyWords, nodesOf } from "./labels.js";
import { noteOnLoss, whatWasLost } from "./lost.js";
import { enter } from "./moves.js";
import { sceneOf } from "./scene.js";
import { snippets } from "./snippets.js";
import { frameCount, stepsShown } from "./walk.js";
import { say, worded } from "./words.js";
/** @import { Answer } from "./answer.js" */
/** @import { Offer } from "./offers.js" */
/** @import { State } from "./state.js" */

export const board = new Board(enter);
/** The checkbox of each switch in the state. */
export const SWITCHES = /** @type {const} */ ([["editing", "isEditing"], ["pencil", "isPencil"], ["automatic", "isAutomatic"], ["zoom", "isZoomed"]]);
/** The buttons that need a game, and nothing else. */
const ABOUT_GAME = ["solve", "hint", "cell-hint", "check", "rate", "explain", "share", "print", "spare", "sudokupad", "count-solutions", "steps", "suggest"];

/** What each element was last filled from. @type {Map<string, string>} */
const filledFrom = new Map();

/**
 * Fills an element anew only if its `source` has changed. Otherwise a screen reader would say it again, and a button
 * in it would lose the focus. Returns whether it did.
 * @param {string} id @param {unknown} source @param {() => (Node | string)[]} children
 */
function refill(id, source, children) {
  const signature = JSON.stringify(source);
  if (filledFrom.get(id) === signature) return false;
  filledFrom.set(id, signature);
  byId(id).replaceChildren(...children());
  return true;
}

/** @type {Offer[]} */
let offered = [];

/** @param {Answer} answer */
function showAnswer({ heading, text, tone, offers = [] }) {
  const isNew = refill("answer", [worded(heading), worded(text), tone], () => [element("strong", { class: tone ?? "" }, worded(heading)), ...nodesOf(text)]);
  if (isNew) for (const id of ["answer", "said"]) byId(id).scrollTop = 0;
  offered = offers;
  const labels = offers.map(({ label }) => worded(label));
  const size = { class: offers.length > 2 ? "small" : "" };
  refill("offers", labels, () => labels.map((label, index) => button(label, (pressed) => offered[index]?.act(pressed), size)));
}

/** @param {State} state */
function showNotes({ game }) {
  const loss = game?.loss;
  const notes = [...(loss ? [noteOnLoss(loss)] : []), ...(game?.notes ?? [])];
  refill("notes", notes.map(worded), () => notes.map((note) => element("li", {}, ...nodesOf(note))));
  write(byId("unread"), loss ? worded(whatWasLost(loss)) : "");
}

/** @type {ReturnType<typeof snippets> | undefined} */
let lastRequest;

/** @param {State} state */
function showRequest({ request, lang }) {
  refill("snippets", lang, () => {
    lastRequest = snippets({
      ...copyWords(),
      copy: worded(say("copy")),
      copyAs: (form) => worded(say("copy_as", { form })),
      shownAs: (form) => worded(say("shown_as", { form })),
    });
    return lastRequest.nodes;
  });
  byId("request").hidden = !request;
  if (request) lastRequest?.show(request);
}

/** @param {State} state */
function showControls(state) {
  const { game, walk, past, future } = state;
  const hasNext = walk && walk.frame + 1 < frameCount(walk);
  const enabled = {
    ...Object.fromEntries(ABOUT_GAME.map((id) => [id, game])),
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
  const scene = sceneOf(state);
  const focused = document.activeElement;
  const { isEditing, isPencil, isZoomed } = state;
  const classes = { vacant: !scene, editing: isEditing, pencil: isPencil && !isEditing, zoomed: isZoomed, won: isWon(state) };
  for (const [name, holds] of Object.entries(classes)) byId("play").classList.toggle(name, holds);
  byId("about").hidden = !scene;
  const caption = worded(captionOf(state));
  write(byId("caption"), caption);
  // A long caption is cut off, so that it never pushes the board down.
  byId("caption").title = caption;
  if (scene) {
    board.show(scene);
    draw(scene);
  }
  showControls(state);
  showAnswer(answerOf(state));
  write(byId("remark"), worded(remarkOf(state)));
  showNotes(state);
  showRequest(state);
  // The keyboard's place mustn't vanish with a button.
  if (focused && focused.getClientRects().length === 0) board.focus(0, 0, { preventScroll: true });
}
