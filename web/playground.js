// Wires the playground's controls to the state, and the state to the page.

import { call } from "./api.js";
import { listenToDeck, placeNewAnswer } from "./deck.js";
import { button, byId, copy, element, find } from "./dom.js";
import { countSolutions, suggestClues } from "./drafts.js";
import { checkAgain, refresh } from "./findings.js";
import { keep } from "./history.js";
import { listenToKeys, takesText } from "./keys.js";
import { copyWords } from "./labels.js";
import { chooseLanguage, loadFirstWords, translateLegend } from "./language.js";
import { toFragment } from "./link.js";
import { chosen, chosenKind, listenToMenus, loadMenus } from "./menus.js";
import { apply, dismiss, goTo, redo, rename, restart, toggle, undo } from "./moves.js";
import { box, fit, readPasted } from "./paste.js";
import * as puzzles from "./puzzles.js";
import * as questions from "./questions.js";
import { followOnBoard, guardSuggestions, listenToScrolling, reveal } from "./scroll.js";
import { spareClues, sudokuPadLink } from "./setting.js";
import { makeSheet, withdrawStaleSheet } from "./sheet.js";
import { state, watch } from "./state.js";
import { ask, openAddress, run, start } from "./tasks.js";
import { SWITCHES, board, render } from "./view.js";
import { say, worded } from "./words.js";

/** For a button that lies far from the board: shows that its task is under way, and then the result. @param {Promise<void> | void} task */
async function follow(task) {
  const before = state.game?.givens;
  reveal("reply", "window");
  await task;
  const isMisread = document.activeElement === box && !state.report?.readings?.length;
  const isOnBoard = state.game?.givens !== before || state.walk || state.report?.possible;
  if (isOnBoard) reveal("play", "reply");
  else if (isMisread) reveal("pasting");
  else reveal("reply", "window");
  await loadMenus();
}

/** @param {string} text */
const paste = (text) => follow(start("task_reading", (options) => readPasted(text, options)));

/** @param {number} by */
const step = (by) => goTo((state.walk?.frame ?? 0) + by);

/** Asking again means asking for more. */
const explain = () => (state.walk?.kind === "explain" ? step(1) : ask("task_explaining", questions.explain));

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  solve: () => ask("task_solving", questions.solve),
  check: () => ask("task_checking", questions.check),
  rate: () => ask("task_rating", questions.rate),
  hint: () => (state.walk?.kind === "hint" ? step(1) : ask("task_hinting", questions.hintFor())),
  explain,
  previous: () => step(-1),
  next: () => step(1),
  apply() {
    apply();
    byId("hint").focus({ preventScroll: true });
  },
  close: dismiss,
  undo,
  redo,
  restart,
  share: () => state.game && copy(new URL(toFragment(state.game, state), location.href).href, byId("share"), copyWords()),
  print: () => print(),
  "cell-hint": () => follow(state.walk?.cell === board.selected ? step(1) : ask("task_hinting", questions.hintFor(board.selected))),
  "count-solutions": () => follow(ask("task_counting", countSolutions)),
  steps: () => follow(explain()),
  suggest: () => follow(ask("task_suggesting", suggestClues(chosen("clue-kind")))),
  spare: () => follow(ask("task_sparing", spareClues)),
  sudokupad: () => follow(ask("task_linking", sudokuPadLink)),
  generate: () => follow(start("task_generating", (options) => puzzles.generate(chosenKind(), options))),
  blank: () => follow(start("task_clearing", (options) => puzzles.blank(chosenKind(), options), { isEditing: true })),
  load: () => paste(box.value),
  practise: () => follow(start("task_generating", (options) => puzzles.practise(chosen("technique"), options))),
  sheet: () => follow(run("task_printing", makeSheet, {})),
};

async function offerExamples() {
  const examples = await call("web/examples.json", undefined, {}).catch(() => undefined);
  if (!examples) return byId("examples").append(element("p", { "data-say": "no_examples" }, worded(say("no_examples"))));
  for (const { id, puzzle } of examples) {
    const label = say(`example_${id}`);
    const open = () => follow(start("task_example", (options) => puzzles.loadLabelled(puzzle, label, options)));
    byId("examples").append(button(worded(label), open, { "data-say": label.id }));
  }
}

function listen() {
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") === "true" || action());
  }
  for (const [id, name] of SWITCHES) byId(id).addEventListener("change", () => toggle(name));
  byId("position").addEventListener("input", () => goTo(find("position", HTMLInputElement).valueAsNumber));
  listenToKeys(board);
  listenToScrolling();
  listenToDeck();
  listenToMenus();
  for (const id of ["title", "author"]) byId(id).addEventListener("input", () => rename({ [id]: find(id, HTMLInputElement).value.trim() || undefined }));
  byId("language").addEventListener("change", () => chooseLanguage(chosen("language")));
  byId("new").addEventListener("change", withdrawStaleSheet);
  box.addEventListener("input", fit);
  addEventListener("online", checkAgain);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    if (text.trim() && !takesText(target)) paste(text);
  });
  // Unlike `hashchange`, this comes before anything else could write the old game over the new link.
  addEventListener("popstate", openAddress);
}

async function begin() {
  listen();
  watch(keep, render, placeNewAnswer, followOnBoard, guardSuggestions, refresh, translateLegend, withdrawStaleSheet);
  document.body.classList.remove("wordless");
  offerExamples();
  // If the service can't be reached, the first puzzle says so.
  loadMenus();
  await openAddress();
  if (state.game && document.activeElement === document.body) board.focus(0, 0, { preventScroll: true });
}

const hasWords = await loadFirstWords().then(() => true, () => false);
if (hasWords) await begin();
else byId("no-words").hidden = false;
