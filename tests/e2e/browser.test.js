import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { PUZZLE, SOLUTION, startBrowser, startGateway, startReplica } from "./support.js";

let browser, server, gateway;

before(async () => {
  browser = await startBrowser();
  server = await startReplica();
  gateway = await startGateway([server, server]);
});
after(() => Promise.all([browser.close(), gateway.stop(), server.stop()]));

/** A page whose console must stay clean. Chromium logs each 4xx answer, so a test names those it expects. */
async function open(t, url, { expected = [], ...options } = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(15_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors.filter((error) => !expected.some((status) => error.includes(`status of ${status}`))), []);
  });
  await page.goto(url);
  return page;
}

async function playground(t, options = {}, url = `${server.url}/#grid=${PUZZLE}`) {
  const page = await open(t, url, options);
  await says(page, "clues");
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const says = (page, words) => page.locator("#answer", { hasText: words }).waitFor();
const board = async (page) => (await page.getByRole("gridcell").allTextContents()).map((text) => text || ".").join("");

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

test("paste and solve, then undo", async (t) => {
  const page = await playground(t, {}, server.url);
  await page.getByLabel("Or paste one").fill(readFileSync("tests/forms/one/framed-unicode.txt", "utf8"));
  await press(page, "Load");
  await page.getByText("Your puzzle").waitFor();
  await press(page, "Solve");
  await says(page, "the only solution");
  assert.equal(await board(page), SOLUTION);
  assert.equal(await page.locator("#curl").textContent(), `curl '${server.url}/solve' \\\n  --data-raw '{"grid":"${PUZZLE}"}'`);
  const snippet = await page.locator("#fetch").textContent();
  const answer = await new (async () => {}).constructor(`${snippet} return answer;`)();
  assert.equal(answer.solution.flat().join(""), SOLUTION);
  await press(page, "Undo");
  assert.equal(await board(page), PUZZLE);
});

test("a conflict and a mistake, by keyboard alone", async (t) => {
  const page = await playground(t);
  for (const key of ["Tab", "Tab", "Tab", "ArrowRight", "4"]) await page.keyboard.press(key);
  await page.getByRole("gridcell", { name: "r1c2, 4, breaks a rule" }).waitFor();
  await says(page, "r1c1, r1c2");
  await page.keyboard.press("5");
  await page.locator("#check").press("Enter");
  await page.getByRole("gridcell", { name: "r1c2, 5, mistake" }).waitFor();
});

test("a hint is drawn and applied; an explanation is stepped through", async (t) => {
  const page = await playground(t);
  await press(page, "Hint");
  await says(page, "only one cell can hold");
  assert.deepEqual([await page.locator(".pattern").count(), await page.locator(".placed").count()], [9, 1]);
  await press(page, "Apply");
  assert.equal([...(await board(page))].filter((symbol, i) => symbol === SOLUTION[i]).length, 28);
  await press(page, "Rate");
  await says(page, "Rated 2.0: medium");
  await press(page, "Explain");
  await says(page, "Step 1 of 54");
  await press(page, "Next");
  await says(page, "Step 2 of 54");
});

test("a repair, and the cells of several solutions", async (t) => {
  const page = await playground(t, { expected: [422] });
  await press(page, "No solution");
  await page.locator("#caption", { hasText: "No solution" }).waitFor();
  await press(page, "Solve");
  await press(page, "Make r3c5 9");
  await press(page, "Solve");
  await says(page, "the only solution");
  await press(page, "Several solutions");
  await says(page, "clues");
  await press(page, "Check");
  await says(page, "shaded cells");
  assert.ok((await page.locator(".ambiguous").count()) >= 4);
});

test("the example of every rule is drawn and solved, the killer first", async (t) => {
  const page = await playground(t);
  for (const { name, puzzle } of JSON.parse(readFileSync("web/examples.json", "utf8")).filter(({ puzzle }) => puzzle.rules)) {
    await press(page, name);
    await page.locator("#caption", { hasText: name }).waitFor();
    await page.locator("#rules .thick").waitFor({ state: "attached" });
    assert.equal(await page.locator("#drawing text").count(), puzzle.rules.cages?.length ?? 0);
    await press(page, "Solve");
    await says(page, "the only solution");
  }
});

test("a shared link holds the puzzle, its rules and the entries", async (t) => {
  const page = await playground(t);
  await press(page, "Jigsaw");
  await page.locator("#caption", { hasText: "Jigsaw" }).waitFor();
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await press(page, "7");
  const other = await playground(t, {}, page.url());
  assert.equal(await board(other), await board(page));
  assert.equal(await other.locator(".thick").getAttribute("d"), await page.locator(".thick").getAttribute("d"));
});

test("a full grid has nothing to rate", async (t) => {
  const page = await playground(t, {}, `${server.url}/#grid=${SOLUTION}`);
  await press(page, "Rate");
  await says(page, "Nothing to rate");
});

test("a link of the first release still opens", async (t) => {
  const page = await playground(t, {}, `${server.url}/#grid=1.3.............&board=123.............&rules=%7B%22diagonals%22%3Atrue%7D`);
  await page.locator("#legend", { hasText: "diagonals" }).waitFor();
  assert.deepEqual([await board(page), await page.locator(".given").count(), await page.locator(".diagonal").count()], ["123.............", 2, 1]);
});

test("an error shows the API's message, as text", async (t) => {
  const page = await playground(t, { expected: [422] });
  await page.getByLabel("Or paste one").fill("<img src=x>");
  await press(page, "Load");
  await says(page, '"<img src=x>" isn\'t a row of cells');
});

test("a page on another origin reads answers, errors and their headers", async (t) => {
  const site = createServer((_, response) => response.end("<title>site</title>")).listen(0, "127.0.0.1");
  await once(site, "listening");
  t.after(() => site.close());
  const page = await open(t, `http://127.0.0.1:${site.address().port}/`, { expected: [422] });
  const solve = async ([url, grid]) => {
    const headers = { "Content-Type": "application/json", "X-Request-Id": "from-a-page" };
    const response = await fetch(`${url}/solve`, { method: "POST", headers, body: JSON.stringify({ grid }) });
    const { unique, code } = await response.json();
    return [response.status, unique ?? code, response.headers.get("X-Request-Id")];
  };
  assert.deepEqual(await page.evaluate(solve, [server.url, PUZZLE]), [200, true, "from-a-page"]);
  assert.deepEqual(await page.evaluate(solve, [server.url, "123"]), [422, "invalid_grid", "from-a-page"]);
});

test("both pages work under the gateway's prefix", async (t) => {
  const page = await playground(t, {}, `${gateway.url}/sudoku`);
  await press(page, "Solve");
  await says(page, "the only solution");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.locator("#solve.route").waitFor();
  assert.equal(page.url(), `${gateway.url}/sudoku/docs`);
  // The gateway keeps the metrics to itself.
  for (const route of await page.locator(".route:not(#metrics)").all()) {
    await route.getByRole("button", { name: "Send" }).click();
    await route.getByText("Status 200").waitFor();
  }
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`accessible and no wider than the screen: ${colorScheme}, ${width} px`, async (t) => {
    const page = await playground(t, { colorScheme, viewport: { width, height: 800 } });
    const assertFine = async () => {
      await assertAccessible(page);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    };
    await page.getByRole("gridcell", { name: "r1c2" }).press("4");
    await says(page, "A rule is broken");
    await assertFine();
    await press(page, "Explain");
    await says(page, "Step 1");
    await assertFine();
    await page.goto(`${server.url}/docs`);
    await page.locator("#solve summary").first().click();
    await assertFine();
  });
}
