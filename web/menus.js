// The menus. They hold what the service offers, so that each choice can be made.

import { call } from "./api.js";
import { find } from "./dom.js";
import { capitalised, spaced } from "./sentences.js";
import { state } from "./state.js";
/** @import { Offer } from "./api.js" */
/** @typedef {{size: number, level: string, variant: string}} Kind The classic `variant` is empty. */

/** Where players know a variant by another name than its id. @type {Record<string, string>} */
const NAMES = {
  "": "classic",
  windows: "Windoku",
  diagonals: "diagonal",
  anti_knight: "anti-knight",
  anti_king: "anti-king",
  xv: "XV",
  calcudoku: "Calcudoku",
  futoshiki: "Futoshiki",
  samurai: "Samurai",
};

/** @type {Offer[]} */
let offered = [];

/** @param {string} variant */
const nameOf = (variant) => NAMES[variant] ?? spaced(variant);

/** @param {Kind} kind */
export const offerOf = ({ size, variant }) => offered.find((offer) => offer.size === size && (offer.variant ?? "") === variant);

/** Such as "Easy 9×9 Windoku". @param {Kind} kind */
export function titleOf(kind) {
  const { size, level, variant } = kind;
  return capitalised([level, (offerOf(kind)?.side ?? size) === size && `${size}×${size}`, variant && nameOf(variant)].filter(Boolean).join(" "));
}

/** @param {string} id */
const menu = (id) => find(id, HTMLSelectElement);

/** @param {string} id */
export const chosen = (id) => menu(id).value;

/** @returns {Kind} */
export const chosenKind = () => ({ size: Number(chosen("size")), level: chosen("level"), variant: chosen("variant") });

export const chosenTechnique = () => ({ technique: chosen("technique"), name: menu("technique").selectedOptions[0]?.text ?? "" });

/**
 * Keeps the choice if it is still there, and else takes the `fallback` or the last.
 * @param {string} id @param {[value: string, label: string][]} options @param {string} [fallback]
 */
function fill(id, options, fallback) {
  const values = options.map(([value]) => value);
  const choice = [menu(id).value, fallback].find((value) => value !== undefined && values.includes(value)) ?? values.at(-1);
  menu(id).replaceChildren(...options.map(([value, label]) => new Option(capitalised(label), value, false, value === choice)));
}

function fillKinds() {
  fill("variant", [...new Set(offered.map(({ variant = "" }) => variant))].map((variant) => [variant, nameOf(variant)]));
  fill("size", offered.filter(({ variant = "" }) => variant === chosen("variant")).map(({ size }) => [`${size}`, `${size}×${size}`]), "9");
  const { draws, variant = "", difficulties = [] } = offerOf(chosenKind()) ?? {};
  // So many givens would leave hardly a line or a dot.
  const beginner = !draws || ["killer", "jigsaw"].includes(variant) ? ["beginner"] : [];
  fill("level", [...beginner, ...difficulties].map((level) => [level, level]), chosen("level") === "beginner" ? "easy" : undefined);
}

/** Until the service has answered, they offer a medium classic 9×9, and this may be called again. */
export async function fillMenus() {
  const answer = offered.length > 0 ? undefined : await call("offers", undefined, {}).catch(() => undefined);
  if (!answer) return;
  offered = answer.offers;
  fillKinds();
  for (const id of ["variant", "size"]) menu(id).addEventListener("change", fillKinds);
  fill("technique", answer.techniques.map(({ technique, name }) => [technique, name]));
  fill("language", [["", "as the browser"], ...answer.languages.map(ownName)]);
  menu("language").value = state.lang ?? "";
}

/** @param {string} tag @returns {[string, string]} */
const ownName = (tag) => [tag, new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag];
