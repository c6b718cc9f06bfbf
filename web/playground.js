// Wires the playground's controls to the state, and the state to the page.

import { call } from "./api.js";
import { button, byId, copy, find, write } from "./dom.js";
import { refresh } from "./findings.js";
import { keep } from "./history.js";
import { listenToKeys, takesText } from "./keys.js";
import { toFragment } from "./link.js";
import { fillMenus } from "./menus.js";
import { apply, dismiss, goTo, redo, restart, undo } from "./moves.js";
import * as puzzles from "./puzzles.js";
import * as questions from "./questions.js";
import { state, update, watch } from "./state.js";
import { ask, openAddress, run, start } from "./tasks.js";
import { SWITCHES, board, render } from "./view.js";
/** @import { Question } from "./questions.js" */
/** @import { Work } from "./tasks.js" */

/** @param {string} id */
const chosen = (id) => find(id, HTMLSelectElement).value;
const chosenKind = () => ({ size: Number(chosen("size")), level: chosen("level"), variant: chosen("variant") });

/** How long the page stays still after a click, so that a repeated one finds the same button. */
const STILL_MS = 700;
let revealing = 0;

/** On a phone, what a button brings may be off the screen. @param {string} id */
function reveal(id) {
  clearTimeout(revealing);
  revealing = setTimeout(() => byId(id).scrollIntoView({ block: "nearest" }), STILL_MS);
}

/** Shows that a task is under way, and then its new puzzle or its reply. @param {Promise<void>} task */
async function follow(task) {
  const before = state.game?.givens;
  reveal("reply");
  await task;
  reveal(state.game?.givens === before ? "reply" : "play");
}

/** @param {string} label @param {Work} work @param {{isEditing?: boolean}} [manner] */
const begin = (label, work, manner) => follow(start(label, work, manner));

/** @param {string} label @param {Question} question */
const put = (label, question) => follow(ask(label, question));

/** @param {string} text */
const paste = (text) => begin("Reading the puzzle", (options) => puzzles.read(text, options));

/** @param {number} by */
function step(by) {
  goTo((state.walk?.frame ?? 0) + by);
  reveal("reply");
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  solve: () => put("Solving", questions.solve),
  check: () => put("Checking", questions.check),
  rate: () => put("Rating", questions.rate),
  // Asking again means asking for more.
  hint: () => (state.walk?.kind === "hint" ? step(1) : put("Finding a hint", questions.hint)),
  explain: () => (state.walk?.kind === "explain" ? step(1) : put("Explaining", questions.explain)),
  previous: () => step(-1),
  next: () => step(1),
  apply() {
    apply();
    byId("hint").focus();
  },
  close: dismiss,
  undo,
  redo,
  restart,
  share: () => state.game && copy(new URL(toFragment(state.game), location.href).href, byId("share")),
  print: () => print(),
  generate: () => begin("Generating", (options) => puzzles.generate(chosenKind(), options)),
  blank: () => begin("Clearing the grid", (options) => puzzles.blank(chosenKind().size, options), { isEditing: true }),
  load: () => paste(find("text", HTMLTextAreaElement).value),
  sheet() {
    const layout = { count: chosen("count"), perPage: chosen("per-page"), hasSolutions: find("solutions", HTMLInputElement).checked };
    follow(run("Making the sheet", (options) => puzzles.sheet(chosenKind(), layout, options), {}));
  },
};

async function offerExamples() {
  const examples = await call("web/examples.json", undefined, {}).catch(() => undefined);
  if (!examples) return write(byId("examples"), "The examples couldn't be loaded. Reload to try again.");
  byId("examples").append(...examples.map(({ name, puzzle }) => button(name, () => begin("Opening the example", (options) => puzzles.load(name, puzzle, options)))));
}

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") === "true" || action());
}
for (const [id, name] of SWITCHES) {
  byId(id).addEventListener("change", () => update({ [name]: !state[name], remark: undefined }));
}
byId("position").addEventListener("input", () => goTo(find("position", HTMLInputElement).valueAsNumber));
listenToKeys(board);
for (const type of ["pointerdown", "wheel"]) addEventListener(type, () => clearTimeout(revealing));
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  if (text.trim() && !takesText(target)) paste(text);
});
// Unlike `hashchange`, this comes before anything else could write the old game over the new link.
addEventListener("popstate", openAddress);

watch(keep, render, refresh);
offerExamples();
// If the service can't be reached, the first puzzle says so.
fillMenus().catch(() => undefined);
await openAddress();
if (state.game && document.activeElement === document.body) board.focus(0, 0, { preventScroll: true });
