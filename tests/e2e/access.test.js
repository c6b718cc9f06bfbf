// Each state of both pages passes axe and fits the screen, on a desktop and on a phone, in both themes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { X_WING, example, fail, hold, linkTo, paste, playground, press, says, server, type } from "./pages.js";
import { WITH_LOST_RULE } from "./support.js";

const next = (page) => press(page, "Next");

/** One after another: what is done, and what the page then says. */
const STATES = [
  [(page) => type(page, "r1c4", "Shift+Digit1", "ArrowRight", "3"), "A rule is broken"],
  [(page) => press(page, "Check"), "1 mistake"],
  [(page) => press(page, "Take it back").then(() => press(page, "Hint")), "Where to look"],
  [(page) => next(page).then(() => next(page)), "X-Wing ("],
  [(page) => press(page, "Close").then(() => press(page, "Explain")), "Step 1 of"],
  [(page) => page.getByRole("slider").press("End"), "Single"],
  [(page) => example(page, "Lines and dots").then(() => press(page, "Solve")), "Solved"],
  [(page) => example(page, "Several solutions").then(() => press(page, "Check")), "shaded cells"],
  [(page) => page.getByText("A sheet to print").click().then(() => paste(page, readFileSync("tests/forms/reported/tall-boxes.txt", "utf8"))), "10 clues"],
  [(page) => page.getByText("More hints").click().then(() => page.getByText("For a setter").click()).then(() => press(page, "Spare clues")), "spare"],
  [(page) => paste(page, WITH_LOST_RULE), "A rule may be missing"],
  [(page) => press(page, "Count solutions"), "in some solution"],
  [(page) => press(page, "Suggest clues"), "Clues that you could add"],
  [(page) => hold(page, "rate").then(() => press(page, "Rate")), "Waiting"],
  [(page) => page.goto(linkTo({ grid: "G".padEnd(256, ".") })), "1 clue"],
  [(page) => fail(page, "validate").then(() => page.goto(linkTo({ grid: ".".repeat(16) }))), "failed"],
];

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`accessible and no wider than the screen: ${colorScheme}, ${width} px`, async (t) => {
    const page = await playground(t, { grid: X_WING }, { colorScheme, viewport: { width, height: 800 }, expected: ["ERR_FAILED"] });
    const assertFine = async (state) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0].html}`), []);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, state);
    };
    for (const [act, words] of STATES) {
      await act(page);
      await says(page, words);
      await assertFine(words);
    }
    await page.goto(`${server.url}/docs`);
    await press(page.locator("#solve"), "Send");
    await page.locator("#solve .result pre").waitFor();
    for (const summary of await page.locator("#solve summary").all()) await summary.click();
    await assertFine("the docs");
  });
}
