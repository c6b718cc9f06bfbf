//! The spec's description of each route: its parameters, its body and its responses.

use utoipa::openapi::path::{OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::{RequestBody, RequestBodyBuilder};
use utoipa::openapi::schema::Object;
use utoipa::openapi::{
    Content, ContentBuilder, Header, Ref, RefOr, Required, Response, ResponseBuilder, Schema, Type,
};

use super::errors::{ERROR_RESPONSES, list_codes};
use crate::http::endpoint::{EXAMPLE, Endpoint, TextAnswer};
use crate::http::negotiate::{JSON, JSON_LINES};
use crate::http::routes::{OperatingRoute, Report};
use crate::http::schemas::build::{closed_object, described, list, of_type, string};
use crate::http::schemas::{Schemas, default_of};
use crate::ops::options::Slot;
use crate::request::RequestKind;

pub fn of_operating_route(route: &OperatingRoute) -> OperationBuilder {
    let body_type = match route.report {
        Report::Version | Report::SpecAsJson | Report::SpecAsYaml => Type::Object,
        Report::Liveness | Report::Readiness | Report::Metrics => Type::String,
    };
    let answer = ResponseBuilder::new()
        .description(route.answer)
        .content(without_parameters(route.media_type), Content::new(Some(of_type(body_type))));
    OperationBuilder::new()
        .tag("operating")
        .operation_id(Some(route.name))
        .summary(Some(route.summary))
        .response("200", answer)
        .response("503", Ref::from_response_name("Overloaded"))
}

pub fn of_endpoint(endpoint: &Endpoint, schemas: &mut Schemas) -> OperationBuilder {
    let has_body = endpoint.input() != RequestKind::Query;
    let mut operation = OperationBuilder::new()
        .tag("puzzles")
        .operation_id(Some(endpoint.name))
        .summary(Some(endpoint.summary))
        .description(Some(endpoint.description))
        .response("200", success(endpoint, schemas))
        .parameters(Some(query_parameters(endpoint, schemas)));
    for error in ERROR_RESPONSES {
        if error.needs_body() && !has_body {
            continue;
        }
        let mut reference = Ref::from_response_name(error.name);
        if error.status == "422" {
            if endpoint.errors.is_empty() {
                continue;
            }
            reference.description = list_codes(endpoint.errors);
        }
        operation = operation.response(error.status, reference);
    }
    if has_body {
        operation = operation.request_body(Some(request_body(endpoint, schemas)));
    } else if endpoint.path == "/generate" {
        // No other route gives its answers an `ETag`.
        let not_modified = Response::new("The answer is the one that `If-None-Match` names.");
        operation = operation.response("304", not_modified);
    }
    operation
}

/// An endpoint's response with status 200, in each of its media types.
fn success(endpoint: &Endpoint, schemas: &mut Schemas) -> ResponseBuilder {
    let mut response = ResponseBuilder::new().description("The answer.");
    if let Some(json) = &endpoint.json {
        let schema = (json.schema)(schemas);
        let example = (json.example)();
        response =
            response.content(JSON, ContentBuilder::new().schema(Some(schema)).example(Some(example)).build());
    }
    for &TextAnswer { media_type, description } in endpoint.texts {
        if media_type == JSON_LINES {
            // It is only told of in words. Typed clients take each `application/` answer for the JSON one, and would
            // no longer compile.
            response =
                response.description(format!("The answer. With `Accept: {JSON_LINES}`: {description}"));
        } else {
            let content = Content::new(Some(described(string(), description)));
            response = response.content(without_parameters(media_type), content);
        }
    }
    if endpoint.input() == RequestKind::OneGrid && !endpoint.texts.is_empty() {
        let mut codes = Header::new(string());
        codes.description =
            Some("Where the answer isn't JSON: the codes of its notes, with commas between.".into());
        response = response.header("Sudokud-Notes", codes);
    }
    response
}

/// A media type without any `; charset=…` or the like.
fn without_parameters(media_type: &str) -> &str {
    media_type.split(';').next().unwrap_or_default()
}

/// The options that fit in a query string, which are those with a single plain value.
fn query_parameters(endpoint: &Endpoint, schemas: &mut Schemas) -> Vec<ParameterBuilder> {
    let example_request = (endpoint.example)();
    let mut parameters = Vec::new();
    (endpoint.options)(endpoint.input(), &mut |option| {
        let RefOr::T(Schema::Object(mut scalar)) = schemas.option(&option) else { return };
        scalar.default = default_of(&option);
        let mut parameter = ParameterBuilder::new()
            .name(option.name)
            .parameter_in(ParameterIn::Query)
            .description(Some(option.description()))
            .schema(Some(scalar));
        // A POST has its example in its body, but a body of text has no place for an option that is required.
        if endpoint.input() == RequestKind::Query || option.is_required || option.is_required_for_one_grid {
            parameter = parameter.example(example_request.get(option.name).cloned());
        }
        parameters.push(parameter);
    });
    parameters
}

/// The body of a POST: JSON, or plain text too if the route takes puzzles.
fn request_body(endpoint: &Endpoint, schemas: &mut Schemas) -> RequestBody {
    let (initial, rest_of_name) = endpoint.name.split_at(1);
    let schema_name = format!("{}{rest_of_name}Request", initial.to_uppercase());
    let object = request_object(endpoint, schemas);
    let json = ContentBuilder::new()
        .schema(Some(schemas.add_named(&schema_name, object)))
        .example(Some((endpoint.example)()));
    let mut body = RequestBodyBuilder::new().required(Some(Required::True)).content(JSON, json.build());

    let takes_puzzles = !endpoint.input().names().is_empty();
    if takes_puzzles {
        let text = ContentBuilder::new()
            .schema(Some(described(string(), "Any text form: lines, rows, a framed grid, CSV.")))
            .example(Some(EXAMPLE.into()));
        body = body.content("text/plain", text.build());
    }
    body.build()
}

/// The schema of a JSON body: the field for its puzzle or puzzles, if it has any, and then its options.
fn request_object(endpoint: &Endpoint, schemas: &mut Schemas) -> Object {
    let mut object =
        closed_object().description(Some(format!("The body of `POST {}`, as JSON.", endpoint.path)));
    if let Some(&field) = endpoint.input().names().first() {
        let grid = schemas.grid_input();
        if endpoint.input() == RequestKind::ManyGrids {
            let item = if takes_answers(endpoint) { schemas.answered_puzzle() } else { grid };
            object = object.property(field, described(list(item), "The puzzles.")).required(field);
        } else {
            let about = "The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may \
                be left out for a blank grid. The other fields of `/generate`'s answer are let through.";
            object = object.property(field, described(grid, about));
        }
    }
    let mut object = object.build();
    (endpoint.options)(endpoint.input(), &mut |option| {
        let mut description = option.description();
        // The default is given in words, as client generators take a property with one to be always present.
        if let Some(default) = default_of(&option) {
            description += &format!(" The default is `{default}`.");
        }
        object
            .properties
            .insert(option.name.into(), described(schemas.option_in_body(&option), &description));
    });
    object
}

/// Whether an endpoint grades answers.
fn takes_answers(endpoint: &Endpoint) -> bool {
    let mut has_answer = false;
    (endpoint.options)(endpoint.input(), &mut |option| {
        has_answer |= matches!(option.slot, Slot::Submission(_))
    });
    has_answer
}
