// The whole page is in one language: the browser's, or the one that was chosen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cell, eventually, fail, linkTo, newPage, open, playground, press, says, shows, type } from "./pages.js";
import { PUZZLE, WITH_LOST_RULE } from "./support.js";

/** In the page: all its text and labels, but for code, what was pasted, and the menu of languages. */
function everyText() {
  const texts = [document.title];
  for (const node of document.body.querySelectorAll(":not(noscript, #no-words, pre, h3, #language *)")) {
    const own = [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE).map((child) => child.data);
    texts.push(...own, node.ariaLabel ?? "", node.title ?? "");
  }
  return texts.join(" ");
}

/** Names, keys and units that Korean writes in Latin letters too. */
const KEPT_IN_KOREAN = new Set("sudokud HTTP API CSV JSON SudokuPad Sudoku Maker puzzles Letter Delete Enter Ctrl Esc curl fetch XYZ WXYZ VWXYZ UVWXYZ ALS BUG Spiral".split(" "));

test("in Korean, no state of the page has an English word", async (t) => {
  const page = await open(t, linkTo({ grid: PUZZLE }), { locale: "ko", expected: ["422"] });
  const click = (selector) => () => page.locator(selector).first().dispatchEvent("click");
  const load = (text) => () => page.locator("#text").fill(text).then(click("#load"));
  const STATES = [
    [() => page.locator("#variant option[value=killer]").waitFor({ state: "attached" }), "단서 27개"],
    [() => type(page, "r1c5", "4"), "1행에서 숫자 4 중복"],
    [click("#check"), "틀린 곳 1개"],
    [click("#offers button"), "단서 27개"],
    [click("#hint"), "살펴볼 곳"],
    [click("#rate"), "필요한 기법"],
    [click("#spare"), "남는 단서"],
    [click("#practise"), "X-윙 찾기"],
    [load(PUZZLE.slice(1)), "80칸입니다"],
    [load(WITH_LOST_RULE), "빠진 규칙"],
    [click("#count-solutions"), "판에 표시했습니다"],
    [click("#suggest"), "추가할 만한 단서"],
    [click("#sheet"), "문제지가 준비되었습니다"],
  ];
  for (const [act, words] of STATES) {
    await act();
    await says(page, words);
    const latin = (await page.evaluate(everyText)).match(/[A-Za-z]{3,}/g);
    assert.deepEqual([...new Set(latin)].filter((word) => !KEPT_IN_KOREAN.has(word)), [], words);
  }
});

test("in German, a pasted text's variant has the menu's name, and faults in JSON are told in German", async (t) => {
  const page = await playground(t, undefined, { locale: "de", expected: ["400", "422"] });
  const TOLD = [
    [`${PUZZLE}\nAnti-knight rules apply.`, "nennt eine Variante (Anti-Springer)"],
    [JSON.stringify({ grid: PUZZLE, rule: 1 }), 'Das Feld "rule" ist hier unbekannt.'],
    ['{"grid":', "ab Zeichen 8 von Textzeile 1"],
    [JSON.stringify({ grid: PUZZLE, cages: [{ cells: ["r1c2", "r1c3"], sum: 99 }] }), "kann nicht 99 ergeben"],
  ];
  for (const [text, words] of TOLD) {
    await page.locator("#text").fill(text);
    await page.locator("#load").click();
    await page.locator("#ask", { hasText: words }).waitFor();
    assert.equal(await page.locator("#ask [lang=en]").count(), 0);
  }
});

test("a change of language rewords what is on the page, and is remembered", async (t) => {
  const page = await playground(t, undefined, { locale: "de-CH" });
  const languages = () => page.locator("html, #legend").evaluateAll((nodes) => nodes.map(({ lang }) => lang));
  await press(page, "Tipp");
  await says(page, "Wo du suchen kannstSuche");
  await press(page, "Weiter");
  await says(page, "Prüfe, wo");
  assert.deepEqual(await languages(), ["de", "de"]);
  await page.locator("#language").selectOption({ label: "Español" });
  await says(page, "Mira dónde");
  await eventually(languages, ["es", "es"]);
  await type(page, "r1c2", "5");
  await press(page, "Revisar");
  await says(page, "1 errorNinguna solución tiene 5 en r1c2.");
  await page.locator("#language").selectOption({ label: "English" });
  await says(page, "1 mistakeNo solution has 5 in r1c2.");
  assert.equal(await cell(page, "r1c2").getAttribute("aria-label"), "r1c2, 5, mistake");
  await page.reload();
  await press(page, "Generate");
  await shows(page, "Medium 9×9");
  assert.match(await page.locator("#legend").textContent(), /Each row/);
});

test("the copied curl gets its answer in the language that the page got", async (t) => {
  const page = await open(t, linkTo({ grid: PUZZLE }), { locale: "de" });
  await page.locator("#hint[aria-disabled=false]").click();
  await says(page, "Wo du suchen kannst");
  const curl = await page.locator("#request .curl").textContent();
  const { steps } = JSON.parse(execFileSync("sh", ["-c", curl], { stdio: ["ignore", "pipe", "ignore"] }));
  assert.match(steps[0].nudge, /^Suche/);
  await page.locator("#rate").click();
  await page.locator("#request .curl", { hasText: /\/rate.*"lang":"de"/s }).waitFor();
});

test("words that can't be loaded are said to be missing, and the game is kept", async (t) => {
  const page = await newPage(t, { expected: ["ERR_FAILED"] });
  const link = linkTo({ grid: PUZZLE });
  let mend = await fail(page, "web/words.json");
  await page.goto(link);
  await page.getByRole("alert").getByText("Reload the page").waitFor();
  assert.equal(page.url(), link);
  await mend();
  await page.reload();
  await says(page, "27 clues");
  mend = await fail(page, "web/words.json");
  await page.locator("#language").selectOption("de");
  await says(page, "Translating failed");
  assert.equal(await page.locator("#language").inputValue(), "en");
  await mend();
  await press(page, "Try again");
  await says(page, "27 Hinweise");
});

for (const locale of ["en", "de", "es", "ko"]) {
  test(`at 320 px in ${locale}, the buttons of a hint fit their words and the screen`, async (t) => {
    const page = await open(t, linkTo({ grid: PUZZLE }), { locale, viewport: { width: 320, height: 568 } });
    await page.locator("#hint[aria-disabled=false]").click();
    await page.locator("#stepper").waitFor();
    const fits = (node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      return range.getClientRects().length === 1 && node.scrollWidth <= node.clientWidth;
    };
    for (const each of await page.locator("#ask > .row button, #stepper button").all()) assert.ok(await each.evaluate(fits), await each.textContent());
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320);
  });
}
