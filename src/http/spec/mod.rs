//! The OpenAPI document, made from the routes' own descriptions.

mod schemas;

use serde_json::Value;
use utoipa::openapi::path::{OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::{RequestBody, RequestBodyBuilder};
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, Header, HttpMethod, InfoBuilder, LicenseBuilder, OpenApi,
    OpenApiBuilder, OpenApiVersion, PathItem, PathsBuilder, Ref, RefOr, Required, Response, ResponseBuilder,
    Schema, ServerBuilder, Type,
};

pub use self::schemas::{Schemas, Typed};
use self::schemas::{closed_object, described, list, of};
use super::endpoint::{EXAMPLE, Endpoint};
use super::negotiate::{JSON, JSON_LINES};
use super::routes::{ENDPOINTS, OPERATING};
use crate::error::ErrorKind;
use crate::request::Input;
use crate::request::problem::ProblemBody;

/// The statuses of errors, each with its name in the spec and its codes.
const ERRORS: [(&str, &str, &str); 7] = [
    (
        "400",
        "BadRequest",
        "- `malformed_body`: the body is empty, or is broken JSON, XML or gzip.\n\
         - `invalid_request`: a field is missing, unknown, repeated, ill-typed or out of range.",
    ),
    ("408", "Timeout", "`request_timeout`: the body came too slowly."),
    (
        "413",
        "TooLarge",
        "`body_too_large`: too many bytes or puzzles, or more memory than one request may have.",
    ),
    (
        "415",
        "UnsupportedMediaType",
        "`unsupported_media_type`: multipart, or an encoding other than gzip, for which `Accept-Encoding` names ours.",
    ),
    ("422", "Unprocessable", "The request is well-formed, but has no answer. Each route lists its codes."),
    ("500", "Internal", "`internal`: the cause is in the server's log, under the request's id."),
    ("503", "Overloaded", "`overloaded`: try again after `Retry-After` seconds."),
];

/// A code of status 422, and its meaning.
fn refusal(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::InvalidGrid => "`invalid_grid`: the grid has a wrong shape or value.",
        ErrorKind::InvalidRules => "`invalid_rules`: the rules make no sense, or don't fit the grid.",
        ErrorKind::ConflictingGivens => {
            "`conflicting_givens`: filled cells break a rule, and `conflicts` lists them."
        }
        ErrorKind::NoSolution => {
            "`no_solution`: the givens break no rule, but are proved to have no solution."
        }
        ErrorKind::MultipleSolutions => "`multiple_solutions`: the request needs a puzzle with one solution.",
        ErrorKind::Unsupported => {
            "`unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read."
        }
        _ => "`time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.",
    }
}

const ABOUT: &str = "A Sudoku service. The bytes of a body decide how it is read, not its `Content-Type`: it may \
    be a JSON object, a bare JSON grid, a grid as text, or a URL-encoded form. Rows and columns count \
    from 0 in JSON, and from 1 in sentences: `r1c5` is the fifth cell of the top row, or `{\"row\": 0, \"col\": 4}`. \
    Every response carries `X-Request-Id`. \
    Later releases only add: `code`, `rule` and `technique` may gain values.";

const SERVERS: [(&str, &str); 2] = [
    (
        "http://localhost:8080",
        "The default address. Generated clients start with it, as they can't use a relative one.",
    ),
    (".", "Wherever this document is served, under any path prefix."),
];

pub fn json() -> String {
    document().to_json().expect("the document has string keys") + "\n"
}

pub fn yaml() -> String {
    let document: Value = serde_json::from_str(&json()).expect("the document is JSON");
    let yaml = yaml_serde::to_string(&document).expect("JSON values are YAML values");
    // The library writes YAML 1.2, where a bare date is a string. Readers of 1.1 would make a date of it.
    let is_date = |text: &str| {
        text.split('-').map(|part| part.parse::<u16>().map(|_| part.len())).eq([4, 2, 2].map(Ok))
    };
    let quoted = |line: &str| match line.rsplit_once(": ") {
        Some((key, date)) if is_date(date) => format!("{key}: '{date}'\n"),
        _ => format!("{line}\n"),
    };
    yaml.lines().map(quoted).collect()
}

fn document() -> OpenApi {
    let mut schemas = Schemas::default();
    let mut paths = PathsBuilder::new();
    for endpoint in ENDPOINTS {
        let method = if endpoint.input() == Input::Query { HttpMethod::Get } else { HttpMethod::Post };
        paths = paths.path(endpoint.path, PathItem::new(method, operation(endpoint, &mut schemas)));
    }
    for route in OPERATING {
        let schema = of(if route.media_type == JSON || route.path.starts_with("/openapi") {
            Type::Object
        } else {
            Type::String
        });
        let media_type = route.media_type.split(';').next().unwrap_or_default();
        let answer =
            ResponseBuilder::new().description(route.answer).content(media_type, Content::new(Some(schema)));
        let get = OperationBuilder::new()
            .tag("operating")
            .operation_id(Some(route.name))
            .summary(Some(route.summary));
        let get = get.response("200", answer).response("503", Ref::from_response_name("Overloaded"));
        paths = paths.path(route.path, PathItem::new(HttpMethod::Get, get));
    }
    let problem = Content::new(Some(schemas.add::<ProblemBody>()));
    let mut components = ComponentsBuilder::new().schemas_from_iter(schemas.0);
    for (status, name, description) in ERRORS {
        let mut error = ResponseBuilder::new()
            .description(description)
            .content("application/problem+json", problem.clone());
        if status == "503" {
            let mut seconds = Header::new(of(Type::Integer));
            seconds.description = Some("How many seconds to wait before trying again.".into());
            seconds.extensions.get_or_insert_default().insert("required".into(), true.into());
            error = error.header("Retry-After", seconds);
        }
        components = components.response(name, error);
    }
    let license = LicenseBuilder::new().name("MIT").identifier(Some("MIT")).build();
    let info = InfoBuilder::new().title("sudokud").version(env!("CARGO_PKG_VERSION"));
    let server = |(url, about)| ServerBuilder::new().url(url).description(Some(about)).build();
    OpenApiBuilder::new()
        .openapi(OpenApiVersion::Version31)
        .info(info.description(Some(ABOUT)).license(Some(license)))
        .servers(Some(SERVERS.map(server)))
        .paths(paths)
        .components(Some(components.build()))
        .build()
}

fn operation(endpoint: &Endpoint, schemas: &mut Schemas) -> OperationBuilder {
    let is_query = endpoint.input() == Input::Query;
    let mut answer = ResponseBuilder::new().description("The answer.");
    if let Some(json) = &endpoint.json {
        let content =
            ContentBuilder::new().schema(Some((json.schema)(schemas))).example(Some((json.example)()));
        answer = answer.content("application/json", content.build());
    }
    for &(media_type, description) in endpoint.texts {
        let content = Content::new(Some(of(Type::String).description(Some(description))));
        answer = match media_type {
            // Typed clients take each `application/` answer for the JSON one, and would no longer compile.
            JSON_LINES => {
                answer.description(format!("The answer. With `Accept: {JSON_LINES}`: {description}"))
            }
            _ => answer.content(media_type.split(';').next().unwrap_or_default(), content),
        };
    }
    if endpoint.input() == Input::OneGrid && !endpoint.texts.is_empty() {
        let mut codes = Header::new(of(Type::String));
        codes.description =
            Some("Where the answer isn't JSON: the codes of its notes, with commas between.".into());
        answer = answer.header("Sudokud-Notes", codes);
    }
    let mut operation = OperationBuilder::new()
        .tag("puzzles")
        .operation_id(Some(endpoint.name))
        .summary(Some(endpoint.summary))
        .description(Some(endpoint.description))
        .parameters(Some(parameters(endpoint, schemas)))
        .response("200", answer);
    for (status, name, _) in ERRORS {
        let mut error = Ref::from_response_name(name);
        match status {
            "408" | "413" | "415" if is_query => continue,
            "422" if endpoint.refusals.is_empty() => continue,
            "422" => {
                let codes = endpoint.refusals.iter().map(|&kind| format!("- {}", refusal(kind)));
                error.description = Vec::from_iter(codes).join("\n");
            }
            _ => {}
        }
        operation = operation.response(status, error);
    }
    match is_query {
        true if endpoint.path != "/generate" => operation,
        true => operation.response("304", Response::new("The answer is the one that `If-None-Match` names.")),
        false => operation.request_body(Some(request_body(endpoint, schemas))),
    }
}

fn parameters(endpoint: &Endpoint, schemas: &mut Schemas) -> Vec<ParameterBuilder> {
    let example = (endpoint.example)();
    let mut parameters = Vec::new();
    (endpoint.options)(endpoint.input(), &mut |option| {
        if let (RefOr::T(Schema::Object(mut scalar)), default) = schemas.option(&option) {
            scalar.default = default;
            let parameter = ParameterBuilder::new().name(option.name).parameter_in(ParameterIn::Query);
            let parameter = parameter.description(Some(option.description())).schema(Some(scalar));
            // The example of a body of text has no other place for an option that it needs.
            let is_shown = endpoint.input() == Input::Query || option.is_required;
            parameters.push(parameter.example(example.get(option.name).filter(|_| is_shown).cloned()));
        }
    });
    parameters
}

fn request_body(endpoint: &Endpoint, schemas: &mut Schemas) -> RequestBody {
    let main = match endpoint.input() {
        Input::ManyGrids => described(list(schemas.grid_input()), "The puzzles."),
        _ => described(
            schemas.grid_input(),
            "The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out \
            for a blank grid. The other fields of `/generate`'s answer are let through.",
        ),
    };
    let main_name = endpoint.input().names().first();
    let object = match main_name {
        Some(&name) if endpoint.input() == Input::ManyGrids => {
            closed_object().property(name, main).required(name)
        }
        Some(&name) => closed_object().property(name, main),
        None => closed_object(),
    };
    let mut object =
        object.description(Some(format!("The body of `POST {}`, as JSON.", endpoint.path))).build();
    (endpoint.options)(endpoint.input(), &mut |option| {
        let (schema, default) = schemas.option(&option);
        // In words, as client generators take a property with a default for one that is always present.
        let default = default.map_or(String::new(), |default| format!(" The default is `{default}`."));
        object.properties.insert(option.name.into(), described(schema, &(option.description() + &default)));
    });
    let name = format!("{}{}Request", endpoint.name[..1].to_uppercase(), &endpoint.name[1..]);
    let content =
        |schema: Typed, example| ContentBuilder::new().schema(Some(schema)).example(Some(example)).build();
    let text = of(Type::String).description(Some("Any text form: lines, rows, a framed grid, CSV."));
    let body = RequestBodyBuilder::new()
        .required(Some(Required::True))
        .content("application/json", content(schemas.name(&name, object), (endpoint.example)()));
    if main_name.is_some() { body.content("text/plain", content(text.into(), EXAMPLE.into())) } else { body }
        .build()
}
