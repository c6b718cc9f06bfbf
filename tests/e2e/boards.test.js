// Every shape of board is loaded, played, hinted, linked and printed; and a setter sees what is wrong or spare.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, board, cell, cellsWith, clipboard, eventually, example, generated, isInView, nameOf } from "./pages.js";
import { open, paste, playground, press, says, shows, type } from "./pages.js";
import { PUZZLE } from "./support.js";

const empty = (rows, cols) => Array(rows).fill(Array(cols).fill(0));

/** Each with its cells, and its digits. */
const BOARDS = [
  ["a windmill", empty(21, 21), { layout: "windmill" }, 333, 9],
  ["a layout of more than 25 columns", empty(9, 27), { layout: ["r1c1", "r1c7", "r1c13", "r1c19"] }, 243, 9],
  ["a low rectangle", empty(2, 5), { latin: true }, 10, 5],
  ["a tall rectangle", empty(6, 4), { box: { rows: 3, cols: 2 } }, 24, 6],
  ["more digits than rows", empty(4, 4), { max_digit: 12 }, 16, 12],
  ["a rule without cells", empty(5, 5), { latin: true, constraints: [{ rule: "any", of: [[{ rule: "even", cells: ["r1c1"] }], [{ rule: "odd", cells: ["r1c2"] }]] }] }, 25, 5],
];
for (const [name, grid, rules, count, digits] of BOARDS) {
  test(`${name} lies under its drawing, is hinted to the end, and has a link`, async (t) => {
    const { solution } = await ask("solve", { grid, rules });
    const page = await playground(t);
    const last = solution.flat().findLastIndex(Boolean);
    const [row, col] = [Math.floor(last / grid[0].length), last % grid[0].length];
    // With spare digits, only a rule can settle a cell.
    const only = { rule: "digits", cells: [{ row, col }], digits: [solution[row][col]] };
    await paste(page, JSON.stringify({ grid: solution.with(row, solution[row].with(col, 0)), rules: { ...rules, constraints: [...(rules.constraints ?? []), only] } }));
    await shows(page, "Your puzzle");
    assert.deepEqual([await page.locator(".cell:not(.gap)").count(), await page.locator("#keypad button").count()], [count, digits + 1]);
    const [lines, cells] = await Promise.all(["#rules .thick", "#board"].map((selector) => page.locator(selector).boundingBox()));
    assert.ok(["x", "y", "width", "height"].every((side) => Math.abs(lines[side] - cells[side]) < 25), JSON.stringify([lines, cells]));
    for (const [name, words] of [["Hint", "Where to look"], ["Next", "The pattern"], ["Next", nameOf({ row, col })], ["Apply", "Finished"]]) {
      await press(page, name);
      await says(page, words);
    }
    const opened = await open(t, page.url());
    await eventually(() => board(opened), await board(page));
    assert.equal((await ask("validate", { grid: page.url() })).status, "unique");
  });
}

test("a Samurai zooms on a phone, follows its hint, skips its gaps, and prints whole", async (t) => {
  const fields = await generated({ variant: "samurai", difficulty: "easy" });
  const page = await playground(t, fields, { viewport: { width: 375, height: 667 } });
  await type(page, "r1c9", "ArrowRight");
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^r1c13,/);
  await page.getByLabel("Zoom").check();
  assert.ok((await cell(page, "r1c1").boundingBox()).width > 44);
  await type(page, "r21c21");
  await eventually(() => Promise.all(["r21", "c21"].map((text) => isInView(page.locator("#labels").getByText(text)))), [true, true]);
  for (const name of ["Hint", "Next", "Next"]) await press(page, name);
  await eventually(() => Promise.all([".placed", "#answer"].map((selector) => isInView(page.locator(selector)))), [true, true]);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 375);
  await page.emulateMedia({ media: "print" });
  assert.ok((await page.locator("#board").boundingBox()).width < 375);
  assert.equal((await page.locator(".cell > :visible").allTextContents()).join(""), fields.grid.replaceAll(".", ""));
});

test("a Calcudoku's marks keep clear of its numbers, and it is solved", async (t) => {
  const fields = await generated({ variant: "calcudoku", size: 5, difficulty: "medium" });
  const page = await playground(t, { ...fields, mode: "candidates" });
  await cell(page, "r1c1").locator("[data-digit]").first().waitFor();
  const [square, marks] = await Promise.all([cell(page, "r1c1"), cell(page, "r1c1").locator(".marks")].map((each) => each.boundingBox()));
  assert.ok(marks.y > square.y + square.height / 5, JSON.stringify([square, marks]));
  await press(page, "Solve");
  await says(page, "the only solution");
});

test("the clues that clash are marked", async (t) => {
  const page = await playground(t);
  await example(page, "No solution");
  await press(page, "Check");
  await says(page, "The marked clues can't all hold");
  const { clash } = await ask("validate", { grid: await board(page), diagnose: true });
  assert.deepEqual(await cellsWith(page, "clash"), clash.cells.map(nameOf));
});

test("spare clues and rules are marked, and can be taken away", async (t) => {
  const rules = { constraints: [{ rule: "thermo", cells: ["r1c2", "r1c3"] }] };
  const page = await playground(t, { grid: PUZZLE, rules: JSON.stringify(rules) });
  await page.getByText("For a setter").click();
  await press(page, "Spare clues");
  await says(page, "could go");
  const { redundant } = await ask("validate", { grid: PUZZLE, rules, redundant: true });
  assert.deepEqual([await cellsWith(page, "spare"), await cellsWith(page, "in-spare")], [redundant.cells.map(nameOf), ["r1c2", "r1c3"]]);
  await press(page, "Remove the thermometer on r1c2 and r1c3");
  await eventually(() => page.locator("#rules .thermo").count(), 0);
});

test("a title and an author stay text, outlast an edit, and go into both links", async (t) => {
  const page = await playground(t);
  await page.getByText("For a setter").click();
  await page.getByLabel("Title").pressSequentially("<b>No. 1</b>");
  await page.getByLabel("Author").fill("A & B");
  await page.getByLabel("Edit clues").check();
  await type(page, "r1c2", "2");
  await shows(await open(t, page.url()), "<b>No. 1</b>, by A & B");
  await press(page, "SudokuPad link");
  await press(page, "Copy the SudokuPad link");
  await eventually(async () => (await clipboard(page)).startsWith("https://sudokupad.app/"), true);
  const { title, author, filled } = await ask("validate", { grid: await clipboard(page) });
  assert.deepEqual([title, author, filled], ["<b>No. 1</b>", "A & B", 28]);
});
