//! `POST /hint`

use serde_json::{Value, json};

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, REASONING_ERRORS};
use crate::http::reply::set_language;
use crate::http::schemas::Schemas;
use crate::model::Cell;
use crate::ops::{self, Hint, HintOptions};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/hint",
    name: "hint",
    summary: "Get a hint from where the player stands",
    description: "For a puzzle with one solution, or a `draft`: the easiest placement, after the steps that it \
        rests on, so that a client that keeps no pencil marks still makes progress. There are no steps where \
        there are mistakes, nor on a finished board.",
    errors: REASONING_ERRORS,
    handler: Handler::OneGrid(hint, None),
    options: RequestKind::each_option::<HintOptions>,
    texts: &[],
    example: || json!({"grid": EXAMPLE}),
    json: Some(JsonAnswer { schema: Schemas::add::<Hint>, example: example_answer }),
};

fn example_answer() -> Value {
    let cells: Vec<Cell> = [3, 4, 5, 12, 13, 14, 21, 22, 23].map(|cell| Cell::at(cell, 9)).into();
    json!({"mistakes": [], "steps": [{
        "technique": "hidden_single", "name": "Hidden Single", "rating": 1.2,
        "description": "In box 2, only one cell can hold 8, so r1c6 is 8.",
        "placements": [{"row": 0, "col": 5, "digit": 8}], "eliminations": [], "cells": cells, "area": cells,
        "nudge": "Look for a Hidden Single in box 2.", "digits": [8], "units": [{"kind": "box", "index": 1}],
        "pattern": [{"row": 0, "col": 5, "digit": 8, "role": "member"}],
    }]})
}

fn hint(call: &Call) -> Result<WholeResponse, Error> {
    let mut request = call.parse::<HintOptions>()?;
    let language = call.incoming.choose_language(&mut request.options.lang);
    let puzzle = request.puzzle()?.written_in(&request.notation);
    let hint = ops::hint(&puzzle, &request.options, &request.budget)?;
    let mut answer = call.json(&hint)?;
    set_language(&mut answer, language);
    Ok(answer)
}
