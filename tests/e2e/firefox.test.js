// The main flows in Firefox. Playwright drives only its own build of it, so Puppeteer drives the one that people have.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { F_PUZZLES_LINK, PUZZLE, SOLUTION, onPath, startReplica } from "./support.js";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox") });
const server = await startReplica();
after(() => Promise.all([browser.close(), server.stop()]));

const reads = (page, selector, words) => page.waitForFunction((selector, words) => document.querySelector(selector)?.textContent.includes(words), {}, selector, words);
const board = (page) => page.$$eval(".cell", (cells) => cells.map((cell) => cell.textContent || ".").join(""));

async function open(t, path) {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(server.url + path);
  return page;
}

/** Clicks each button, and waits for the words that it brings. */
async function click(page, ...moves) {
  for (const [selector, words] of moves) {
    await page.click(selector);
    await reads(page, "#reply", words);
  }
}

test("Firefox: a link is played, checked, hinted, explained, reloaded and solved", async (t) => {
  const page = await open(t, `/#grid=${PUZZLE}`);
  await reads(page, "#answer", "27 clues");
  for (const key of ["ArrowRight", "4"]) await page.keyboard.press(key);
  await reads(page, "#answer", "The digit 4 repeats in row 1");
  await click(page, ["#check", "1 mistake"], ["#offers button", "27 clues"]);
  await click(page, ["#hint", "Where to look"], ["#next", "The pattern"], ["#next", "only one cell"], ["#apply", "Entered"]);
  const played = await board(page);
  assert.equal([...played].filter((symbol, index) => symbol === SOLUTION[index]).length, 28);
  await click(page, ["#explain", "Step 1 of 54"], ["#next", "Step 2 of 54"], ["#close", "27 clues"]);
  await page.click("#automatic");
  await page.waitForSelector('[aria-label="r1c2, empty, candidates 2 3 5 7"]');
  await page.reload();
  await page.waitForSelector("#automatic:checked");
  assert.equal(await board(page), played);
  await click(page, ["#solve", "the only solution"]);
  assert.equal(await board(page), SOLUTION);
});

test("Firefox: a killer is generated and drawn on its cells, and an f-puzzles link is read", async (t) => {
  const page = await open(t, "/");
  await reads(page, "#caption", "Medium 9×9");
  await page.select("#variant", "killer");
  await page.click("#generate");
  await reads(page, "#legend", "cage");
  const [lines, cells] = await Promise.all(["#rules .thick", "#board"].map(async (selector) => (await page.$(selector)).boundingBox()));
  assert.ok(cells.width > 400 && ["x", "y", "width", "height"].every((side) => Math.abs(lines[side] - cells[side]) < 12), JSON.stringify([lines, cells]));
  await page.$eval("#text", (field, link) => (field.value = link), F_PUZZLES_LINK.url);
  await page.click("#load");
  await reads(page, "#caption", F_PUZZLES_LINK.title);
  await click(page, ["#solve", "the only solution"], ["#share", "Solved"]);
  assert.equal(await board(page), F_PUZZLES_LINK.solution);
  await reads(page, "#share", "Copied");
});

test("Firefox: an example of the docs is sent", async (t) => {
  const page = await open(t, "/docs");
  await page.locator("#solve button.primary").click();
  await reads(page, "#solve .result", '"unique": true');
});
