// Interactive API docs, drawn from the service's own OpenAPI document.

import { call, messageOf } from "./api.js";
import { button, byId, element } from "./dom.js";
import { fields, nameIn, prose, terms, typeOf } from "./schemas.js";
import { trial } from "./trial.js";
/** @import { Schema } from "./schemas.js" */
/** @typedef {{description?: string, $ref?: string, content?: Record<string, {schema: Schema, example?: unknown}>}} Content */
/** @typedef {{name: string, description: string, schema: Schema, example?: string}} Parameter */
/** @typedef {{operationId: string, summary: string, description?: string, parameters?: Parameter[], requestBody?: Content, responses: Record<string, Content>}} Operation */
/** @typedef {{schemas: Record<string, Schema>, responses: Record<string, Content>}} Components */
/** @typedef {{info: {description: string}, paths: Record<string, Record<string, Operation>>, components: Components}} Spec */

/** @param {string} title @param {Node[]} content */
const folded = (title, content) => (content.length > 0 ? [element("details", {}, element("summary", {}, title), ...content)] : []);

/** @param {Content} answer @param {Components} components */
function formsOf({ description = "", content = {} }, { schemas }) {
  const others = Object.entries(content).filter(([type]) => type !== "application/json");
  return [
    element("p", {}, element("strong", {}, "Status 200. "), ...prose(description)),
    ...fields(content["application/json"]?.schema, schemas),
    ...terms(others.map(([type, { schema }]) => [["As ", element("code", {}, type)], prose(schema.description ?? description)])),
  ];
}

/** @param {string} path @param {string} method @param {Operation} operation @param {Components} components */
function route(path, method, operation, components) {
  const { operationId: id, summary, description, parameters = [], requestBody, responses } = operation;
  const title = () => [element("span", { class: "method" }, method.toUpperCase()), " ", element("code", {}, path)];
  const inQuery = Object.fromEntries(parameters.map(({ name, schema, description }) => [name, { ...schema, description }]));
  const errors = Object.entries(responses).filter(([, { $ref }]) => $ref);
  byId("contents").append(element("a", { href: `#${id}` }, ...title()));
  return element(
    "section",
    { id, class: "card route" },
    element("h2", {}, ...title()),
    element("p", {}, element("strong", {}, `${summary}. `), ...prose(description)),
    ...folded("Body", fields(requestBody?.content?.["application/json"]?.schema, components.schemas)),
    ...folded("Query parameters", fields({ properties: inQuery }, components.schemas)),
    ...folded("Answer", formsOf(responses["200"] ?? {}, components)),
    ...folded("Errors", terms(errors.map(([status, own]) => [[status], prose(own.description ?? components.responses[nameIn(own.$ref)]?.description)]))),
    ...trial(path, operation),
  );
}

/** @param {string} name @param {Schema} schema @param {Components} components */
function schemaCard(name, schema, { schemas }) {
  const kind = schema.properties ? fields(schema, schemas) : [element("p", { class: "note" }, ...typeOf(schema))];
  return element("section", { id: `schema-${name}`, class: "card" }, element("h2", {}, name), element("div", {}, ...prose(schema.description)), ...kind);
}

/** @param {Spec} spec */
function show({ info, paths, components }) {
  const routes = Object.entries(paths).flatMap(([path, item]) => Object.entries(item).map(([method, each]) => route(path, method, each, components)));
  const schemas = Object.entries(components.schemas).filter(([name]) => !name.endsWith("Request"));
  const cards = schemas.map(([name, schema]) => schemaCard(name, schema, components));
  byId("routes").replaceChildren(element("p", {}, ...prose(info.description)), ...routes, ...cards);
  byId("contents").append(element("a", { href: `#schema-${schemas[0]?.[0]}` }, "Schemas"));
  // The target of a link didn't exist when the browser looked for it.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {unknown} error */
function apologise(error) {
  const words = element("p", { role: "alert" }, `The API's description couldn't be loaded. ${messageOf(error)} `, button("Try again", load));
  byId("routes").replaceChildren(words);
}

function load() {
  call("openapi.json", undefined, {}).then((spec) => show(/** @type {Spec} */ (spec)), apologise);
}

load();
