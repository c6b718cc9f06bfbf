//! The OpenAPI document, made from the routes' own descriptions.

use serde_json::{Map, Value, json};

use super::endpoint::{Endpoint, Input, NOTATION, Setting, reference, schemas_of};
use super::problem::ProblemBody;
use super::routes::{ENDPOINTS, OPERATING};

/// The statuses of errors, each with its name in the spec and its codes.
const ERRORS: [(&str, &str, &str); 7] = [
    (
        "400",
        "BadRequest",
        "`malformed_body`, or `invalid_request`: a missing, unknown, repeated or ill-typed field.",
    ),
    ("408", "Timeout", "`request_timeout`: the body came too slowly."),
    ("413", "TooLarge", "`body_too_large`: too many bytes or puzzles."),
    ("415", "UnsupportedMediaType", "`unsupported_media_type`: multipart, or an encoding other than gzip."),
    (
        "422",
        "Unprocessable",
        "`invalid_grid`, `invalid_rules`, `conflicting_givens`, `no_solution`, `multiple_solutions`, `unsupported` \
         or `time_limit_exceeded`.",
    ),
    ("500", "Internal", "`internal`: the cause is in the server's log, under the request's id."),
    ("503", "Overloaded", "`overloaded`: try again after `Retry-After` seconds."),
];

pub fn yaml() -> String {
    yaml_serde::to_string(&document()).expect("JSON values are YAML values")
}

pub fn document() -> Value {
    let mut schemas = input_schemas();
    let mut paths = Map::new();
    for endpoint in ENDPOINTS {
        let method = if endpoint.input == Input::Query { "get" } else { "post" };
        paths.insert(endpoint.path.into(), json!({method: operation(endpoint, &mut schemas)}));
    }
    for route in OPERATING {
        let schema = json!({"type": if route.path.starts_with("/openapi") { "object" } else { "string" }});
        let media_type = route.media_type.split(';').next().unwrap_or_default();
        let responses = json!({
            "200": {"description": route.answer, "content": {media_type: {"schema": schema}}},
            "503": {"$ref": "#/components/responses/Overloaded"},
        });
        let get = json!({
            "tags": ["operating"], "operationId": route.name, "summary": route.summary, "responses": responses,
        });
        paths.insert(route.path.into(), json!({"get": get}));
    }
    let problem = reference(&schemas_of::<ProblemBody>(&mut schemas));
    let error = |(status, name, description): (&str, &str, &str)| {
        let mut response =
            json!({"description": description, "content": {"application/problem+json": {"schema": problem}}});
        if status == "503" {
            response["headers"] = json!({"Retry-After": {"required": true, "schema": {"type": "integer"}}});
        }
        (name.to_string(), response)
    };
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "sudokud",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "A Sudoku service. The bytes of a body decide how it is read, not its `Content-Type`: it may \
                be a JSON object, a bare JSON grid, a grid as text, or a URL-encoded form. Every response carries \
                `X-Request-Id`. Later releases only add: `code`, `rule` and `technique` may gain values.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": ".", "description": "Wherever this document is served, under any path prefix."}],
        "paths": paths,
        "components": {"schemas": schemas, "responses": Map::from_iter(ERRORS.map(error))},
    })
}

fn operation(endpoint: &Endpoint, schemas: &mut Map<String, Value>) -> Value {
    let example = (endpoint.example)();
    let options = NOTATION.iter().filter(|_| endpoint.input != Input::Query).chain(endpoint.options);
    let in_query = endpoint.schema();
    let parameter = |option: &Setting| {
        let mut parameter = json!({
            "name": option.name, "in": "query", "description": option.description, "schema": (option.schema)(),
        });
        if let Some(value) = example.get(option.name).filter(|_| endpoint.input == Input::Query) {
            parameter["example"] = value.clone();
        }
        parameter
    };
    let parameters: Vec<Value> = options
        .clone()
        .filter(|option| in_query.parameters().contains(&option.name))
        .map(parameter)
        .collect();

    let mut content = json!({"application/json": {"schema": reference(&(endpoint.answer)(schemas))}});
    content["application/json"]["example"] = (endpoint.example_answer)();
    if let Some(description) = endpoint.as_text {
        content["text/plain"] = json!({"schema": {"type": "string", "description": description}});
    }
    let mut responses = json!({"200": {"description": "The answer.", "content": content}});
    for (status, name, _) in ERRORS {
        if endpoint.input != Input::Query || !matches!(status, "408" | "413" | "415") {
            responses[status] = json!({"$ref": format!("#/components/responses/{name}")});
        }
    }
    let mut operation = json!({
        "tags": ["puzzles"],
        "operationId": endpoint.name,
        "summary": endpoint.summary,
        "description": endpoint.description,
        "parameters": parameters,
    });
    if endpoint.input == Input::Query {
        responses["304"] = json!({"description": "The answer is the one that `If-None-Match` names."});
    } else {
        let name = format!("{}{}Request", endpoint.name[..1].to_uppercase(), &endpoint.name[1..]);
        schemas.insert(name.clone(), request_schema(endpoint.input, options));
        let text =
            json!({"type": "string", "description": "Any text form: lines, rows, a framed grid, CSV."});
        operation["requestBody"] = json!({"required": true, "content": {
            "application/json": {"schema": reference(&name), "example": example},
            "text/plain": {"schema": text, "example": super::endpoint::EXAMPLE},
        }});
    }
    operation["responses"] = responses;
    operation
}

fn request_schema<'a>(input: Input, options: impl Iterator<Item = &'a Setting>) -> Value {
    let (main, mut schema, description) = match input {
        Input::ManyGrids => {
            ("grids", json!({"type": "array", "items": reference("GridInput")}), "The puzzles.")
        }
        _ => {
            ("grid", reference("GridInput"), "The puzzle. The field may also be spelled `board` or `puzzle`.")
        }
    };
    schema["description"] = description.into();
    let mut properties = json!({main: schema});
    for option in options {
        let mut schema = (option.schema)();
        schema["description"] = option.description.into();
        // Client generators take a property with a default for one that is always present.
        if let Some(default) = schema.as_object_mut().and_then(|schema| schema.shift_remove("default")) {
            schema["description"] = format!("{} The default is `{default}`.", option.description).into();
        }
        properties[option.name] = schema;
    }
    json!({"type": "object", "required": [main], "additionalProperties": false, "properties": properties})
}

fn input_schemas() -> Map<String, Value> {
    let list = |items: Value| json!({"type": "array", "items": items});
    let object = |required: &[&str], properties: Value| {
        json!({
            "type": "object", "required": required, "additionalProperties": false, "properties": properties,
        })
    };
    let flag = |description: &str| json!({"type": "boolean", "description": description});
    let count = json!({"type": "integer", "minimum": 1});
    let label = json!({"anyOf": [{"type": "integer"}, {"type": "string"}]});
    let cell =
        json!({"anyOf": [reference("Cell"), {"type": "string", "pattern": "^r[1-9][0-9]?c[1-9][0-9]?$"}]});
    let schemas = [
        (
            "Rules",
            object(
                &[],
                json!({
                    "box": reference("BoxShape"),
                    "regions": {
                        "description": "A jigsaw's regions, in place of the boxes: a label for each cell.",
                        "anyOf": [list(list(label.clone())), list(label), {"type": "string"}],
                    },
                    "diagonals": flag("The two long diagonals hold every digit."),
                    "windows": flag("So do the four extra boxes of a 9×9 Windoku."),
                    "anti_knight": flag("Cells a knight's move apart differ."),
                    "anti_king": flag("Cells that touch differ."),
                    "cages": list(reference("Cage")),
                }),
            ),
        ),
        ("Cage", object(&["cells"], json!({"sum": count, "cells": list(cell)}))),
        (
            "DigitInput",
            json!({
                "description": "A digit, as a number or a string. A blank is `0`, `null`, `\"\"`, `\"0\"` or `\".\"`.",
                "anyOf": [{"type": "integer", "minimum": 0, "maximum": 25}, {"type": "string"}, {"type": "null"}],
            }),
        ),
        (
            "GridInput",
            json!({
                "description": "Rows of cells, rows as strings, one flat list of cells, or one string in any text form.",
                "anyOf": [list(list(reference("DigitInput"))), list(reference("DigitInput")), {"type": "string"}],
            }),
        ),
    ];
    schemas.into_iter().map(|(name, schema)| (name.to_string(), schema)).collect()
}
