// The schemas of an OpenAPI document, in words.

import { element, withCode } from "./dom.js";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 */

/** More values than these go with a field's meaning, where there is room. */
const MOST_BESIDE_NAME = 6;

/** @param {string} [reference] */
export const nameIn = (reference = "") => reference.split("/").at(-1) ?? "";

/** As much of Markdown as descriptions use: code, and a list at the end. @param {string} [text] */
export function prose(text = "") {
  const [lead = "", ...items] = text.split(/^- /m);
  const list = items.length > 0 ? [element("ul", {}, ...items.map((item) => element("li", {}, ...withCode(item))))] : [];
  return [...withCode(lead), ...list];
}

/** @param {Schema} schema */
function rangeOf({ minimum, maximum, minLength, maxLength }) {
  if (maxLength !== undefined) return minLength ? ` of ${minLength} to ${maxLength} characters` : ` of up to ${maxLength} characters`;
  if (minimum === undefined) return "";
  return maximum === undefined ? ` from ${minimum}` : ` from ${minimum} to ${maximum}`;
}

/** @param {Schema} schema @returns {(Node | string)[]} */
export function typeOf(schema) {
  const { $ref, type = "any value", items, anyOf, oneOf, enum: values } = schema;
  if ($ref) return [element("a", { href: `#schema-${nameIn($ref)}` }, nameIn($ref))];
  if (items) return ["list of ", ...(items.anyOf ? ["(", ...typeOf(items), ")"] : typeOf(items))];
  const words = values && values.length <= MOST_BESIDE_NAME ? values : [type].flat();
  const choices = (anyOf ?? oneOf)?.map(typeOf) ?? words.map((word) => [`${word}${rangeOf(schema)}`]);
  return choices.flatMap((choice, i) => (i ? [" or ", ...choice] : choice));
}

/**
 * A list of terms and their meanings, or nothing if there are none.
 * @param {[term: (Node | string)[], meaning: (Node | string)[]][]} rows
 */
export function terms(rows) {
  const nodes = rows.flatMap(([term, meaning]) => [element("dt", {}, ...term), element("dd", {}, ...meaning)]);
  return rows.length > 0 ? [element("dl", {}, ...nodes)] : [];
}

/** Values and spellings are explained where the reader meets them. @param {Schema} field @param {Record<string, Schema>} named */
function meaningOf({ description, $ref, items, enum: values = [] }, named) {
  const target = named[nameIn($ref)];
  const texts = [
    description,
    // The lead of a list would only repeat the field's own description.
    target?.enum && target.description?.replace(/^[^]*?\n(?=- )/, ""),
    values.length > MOST_BESIDE_NAME && `One of ${values.map((value) => `\`${value}\``).join(", ")}.`,
    ...(items?.anyOf ?? []).map((spelling) => spelling.description),
  ];
  return texts.flatMap((text) => (text ? [...prose(text), " "] : []));
}

/** @param {Schema | undefined} schema @param {Record<string, Schema>} named @returns {Node[]} */
export function fields(schema = {}, named) {
  const { properties = {}, required = [] } = named[nameIn(schema.$ref)] ?? schema;
  return terms(
    Object.entries(properties).map(([name, field]) => {
      const traits = [required.includes(name) ? "" : ", optional", field.default === undefined ? "" : `, by default ${field.default}`];
      const inner = field.items?.properties ? fields(field.items, named) : [];
      return [[element("code", {}, name), element("span", { class: "note" }, ...typeOf(field), ...traits)], [...meaningOf(field, named), ...inner]];
    }),
  );
}
