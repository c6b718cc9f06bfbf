//! `POST /grade`

use serde_json::{Value, json};

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{
    EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler, JsonAnswer, SOLVING_ERRORS, example_rows,
};
use crate::http::schemas::Schemas;
use crate::ops::{self, GradeOptions, Graded};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/grade",
    name: "grade",
    summary: "Grade an answer",
    description: "The `answer` is a grid, or free text such as a language model writes, whose last grid of the \
        puzzle's size counts. A bad answer gets a low score, and only a bad puzzle gets an error.",
    errors: SOLVING_ERRORS,
    handler: Handler::OneGrid(grade, None),
    options: RequestKind::each_option::<GradeOptions>,
    texts: &[],
    example: example_request,
    json: Some(JsonAnswer { schema: Schemas::add::<Graded>, example: example_answer }),
};

pub fn example_request() -> Value {
    json!({"grid": EXAMPLE, "answer": format!("Solution:{EXAMPLE_SOLUTION}")})
}

pub fn example_answer() -> Value {
    json!({"correct": true, "score": 1.0, "wrong": [], "answer": example_rows(EXAMPLE_SOLUTION)})
}

fn grade(call: &Call) -> Result<WholeResponse, Error> {
    let request = call.parse::<GradeOptions>()?;
    let puzzle = request.puzzle()?.written_in(&request.notation);
    call.json(&ops::grade(&puzzle, &request.options, &request.budget)?)
}
