// The menus. They hold what the service offers, so that each choice can be made.

import { call, capitalised } from "./api.js";
import { find } from "./dom.js";
import { languages, say, worded } from "./words.js";
/** @import { Answers } from "./api.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {{size: number, level: string, variant: string}} Kind The classic `variant` is empty. */
/** @typedef {{value: string, label: Phrase}} Choice */

/** Until the service has answered, the menus hold what it is sure to offer. @type {Pick<Answers["offers"], "offers" | "techniques">} */
let offered = { offers: [{ size: 9, side: 9, difficulties: ["medium"], draws: false }], techniques: [{ technique: "x_wing" }] };
let hasServiceAnswered = false;

/** What the player last chose. Another menu may rule it out for a while, and it returns once it can be had again. */
const wanted = { size: "9", level: "medium" };

/** @param {string} variant */
const nameOfVariant = (variant) => say(`variant_${variant || "classic"}`);

/** @param {Kind} kind */
export const offerOf = ({ size, variant }) => offered.offers.find((offer) => offer.size === size && (offer.variant ?? "") === variant);

/** Such as "Easy 9×9 Windoku". @param {Kind} kind */
export function titleOfKind(kind) {
  const args = { level: say(`level_${kind.level}`), size: `${kind.size}×${kind.size}`, variant: nameOfVariant(kind.variant) };
  if (!kind.variant) return say("title_classic", args);
  const isOneGrid = (offerOf(kind)?.side ?? kind.size) === kind.size;
  return say(isOneGrid ? "title_variant" : "title_layout", args);
}

/** @param {string} id */
const menu = (id) => find(id, HTMLSelectElement);

/** @param {string} id */
export const chosen = (id) => menu(id).value;

/** @returns {Kind} */
export const chosenKind = () => ({ size: Number(chosen("size")), level: chosen("level"), variant: chosen("variant") });

/** Selects the first of the `preferred` values that is there, or else the last choice. @param {string} id @param {Choice[]} choices @param {string[]} preferred */
function fill(id, choices, preferred) {
  const values = choices.map(({ value }) => value);
  const selected = preferred.find((value) => values.includes(value)) ?? values.at(-1);
  menu(id).replaceChildren(...choices.map(({ value, label }) => new Option(capitalised(worded(label)), value, false, value === selected)));
}

function fillSizesAndLevels() {
  const sizes = offered.offers.filter(({ variant = "" }) => variant === chosen("variant")).map(({ size }) => size);
  fill("size", sizes.map((size) => ({ value: `${size}`, label: `${size}×${size}` })), [wanted.size, "9"]);
  const { draws, variant = "", difficulties = [] } = offerOf(chosenKind()) ?? {};
  // So many givens would leave hardly a line or a dot.
  const hasBeginner = difficulties.includes("easy") && (!draws || ["killer", "jigsaw"].includes(variant));
  const levels = hasBeginner ? ["beginner", ...difficulties] : difficulties;
  const preferred = wanted.level === "beginner" ? ["beginner", "easy"] : [wanted.level];
  fill("level", levels.map((level) => ({ value: level, label: say(`level_${level}`) })), preferred);
}

/** A language in its own words. @param {string} tag @returns {Choice} */
const ownName = (tag) => ({ value: tag, label: new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag });

/** Fills all menus in the page's language, and keeps what is chosen. */
export function fillMenus() {
  /** @param {Answers["offers"]["offers"]} offers */
  const variantsOf = (offers) => [...new Set(offers.map(({ variant = "" }) => variant))].map((value) => ({ value, label: nameOfVariant(value) }));
  fill("variant", variantsOf(offered.offers), [chosen("variant")]);
  fillSizesAndLevels();
  const techniques = offered.techniques.map(({ technique }) => ({ value: technique, label: say(`name_${technique}`) }));
  fill("technique", techniques, [chosen("technique"), "x_wing"]);
  // A jigsaw's regions are drawn too, but can't be added one by one.
  const withClues = variantsOf(offered.offers.filter(({ draws, variant }) => draws && variant !== "jigsaw"));
  fill("clue-kind", [{ value: "given", label: say("given_digits") }, ...withClues], [chosen("clue-kind"), "given"]);
  fill("language", languages().map(ownName), [document.documentElement.lang]);
}

/** Asks the service what it offers. This may be called again, in case it couldn't be reached. */
export async function loadMenus() {
  if (hasServiceAnswered) return;
  const answer = await call("offers", undefined, {}).catch(() => undefined);
  if (!answer) return;
  offered = answer;
  hasServiceAnswered = true;
  fillMenus();
}

export function listenToMenus() {
  for (const id of /** @type {const} */ (["size", "level"])) menu(id).addEventListener("change", () => (wanted[id] = chosen(id)));
  for (const id of ["variant", "size"]) menu(id).addEventListener("change", fillSizesAndLevels);
}
