// What the tests of the pages share. Importing it gives a test file its own server and Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PUZZLE, startBrowser, startReplica } from "./support.js";

const browser = await startBrowser();
export const server = await startReplica();
after(() => Promise.all([browser.close(), server.stop()]));

/** Its first hint starts with an X-Wing, and ends in a single. */
export const X_WING = ".51....3.7.3.149....93....11947563....61934573752486199...71..3.1763..9..3....17.";
export const NEEDS_A_CHAIN = ".83.2..9....8..1...293....8....987...7.....6...674....3....698...2..5....1..3.54.";

export const linkTo = (fields) => `${server.url}/#${new URLSearchParams({ ...fields, size: fields.size ?? Math.sqrt(fields.grid.length) })}`;
/** The grid with digits put in, as `{ r1c2: 5 }`. */
export const withDigits = (grid, digits) => [...grid].map((symbol, i) => digits[`r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`] ?? symbol).join("");

/** A page whose console must stay clean. Chromium logs each failed request, so a test names those it expects. */
export async function newPage(t, { expected = [], ...options } = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(15_000);
  const [page, errors] = [await context.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((error) => !expected.some((cause) => error.includes(cause))), []);
  });
  return page;
}

export async function open(t, url, options) {
  const page = await newPage(t, options);
  await page.goto(url);
  return page;
}

/** The playground, once the game of a link has loaded. */
export async function playground(t, fields = { grid: PUZZLE }, options = {}) {
  const page = await open(t, linkTo(fields), options);
  await page.locator("#play:not(.vacant)").waitFor();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const cell = (page, name) => page.locator(`.cell[aria-label^="${name},"]`);
export const says = (page, words) => page.locator("#reply", { hasText: words }).waitFor();
export const shows = (page, title) => page.locator("#caption", { hasText: title }).waitFor();
export const board = async (page) => (await page.locator(".cell").allTextContents()).map((text) => text || ".").join("");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The names of the cells that have a class. */
export const cellsWith = (page, name) => page.locator(`.cell.${name}`).evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(",")[0]));
export const marksIn = (page, name) => cell(page, name).locator("[data-digit]").evaluateAll((marks) => marks.map((mark) => mark.dataset.digit).join(""));

export const ask = async (route, body) => (await fetch(`${server.url}/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
export const nameOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** The fields of a link to the puzzle that `/generate` makes for a `recipe`. */
export async function generated(recipe) {
  // A debug build may need more than the usual time for a Samurai.
  const { grid, rules } = await ask("generate", { seed: "1", time_limit_ms: 30_000, ...recipe });
  const { link } = await ask("convert", { grid, rules, to: "playground" });
  return Object.fromEntries(new URLSearchParams(link.slice(2)));
}

/** Whether all of an element is on the screen. */
export async function isInView(locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), locator.page().viewportSize()];
  return x >= -1 && y >= -1 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
}

export async function type(page, name, ...keys) {
  await cell(page, name).click();
  for (const key of keys) await page.keyboard.press(key);
}

export async function paste(page, text) {
  await page.getByLabel("Or paste one").fill(text);
  await press(page, "Load");
}

export async function example(page, name) {
  if (!(await button(page, name).isVisible())) await page.getByText("Examples", { exact: true }).click();
  await press(page, name);
  await shows(page, name);
}

/** Waits for what follows from an answer that nothing on the page announces. */
export async function eventually(read, expected) {
  for (let tries = 0; tries < 300 && JSON.stringify(await read()) !== JSON.stringify(expected); tries++) await sleep(50);
  assert.deepEqual(await read(), expected);
}

/** The page's timers then run only as far as a test lets them. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** A slow server: requests to a route wait until the function that this returns is called. */
export async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  // The page may have given the request up by then.
  await page.route(`${server.url}/${route}*`, (request) => released.then(() => request.continue()).catch(() => {}));
  return release;
}

/** A server that is down, or a gateway that gives `answer` in its place, until the function that this returns is called. */
export async function fail(page, route, answer) {
  const url = `${server.url}/${route}*`;
  await page.route(url, (request) => (answer ? request.fulfill(answer) : request.abort()));
  return () => page.unroute(url);
}
