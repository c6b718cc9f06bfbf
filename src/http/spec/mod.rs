//! The OpenAPI document, made from the routes' own descriptions.

mod errors;
mod operation;

use serde_json::Value;
use utoipa::openapi::{
    Components, ComponentsBuilder, HttpMethod, InfoBuilder, LicenseBuilder, OpenApi, OpenApiBuilder,
    OpenApiVersion, PathItem, PathsBuilder, Server, ServerBuilder,
};

use self::errors::ERROR_RESPONSES;
use super::routes::{ENDPOINTS, OPERATING_ROUTES};
use super::schemas::Schemas;
use crate::request::RequestKind;
use crate::request::problem::ProblemBody;

const ABOUT: &str = "A Sudoku service. The bytes of a body decide how it is read, not its `Content-Type`: it may \
    be a JSON object, a bare JSON grid, a grid as text, or a URL-encoded form. Rows and columns count \
    from 0 in JSON, and from 1 in sentences: `r1c5` is the fifth cell of the top row, or `{\"row\": 0, \"col\": 4}`. \
    Every response carries `X-Request-Id`. \
    Later releases only add: `code`, `rule` and `technique` may gain values.";

pub fn json() -> String {
    document().to_json().expect("the document has string keys") + "\n"
}

pub fn yaml() -> String {
    let document: Value = serde_json::from_str(&json()).expect("the document is JSON");
    let yaml = yaml_serde::to_string(&document).expect("JSON values are YAML values");
    yaml.lines().map(|line| with_date_quoted(line) + "\n").collect()
}

/// Quotes the value on a line of YAML if it is a date. The library writes YAML 1.2, where a bare date is a string,
/// but readers of 1.1 would make a date of it.
fn with_date_quoted(line: &str) -> String {
    match line.rsplit_once(": ") {
        Some((key, value)) if is_date(value) => format!("{key}: '{value}'"),
        _ => line.into(),
    }
}

/// Whether `text` looks like `2031-05-01`.
fn is_date(text: &str) -> bool {
    let is_number = |part: &str, digits: usize| part.len() == digits && part.parse::<u16>().is_ok();
    let parts: Vec<&str> = text.split('-').collect();
    let [year, month, day] = parts[..] else { return false };
    is_number(year, 4) && is_number(month, 2) && is_number(day, 2)
}

fn document() -> OpenApi {
    let mut schemas = Schemas::default();
    let mut paths = PathsBuilder::new();
    for endpoint in ENDPOINTS {
        let method = if endpoint.input() == RequestKind::Query { HttpMethod::Get } else { HttpMethod::Post };
        paths =
            paths.path(endpoint.path, PathItem::new(method, operation::of_endpoint(endpoint, &mut schemas)));
    }
    for route in OPERATING_ROUTES {
        paths = paths.path(route.path, PathItem::new(HttpMethod::Get, operation::of_operating_route(route)));
    }
    let info = InfoBuilder::new()
        .title("sudokud")
        .version(env!("CARGO_PKG_VERSION"))
        .description(Some(ABOUT))
        .license(Some(LicenseBuilder::new().name("MIT").identifier(Some("MIT")).build()));
    OpenApiBuilder::new()
        .openapi(OpenApiVersion::Version31)
        .info(info)
        .servers(Some(servers()))
        .paths(paths)
        .components(Some(components(schemas)))
        .build()
}

fn servers() -> [Server; 2] {
    let local = ServerBuilder::new().url("http://localhost:8080").description(Some(
        "The default address. Generated clients start with it, as they can't use a relative one.",
    ));
    let relative = ServerBuilder::new()
        .url(".")
        .description(Some("Wherever this document is served, under any path prefix."));
    [local.build(), relative.build()]
}

/// The parts that routes refer to by name: the `schemas` that they have used, and the error responses.
fn components(mut schemas: Schemas) -> Components {
    let problem = schemas.add::<ProblemBody>();
    let mut components = ComponentsBuilder::new().schemas_from_iter(schemas.by_name);
    for error in ERROR_RESPONSES {
        components = components.response(error.name, error.component(problem.clone()));
    }
    components.build()
}
