// Interactive API docs, drawn from the service's own OpenAPI document.

import { asCurl, request, send } from "./api.js";
import { button, byId, element, messageOf } from "./dom.js";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 */
/** @typedef {{description?: string, $ref?: string, content?: Record<string, {schema: Schema, example?: unknown}>}} Content */
/** @typedef {{name: string, description: string, schema: Schema, example?: string}} Parameter */
/** @typedef {{operationId: string, summary: string, description?: string, parameters?: Parameter[], requestBody?: Content, responses: Record<string, Content>}} Operation */
/**
 * @type {{
 *   info: {description: string},
 *   paths: Record<string, Record<string, Operation>>,
 *   components: {schemas: Record<string, Schema>, responses: Record<string, Content>},
 * }}
 */
const spec = await (await fetch("openapi.json")).json();

/** @param {string} reference */
const nameIn = (reference) => reference.split("/").at(-1) ?? "";

/** Text in which `backticks` mark code. @param {string} text */
const prose = (text = "") => text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));

/** @param {Schema} schema @returns {(Node | string)[]} */
function typeOf({ $ref, type, items, anyOf, oneOf, enum: values }) {
  if ($ref) return [element("a", { href: `#schema-${nameIn($ref)}` }, nameIn($ref))];
  if (items) return ["list of ", ...(items.anyOf ? ["(", ...typeOf(items), ")"] : typeOf(items))];
  const choices = (anyOf ?? oneOf)?.map(typeOf) ?? (values ?? [type].flat()).map((word) => [`${word}`]);
  return choices.flatMap((choice, i) => (i ? [" or ", ...choice] : choice));
}

/** @param {Schema | undefined} schema */
function fields(schema = {}) {
  const { properties = {}, required = [] } = spec.components.schemas[nameIn(schema.$ref ?? "")] ?? schema;
  const rows = Object.entries(properties).flatMap(([name, field]) => {
    const type = element("span", { class: "note" }, ...typeOf(field), required.includes(name) ? "" : ", optional");
    const description = field.description ?? (field.oneOf?.[0] ?? spec.components.schemas[nameIn(field.$ref ?? "")])?.description;
    return [element("dt", {}, element("code", {}, name), type), element("dd", {}, ...prose(description))];
  });
  return rows.length > 0 ? [element("dl", {}, ...rows)] : [];
}

/** @param {string} title @param {Node[]} content */
const folded = (title, content) => (content.length > 0 ? [element("details", {}, element("summary", {}, title), ...content)] : []);

/** Indented, but with each row of a grid on one line. @param {unknown} value */
const pretty = (value) => JSON.stringify(value, null, 2).replace(/\[[\d,\s]+\]/g, (row) => row.replace(/\s/g, ""));

/** The example, in fields that can be changed and sent. @param {string} path @param {Operation} operation */
function trial(path, { requestBody, parameters = [], operationId }) {
  const example = requestBody?.content?.["application/json"]?.example;
  const examples = parameters.flatMap(({ name, example }) => (example ? [`${name}=${example}`] : []));
  const body = example ? element("textarea", { rows: `${pretty(example).split("\n").length + 1}`, spellcheck: "false" }, pretty(example)) : undefined;
  const query = examples.length > 0 ? element("input", { type: "text", value: examples.join("&") }) : undefined;
  const status = element("p", { role: "status" });
  const result = element("pre", { tabindex: "0", role: "group", "aria-label": `Answer of ${operationId}`, hidden: "" });
  const submit = async () => {
    const outgoing = request(path.slice(1), body?.value, Object.fromEntries(new URLSearchParams(query?.value)));
    try {
      const response = await send(outgoing);
      const text = response.headers.get("content-type")?.includes("json") ? pretty(await response.json()) : await response.text();
      [status.className, status.textContent] = [response.ok ? "good" : "bad", `Status ${response.status}`];
      [result.hidden, result.textContent] = [false, `$ ${asCurl(outgoing)}\n\n${text}`];
    } catch (error) {
      [status.className, status.textContent] = ["bad", messageOf(error)];
    }
  };
  const input = body ?? query;
  const labelled = input ? [element("label", { class: "wide" }, body ? "Body" : "Query", input)] : [];
  return [element("div", { class: "fields" }, ...labelled, button("Send", submit, { class: "primary" })), status, result];
}

/** @param {string} path @param {string} method @param {Operation} operation */
function route(path, method, operation) {
  const { operationId: id, summary, description, parameters = [], requestBody, responses } = operation;
  const title = () => [element("span", { class: "method" }, method.toUpperCase()), " ", element("code", {}, path)];
  const inQuery = Object.fromEntries(parameters.map(({ name, schema, description }) => [name, { ...schema, description }]));
  const errors = Object.entries(responses).flatMap(([status, { $ref }]) =>
    $ref ? [element("dt", {}, status), element("dd", {}, ...prose(spec.components.responses[nameIn($ref)]?.description))] : [],
  );
  byId("contents").append(element("a", { href: `#${id}` }, ...title()));
  return element(
    "section",
    { id, class: "card route" },
    element("h2", {}, ...title()),
    element("p", {}, element("strong", {}, `${summary}. `), ...prose(description)),
    ...folded("Body", fields(requestBody?.content?.["application/json"]?.schema)),
    ...folded("Query parameters", fields({ properties: inQuery })),
    ...folded("Answer", fields(responses["200"]?.content?.["application/json"]?.schema)),
    ...folded("Errors", [element("dl", {}, ...errors)]),
    ...trial(path, operation),
  );
}

/** @param {[string, Schema]} entry */
function schemaCard([name, schema]) {
  const kind = schema.properties ? fields(schema) : [element("p", { class: "note" }, ...typeOf(schema))];
  return element("section", { id: `schema-${name}`, class: "card" }, element("h2", {}, name), element("p", {}, ...prose(schema.description)), ...kind);
}

const routes = Object.entries(spec.paths).flatMap(([path, item]) => Object.entries(item).map(([method, operation]) => route(path, method, operation)));
const schemas = Object.entries(spec.components.schemas).filter(([name]) => !name.endsWith("Request"));
byId("routes").append(element("p", {}, ...prose(spec.info.description)), ...routes, ...schemas.map(schemaCard));
byId("contents").append(element("a", { href: `#schema-${schemas[0]?.[0]}` }, "Schemas"));
// The target of a link didn't exist when the browser looked for it.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
