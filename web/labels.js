// Puts the page's words on its elements.

import { element, withCode } from "./dom.js";
import { say, sentencesOf, worded } from "./words.js";
/** @import { Phrase } from "./words.js" */

/** For each attribute that names a message, the one that gets its words. */
const WORDED_ATTRIBUTES = { "data-say-label": "aria-label", "data-say-title": "title" };

/** Words all that doesn't depend on the game. An element names its message in `data-say`, and may give it a `data-count`. @param {string} lang */
export function labelPage(lang) {
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = worded(say(node.getAttribute("data-say") ?? "", { count: Number(node.getAttribute("data-count")) }));
    // A button that says "Copied" for a moment must not return to the old language.
    node.removeAttribute("data-label");
  }
  for (const [source, target] of Object.entries(WORDED_ATTRIBUTES)) {
    for (const node of document.querySelectorAll(`[${source}]`)) node.setAttribute(target, worded(say(node.getAttribute(source) ?? "")));
  }
}

/** A phrase as an element's children. What the service said in English is marked as such. @param {Phrase} phrase */
export function nodesOf(phrase) {
  return sentencesOf(phrase).flatMap(({ text, lang }, index) => {
    const sentence = lang === document.documentElement.lang ? withCode(text) : [element("span", { lang }, ...withCode(text))];
    return index === 0 ? sentence : [" ", ...sentence];
  });
}

/** What a button says after it has copied something. */
export const copyWords = () => ({ copied: worded(say("copied")), failed: worded(say("not_copied")) });
