// Errors, notes and rules are told in a player's words, and not in those of the API.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { board, eventually, paste, playground, press, says, type } from "./pages.js";
import { PUZZLE } from "./support.js";

const form = (name) => readFileSync(`tests/forms/${name}`, "utf8");
const EIGHT_BY_EIGHT = "12345678".padEnd(64, ".");
const HEXADECIMAL = "0123456789ABCDEF".padEnd(256, ".");

/** A blank 4×4 of Sudoku Maker with one more element. */
function sudokuMaker(element) {
  const regions = { type: 1, regions: [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] };
  return JSON.stringify({ formatVersion: "1.5.0", puzzle: { type: "sudoku", size: 4, cells: Array(16).fill({}), constraints: [{ type: 0 }, regions, element] } });
}
const blankRows = Array(4).fill(Array(4).fill({}));
const fPuzzles = (more) => JSON.stringify({ size: 4, grid: blankRows, ...more });

/** Pastes a text, and returns all that the page then says of it. */
async function said(page, text) {
  await page.keyboard.press("Escape");
  const before = await page.evaluate(() => history.length + document.querySelector("#answer").textContent);
  await paste(page, text);
  const hasAnswered = (before) => !document.querySelector(".waiting") && history.length + document.querySelector("#answer").textContent !== before;
  await page.waitForFunction(hasAnswered, before);
  return (await page.locator("#answer, #notes").allTextContents()).join(" ");
}

/** A text for each pattern of `web/causes.js`, and what is said of it. */
const CAUSES = [
  [EIGHT_BY_EIGHT, "Line 1: 64 cells; a 9×9 grid has 81."],
  [HEXADECIMAL, "r1c1 is 0, but other cells use another mark for a blank."],
  [form("refused/short-row.txt"), "Line 4: Row 4 has 8 cells; a 9×9 grid needs 9."],
  [form("refused/eight-rows.txt"), "8 rows; a 9×9 grid needs 9."],
  [form("refused/letter-o.txt"), 'r2c1 is "O", and not a digit from 1 to 9 or a blank.'],
  ["it's; no `grid`", "\"it's; no grid\" isn't a row of cells."],
  [form("brought/short-link.txt"), "A short link holds no puzzle itself."],
  [`https://sudokupad.app/scl${"N4Ig".repeat(15)}`, "The link is cut off or damaged. Copy it again"],
  [form("brought/penpa-link.txt"), "This program's puzzles can't be read."],
  [sudokuMaker({ type: 1000, name: "Snake" }), "a rule that isn't known here: \"Snake\"."],
  [sudokuMaker({ type: 2999 }), "a rule that isn't known here, and that has no name."],
  [fPuzzles({ ruleset: "A snake doesn't touch itself." }), "The setter's rules say: \"A snake doesn't touch itself.\""],
  [fPuzzles({ solution: [..."1234341243212143"].map(Number) }), "The link's own solution isn't the one that these rules give."],
  [JSON.stringify({ id: "a", cells: blankRows, regions: [] }), "The link has no words for any rule but its cages."],
  [form("brought/title-names-a-rule.txt"), "Line 1 names a variant (renban), but a name alone sets no rule."],
  [form("cages/signs-listed-under-grid.txt"), "Line 8 may state one, in a form that can't be read."],
  ['{"grid":', "The JSON can't be read beyond character 8 of line 1."],
  [JSON.stringify({ grid: PUZZLE, rule: 1 }), "The field \"rule\" isn't known here."],
  [JSON.stringify({ title: "Mine" }), "The field grid is needed."],
  [JSON.stringify({ grid: PUZZLE, constraints: [{ rule: "snake" }] }), 'No rule is called "snake".'],
  [JSON.stringify({ grid: PUZZLE, cages: [{ cells: ["r1c2", "r1c3"], sum: 99 }] }), "The cage at r1c2 can't add up to 99, but only to between 3 and 17."],
];
const OF_THE_API = /set size|symbols|sets rules|type \d|curl|go in rules|\/batch|\/validate|the known ones/;

test("the common causes have words of their own", async (t) => {
  const page = await playground(t, undefined, { expected: ["400", "422"] });
  for (const [text, words] of CAUSES) {
    const told = await said(page, text);
    assert.doesNotMatch(told, OF_THE_API);
    assert.ok(told.includes(words), `${told} lacks ${words}`);
  }
});

test("no form that is refused or noted gets advice for programmers", async (t) => {
  const page = await playground(t, { grid: ".".repeat(16) }, { expected: ["400", "422"] });
  const texts = readdirSync("tests/forms/cages").filter((name) => /\.(txt|csv)$/.test(name)).map((name) => form(`cages/${name}`));
  for (const text of [...texts, form("reported/side-by-side.txt"), form("brought/rules-in-words.csv"), sudokuMaker({ type: 2000, glow: true }), sudokuMaker({ type: 2, glow: true })]) {
    assert.doesNotMatch(await said(page, text), OF_THE_API);
  }
});

test("the Size menu settles an 8×8 on one line", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  await page.locator("#size").selectOption("8");
  await paste(page, EIGHT_BY_EIGHT);
  await eventually(() => board(page), EIGHT_BY_EIGHT);
  await page.locator("#notes", { hasText: "read as 8×8" }).waitFor();
  await paste(page, `${EIGHT_BY_EIGHT}\n${EIGHT_BY_EIGHT}`);
  await says(page, "There are 2 puzzles here");
  await paste(page, PUZZLE);
  await eventually(() => board(page), PUZZLE);
});

test("where the API would need an option, a button gives it", async (t) => {
  const page = await playground(t, undefined, { expected: ["422"] });
  await paste(page, EIGHT_BY_EIGHT);
  await press(page, "Read it as 8×8");
  await eventually(() => board(page), EIGHT_BY_EIGHT);
  await paste(page, HEXADECIMAL);
  await press(page, "Read 0 to F as 1 to 16");
  await eventually(() => board(page), "12345678910111213141516".padEnd(263, "."));
});

test("a broken rule has the name under which it is drawn", async (t) => {
  const ratio = { rule: "ratio", cells: ["r1c1", "r1c2"] };
  const sum = { rule: "sum", value: 7, cells: ["r2c1", "r2c2"] };
  for (const [rules, name] of [[{ constraints: [ratio] }, "the black dot"], [{ latin: true, constraints: [ratio, sum] }, "the cage"]]) {
    const page = await playground(t, { grid: "1".padEnd(16, "."), rules: JSON.stringify(rules) });
    await type(page, "r1c2", "3");
    await says(page, "A rule is broken");
    assert.match(await page.locator("#answer").textContent(), new RegExp(`r1c1 and r1c2 doesn't fit ${name}\\.$`));
  }
});

test("no two spare clues have the same label", async (t) => {
  const odd = { rule: "odd", cells: ["r1c3"] };
  const greater = (other) => ({ rule: "greater", cells: ["r1c4", other] });
  const quad = (digit) => ({ rule: "quad", digits: [digit], cells: ["r1c1", "r1c2", "r2c1", "r2c2"] });
  const constraints = [greater("r1c3"), greater("r1c5"), quad(2), quad(9), odd, odd];
  const page = await playground(t, { grid: PUZZLE, rules: JSON.stringify({ constraints }) });
  await page.getByText("For a setter").click();
  await press(page, "Spare clues");
  await says(page, "could go");
  const labels = await page.locator("#offers button", { hasText: "Remove" }).allTextContents();
  assert.equal(new Set(labels).size, constraints.length, labels.join("; "));
  assert.equal(labels[1], "Remove the inequality on r1c4 and r1c5");
});
