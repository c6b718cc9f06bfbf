//! `GET /generate`, `POST /generate` and `GET /offers`

use axum::http::{HeaderValue, StatusCode, header};
use serde_json::{Value, json};

use crate::error::Error;
use crate::error::ErrorKind::{InvalidRules, NoSolution, TimeLimitExceeded, Unsupported};
use crate::generate::Random;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{Endpoint, Handler, JsonAnswer, example_rows};
use crate::http::reply::set_header;
use crate::http::schemas::Schemas;
use crate::ops::{self, GenerateOptions, Generated, Offers, options::Options};
use crate::request::{RequestKind, Timing};

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/generate",
    name: "generate",
    summary: "Make a puzzle that has one solution",
    description: "The same `seed`, `difficulty`, `size` and `symmetry` give the same grid on every machine and in every \
        later release. With any other parameter, that holds within one release. A request that can't be met \
        in time gets `time_limit_exceeded`, never a puzzle of another kind.",
    errors: &[Unsupported, TimeLimitExceeded],
    handler: Handler::Query(generate_from_query),
    options: RequestKind::each_option::<GenerateOptions>,
    texts: &[],
    example: || json!({"difficulty": "medium", "seed": "2031-05-01"}),
    json: Some(JsonAnswer { schema: Schemas::add::<Generated>, example: example_answer }),
};

pub fn example_answer() -> Value {
    json!({
        "grid": example_rows(".2..81..68...7..2.3.....1..53....2..6...1...3..9....45..3.....2.1..4...79..62..8."),
        "solution": example_rows("425981736891376524367452198538764219642519873179238645783195462216843957954627381"),
        "filled": 27, "difficulty": "medium", "rating": 1.5, "effort": 54, "seed": "2031-05-01",
    })
}

pub const WITH_BODY: Endpoint = Endpoint {
    name: "generateWithRules",
    summary: "Make a puzzle, perhaps under rules of your own",
    description: "Takes the parameters of `GET /generate` in a body, and also `rules`, for which it finds the clues.",
    errors: &[InvalidRules, NoSolution, Unsupported, TimeLimitExceeded],
    handler: Handler::Options(generate_from_body),
    ..ENDPOINT
};

pub const OFFERS: Endpoint = Endpoint {
    path: "/offers",
    name: "offers",
    summary: "List what can be generated",
    description: "The variants, with their sizes and levels, the techniques and the languages, for a page's menus.",
    errors: &[],
    handler: Handler::Query(offers),
    options: |_, visit| Timing::default().fields().for_each(visit),
    texts: &[],
    example: || json!({}),
    json: Some(JsonAnswer { schema: Schemas::add::<Offers>, example: || json!(ops::offers()) }),
};

fn offers(call: &Call) -> Result<WholeResponse, Error> {
    // The query is parsed only to refuse a wrong parameter.
    call.parse::<Timing>()?;
    call.json(&ops::offers())
}

fn generate_from_body(call: &Call) -> Result<WholeResponse, Error> {
    let request = call.parse::<GenerateOptions>()?;
    call.json(&ops::generate(&request.options, &request.budget)?)
}

/// Answers `GET /generate`. With a seed the puzzle is always the same, so the answer may be cached and gets an `ETag`.
fn generate_from_query(call: &Call) -> Result<WholeResponse, Error> {
    let request = call.parse::<GenerateOptions>()?;
    let mut answer = call.json(&ops::generate(&request.options, &request.budget)?)?;
    if request.options.seed.is_none() {
        set_header(&mut answer, header::CACHE_CONTROL, "no-store");
        return Ok(answer);
    }
    let tag = entity_tag(answer.body());
    if matches_any(&call.incoming.known_tags, &tag) {
        answer = WholeResponse::default();
        *answer.status_mut() = StatusCode::NOT_MODIFIED;
    }
    set_header(&mut answer, header::CACHE_CONTROL, "public, max-age=86400");
    let tag = HeaderValue::try_from(tag).expect("quoted hex digits make a header value");
    answer.headers_mut().insert(header::ETAG, tag);
    Ok(answer)
}

/// A quoted hash of `body`. The seeded generator serves as the hash, since it is the same on every machine.
fn entity_tag(body: &[u8]) -> String {
    format!("\"{:016x}\"", Random::new(body).next())
}

/// Whether the lines of `If-None-Match` list `tag`, in its strong or weak form, or are the wildcard.
fn matches_any(if_none_match: &[HeaderValue], tag: &str) -> bool {
    for line in if_none_match {
        let Ok(list) = line.to_str() else { continue };
        for listed in list.split(',') {
            let listed = listed.trim().trim_start_matches("W/");
            if listed == tag || listed == "*" {
                return true;
            }
        }
    }
    false
}
