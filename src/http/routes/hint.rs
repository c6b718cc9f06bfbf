//! `POST /hint`

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::solve::solution_or_problem;
use super::validate::{GIVENS, Mistake, MistakeKind};
use crate::http::App;
use crate::http::body::Incoming;
use crate::http::endpoint::{EXAMPLE, Endpoint, Input, Setting, TIME_LIMIT, reference, schemas_of};
use crate::http::problem::{Code, Problem};
use crate::logic::{Effect, Rating, Statement, Step, Steps, Technique};
use crate::puzzle::{Candidate, Cell, Grid, Line, Rules};
use crate::solver::{self, Budget, OutOfTime, Status};
use crate::text::{Schema, read_candidates};

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/hint",
    name: "hint",
    summary: "Get a hint from where the player stands",
    description: "For a classic 9×9 puzzle with one solution: the easiest steps up to and including the next \
        placement, so that a client that keeps no pencil marks still makes progress. There are no steps where \
        there are mistakes, nor on a finished board.",
    input: Input::OneGrid,
    options: &[
        GIVENS,
        Setting {
            name: "eliminated",
            description: "Candidates that are already ruled out, in the shape of a step's `eliminations`.",
            schema: || json!({"type": "array", "items": reference("Candidate")}),
        },
        TIME_LIMIT,
    ],
    example: || json!({"grid": EXAMPLE}),
    example_answer: || {
        let cells: Vec<Cell> = [3, 4, 5, 12, 13, 14, 21, 22, 23].map(|cell| Cell::at(cell, 9)).into();
        json!({"mistakes": [], "steps": [{
            "technique": "hidden_single", "name": "Hidden Single", "rating": 1.2,
            "description": "In box 2, only one cell can hold 8, so r1c6 is 8.",
            "placements": [{"row": 0, "col": 5, "digit": 8}], "eliminations": [], "cells": cells,
        }]})
    },
    answer: schemas_of::<Hint>,
    as_text: None,
    handler: || post(hint),
};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| ENDPOINT.schema());

#[derive(Serialize, ToSchema)]
struct Hint {
    steps: Vec<StepBody>,
    mistakes: Vec<Mistake>,
}

/// One deduction.
#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
pub struct StepBody {
    /// Such as `x_wing`. Later releases may add values.
    #[schema(value_type = String)]
    technique: Technique,
    name: &'static str,
    #[schema(value_type = f64)]
    rating: Rating,
    /// The reason, for a player to follow.
    description: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    /// The cells to highlight.
    cells: Vec<Cell>,
    /// A chain's links, in the order in which they follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    links: Vec<Link>,
}

#[derive(Serialize, ToSchema)]
struct Link {
    from: Candidate,
    to: Candidate,
    /// True: as `from` is false, `to` is true. False: as `from` is true, `to` is false.
    strong: bool,
}

impl From<&Step> for StepBody {
    fn from(step: &Step) -> Self {
        let at = |(cell, digit)| Candidate::at(cell, 9, digit);
        let link = |&(from, to): &(Statement, Statement)| Link {
            from: at((from.cell, from.digit)),
            to: at((to.cell, to.digit)),
            strong: to.holds,
        };
        let (placements, mut eliminations) = match step.effect {
            Effect::Place(cell, digit) => (vec![at((cell, digit))], Vec::new()),
            Effect::Remove(marks) => (Vec::new(), marks.iter().map(at).collect()),
        };
        eliminations.sort_unstable();
        Self {
            technique: step.technique,
            name: step.technique.name(),
            rating: step.rating,
            description: step.description(),
            placements,
            eliminations,
            cells: step.cells.iter().map(|cell| Cell::at(cell, 9)).collect(),
            links: step.links.iter().map(link).collect(),
        }
    }
}

async fn hint(State(app): State<Arc<App>>, request: Incoming) -> Result<Response, Problem> {
    let document = request.document(&SCHEMA)?;
    let budget = app.budget(&document, app.settings.time_limit, request.reply.start)?;
    let notation = document.notation()?;
    let grid = document.grid(&notation)?;
    let board = classic(&grid)?;
    let givens = document.givens(&grid, &notation)?.as_ref().map_or(Ok(board), classic)?;
    let eliminated =
        document.json("eliminated")?.map(|json| read_candidates(json, "eliminated")).transpose()?;
    let work = move |budget: &Budget| hint_for(&board, &givens, eliminated.unwrap_or_default(), budget);
    Ok(request.reply.json(&app.long.run(&budget, work).await??))
}

fn hint_for(
    board: &Line,
    givens: &Line,
    mut eliminated: Vec<Candidate>,
    budget: &Budget,
) -> Result<Hint, Problem> {
    let solution = only_solution(givens, budget)?;
    eliminated.sort_unstable();
    eliminated.dedup();
    let wrong_entries = (0..81).filter(|&cell| board[cell] != 0 && board[cell] != solution[cell]);
    let mut mistakes: Vec<Mistake> = wrong_entries
        .map(|cell| Mistake::new(Candidate::at(cell, 9, board[cell]), MistakeKind::Entry))
        .collect();
    // Marks that are left behind in a filled cell no longer matter.
    let is_true = |mark: &&Candidate| {
        board[mark.row * 9 + mark.col] != mark.digit && solution[mark.row * 9 + mark.col] == mark.digit
    };
    mistakes
        .extend(eliminated.iter().filter(is_true).map(|&mark| Mistake::new(mark, MistakeKind::Elimination)));
    let steps = if mistakes.is_empty() {
        Steps::new(board, &eliminated, &solution, budget).hint()?
    } else {
        Vec::new()
    };
    Ok(Hint { steps: steps.iter().map(StepBody::from).collect(), mistakes })
}

pub fn classic(grid: &Grid) -> Result<Line, Problem> {
    let unsupported =
        || format!("hints and ratings are for 9×9 puzzles, and this one is {0}×{0}", grid.size());
    grid.as_line().copied().ok_or_else(|| Problem::new(Code::Unsupported, unsupported()))
}

pub fn only_solution(puzzle: &Line, budget: &Budget) -> Result<Line, Problem> {
    let (grid, rules) = (Grid::from_line(puzzle), Rules::classic());
    let answer = solver::solve(&grid, rules, true, budget);
    match answer.status {
        Status::Unknown => Err(OutOfTime.into()),
        Status::Multiple => Err(Problem::new(
            Code::MultipleSolutions,
            "the puzzle has several solutions; /validate with `diagnose` shows where they differ",
        )),
        _ => classic(&solution_or_problem(answer, &grid, rules)?),
    }
}
