// The playground's controls stay where they are, and stay as the player set them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { board, button, cell, cellsWith, eventually, generated, hold, isInView, playground, press, says, stopClock, type, withDigits } from "./pages.js";
import { PUZZLE } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Longer than any of the page's delays before it scrolls. */
const PAUSE_MS = 1500;

/** Where each control is on the screen, but for those that come and go with a reply. */
function places(page) {
  return page.locator("#board, button:not(#reply *, #request *), input:not(#reply *), select, summary").evaluateAll((controls) => {
    return controls.map((control) => `${control.id || control.textContent} at ${JSON.stringify(control.getBoundingClientRect())}`);
  });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("ten hints are played by tapping the same points, and no digit is entered", async (t) => {
  const page = await playground(t, undefined, PHONE);
  await stopClock(page);
  const before = await places(page);
  // The player learns where the buttons are during a first hint, and doesn't look for them again.
  await button(page, "Hint").tap();
  await says(page, "Where to look");
  await page.clock.runFor(PAUSE_MS);
  const points = {};
  for (const name of ["Hint", "Next", "Apply", "Close"]) points[name] = await middleOf(button(page, name));
  /** After each tap, the player takes a moment to read. */
  async function tap(name, words) {
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.textContent, points[name]), name);
    await page.touchscreen.tap(...points[name]);
    await says(page, words);
    await page.clock.runFor(PAUSE_MS);
  }
  await tap("Close", "27 clues");
  for (let hint = 0; hint < 10; hint++) {
    for (const [name, words] of [["Hint", "Where to look"], ["Next", "The pattern"], ["Next", ", so r"]]) {
      await tap(name, words);
      assert.deepEqual(await Promise.all(["#board", "#answer"].map((id) => isInView(page.locator(id)))), [true, true]);
      assert.deepEqual(await places(page), before);
    }
    await tap("Apply", "Entered");
    // A second tap, as of an unsteady finger, finds no key there.
    await page.touchscreen.tap(...points.Apply);
  }
  const filled = (await board(page)).replaceAll(".", "").length;
  assert.deepEqual([(await cellsWith(page, "revealed")).length, filled], [10, 37]);
});

for (const [screen, options] of [["a phone", PHONE], ["a desktop", { viewport: { width: 1280, height: 1400 } }]]) {
  test(`on ${screen}, no reply moves a control, however long or late it is`, async (t) => {
    const title = "Medium 9×9 strict kropki and a long name";
    const page = await playground(t, { grid: withDigits(PUZZLE, { r1c2: 5 }), title }, options);
    await stopClock(page);
    const before = await places(page);
    async function assertStill(words) {
      await says(page, words);
      await page.clock.runFor(PAUSE_MS);
      assert.deepEqual(await places(page), before, words);
    }
    const release = await hold(page, "validate");
    await press(page, "Check");
    await page.clock.runFor(PAUSE_MS);
    await assertStill("Waiting for the server");
    release();
    await assertStill("No solution");
    await page.getByLabel("Edit clues").check();
    await type(page, "r1c2", "Delete");
    await assertStill("27 clues");
    await press(page, "Explain");
    await assertStill("Step 1 of");
  });
}

test("after the page has scrolled to a new puzzle, a repeated tap on its button presses no key", async (t) => {
  const page = await playground(t, undefined, PHONE);
  await stopClock(page);
  await page.locator("#play").evaluate((play) => play.scrollIntoView());
  const [, keypad] = await middleOf(page.locator("#keypad"));
  // The player has scrolled Blank to the height that the keypad will have.
  await page.evaluate((down) => scrollBy(0, down), (await middleOf(button(page, "Blank")))[1] - keypad);
  const [x] = await middleOf(button(page, "Blank"));
  await page.touchscreen.tap(x, keypad);
  await says(page, "An empty grid");
  await page.clock.runFor(800);
  assert.ok(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("#keypad") !== null, [x, keypad]), "no key lies there");
  await page.touchscreen.tap(x, keypad);
  assert.equal(await board(page), ".".repeat(81));
  for (let taps = 0; taps < 3; taps++) {
    await page.clock.runFor(10 * PAUSE_MS);
    await page.touchscreen.tap(x, keypad);
    assert.equal(await board(page), ".".repeat(81));
  }
  await says(page, "press somewhere else first");
  await cell(page, "r1c1").tap();
  await page.touchscreen.tap(x, keypad);
  await says(page, "1 clue");
});

for (const device of ["mouse", "touchscreen"]) {
  test(`by ${device}, a repeated press on “Suggest a clue” adds none`, async (t) => {
    const grid = ".........7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";
    const page = await playground(t, { grid }, { hasTouch: true, viewport: { width: 1280, height: 1000 } });
    const pressAt = (x, y) => (device === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
    await page.getByText("For a setter").click();
    await press(page, "Count solutions");
    await says(page, "in some solution");
    const [x, y] = await middleOf(button(page, "Suggest a clue"));
    await pressAt(x, y);
    await says(page, "Clues that you could add");
    assert.match(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, [x, y]), /^Add /);
    await pressAt(x, y);
    assert.equal(await board(page), grid);
    await pressAt(x + 30, y);
    await says(page, "The clue is on the board");
  });
}

test("on a tall phone, the keypad stays in view during a hint", async (t) => {
  const page = await playground(t, undefined, { ...PHONE, viewport: { width: 390, height: 900 } });
  await stopClock(page);
  await press(page, "Hint");
  await says(page, "Where to look");
  await page.clock.runFor(PAUSE_MS);
  assert.deepEqual([await button(page, "4").isVisible(), await isInView(page.locator("#answer"))], [true, true]);
});

test("Zoom during a Samurai's hint keeps the hint in view", async (t) => {
  const page = await playground(t, await generated({ variant: "samurai", difficulty: "easy" }), PHONE);
  for (const [name, words] of [["Hint", "Where to look"], ["Next", "The pattern"], ["Next", ", so r"]]) {
    await press(page, name);
    await says(page, words);
  }
  const [placed] = await cellsWith(page, "placed");
  await cell(page, Number(placed.match(/\d+/)[0]) > 10 ? "r1c1" : "r21c21").focus();
  await page.getByLabel("Zoom").check();
  const isOnTop = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  assert.deepEqual([await cell(page, placed).evaluate(isOnTop), await isInView(page.locator("#answer"))], [true, true]);
});

test("digits reach the board after a click on anything but a field", async (t) => {
  const page = await playground(t);
  await cell(page, "r1c2").click();
  const targets = [page.getByText("More hints"), page.getByText("Examples", { exact: true }), page.locator("#answer"), page.locator("#legend")];
  for (const [index, target] of targets.entries()) {
    await target.click();
    await page.keyboard.press(`${index + 2}`);
    assert.equal(await board(page), withDigits(PUZZLE, { r1c2: index + 2 }));
  }
});

test("the level and the size come back after a visit to a kind that lacks them", async (t) => {
  const page = await playground(t);
  const chosen = () => Promise.all(["#size", "#level"].map((id) => page.locator(id).inputValue()));
  for (const size of ["4", "9"]) await page.locator("#size").selectOption(size);
  assert.deepEqual(await chosen(), ["9", "medium"]);
  await page.locator("#level").selectOption("hard");
  await page.locator("#size").selectOption("6");
  for (const variant of ["windows", ""]) await page.locator("#variant").selectOption(variant);
  assert.deepEqual(await chosen(), ["6", "hard"]);
});

test("a sheet follows the menus as they are when it is opened", async (t) => {
  const page = await playground(t);
  await page.getByText("A sheet to print").click();
  await page.locator("#paper").selectOption("a4");
  await press(page, "Make the sheet");
  await says(page, "A sheet of 4 puzzles is ready");
  await page.locator("#paper").selectOption("a5");
  await page.locator("#solutions").selectOption("");
  const [sheet] = await Promise.all([page.context().waitForEvent("page"), press(page, "Open the sheet")]);
  await sheet.waitForLoadState();
  assert.deepEqual([(await sheet.content()).includes("size: A5"), await sheet.locator("svg").count()], [true, 4]);
  await page.locator("#level").selectOption("easy");
  await says(page, "Make it again");
  assert.equal(await button(page, "Open the sheet").count(), 0);

  const release = await hold(page, "batch/generate");
  await press(page, "Make the sheet");
  await says(page, "Making the sheet…");
  await page.locator("#count").selectOption("2");
  release();
  await eventually(() => page.locator("#answer strong").textContent(), "27 clues");
  await says(page, "Make it again");
});

test("a puzzle and all its rules are printed on one page", async (t) => {
  const { grid, rules } = JSON.parse(readFileSync("web/examples.json", "utf8")).find(({ id }) => id === "lines_and_dots").puzzle;
  // German has the longest rules.
  const page = await playground(t, { grid, rules: JSON.stringify(rules) }, { locale: "de" });
  for (const paper of [{ format: "Letter" }, { format: "A5" }, { format: "A4", landscape: true }]) {
    const pages = (await page.pdf(paper)).toString("latin1").match(/\/MediaBox/g);
    assert.equal(pages.length, 1, JSON.stringify(paper));
  }
  // The board isn't made smaller than it has to be. This is the printable part of A4.
  await page.setViewportSize({ width: 680, height: 1010 });
  await page.emulateMedia({ media: "print" });
  const [cells, legend] = await Promise.all(["#board", "#legend"].map((id) => page.locator(id).boundingBox()));
  assert.ok(cells.width > 450 && legend.y > cells.y + cells.height, JSON.stringify([cells, legend]));
});
