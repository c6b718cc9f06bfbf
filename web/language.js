// The language of the steps and of the rules in words. It is the browser's, unless the player has chosen one.

import { stored } from "./dom.js";
import { pictureFor } from "./puzzles.js";
import { explain, hintFor } from "./questions.js";
import { inEveryGame, state, update } from "./state.js";
import { ask } from "./tasks.js";
/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */

export const recallLanguage = () => update({ lang: stored("localStorage", "lang") });

/** Steps that are shown are asked for again. @param {string} tag Empty for the browser's. */
export async function chooseLanguage(tag) {
  const { walk } = state;
  stored("localStorage", "lang", tag);
  update({ lang: tag || undefined });
  if (!walk) return;
  await ask("Translating", async (game, options) => {
    const outcome = await (walk.kind === "hint" ? hintFor(walk.cell) : explain)(game, options);
    const isAlike = outcome.walk?.steps.length === walk.steps.length;
    return outcome.walk && isAlike ? { walk: { ...outcome.walk, frame: walk.frame } } : outcome;
  });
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
