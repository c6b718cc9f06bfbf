// Holds the playground's state, and wires its controls.

import { call } from "./api.js";
import { Board } from "./board.js";
import { button, byId, find, messageOf } from "./dom.js";
import { described, indexOf, nameOf, withEntry, withGiven, withStep } from "./game.js";
import { fromFragment, toFragment } from "./link.js";
import * as questions from "./questions.js";
import { enable, showGame, showOutcome, showRequest } from "./view.js";
/** @import { Candidate, Cell, Rules } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Outcome } from "./questions.js" */

const MOST_UNDOS = 500;
const SHOWN = { onSend: showRequest };
const editing = find("editing", HTMLInputElement);
const [size, difficulty] = [find("size", HTMLSelectElement), find("difficulty", HTMLSelectElement)];
const board = new Board(enter);

/** @type {Game} */
let game = { title: "", size: 9, givens: Array(81).fill(0), board: Array(81).fill(0), eliminated: [], box: { rows: 3, cols: 3 } };
/** @type {Game[]} */
let earlier = [];
/** @type {Outcome} */
let outcome = { heading: "" };
/** @type {Cell[]} */
let conflicts = [];
let stepNumber = 0;
/** Counts what the user does, so that a late answer to an older question is dropped. */
let turn = 0;

function render() {
  const { walk, mistakes, ambiguous } = outcome;
  const step = walk?.steps[stepNumber];
  byId("stepper").hidden = !step;
  enable("undo", earlier.length > 0);
  showGame(game);
  if (walk && step) {
    const place = walk.steps.length > 1 ? `Step ${stepNumber + 1} of ${walk.steps.length}: ` : "";
    board.show(walk.steps.slice(0, stepNumber).reduce(withStep, walk.from), { step });
    showOutcome({ heading: `${place}${step.name} (${step.rating.toFixed(1)})`, text: step.description }, 9, repair);
    enable("previous", stepNumber > 0);
    enable("next", stepNumber + 1 < walk.steps.length);
  } else {
    board.show(game, { conflicts, mistakes, ambiguous });
    showOutcome(outcome, game.size, repair);
  }
}

/** @param {Outcome} next */
function show(next, { undoable = true } = {}) {
  [outcome, stepNumber, turn] = [next, 0, turn + 1];
  byId("ask").ariaBusy = "false";
  if (next.game) {
    if (undoable && game.title) earlier = [...earlier.slice(-MOST_UNDOS), game];
    [game, conflicts] = [next.game, []];
    history.replaceState(null, "", toFragment(game));
    findConflicts(game);
  }
  render();
}

/** @param {unknown} error @returns {Outcome} */
const failure = (error) => ({ heading: "That didn't work", text: messageOf(error), tone: "bad" });

/** @param {Game} checked */
async function findConflicts(checked) {
  try {
    const answer = await call("validate", { ...described(checked, checked.board), search: false });
    if (checked !== game) return;
    conflicts = answer.conflicts.flatMap((conflict) => conflict.cells);
    const names = new Set(conflicts.map((cell) => nameOf(indexOf(cell, game.size), game.size)));
    if (!outcome.walk && !outcome.heading) {
      if (!answer.valid) outcome = { heading: "A rule is broken", text: `See ${[...names].join(", ")}.`, tone: "bad" };
      else if (answer.complete) outcome = { heading: "Finished", text: "Every cell is filled, and no rule is broken.", tone: "good" };
    }
  } catch (error) {
    if (checked === game) outcome = failure(error);
  }
  render();
}

/** @param {() => Promise<Outcome>} question */
async function ask(question) {
  const asked = ++turn;
  byId("ask").ariaBusy = "true";
  const answer = await question().catch(failure);
  if (asked === turn) show(answer);
}

/** Starts a new game, or says why not where the user will see it. @param {() => Promise<Outcome>} question */
async function start(question, isEditing = false) {
  editing.checked = isEditing;
  await ask(question);
  byId(outcome.game ? "play" : "ask").scrollIntoView({ block: "nearest" });
}

/** @param {number} index @param {number} digit */
function enter(index, digit) {
  if (editing.checked) show({ heading: "", game: withGiven(game, index, digit) });
  else if (game.givens[index]) show({ heading: "That is a clue", text: "Tick “Edit clues” to change it." });
  else show({ heading: "", game: withEntry(game, index, digit) });
}

/** @param {Candidate} change */
function repair(change) {
  const repaired = withGiven(game, indexOf(change, game.size), change.digit);
  show({ heading: "Repaired", text: "The puzzle now has exactly one solution.", tone: "good", game: repaired });
  byId("solve").focus();
}

function undo() {
  const previous = earlier.pop();
  if (previous) show({ heading: "", game: previous }, { undoable: false });
}

/** A hint is applied whole, and an explanation as far as it has been read. */
function apply() {
  const { walk } = outcome;
  if (walk) show({ heading: "", game: walk.steps.slice(0, walk.isHint ? undefined : stepNumber + 1).reduce(withStep, walk.from) });
  byId("hint").focus();
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    show({ heading: "Link copied", text: "It holds the puzzle and your entries." });
  } catch {
    // Pages that aren't served over HTTPS have no clipboard.
    show({ heading: "Copy this link", text: location.href });
  }
}

/** @returns {Promise<Outcome>} */
async function openLink() {
  const link = fromFragment(location.hash);
  if (!link) return questions.generate("9", "medium", SHOWN);
  const loaded = await questions.load("Shared puzzle", link.puzzle, SHOWN);
  const cells = loaded.game.givens.map((given, index) => given || (link.entries?.[index] ?? 0));
  return { ...loaded, game: { ...loaded.game, board: cells } };
}

/** @param {string} text */
const paste = (text) => start(() => questions.load("Your puzzle", text, SHOWN));

/** @param {number} by */
function step(by) {
  stepNumber += by;
  render();
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  solve: () => ask(() => questions.solve(game, SHOWN)),
  hint: () => ask(() => questions.hint(game, SHOWN)),
  check: () => ask(() => questions.check(game, SHOWN)),
  rate: () => ask(() => questions.rate(game, SHOWN)),
  explain: () => ask(() => questions.explain(game, SHOWN)),
  previous: () => step(-1),
  next: () => step(1),
  apply,
  undo,
  share,
  print: () => print(),
  generate: () => start(() => questions.generate(size.value, difficulty.value, SHOWN)),
  blank: () => start(() => questions.load("Your puzzle", { grid: ".".repeat(Number(size.value) ** 2), size: Number(size.value) }, {}), true),
  load: () => paste(find("text", HTMLTextAreaElement).value),
};
for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}

function offerDifficulties() {
  for (const option of difficulty.options) option.disabled = size.value !== "9" && option.index > 1;
  if (difficulty.selectedOptions[0]?.disabled) difficulty.value = "medium";
}
size.addEventListener("change", offerDifficulties);
offerDifficulties();

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !(event.target instanceof HTMLTextAreaElement)) undo();
});
document.addEventListener("paste", (event) => {
  if (!(event.target instanceof HTMLTextAreaElement)) paste(event.clipboardData?.getData("text") ?? "");
});
addEventListener("hashchange", () => start(openLink));

render();
ask(openLink);
/** @type {{name: string, puzzle: {grid: string, rules?: Rules}}[]} */
const examples = await (await fetch("web/examples.json")).json();
byId("examples").append(...examples.map(({ name, puzzle }) => button(name, () => start(() => questions.load(name, puzzle, SHOWN)))));
