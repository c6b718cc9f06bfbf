// A hint's words and its board agree, on every screen and in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, board, button, cell, cellsWith, eventually, generated, isInView, nameOf } from "./pages.js";
import { playground, press, says, type, withDigits } from "./pages.js";
import { PUZZLE, SOLUTION } from "./support.js";

/** In the page: presses Hint, Next and Apply until the board is full, and notes what each stage says and draws. */
async function playByHints() {
  const [byId, stages] = [(id) => document.getElementById(id), []];
  const cells = () => [...document.querySelectorAll(".cell")];
  const drawn = (cell) => [...cell.querySelectorAll("[data-digit]")].map((mark) => [Number(mark.dataset.digit), mark.className]);
  while (cells().some((cell) => !cell.textContent)) {
    byId("hint").click();
    while (byId("stepper").hidden) await new Promise((resolve) => setTimeout(resolve, 2));
    for (let isLast = false; !isLast; byId(isLast ? "apply" : "next").click()) {
      isLast = byId("next").ariaDisabled === "true";
      const looks = cells().map((cell) => [cell.ariaLabel.split(",")[0], { digit: Number(cell.textContent), marks: drawn(cell), classes: cell.className }]);
      stages.push({ words: byId("answer").textContent, cells: Object.fromEntries(looks) });
    }
  }
  return stages;
}

const digitsIn = (words) => (words.match(/\d+/g) ?? []).map(Number);
const marksOf = ({ marks }, role) => marks.filter((mark) => role === undefined || mark[1] === role).map(([digit]) => digit);

/** The three stages of a step. */
function assertAgree([nudge, pattern, result]) {
  const all = ({ cells }) => Object.entries(cells);
  assert.ok(all(nudge).some(([, { classes }]) => classes.includes("area")), `nothing is shaded for: ${nudge.words}`);
  const struck = all(result).flatMap(([name, look]) => marksOf(look, "removed").map((digit) => [name, digit]));
  for (const [name, digit] of struck) assert.ok(marksOf(pattern.cells[name]).includes(digit), `${digit} appears in ${name} to be struck: ${result.words}`);
  const [, named = "", where = ""] = pattern.words.match(/Look at where (.*) can go in (.*?)\./) ?? [];
  const shaded = all(pattern).filter(([, { classes }]) => classes.includes(where.includes("shaded") ? "pattern" : "area"));
  const places = where.match(/r\d+c\d+/g) ?? shaded.map(([name]) => name);
  if (nudge.words.includes("Look at the")) assert.ok(all(nudge).some(([, { classes }]) => classes.includes("pattern")), `which? ${nudge.words}`);
  for (const digit of struck.length > 0 ? digitsIn(named) : []) {
    assert.ok(places.some((name) => marksOf(pattern.cells[name]).includes(digit)), `no ${digit} is drawn for: ${pattern.words}`);
  }
  const lit = new Set(all(pattern).flatMap(([, { marks }]) => marks.flatMap(([digit, role]) => (role ? [digit] : []))));
  if (struck.length > 0) assert.deepEqual([...lit].sort(), digitsIn(named), `other digits are lit for: ${pattern.words}`);
  for (const [name, digit] of struck) assert.ok(!marksOf(pattern.cells[name], "member").includes(digit), `${digit} is lit in ${name}, only to be struck`);
  const [, asked = ""] = pattern.words.match(/Which candidates can you rule out of (r.*)\?/) ?? [];
  if (asked) assert.deepEqual(asked.match(/r\d+c\d+/g), [...new Set(struck.map(([name]) => name))]);
  // Such as "r1c1 and r2c1 can't be 3, 4 or 5", and "r1c2 is 7".
  const conclusions = (result.words.match(/, so [^.]*/g) ?? []).join(" ");
  for (const [, names, digits] of conclusions.matchAll(/((?:r\d+c\d+(?:, | and )?)+) can't be (\d+(?:(?:, | or | to )\d+)*)/g)) {
    for (const name of names.match(/r\d+c\d+/g)) {
      for (const digit of digitsIn(digits)) assert.ok(marksOf(result.cells[name], "removed").includes(digit), `${digit} isn't struck in ${name}: ${result.words}`);
    }
  }
  const [, name, digit] = result.words.match(/so (r\d+c\d+) is (\d+)\.$/) ?? [];
  if (struck.length === 0) assert.equal(result.cells[name].digit, Number(digit), result.words);
  // A naked single is the one candidate that is drawn.
  if (/Naked Single/.test(result.words) && all(pattern).some(([, look]) => look.marks.length > 1)) assert.deepEqual(marksOf(pattern.cells[name]), [Number(digit)]);
  return struck.length;
}

for (const [variant, size, mode] of [["killer", 6, ""], ["killer", 9, "candidates"], ["thermo", 9, ""]]) {
  test(`a whole ${size}×${size} ${variant} is played by hints, which name the digits that are drawn`, { timeout: 120_000 }, async (t) => {
    const page = await playground(t, { ...(await generated({ variant, size, difficulty: "medium" })), mode });
    const stages = await page.evaluate(playByHints);
    const steps = stages.flatMap((_, index) => (index % 3 ? [] : [stages.slice(index, index + 3)]));
    assert.ok(steps.filter(assertAgree).length > 3, "too few steps strike candidates for this to be a test");
    await says(page, "Finished");
  });
}

test("a nudge shades its area, also where it names no unit of the step", async (t) => {
  const { grid, practice } = await ask("generate", { technique: "naked_single", practice: true, seed: "1" });
  const [{ area }] = (await ask("hint", { ...practice, givens: grid })).steps;
  const line = (rows) => rows.flat().join("").replaceAll("0", ".");
  const page = await playground(t, { grid: line(grid), board: line(practice.grid) });
  await press(page, "Hint");
  await says(page, "Naked Single around");
  assert.deepEqual([await cellsWith(page, "area"), area.length], [area.map(nameOf), 9]);
});

test("a hint for the selected cell ends in that cell", async (t) => {
  const page = await playground(t);
  await cell(page, "r1c2").click();
  await page.getByText("More hints").click();
  await press(page, "Hint for the selected cell");
  await says(page, "Step 1 of");
  await page.getByRole("slider").press("End");
  assert.deepEqual(await cellsWith(page, "placed"), ["r1c2"]);
  await cell(page, "r1c1").click();
  await press(page, "Hint for the selected cell");
  await says(page, "r1c1 is filled");
});

test("a technique is practised from a position at which it comes next", async (t) => {
  const page = await playground(t);
  await page.getByText("Practise a technique").click();
  await page.getByLabel("Technique").selectOption({ label: "XY-Wing" });
  await press(page, "Practise");
  await says(page, "Find the XY-Wing");
  await page.locator(".marks span").first().waitFor();
  const position = await board(page);
  assert.equal(await button(page, "Restart").getAttribute("aria-disabled"), "true");
  await press(page, "Solve");
  await says(page, "Solved");
  await press(page, "Restart");
  await says(page, "the position to practise");
  assert.equal(await board(page), position);
  await press(page, "Hint");
  await says(page, /Where to lookLook for an XY-Wing/);
});

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };

test("on a short phone, the whole board and each stage of its hint are in view together", async (t) => {
  const page = await playground(t, undefined, PHONE);
  // The player scrolls the heading away, as the buttons are below the screen at first.
  await page.locator("#window").evaluate((board) => board.scrollIntoView());
  for (const [name, words] of [["Hint", "Where to look"], ["Next", "The pattern"], ["Next", "only one cell"]]) {
    await press(page, name);
    await says(page, words);
    assert.deepEqual(await Promise.all(["#board", "#answer", "#apply"].map((id) => isInView(page.locator(id)))), [true, true, true]);
  }
  await cell(page, "r1c2").tap();
  await press(page, "2");
  assert.equal(await board(page), withDigits(PUZZLE, { r1c2: 2 }));
});

test("on a short phone, the win comes into view", async (t) => {
  const page = await playground(t, { grid: withDigits(SOLUTION, { r1c1: "." }) }, PHONE);
  await type(page, "r1c1", "4");
  await says(page, "Finished");
  await eventually(() => isInView(page.locator("#answer")), true);
});
