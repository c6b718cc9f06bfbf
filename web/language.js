// The language of the page, its steps and its rules. It is the browser's, unless the player has chosen one.

import { call } from "./api.js";
import { stored } from "./dom.js";
import { labelPage } from "./labels.js";
import { fillMenus } from "./menus.js";
import { ofError } from "./notices.js";
import { pictureFor } from "./puzzles.js";
import { explain, hintFor } from "./questions.js";
import { inEveryGame, state, update } from "./state.js";
import { ask } from "./tasks.js";
import { say, useCatalogue } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/** @import { Walk } from "./walk.js" */

/** Stops the download for an earlier choice, which might otherwise come last. */
let download = new AbortController();

/** @param {string} [tag] Without one, the service follows the browser. */
async function loadWords(tag) {
  download.abort();
  download = new AbortController();
  const catalogue = await call("web/words.json", undefined, { query: tag ? { lang: tag } : {}, signal: download.signal });
  useCatalogue(catalogue);
  labelPage(catalogue.lang);
  fillMenus();
  update({ lang: catalogue.lang });
}

export const loadFirstWords = () => loadWords(stored("localStorage", "lang"));

/** Asks for the steps that are shown again, and stays at the same place among them. @param {Walk} walk */
function translateSteps(walk) {
  return ask("task_translating", async (game, options) => {
    const outcome = await (walk.kind === "hint" ? hintFor(walk.cell) : explain)(game, options);
    const isAlike = outcome.walk?.steps.length === walk.steps.length;
    return outcome.walk && isAlike ? { walk: { ...outcome.walk, frame: walk.frame } } : outcome;
  });
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  const loading = loadWords(tag);
  const { signal } = download;
  try {
    await loading;
  } catch (error) {
    if (signal.aborted) return;
    // The menu goes back to the language that the page is still in.
    fillMenus();
    const heading = say("task_failed", { task: say("task_translating") });
    update({ failure: { heading, text: ofError(error), retry: () => chooseLanguage(tag) } });
    return;
  }
  stored("localStorage", "lang", tag);
  if (state.game) update({ failure: undefined });
  if (state.walk) await translateSteps(state.walk);
}

/** @type {{old?: Game["picture"], lang?: string}} */
let tried = {};

/** Replaces a picture of another language, in all games that share it. If that fails, the old one still serves. @param {State} state */
export async function translateLegend({ game, lang }) {
  const old = game?.picture;
  if (!game || old?.lang === lang || (tried.old === old && tried.lang === lang)) return;
  tried = { old, lang };
  const picture = await pictureFor(game, { lang }).catch(() => undefined);
  if (!picture || !state.game || state.lang !== lang) return;
  update(inEveryGame((each) => (each.picture === old ? { ...each, picture } : each)));
}
