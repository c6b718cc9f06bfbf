// Every way to get a puzzle into the playground, and onto paper.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { board, cellsWith, eventually, example, isInView, marksIn, open, paste, playground, press, says, server, shows, type } from "./pages.js";
import { F_PUZZLES_LINK, PUZZLE, SOLUTION } from "./support.js";

async function generate(page, choices) {
  const before = page.url();
  for (const [id, value] of Object.entries(choices)) await page.locator(`#${id}`).selectOption(value);
  await press(page, "Generate");
  await page.waitForURL((url) => url.href !== before);
}

test("a first visit has a puzzle; a pasted one is solved, and that is undone", async (t) => {
  const page = await open(t, server.url);
  await shows(page, "Medium 9×9");
  await paste(page, readFileSync("tests/forms/one/framed-unicode.txt", "utf8"));
  await shows(page, "Your puzzle");
  await press(page, "Rate");
  await says(page, "Rated 2.0: medium");
  await press(page, "Solve");
  await says(page, "the only solution");
  assert.equal(await board(page), SOLUTION);
  await press(page, "Undo");
  assert.equal(await board(page), PUZZLE);
});

test("every variant of the API is generated, stated in words, and has hints", async (t) => {
  const page = await playground(t);
  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  const { pattern } = paths["/generate"].get.parameters.find(({ name }) => name === "variant").schema;
  const variants = pattern.match(/[a-z_|]+/)[0].split("|");
  await page.locator("#variant option[value=killer]").waitFor({ state: "attached" });
  assert.deepEqual(await page.locator("#variant option").evaluateAll((options) => options.map(({ value }) => value)), ["", ...variants]);
  const legends = new Set([await page.locator("#legend").textContent()]);
  for (const variant of variants) {
    await generate(page, { variant, level: "easy" });
    legends.add(await page.locator("#legend").textContent());
    await press(page, "Hint");
    await says(page, "Where to look");
  }
  assert.equal(legends.size, variants.length + 1);
});

test("a beginner's puzzle is half filled and easy, at every size", async (t) => {
  const page = await playground(t);
  await page.locator("#size").selectOption("4");
  for (const size of await page.locator("#size option").evaluateAll((options) => options.map(({ value }) => value))) {
    await generate(page, { size, level: "beginner" });
    assert.ok((await cellsWith(page, "given")).length >= Math.floor(size ** 2 / 2));
    await press(page, "Rate");
    await says(page, /Rated .*: Easy/);
  }
});

test("a small puzzle is of the level that its caption names", async (t) => {
  const page = await playground(t);
  // Of medium 6×6 puzzles that aren't rated, this seed's is easy.
  await page.evaluate(() => (Math.random = () => 0.01));
  for (const [size, level] of [["4", "easy"], ["6", "medium"]]) {
    await generate(page, { size, level });
    await shows(page, `${level} ${size}×${size}`);
    await press(page, "Rate");
    await says(page, new RegExp(`Rated .*: ${level}`, "i"));
  }
});

test("the menus offer only what can be made", async (t) => {
  const page = await playground(t);
  const values = (id) => page.locator(`#${id} option`).evaluateAll((options) => options.map(({ value }) => value));
  await page.locator("#size").selectOption("4");
  assert.deepEqual([await values("level"), await page.locator("#level").inputValue()], [["beginner", "easy"], "easy"]);
  await page.locator("#variant").selectOption("windows");
  assert.deepEqual(await values("size"), ["9"]);
  await page.locator("#variant").selectOption("calcudoku");
  assert.deepEqual(await values("size"), ["4", "5", "6", "7", "8", "9"]);
});

test("every example with rules is drawn as the service draws it, and solved", async (t) => {
  const page = await playground(t);
  const { messages } = await (await fetch(`${server.url}/web/words.json`)).json();
  for (const { id, puzzle } of JSON.parse(readFileSync("web/examples.json", "utf8")).filter(({ puzzle }) => puzzle.rules)) {
    const [name] = messages[`example_${id}`];
    await example(page, name);
    const picture = await (await fetch(`${server.url}/render`, { method: "POST", body: JSON.stringify(puzzle) })).text();
    const same = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector(".rules").isEqualNode(document.querySelector("#rules .rules"));
    assert.ok(await page.evaluate(same, picture), name);
    await press(page, "Solve");
    await says(page, "the only solution");
  }
});

test("an f-puzzles link pasted anywhere on the page opens with its rules", async (t) => {
  const page = await playground(t);
  await page.evaluate((link) => navigator.clipboard.writeText(link), F_PUZZLES_LINK.url);
  await page.keyboard.press("Control+v");
  await shows(page, F_PUZZLES_LINK.title);
  assert.match(await page.locator("#legend").textContent(), /thermometer/i);
  await press(page, "Solve");
  await says(page, "the only solution");
  assert.equal(await board(page), F_PUZZLES_LINK.solution);
});

test("what was assumed in reading is shown, for that puzzle only", async (t) => {
  const page = await playground(t);
  await paste(page, readFileSync("tests/forms/reported/tall-boxes.txt", "utf8"));
  await page.locator("#notes li", { hasText: /box/ }).waitFor();
  await press(page, "Undo");
  assert.equal(await page.locator("#notes li").count(), 0);
});

test("pasted pencil marks are shown once, and give way to a digit", async (t) => {
  const page = await playground(t);
  await paste(page, readFileSync("tests/forms/reported/candidates-grid.txt", "utf8"));
  await shows(page, "Your puzzle");
  assert.deepEqual([await marksIn(page, "r1c2"), await page.locator("#rules text:visible").count()], ["2357", 0]);
  await type(page, "r1c2", "2");
  assert.equal(await marksIn(page, "r1c2"), "");
  await page.emulateMedia({ media: "print" });
  assert.ok((await page.locator("#rules text:visible").count()) > 100);
});

test("a sheet of puzzles opens in a new tab, and the game stays", async (t) => {
  const page = await playground(t);
  await page.locator("#variant").selectOption("killer");
  await page.getByText("A sheet to print").click();
  await page.locator("#count").selectOption("2");
  await page.locator("#paper").selectOption("a5");
  await page.getByLabel("Page numbers").check();
  await press(page, "Make the sheet");
  const [sheet] = await Promise.all([page.context().waitForEvent("page"), press(page, "Open the sheet")]);
  await sheet.waitForLoadState();
  assert.equal(await sheet.locator("svg").count(), 4);
  assert.match(await sheet.locator("body").textContent(), /2\. Medium 9×9 killer\s*Solution on page 3/);
  assert.equal(await sheet.title(), "Medium 9×9 killer");
  assert.match(await sheet.content(), /size: A5/);
  assert.equal(await board(page), PUZZLE);
});

test("a puzzle is named as players name it, and so are its clues", async (t) => {
  const page = await playground(t);
  for (const [variant, title, clues] of [["windows", "Medium 9×9 Windoku", /^\d+ clues$/], ["killer", "Medium 9×9 killer", /^\d+ cages$/], ["samurai", "Medium Samurai", /clues/]]) {
    await generate(page, { variant });
    assert.equal(await page.locator("#caption").textContent(), title);
    assert.match(await page.locator("#answer strong").textContent(), clues);
  }
});

test("Blank has the rules of the variant beside it, or says what it lacks", async (t) => {
  const page = await playground(t);
  for (const [variant, legend, cells] of [["diagonals", "diagonal", 81], ["samurai", "grids", 369], ["calcudoku", "column", 81]]) {
    await page.locator("#variant").selectOption(variant);
    await press(page, "Blank");
    await page.locator("#legend", { hasText: legend }).waitFor();
    await eventually(() => page.locator(".cell:not(.gap, .given)").count(), cells);
  }
  await page.locator("#notes", { hasText: "can't draw the cages" }).waitFor();
});

test("of several pasted puzzles, the first is offered", async (t) => {
  const page = await playground(t, { grid: ".".repeat(16) }, { expected: ["400", "422"] });
  for (const file of ["euler.txt", "grids.json"]) {
    await paste(page, readFileSync(`tests/forms/many/${file}`, "utf8"));
    await says(page, "3 puzzles");
    await press(page, "Open the first");
    await eventually(() => board(page), PUZZLE);
    await press(page, "Undo");
  }
});

test("a broken puzzle among several is named, and doesn't keep the others out", async (t) => {
  const page = await playground(t, { grid: ".".repeat(16) }, { expected: ["422"] });
  for (const place of [0, 5]) {
    await paste(page, [PUZZLE, ...Array(5).fill(SOLUTION)].toSpliced(place, 0, PUZZLE.slice(1)).join("\n"));
    await says(page, `Line ${place + 1}: 80 cells`);
    await press(page, "Open the first");
    await eventually(() => board(page), PUZZLE);
    await press(page, "Undo");
  }
  await paste(page, JSON.stringify([PUZZLE, SOLUTION, PUZZLE.slice(1)]));
  await says(page, "Puzzle 3: 80 cells");
});

test("what can't be read is told in a player's words, and its line is in view", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"], viewport: { width: 375, height: 553 } });
  await paste(page, " ");
  await says(page, "Paste or type a puzzle into the box first.");
  const lost = readFileSync("tests/forms/one/framed-ascii.txt", "utf8").replaceAll("\n", "").replace("4", "");
  const { detail } = await (await fetch(`${server.url}/validate`, { method: "POST", body: lost })).json();
  assert.match(detail, /curl/);
  await paste(page, lost);
  await says(page, "failed");
  assert.doesNotMatch(await page.locator("#reply").textContent(), /curl/);
  const rows = PUZZLE.match(/.{9}/g).with(7, "..4..7.");
  await paste(page, rows.join("\n"));
  await says(page, "Line 8");
  const seen = (box) => [box.value.slice(box.selectionStart, box.selectionEnd), box.scrollHeight <= box.clientHeight];
  assert.deepEqual(await page.locator("#text").evaluate(seen), [rows[7], true]);
  await eventually(() => Promise.all(["#text", "#misread"].map((id) => isInView(page.locator(id)))), [true, true]);
});
