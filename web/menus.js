// The menus for a new puzzle. They hold what the service offers, so that each choice can be made.

import { call } from "./api.js";
import { find } from "./dom.js";
import { asSentence } from "./sentences.js";
/** @import { Offer } from "./api.js" */

/** The page shows one grid. */
const NOT_SHOWN = ["samurai"];
/** Where players know a variant by another name than its id. @type {Record<string, string>} */
const NAMES = { "": "classic", windows: "Windoku", anti_knight: "anti-knight", anti_king: "anti-king", xv: "XV" };

/** @param {string} variant */
export const nameOf = (variant) => NAMES[variant] ?? variant.replace("_", " ");

/** @param {string} id */
const menu = (id) => find(id, HTMLSelectElement);

/**
 * Keeps the choice if it is still there, and else takes the `fallback` or the last.
 * @param {string} id @param {string[]} values @param {(value: string) => string} label @param {string} fallback
 */
function fill(id, values, label, fallback) {
  const choice = [menu(id).value, fallback].find((value) => values.includes(value)) ?? values.at(-1);
  menu(id).replaceChildren(...values.map((value) => new Option(asSentence(label(value)).slice(0, -1), value, false, value === choice)));
}

/** @param {Offer[]} offers */
function show(offers) {
  const variants = new Set(offers.map(({ variant = "" }) => variant).filter((variant) => !NOT_SHOWN.includes(variant)));
  fill("variant", [...variants], nameOf, "");
  const own = offers.filter(({ variant = "" }) => variant === menu("variant").value);
  fill("size", own.map(({ size }) => `${size}`), (size) => `${size}×${size}`, "9");
  const levels = own.find(({ size }) => `${size}` === menu("size").value)?.difficulties ?? [];
  fill("level", ["beginner", ...levels], (level) => level, "");
}

/** Until the service answers, they offer a medium classic 9×9. */
export async function fillMenus() {
  const { offers } = await call("offers", undefined, {});
  show(offers);
  for (const id of ["variant", "size"]) menu(id).addEventListener("change", () => show(offers));
}
