//! `POST /rate`

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::hint::{StepBody, classic, only_solution};
use crate::http::App;
use crate::http::body::Incoming;
use crate::http::endpoint::{EXAMPLE, Endpoint, Input, Setting, TIME_LIMIT, schemas_of};
use crate::http::problem::{Code, Problem};
use crate::logic::{Difficulty, Rating, Steps, Technique};
use crate::puzzle::Line;
use crate::solver::Budget;
use crate::text::Schema;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/rate",
    name: "rate",
    summary: "Rate a puzzle, and explain its solution",
    description: "Solves a classic 9×9 puzzle with one solution as a person would, easiest step first.",
    input: Input::OneGrid,
    options: &[
        Setting {
            name: "explain",
            description: "Whether to list all the `steps`.",
            schema: || json!({"type": "boolean", "default": false}),
        },
        TIME_LIMIT,
    ],
    example: || json!({"grid": EXAMPLE}),
    example_answer: || {
        json!({
            "rating": 1.2, "difficulty": "easy", "hardest": "hidden_single", "exact": true,
            "techniques": {"hidden_single": 51},
        })
    },
    answer: schemas_of::<Rated>,
    as_text: None,
    handler: || post(rate),
};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| ENDPOINT.schema());

#[derive(Serialize, ToSchema)]
struct Rated {
    /// That of the hardest step needed, on the Sudoku Explainer scale.
    #[schema(value_type = f64)]
    rating: Rating,
    difficulty: Difficulty,
    /// The technique of that step.
    #[schema(value_type = String)]
    hardest: Technique,
    /// False if a `trial` step was needed. The rating is then a lower bound.
    exact: bool,
    /// How often each technique was used.
    #[schema(value_type = BTreeMap<String, usize>)]
    techniques: BTreeMap<Technique, usize>,
    /// With `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    steps: Option<Vec<StepBody>>,
}

async fn rate(State(app): State<Arc<App>>, request: Incoming) -> Result<Response, Problem> {
    let document = request.document(&SCHEMA)?;
    let explain = document.flag("explain")?.unwrap_or(false);
    let budget = app.budget(&document, app.settings.time_limit, request.reply.start)?;
    let puzzle = classic(&document.grid(&document.notation()?)?)?;
    let rated = app.long.run(&budget, move |budget| rated(&puzzle, explain, budget)).await??;
    Ok(request.reply.json(&rated))
}

fn rated(puzzle: &Line, explain: bool, budget: &Budget) -> Result<Rated, Problem> {
    let solution = only_solution(puzzle, budget)?;
    let mut steps = explain.then(Vec::new);
    let found = Steps::new(puzzle, &[], &solution, budget)
        .rate(|step| steps.iter_mut().for_each(|all| all.push(StepBody::from(&step))))?;
    let found = found.ok_or_else(|| Problem::new(Code::Internal, "the explanation ended early"))?;
    Ok(Rated {
        rating: found.rating,
        difficulty: found.rating.difficulty(),
        hardest: found.hardest,
        exact: found.hardest != Technique::Trial,
        techniques: found.techniques,
        steps,
    })
}
