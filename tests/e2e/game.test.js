// The playground never loses or spoils a player's game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { X_WING, board, button, cell, cellsWith, clipboard, eventually, example, fail, hold, linkTo } from "./pages.js";
import { marksIn, newPage, open, paste, playground, press, says, server, shows, stopClock, type, withDigits } from "./pages.js";
import { PUZZLE, SOLUTION } from "./support.js";

const PLAYED = withDigits(PUZZLE, { r1c2: 2, r9c1: 2 });
const GAME = { grid: PUZZLE, board: PLAYED };

test("keys and buttons can't touch a link that is still loading", async (t) => {
  const page = await newPage(t);
  const release = await hold(page, "validate");
  await page.goto(linkTo(GAME));
  await says(page, "Opening the link…");
  for (const key of ["5", "Delete", "Escape", "Control+z", "Tab", "Tab", "7"]) await page.keyboard.press(key);
  for (const name of ["Solve", "Restart", "Copy link"]) await button(page, name).click({ force: true });
  assert.equal(page.url(), linkTo(GAME));
  release();
  await shows(page, "Shared puzzle");
  assert.deepEqual([await board(page), page.url()], [PLAYED, linkTo(GAME)]);
});

const FAILURES = [
  ["is down", "validate", undefined, "The server can't be reached"],
  ["is behind a gateway that fails", "validate", { status: 502, body: "<h1>Bad Gateway</h1>" }, "The server answered 502"],
  ["is behind a gateway that refuses", "validate", { status: 403, body: "Forbidden" }, "answered 403"],
  ["is replaced by a login page", "validate", { status: 200, body: "<h1>Log in</h1>" }, "answer can't be read"],
  ["fails half way", "render", undefined, "The server can't be reached"],
];
for (const [state, route, answer, message] of FAILURES) {
  test(`a link is kept while the server ${state}, and can be tried again`, async (t) => {
    const page = await newPage(t, { expected: ["ERR_FAILED", "502", "403"] });
    const mend = await fail(page, route, answer);
    await page.goto(linkTo(GAME));
    await says(page, message);
    await page.keyboard.press("5");
    assert.equal(page.url(), linkTo(GAME));
    await mend();
    await press(page, "Try again");
    await eventually(() => board(page), PLAYED);
  });
}

test("a damaged link is named and kept, even past a new puzzle", async (t) => {
  const link = linkTo({ grid: PUZZLE, board: PLAYED.slice(1) });
  const page = await open(t, link);
  await says(page, "The entries in this link are damaged");
  await press(page, "Generate");
  await shows(page, "Medium 9×9");
  await page.goBack();
  await says(page, "damaged");
  assert.equal(page.url(), link);
});

test("another link in the same tab opens, and Back returns to the game", async (t) => {
  const page = await playground(t);
  await type(page, "r1c2", "2");
  await page.goto(linkTo({ grid: X_WING }));
  await eventually(() => board(page), X_WING);
  await page.goBack();
  await eventually(() => board(page), withDigits(PUZZLE, { r1c2: 2 }));
});

test("the game goes on while the server is down", async (t) => {
  const page = await playground(t, GAME, { expected: ["ERR_FAILED"] });
  const mend = await fail(page, "");
  await press(page, "Generate");
  await says(page, "Generating failed");
  await type(page, "r1c3", "4");
  await says(page, "The board wasn't checked");
  assert.equal(page.url(), linkTo({ grid: PUZZLE, board: withDigits(PLAYED, { r1c3: 4 }) }));
  await mend();
  await press(page, "Try again");
  await says(page, "The digit 4 repeats in row 1");
});

test("a slow answer says so, can be cancelled, and never lands on a changed board", async (t) => {
  const page = await playground(t);
  const release = await hold(page, "solve");
  await press(page, "Solve");
  await says(page, "Solving…Waiting for the server.");
  await press(page, "Cancel");
  await says(page, "27 clues");
  await press(page, "Solve");
  await says(page, "Solving…");
  await type(page, "r1c2", "2");
  await says(page, "Solving was stopped, as the board has changed.");
  release();
  await press(page, "Rate");
  await says(page, "Rated");
  assert.equal(await board(page), withDigits(PUZZLE, { r1c2: 2 }));
});

test("an explanation leaves the entries alone, outlasts Copy link, and closes", async (t) => {
  const page = await playground(t, GAME);
  for (const close of [() => press(page, "Close"), () => page.keyboard.press("Escape")]) {
    await press(page, "Explain");
    await says(page, "Step 1 of 54");
    await press(page, "Next");
    await page.locator("#share").click();
    await eventually(() => clipboard(page), linkTo(GAME));
    await says(page, "Step 2 of 54");
    await close();
    assert.equal(await board(page), PLAYED);
  }
  await press(page, "Explain");
  await says(page, "Step 1 of 54");
  const [placed] = await cellsWith(page, "placed");
  const digit = await cell(page, placed).textContent();
  await press(page, "Apply");
  assert.equal(await board(page), withDigits(PLAYED, { [placed]: digit }));
});

test("correcting a clue takes the old solution off, and leaves the entries", async (t) => {
  const page = await playground(t, GAME);
  await press(page, "Solve");
  await eventually(() => board(page), SOLUTION);
  await page.getByLabel("Edit clues").check();
  await type(page, "r1c1", "3");
  await says(page, "Digits from Solve and from hints were taken off");
  assert.equal(await board(page), withDigits(PLAYED, { r1c1: 3 }));
  assert.ok(await page.getByLabel("Edit clues").isChecked());
});

test("“Edit clues” changes only with a word", async (t) => {
  const page = await playground(t);
  await press(page, "Blank");
  await says(page, "“Edit clues” is now on");
  await type(page, "r1c1", "5");
  await press(page, "Check");
  await says(page, "Several solutions");
  assert.ok(await page.getByLabel("Edit clues").isChecked());
  await press(page, "Generate");
  await says(page, "“Edit clues” is now off");
  assert.ok(!(await page.getByLabel("Edit clues").isChecked()));
});

test("a reload keeps the caption, the switches and the status", async (t) => {
  const page = await playground(t);
  await example(page, "Jigsaw");
  await press(page, "Solve");
  await says(page, "the only solution");
  await page.getByLabel("Edit clues").check();
  const look = () => Promise.all([board(page), cellsWith(page, "revealed"), page.locator("#caption, #answer").allTextContents()]);
  const before = await look();
  await page.reload();
  await eventually(look, before);
  assert.ok(await page.getByLabel("Edit clues").isChecked());
});

for (const width of [1280, 360]) {
  test(`the buttons of the steps stay put as their text changes, at ${width} px`, async (t) => {
    const page = await playground(t, { grid: X_WING }, { viewport: { width, height: 900 } });
    await press(page, "Explain");
    await says(page, "Step 1 of");
    const places = () => Promise.all(["Next", "Apply"].map((name) => button(page, name).boundingBox()));
    const first = await places();
    for (let step = 2; step <= 8; step++) {
      await page.mouse.click(first[0].x + 5, first[0].y + 5);
      await says(page, `Step ${step} of`);
      assert.deepEqual(await places(), first);
    }
  });
}

test("keys that change nothing leave Undo alone", async (t) => {
  const page = await playground(t);
  await type(page, "r1c1", "5", "Delete");
  await says(page, "r1c1 is a clue");
  await type(page, "r1c2", "Delete", "2", "2", "2", "x");
  await press(page, "Undo");
  assert.deepEqual([await board(page), await button(page, "Undo").isDisabled()], [PUZZLE, true]);
  await press(page, "Redo");
  assert.equal(await board(page), withDigits(PUZZLE, { r1c2: 2 }));
});

test("Undo brings a game back after Restart, Solve and a new puzzle, even past a reload", async (t) => {
  const page = await playground(t, GAME);
  for (const [name, words] of [["Restart", "clear again"], ["Solve", "Solved"], ["Blank", "An empty grid"]]) {
    await press(page, name);
    await says(page, words);
    await page.reload();
    await press(page, "Undo");
    assert.deepEqual([await board(page), await page.getByLabel("Edit clues").isChecked()], [PLAYED, false]);
  }
  await says(page, "“Edit clues” is now off");
});

test("keys don't reach the game that an explanation hides", async (t) => {
  const page = await playground(t, GAME);
  await press(page, "Explain");
  await says(page, "Step 1 of");
  await type(page, "r1c2", "Delete", "7");
  await says(page, "Close it to return to your game");
  await press(page, "Close");
  assert.equal(await board(page), PLAYED);
});

test("a link made after Solve keeps the entries apart from the solution", async (t) => {
  const page = await playground(t, { ...GAME, ruled_out: "..9" });
  await press(page, "Solve");
  await says(page, "Solved");
  const opened = await open(t, page.url());
  await eventually(() => board(opened), SOLUTION);
  await opened.getByLabel("Edit clues").check();
  await type(opened, "r1c1", "Delete");
  await says(opened, /were taken off.*struck out are back/);
  assert.equal(await board(opened), withDigits(PLAYED, { r1c1: "." }));
});

test("a pasted request keeps its entries apart from its givens", async (t) => {
  const page = await playground(t, { grid: X_WING });
  await paste(page, JSON.stringify({ grid: PLAYED, givens: PUZZLE }));
  await says(page, "27 clues");
  assert.equal(await board(page), PLAYED);
});

test("a link holds the puzzle, its rules, the entries and the marks, opened or pasted", async (t) => {
  const page = await playground(t);
  await example(page, "Jigsaw");
  await type(page, "r1c2", "7");
  await type(page, "r1c3", "Shift+Digit2", "Shift+Digit9");
  const look = (page) => Promise.all([board(page), marksIn(page, "r1c3"), page.locator("#rules .thick").getAttribute("d")]);
  const [opened, pasted] = [await open(t, page.url()), await playground(t)];
  await paste(pasted, page.url());
  assert.equal(await marksIn(page, "r1c3"), "29");
  for (const other of [opened, pasted]) await eventually(() => look(other), await look(page));
});

test("a link of the first release still opens", async (t) => {
  const page = await open(t, `${server.url}/#grid=1.3.............&board=123.............&rules=%7B%22diagonals%22%3Atrue%7D`);
  await page.locator("#legend", { hasText: "diagonals" }).waitFor();
  assert.deepEqual([await board(page), await cellsWith(page, "given"), await page.locator(".diagonal").count()], ["123.............", ["r1c1", "r1c3"], 1]);
});

test("a link of the second release opens whole, and shows what it has struck out", async (t) => {
  const link = `${server.url}/#grid=${PUZZLE}&board=${PLAYED}&revealed=${"..3".padEnd(81, ".")}&ruled_out=...5`;
  const [page, marked] = [await open(t, link), await open(t, `${link}&marks=....69`)];
  for (const each of [page, marked]) await eventually(() => board(each), withDigits(PLAYED, { r1c3: 3 }));
  await eventually(() => marksIn(page, "r1c4"), "78");
  assert.deepEqual([await cellsWith(page, "revealed"), await marksIn(marked, "r1c5")], [["r1c3"], "69"]);
  await says(marked, "Tick “Candidates” to see");
});

test("a link keeps its title and the candidates, and ends in no dot", async (t) => {
  const page = await playground(t);
  await example(page, "Needs an X-Wing");
  await page.getByLabel("Candidates", { exact: true }).check();
  await eventually(() => marksIn(page, "r1c4"), "167");
  await type(page, "r1c4", "Shift+Digit6");
  await page.locator("#share").click();
  await eventually(() => clipboard(page), page.url());
  const opened = await open(t, (await clipboard(page)).replace(/[.,]+$/, ""));
  await shows(opened, "Needs an X-Wing");
  await eventually(() => marksIn(opened, "r1c4"), "17");
  assert.doesNotMatch((await playground(t, { grid: X_WING })).url(), /\.$/);
});

test("Undo and Redo move through an explanation, and leave the game alone", async (t) => {
  const page = await playground(t);
  await type(page, "r1c2", "2");
  await press(page, "Explain");
  await says(page, "Step 1 of");
  for (const [name, words] of [["Redo", "Step 2 of"], ["Undo", "Step 1 of"], ["Undo", "your game is as it was"]]) {
    await press(page, name);
    await says(page, words);
  }
  assert.equal(await board(page), withDigits(PUZZLE, { r1c2: 2 }));
});

test("while the server hangs, a repeat is marked and the wait is named", async (t) => {
  const page = await playground(t);
  const release = await hold(page, "validate");
  await type(page, "r1c5", "4");
  assert.deepEqual([await cellsWith(page, "wrong"), await cellsWith(page, "opposed")], [["r1c5"], ["r1c1"]]);
  await says(page, "Waiting for the server to check the board");
  release();
  await eventually(() => page.locator("#remark").textContent(), "");
});

test("once the server is back, it is no longer said to be down", async (t) => {
  const page = await playground(t, undefined, { expected: ["ERR_FAILED"] });
  const mend = await fail(page, "");
  await type(page, "r1c2", "2");
  await says(page, "can't be reached");
  await mend();
  await press(page, "Rate");
  await says(page, "Rated");
  await page.keyboard.press("Escape");
  await says(page, "27 clues");
});

test("after a click on the keypad or on a button, Space erases and Enter switches the pencil", async (t) => {
  const page = await playground(t);
  await type(page, "r1c3", "3");
  await cell(page, "r1c2").click();
  await press(page, "2");
  await page.keyboard.press("Space");
  assert.equal(await board(page), withDigits(PUZZLE, { r1c3: 3 }));
  await press(page, "Undo");
  await page.keyboard.press("Enter");
  assert.deepEqual([await board(page), await page.getByLabel("Pencil").isChecked()], [withDigits(PUZZLE, { r1c2: 2, r1c3: 3 }), true]);
  await press(page, "Check");
  await page.keyboard.press("Enter");
  assert.equal(await page.getByLabel("Pencil").isChecked(), false);
});

test("a reload just after quick typing keeps the last move", async (t) => {
  const page = await playground(t);
  await stopClock(page);
  await cell(page, "r1c2").click();
  await page.evaluate(() => {
    for (const key of `${"57".repeat(40)}2`) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await page.reload();
  await eventually(() => board(page), withDigits(PUZZLE, { r1c2: 2 }));
});
