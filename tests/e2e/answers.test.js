// What the playground says and draws of a game is right, and enough.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NEEDS_A_CHAIN, X_WING, ask, board, button, cell, cellsWith, eventually, example, marksIn, paste } from "./pages.js";
import { nameOf, playground, press, says, shows, type, withDigits } from "./pages.js";
import { PUZZLE, SOLUTION } from "./support.js";

test("a conflict names its digit, its unit and its cells, and blames the entry", async (t) => {
  const page = await playground(t);
  await type(page, "r1c5", "4");
  await says(page, "The digit 4 repeats in row 1: r1c1 and r1c5.");
  assert.deepEqual([await cellsWith(page, "wrong"), await cellsWith(page, "opposed")], [["r1c5"], ["r1c1"]]);
});

test("Check names the wrong entries, marks no clue, and takes them back", async (t) => {
  const page = await playground(t, { grid: PUZZLE, board: withDigits(PUZZLE, { r1c2: 5, r1c3: 3, r1c5: 4 }) });
  await press(page, "Check");
  await says(page, "2 mistakesNo solution has 5 in r1c2 or 4 in r1c5.");
  assert.deepEqual([await cellsWith(page, "wrong"), await cellsWith(page, "opposed")], [["r1c2", "r1c5"], []]);
  await press(page, "Take them back");
  assert.equal(await board(page), withDigits(PUZZLE, { r1c3: 3 }));
  await press(page, "Check");
  await says(page, "No mistakes");
});

test("the last digit finishes the game, and a full grid has nothing to rate", async (t) => {
  const page = await playground(t, { grid: withDigits(SOLUTION, { r1c1: "." }) });
  await page.keyboard.press("4");
  await says(page, "Finished");
  await paste(page, SOLUTION);
  await shows(page, "Your puzzle");
  await press(page, "Rate");
  await says(page, "Nothing to rate");
});

test("a pasted grid with a clash is told so", async (t) => {
  const page = await playground(t);
  await paste(page, withDigits(PUZZLE, { r1c5: 4 }));
  await says(page, "The clues break a ruleThe digit 4 repeats in row 1");
  assert.deepEqual(await cellsWith(page, "wrong"), ["r1c1", "r1c5"]);
});

test("an error shows the API's message, as text", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  await paste(page, "<img src=x>");
  await says(page, '"<img src=x>" isn\'t a row of cells');
  assert.equal(await board(page), PUZZLE);
});

test("a repair, and the cells of several solutions", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  await example(page, "No solution");
  await press(page, "Solve");
  await press(page, "Make r3c5 9");
  await press(page, "Solve");
  await says(page, "the only solution");
  await example(page, "Several solutions");
  await press(page, "Check");
  await says(page, "shaded cells");
  const found = await ask("validate", { grid: await board(page), diagnose: true });
  assert.deepEqual(await cellsWith(page, "ambiguous"), found.ambiguous_cells.map(nameOf));
});

test("a wrong sum is repaired", async (t) => {
  const { grid, rules } = JSON.parse(readFileSync("web/examples.json", "utf8"))[0].puzzle;
  rules.cages[0].sum = 8;
  const page = await playground(t, { grid, rules: JSON.stringify(rules) });
  await press(page, "Check");
  await press(page, "Change the cage at r1c1 to 7");
  await says(page, "Repaired");
  await press(page, "Solve");
  await says(page, "the only solution");
});

test("a hint comes in stages, and gives nothing away early", async (t) => {
  const page = await playground(t, { grid: PUZZLE, rules: '{"box":{"rows":3,"cols":3}}' });
  const [step] = (await ask("hint", { grid: PUZZLE })).steps;
  const [placement] = step.placements;
  await press(page, "Hint");
  await says(page, step.nudge);
  assert.deepEqual([(await cellsWith(page, "area")).length, await cellsWith(page, "pattern")], [9, []]);
  await press(page, "Hint");
  await says(page, "The pattern of the");
  assert.deepEqual([await board(page), await button(page, "Apply").isDisabled()], [PUZZLE, true]);
  await press(page, "Next");
  await says(page, step.description);
  assert.deepEqual(await cellsWith(page, "placed"), [nameOf(placement)]);
  await press(page, "Apply");
  await says(page, `Entered ${placement.digit} in ${nameOf(placement)}.`);
  assert.equal(await board(page), withDigits(PUZZLE, { [nameOf(placement)]: placement.digit }));
});

test("Apply takes only the steps that were shown, and the next hint goes on from there", async (t) => {
  const page = await playground(t, { grid: X_WING });
  const [wing, next] = (await ask("hint", { grid: X_WING })).steps;
  await press(page, "Hint");
  await says(page, "Step 1 of");
  await press(page, "Next");
  await says(page, "The pattern of the X-Wing");
  assert.deepEqual([await page.locator(".member").count(), await page.locator(".removed").count()], [4, 0]);
  await press(page, "Next");
  assert.equal(await page.locator(".removed").count(), wing.eliminations.length);
  await press(page, "Apply");
  await says(page, "Struck out");
  assert.equal(await board(page), X_WING);
  await press(page, "Hint");
  await says(page, next.nudge);
  const [struck] = wing.eliminations;
  const left = (await ask("validate", { grid: X_WING, candidates: true, search: false })).candidates[struck.row][struck.col];
  await eventually(() => marksIn(page, nameOf(struck)), left.filter((digit) => digit !== struck.digit).join(""));
});

test("a hint shows the candidates where it may rest on earlier strikes", async (t) => {
  const page = await playground(t, { grid: PUZZLE, ruled_out: ".7" });
  await press(page, "Hint");
  await says(page, "Where to look");
  await eventually(() => marksIn(page, "r1c2"), "235");
});

test("a chain's links and marks are drawn", async (t) => {
  const page = await playground(t, { grid: NEEDS_A_CHAIN });
  const { steps } = await ask("rate", { grid: NEEDS_A_CHAIN, explain: true });
  const index = steps.findIndex(({ links }) => links);
  await press(page, "Explain");
  await page.getByRole("slider").fill(`${index}`);
  await says(page, steps[index].description);
  assert.equal(await page.locator("#links path").count(), steps[index].links.length);
  assert.equal(await page.locator("#links .strong").count(), steps[index].links.filter(({ strong }) => strong).length);
  assert.ok((await page.locator(".marks .on").count()) > 0 && (await page.locator(".marks .off").count()) > 0);
});

test("pencil marks switch, and a digit hides them without losing them", async (t) => {
  const page = await playground(t);
  await type(page, "r1c2", "Enter", "2", "3", "5", "3");
  await press(page, "8");
  assert.deepEqual([await marksIn(page, "r1c2"), await board(page)], ["258", PUZZLE]);
  await page.getByLabel("Pencil").uncheck();
  await type(page, "r1c2", "2");
  assert.deepEqual([await marksIn(page, "r1c2"), await cell(page, "r1c2").textContent()], ["", "2"]);
  await page.keyboard.press("Delete");
  assert.equal(await marksIn(page, "r1c2"), "258");
  await page.keyboard.press("Delete");
  assert.equal(await marksIn(page, "r1c2"), "");
});

test("automatic candidates follow the board and its rules, and Check sees a true one struck out", async (t) => {
  const page = await playground(t);
  await page.getByLabel("Candidates", { exact: true }).check();
  await eventually(() => marksIn(page, "r1c2"), "2357");
  await type(page, "r1c3", "3");
  await eventually(() => marksIn(page, "r1c2"), "257");
  await type(page, "r1c2", "Shift+Digit2");
  await press(page, "Check");
  await says(page, "The right digit has been struck from the candidates of r1c2.");
  await example(page, "Killer");
  await eventually(() => marksIn(page, "r7c6"), "2");
});

test("rows and columns are labelled where they are", async (t) => {
  const page = await playground(t);
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const label = (text) => middle(page.locator("#labels").getByText(text));
  const [row, column, target] = [await label("r4"), await label("c7"), await middle(cell(page, "r4c7"))];
  assert.ok(Math.abs(row.y - target.y) < 8 && Math.abs(column.x - target.x) < 8);
});

test("the keyboard starts on the board, and is never far from it", async (t) => {
  const page = await playground(t);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await eventually(focused, "r1c1, 4, clue");
  for (const key of ["ArrowRight", "5"]) await page.keyboard.press(key);
  await button(page, "Check").press("Enter");
  await says(page, "1 mistake");
  await page.keyboard.press("2");
  assert.equal(await focused(), "r1c2, 2");
  await button(page, "Generate").press("Escape");
  assert.equal(await focused(), "r1c2, 2");
  await page.getByRole("link", { name: "API docs" }).focus();
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(), "r1c2, 2");
});

test("a digit above 9 is typed as two figures or as a letter", async (t) => {
  const page = await playground(t, { grid: ".".repeat(256) });
  await type(page, "r1c1", "1", "2", "ArrowRight", "g", "ArrowRight", "1", "ArrowRight", "1", "7");
  assert.deepEqual((await page.locator(".cell").allTextContents()).slice(0, 5), ["12", "16", "1", "7", ""]);
});

test("printing in mid-game gives the clean puzzle", async (t) => {
  const rules = '{"constraints":[{"rule":"thermo","cells":["r1c2","r1c3"]}]}';
  const printed = async (page) => {
    await page.emulateMedia({ media: "print" });
    return (await page.screenshot({ fullPage: true })).toString("base64");
  };
  const clean = await printed(await playground(t, { grid: PUZZLE, rules }));
  const page = await playground(t, { grid: PUZZLE, rules, board: withDigits(PUZZLE, { r1c5: 4 }), marks: ".25" }, { colorScheme: "dark" });
  await says(page, "A rule is broken");
  assert.ok(clean === (await printed(page)), "entries, marks or clashes are printed");
  await page.emulateMedia({ media: "screen" });
  await press(page, "Explain");
  await page.getByRole("slider").fill("20");
  assert.ok(clean === (await printed(page)), "steps are printed");
  assert.equal((await page.locator(".cell > :visible").allTextContents()).join(""), PUZZLE.replaceAll(".", ""));
  assert.deepEqual([await page.locator("button:visible").count(), await page.locator("#legend").isVisible()], [0, true]);
});
