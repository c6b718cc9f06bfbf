// A practice has a task, which stays in view, has a result, and goes into the link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { X_WING, ask, board, cell, example, marksIn, nameOf, open, playground, press, says, shows, type } from "./pages.js";

/** Starts a practice, and returns the step that is to be found. */
async function practise(page, technique) {
  await page.getByText("Practise a technique").click();
  await page.getByLabel("Technique").selectOption({ label: technique });
  // One seed gives one position.
  await page.evaluate(() => (Math.random = () => 0.01));
  const [response] = await Promise.all([page.waitForResponse(/generate/), press(page, "Practise")]);
  await says(page, `Find the ${technique}`);
  await page.locator(".marks span").first().waitFor();
  const { grid, practice, solution } = await response.json();
  const [step] = (await ask("hint", { ...practice, givens: grid })).steps;
  return { ...step, solution };
}

const strike = (page, mark) => type(page, nameOf(mark), `Shift+Digit${mark.digit}`);

test("striking exactly an X-Wing's candidates is the result, also by way of a link", async (t) => {
  const page = await playground(t);
  const { eliminations: [first, ...others] } = await practise(page, "X-Wing");
  const [position, candidates] = [await board(page), await marksIn(page, nameOf(first))];
  assert.ok(others.length > 0, "one strike would leave nothing to do by the link");
  await strike(page, first);
  await says(page, `Find the X-WingYou have 1 of ${others.length + 1}.`);
  await press(page, "Check");
  await says(page, "still to be made");

  const opened = await open(t, page.url());
  await says(opened, `Find the X-WingYou have 1 of ${others.length + 1}.`);
  for (const mark of others) await strike(opened, mark);
  await says(opened, "Done: X-Wing");
  await shows(opened, "Practice: X-Wing, done");
  await press(opened, "Check");
  await opened.locator("#request", { hasText: "givens" }).waitFor();
  await says(opened, "Done: X-Wing");
  await press(opened, "Restart");
  await says(opened, "Find the X-Wing");
  assert.deepEqual([await board(opened), await marksIn(opened, nameOf(first))], [position, candidates]);
  assert.equal((await ask("validate", { grid: page.url() })).status, "unique");
});

test("a practice isn't done while a true digit is struck too", async (t) => {
  const page = await playground(t);
  const { eliminations, solution } = await practise(page, "X-Wing");
  const [{ row, col }] = eliminations;
  const wrong = { row, col, digit: solution[row][col] };
  for (const mark of [wrong, ...eliminations]) await strike(page, mark);
  await says(page, "something else is wrong");
  await strike(page, wrong);
  await says(page, "Done: X-Wing");
});

test("a single is done with its digit, and another can be practised", async (t) => {
  const page = await playground(t);
  const { placements: [placement] } = await practise(page, "Naked Single");
  await type(page, nameOf(placement), `${placement.digit}`);
  await says(page, "Done: Naked Single");
  await press(page, "Practise another");
  await says(page, "Find the Naked Single");
  assert.equal(await cell(page, nameOf(placement)).textContent(), "");
});

test("digits from Solve don't finish a practice", async (t) => {
  const page = await playground(t);
  await practise(page, "Hidden Single");
  await press(page, "Solve");
  await says(page, "the only solution");
  assert.equal(await page.locator("#caption").textContent(), "Practice: Hidden Single");
});

test("Candidates is on for a practice, and afterwards as the player had it", async (t) => {
  const page = await playground(t);
  const candidates = page.getByLabel("Candidates", { exact: true });
  await practise(page, "X-Wing");
  await example(page, "Jigsaw");
  assert.equal(await candidates.isChecked(), false);
  await press(page, "Undo");
  assert.equal(await candidates.isChecked(), true);
  await candidates.uncheck();
  await candidates.check();
  await example(page, "Windoku");
  assert.equal(await candidates.isChecked(), true);
});

test("Candidates goes off when an edit of the clues ends a practice, and Undo brings both back", async (t) => {
  const page = await playground(t);
  const candidates = page.getByLabel("Candidates", { exact: true });
  await practise(page, "Hidden Single");
  await page.getByLabel("Edit clues").check();
  await page.locator(".cell.given").first().click();
  await page.keyboard.press("Delete");
  await shows(page, "Your puzzle");
  assert.equal(await candidates.isChecked(), false);
  await press(page, "Undo");
  await shows(page, "Practice");
  assert.equal(await candidates.isChecked(), true);
});

test("a link whose technique doesn't come next opens as a game, and says so", async (t) => {
  for (const grid of [X_WING, ".".repeat(81)]) {
    const page = await playground(t, { grid, practice: "swordfish" }, { expected: ["422"] });
    await says(page, "isn't the next step");
    assert.equal(await board(page), grid);
  }
});
