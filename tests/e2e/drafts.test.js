// A setter's draft that has several solutions is counted, followed as far as it goes, and finished by a click.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, board, button, cellsWith, example, marksIn, nameOf, paste, playground, press, says, shows } from "./pages.js";

const DRAFT = JSON.parse(readFileSync("docs/setting/open-draft.json", "utf8"));

async function openDraft(t) {
  const page = await playground(t, undefined, { expected: ["422"] });
  assert.equal(await button(page, "Suggest clues").isVisible(), false);
  await paste(page, JSON.stringify(DRAFT));
  await shows(page, DRAFT.title);
  await page.getByText("For a setter").click();
  return page;
}

test("its solutions are counted, and the board shows the digits that they have", async (t) => {
  const page = await openDraft(t);
  await press(page, "Count solutions");
  await says(page, "154 solutions");
  const { counts } = await ask("validate", { ...DRAFT, counts: true, max_solutions: 1000 });
  for (const row of [0, 3, 5]) {
    const possible = counts[row][row].flatMap((count, index) => (count > 0 ? [index + 1] : []));
    assert.equal(await marksIn(page, nameOf({ row, col: row })), possible.join(""));
  }
  await press(page, "Blank");
  await says(page, "An empty grid");
  await press(page, "Count solutions");
  await says(page, "10,000 solutions or more");
});

test("its steps are shown as far as they hold in all solutions", async (t) => {
  const page = await openDraft(t);
  const { steps } = await ask("rate", { grid: DRAFT.grid, rules: DRAFT.rules, draft: true, explain: true });
  await press(page, "Steps so far");
  await says(page, `Step 1 of ${steps.length}`);
  await says(page, "These steps hold in all of them");
  await press(page, "Hint");
  await says(page, "No step that holds in all of them leads further");
  await press(page, "Rate");
  await says(page, "The part that they all share is rated");
});

test("one click adds a suggested dot, and Undo takes it off", async (t) => {
  const page = await openDraft(t);
  await page.getByLabel("Kind of clue").selectOption("kropki");
  await press(page, "Suggest clues");
  await page.getByRole("button", { name: "Add the black dot on r6c4 and r6c5: 1 solution, rated" }).click();
  await says(page, /1 solutionThe clue is on the board/);
  await press(page, "Solve");
  await says(page, "the only solution");
  await press(page, "Suggest clues");
  await says(page, "needs no further clue");
  for (let moves = 0; moves < 2; moves++) await press(page, "Undo");
  await press(page, "Count solutions");
  await says(page, "154 solutions");
});

test("each kind of clue in the menu is suggested, under labels that differ", async (t) => {
  const page = await openDraft(t);
  const kinds = await page.locator("#clue-kind option").evaluateAll((options) => options.map(({ value }) => value));
  const { detail } = await ask("validate", { ...DRAFT, suggest: ["diagonals"] });
  assert.deepEqual(kinds, detail.match(/one or more of (.*), with commas/)[1].split(", "));
  for (const kind of kinds) {
    await page.getByLabel("Kind of clue").selectOption(kind);
    await press(page, "Suggest clues");
    await says(page, "Clues that you could add");
    const labels = await page.locator("#offers button").allTextContents();
    assert.deepEqual([...new Set(labels)], labels, kind);
    await page.keyboard.press("Escape");
  }
});

test("a suggested cage, V or X is called what the board will show", async (t) => {
  const page = await openDraft(t);
  for (const [kind, label] of [["killer", /^Add the cage .* \(\d+\): /], ["xv", /^Add the [VX] on r\dc\d and r\dc\d: /]]) {
    await page.getByLabel("Kind of clue").selectOption(kind);
    await press(page, "Suggest clues");
    await says(page, "Clues that you could add");
    for (const each of await page.locator("#offers button").allTextContents()) assert.match(each, label);
    await page.keyboard.press("Escape");
  }
});

test("Check leads from several solutions to a given that settles them", async (t) => {
  const page = await playground(t);
  await example(page, "Several solutions");
  const grid = await board(page);
  const [{ given, solution_count: count }] = (await ask("validate", { grid, suggest: ["given"] })).suggestions;
  await press(page, "Check");
  await press(page, "Count them");
  await says(page, "empty cells are the same in all of them");
  await press(page, "Suggest a clue");
  await page.getByRole("button", { name: `Add ${given.digit} in ${nameOf(given)}` }).click();
  await says(page, `${count} solution`);
  assert.ok((await cellsWith(page, "given")).includes(nameOf(given)));
});
