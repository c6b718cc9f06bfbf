// Wires the playground's controls to the state, and the state to the page.

import { call } from "./api.js";
import { button, byId, copy, find, write } from "./dom.js";
import { checkAgain, refresh } from "./findings.js";
import { keep } from "./history.js";
import { listenToKeys, takesText } from "./keys.js";
import { chooseLanguage, recallLanguage, translateLegend } from "./language.js";
import { toFragment } from "./link.js";
import { chosen, chosenKind, chosenTechnique, fillMenus } from "./menus.js";
import { apply, dismiss, goTo, redo, rename, restart, undo } from "./moves.js";
import { box, fit, readPasted } from "./paste.js";
import * as puzzles from "./puzzles.js";
import * as questions from "./questions.js";
import { listenToScrolling, reveal, track } from "./scroll.js";
import { spareClues, sudokuPadLink } from "./setting.js";
import { state, update, watch } from "./state.js";
import { ask, openAddress, run, start } from "./tasks.js";
import { SWITCHES, board, render } from "./view.js";
/** @import { Question } from "./questions.js" */
/** @import { Work } from "./tasks.js" */

/** Shows that a task is under way, and then its new puzzle or its reply. @param {Promise<void>} task */
async function follow(task) {
  const before = state.game?.givens;
  reveal("reply");
  await task;
  const isMisread = document.activeElement === box && !state.report?.first;
  reveal(state.game?.givens !== before ? "play" : isMisread ? "pasting" : "reply");
  await fillMenus();
}

/** @param {string} label @param {Work} work @param {{isEditing?: boolean}} [manner] */
const begin = (label, work, manner) => follow(start(label, work, manner));

/** @param {string} label @param {Question} question */
const put = (label, question) => follow(ask(label, question));

/** @param {string} text */
const paste = (text) => begin("Reading the puzzle", (options) => readPasted(text, options));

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
  hint: () => (state.walk?.kind === "hint" ? step(1) : put("Finding a hint", questions.hintFor())),
  "cell-hint": () => (state.walk?.cell === board.selected ? step(1) : put("Finding a hint", questions.hintFor(board.selected))),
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
  share: () => state.game && copy(new URL(toFragment(state.game, state), location.href).href, byId("share")),
  print: () => print(),
  generate: () => begin("Generating", (options) => puzzles.generate(chosenKind(), options)),
  blank: () => begin("Clearing the grid", (options) => puzzles.blank(chosenKind(), options), { isEditing: true }),
  load: () => paste(box.value),
  practise: () => begin("Generating", (options) => puzzles.practise(chosenTechnique(), options)),
  spare: () => put("Looking for spare clues", spareClues),
  sudokupad: () => put("Making the link", sudokuPadLink),
  sheet() {
    const isNumbered = find("page-numbers", HTMLInputElement).checked;
    const layout = { per_page: chosen("per-page"), solutions_per_page: chosen("solutions"), paper: chosen("paper"), page_numbers: `${isNumbered}` };
    follow(run("Making the sheet", (options) => puzzles.sheet(chosenKind(), chosen("count"), layout, options), {}));
  },
};

async function offerExamples() {
  const examples = await call("web/examples.json", undefined, {}).catch(() => undefined);
  if (!examples) return write(byId("examples"), "The examples couldn't be loaded. Reload to try again.");
  byId("examples").append(...examples.map(({ name, puzzle }) => button(name, () => begin("Opening the example", (options) => puzzles.load(puzzle, options, name)))));
}

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") === "true" || action());
}
for (const [id, name] of SWITCHES) {
  byId(id).addEventListener("change", () => update({ [name]: !state[name], remark: undefined }));
}
byId("position").addEventListener("input", () => goTo(find("position", HTMLInputElement).valueAsNumber));
listenToKeys(board);
listenToScrolling();
for (const id of ["title", "author"]) byId(id).addEventListener("input", () => rename({ [id]: find(id, HTMLInputElement).value.trim() || undefined }));
byId("language").addEventListener("change", () => chooseLanguage(chosen("language")));
box.addEventListener("input", fit);
addEventListener("online", checkAgain);
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  if (text.trim() && !takesText(target)) paste(text);
});
// Unlike `hashchange`, this comes before anything else could write the old game over the new link.
addEventListener("popstate", openAddress);

recallLanguage();
watch(keep, render, track, refresh, translateLegend);
offerExamples();
// If the service can't be reached, the first puzzle says so.
fillMenus();
await openAddress();
if (state.game && document.activeElement === document.body) board.focus(0, 0, { preventScroll: true });
