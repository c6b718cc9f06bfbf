//! `GET /generate`

use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::generate::{self, Options, RATINGS, Random, Refused, SIZES, Symmetry};
use crate::http::App;
use crate::http::endpoint::{Endpoint, Input, Setting, TIME_LIMIT, example_rows, schemas_of};
use crate::http::negotiate::{JSON, Reply, header_text, json_line};
use crate::http::problem::{Code, Problem};
use crate::logic::{Difficulty, Rating, Technique};
use crate::puzzle::Grid;
use crate::text::{Document, Schema};

const MIN_RATING: Setting = Setting {
    name: "min_rating",
    description: "The lowest rating, in place of `difficulty`.",
    schema: || json!({"type": "number", "minimum": RATINGS.start(), "maximum": RATINGS.end()}),
};

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/generate",
    name: "generate",
    summary: "Make a puzzle that has one solution",
    description: "The same `seed`, `difficulty`, `size` and `symmetry` give the same grid on every machine and in every \
        later release. With a rating range or a `technique`, that holds within one release. A request that can't be met \
        in time gets `time_limit_exceeded`, never a puzzle of another kind.",
    input: Input::Query,
    options: &[
        Setting {
            name: "difficulty",
            description: "`medium`, unless a rating or a `technique` is given. \
                Sizes other than 9 come in `easy` and `medium`.",
            schema: || json!({"type": "string", "enum": Difficulty::ALL}),
        },
        MIN_RATING,
        Setting {
            name: "max_rating",
            description: "The highest rating, in place of `difficulty`.",
            ..MIN_RATING
        },
        Setting {
            name: "technique",
            description: "One that the solution must use. Later releases may add values.",
            schema: || json!({"type": "string", "enum": Technique::ALL}),
        },
        Setting {
            name: "size",
            description: "The number of rows; 9 by default.",
            schema: || json!({"type": "integer", "enum": SIZES}),
        },
        Setting {
            name: "symmetry",
            description: "Of the filled cells: a half turn (the default), left to right, \
                across the main diagonal, or none.",
            schema: || json!({"type": "string", "enum": Symmetry::ALL.map(Symmetry::name)}),
        },
        Setting {
            name: "seed",
            description: "Any text, such as a date.",
            schema: || json!({"type": "string"}),
        },
        TIME_LIMIT,
    ],
    example: || json!({"difficulty": "medium", "seed": "2031-05-01"}),
    example_answer: || {
        json!({
            "grid": example_rows(".2..81..68...7..2.3.....1..53....2..6...1...3..9....45..3.....2.1..4...79..62..8."),
            "solution": example_rows("425981736891376524367452198538764219642519873179238645783195462216843957954627381"),
            "filled": 27, "difficulty": "medium", "rating": 1.5, "seed": "2031-05-01",
        })
    },
    answer: schemas_of::<Generated>,
    as_text: None,
    handler: || get(generate),
};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| ENDPOINT.schema());

#[derive(Serialize, ToSchema)]
struct Generated {
    #[schema(value_type = Vec<Vec<u32>>)]
    grid: Grid,
    #[schema(value_type = Vec<Vec<u32>>)]
    solution: Grid,
    filled: usize,
    difficulty: Difficulty,
    /// `null` for sizes other than 9.
    #[schema(required, value_type = Option<f64>)]
    rating: Option<Rating>,
    /// The one that was given, or else the one that was drawn.
    seed: String,
}

async fn generate(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let reply = Reply::to(&headers);
    let query = Document::parse(b"", uri.query().unwrap_or_default(), &SCHEMA)?;
    let budget = app.budget(&query, app.settings.time_limit, reply.start)?;
    let options = Options {
        difficulty: query.text("difficulty")?,
        min_rating: query.number("min_rating")?,
        max_rating: query.number("max_rating")?,
        technique: query.text("technique")?,
        size: query.integer("size", 0..=usize::MAX)?,
        symmetry: query.text("symmetry")?,
    };
    let request = options.check().map_err(|refused| match refused {
        Refused::Invalid(detail) => Problem::new(Code::InvalidRequest, detail),
        Refused::Unsupported(detail) => Problem::new(Code::Unsupported, detail),
    })?;
    let given_seed = query.text("seed")?;
    let (is_seeded, seed) = (given_seed.is_some(), given_seed.unwrap_or_else(generate::random_seed));

    let not_found = |_| {
        Problem::new(
            Code::TimeLimitExceeded,
            "no such puzzle was found in time; it is rare, or there is none",
        )
    };
    let work = move |budget: &_| {
        let generate::Puzzle { grid, solution, difficulty, rating } =
            generate::generate(&request, &seed, budget).map_err(not_found)?;
        Ok::<_, Problem>(json_line(&Generated {
            filled: grid.filled(),
            grid,
            solution,
            difficulty,
            rating,
            seed,
        }))
    };
    let body = app.long.run(&budget, work).await??;
    if !is_seeded {
        return Ok(
            ([(header::CACHE_CONTROL, "no-store")], reply.with(JSON, Body::from(body))).into_response()
        );
    }
    let tag = format!("\"{:016x}\"", Random::new(&body).next());
    let mut known = header_text(&headers, &header::IF_NONE_MATCH)
        .split(',')
        .map(|tag| tag.trim().trim_start_matches("W/"));
    let response = match known.any(|known| known == tag || known == "*") {
        true => StatusCode::NOT_MODIFIED.into_response(),
        false => reply.with(JSON, Body::from(body)),
    };
    Ok(([(header::CACHE_CONTROL, "public, max-age=86400"), (header::ETAG, &tag)], response).into_response())
}
