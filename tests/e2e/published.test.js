// A puzzle from SudokuPad: the rules that were recovered, and what is left of one that lost a rule.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, board, button, clipboard, eventually, open, paste, playground, press, says, shows } from "./pages.js";
import { PUZZLE, SOLUTION, WITH_LOST_RULE } from "./support.js";

const notes = (page) => page.locator("#notes").textContent();

test("recovered rules are named and drawn, and the puzzle is played by hints", async (t) => {
  const page = await playground(t);
  await paste(page, readFileSync("docs/setting/short-link.txt", "utf8"));
  await shows(page, "Warm-up");
  assert.match(await notes(page), /^These rules were recovered .*: the thermometer and the X or V\.$/);
  assert.match(await page.locator("#legend").textContent(), /thermometer.*with a V/);
  while ((await board(page)).includes(".")) {
    await press(page, "Hint");
    await says(page, "Where to look");
    await page.getByRole("slider").press("End");
    await press(page, "Apply");
  }
  await says(page, "Finished");
  assert.equal(await board(page), "1234341243212143");
});

test("a copied link keeps the warning that a rule was left aside", async (t) => {
  const page = await playground(t);
  await paste(page, WITH_LOST_RULE);
  await shows(page, "Spiral");
  await press(page, "Copy link");
  await eventually(() => clipboard(page), page.url());
  const opened = await open(t, page.url());
  await shows(opened, "Spiral");
  assert.match(await notes(opened), /left aside/);
  assert.equal(await notes(opened), await notes(page));
  assert.equal((await ask("solve", { grid: page.url() })).code, "unsupported");
  await opened.emulateMedia({ media: "print" });
  assert.match(await opened.locator("#about").innerText(), /1 line in green/);
});

test("a puzzle that lost a rule says which, and does what it says still works", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  await paste(page, WITH_LOST_RULE);
  await says(page, "A rule may be missingThe note below says what was left aside. What was read has several solutions. You can play");
  assert.match(await notes(page), /aren't shown: 1 line in green\.$/);
  const clues = await board(page);
  for (const name of ["Solve", "Rate"]) {
    await press(page, name);
    await page.locator("#answer .bad", { hasText: "A rule may be missing" }).waitFor();
    assert.equal(await board(page), clues);
    await page.keyboard.press("Escape");
  }
  await press(page, "Hint");
  await says(page, /Where to look.*hold in all of them/s);
  await press(page, "Check");
  await says(page, "A rule that was left aside may be the cause");
  await page.getByText("For a setter").click();
  await press(page, "SudokuPad link");
  await press(page, "Copy the SudokuPad link");
  await eventually(async () => (await clipboard(page)).startsWith("https://sudokupad.app/"), true);
  assert.match((await ask("solve", { grid: await clipboard(page) })).detail, /may have a rule that wasn't read/);
});

test("on a phone, the visible part of the reply points to the note on what was lost", async (t) => {
  for (const text of [WITH_LOST_RULE, `Renban special\n${PUZZLE}`]) {
    const page = await playground(t, undefined, { viewport: { width: 360, height: 640 }, hasTouch: true });
    await paste(page, text);
    await says(page, "The note below says what was left aside");
    const isPointerInView = (answer) => {
      const range = document.createRange();
      range.selectNode([...answer.childNodes].find((node) => node.textContent.startsWith("The note below")));
      const { top, bottom } = range.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && document.querySelector("#board").getBoundingClientRect().top >= 0;
    };
    await eventually(() => page.locator("#answer").evaluate(isPointerInView), true);
  }
});

test("a puzzle that is whole without what was left aside is solved", async (t) => {
  const page = await playground(t, { grid: ".".repeat(16) });
  await paste(page, `Renban special\n${PUZZLE}`);
  await says(page, "27 clues");
  assert.match(await notes(page), /Line 1 names a variant \(renban\).*every button works/);
  await press(page, "Solve");
  await eventually(() => board(page), SOLUTION);
});

test("a puzzle whose link has another solution is never solved, nor is its copy", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  const grid = "123434124321214.".match(/.{4}/g).map((row) => [...row].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })));
  await paste(page, JSON.stringify({ size: 4, grid, solution: [..."1234341243212144"].map(Number) }));
  await says(page, "A rule may be missing");
  for (const each of [page, await open(t, page.url())]) {
    await button(each, "Solve").click();
    await each.locator("#answer:has(.bad)", { hasText: "doesn't lead to the setter's solution" }).waitFor();
    assert.equal(await board(each), "123434124321214.");
  }
});
