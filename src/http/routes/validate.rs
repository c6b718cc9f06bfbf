//! `POST /validate`

use serde_json::{Value, json};

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, SOLVING_ERRORS, example_rows};
use crate::http::schemas::Schemas;
use crate::ops::{self, ValidateOptions, Validation};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/validate",
    name: "validate",
    summary: "Check a grid",
    description: "Names the rules that a grid breaks and counts its solutions. A broken rule is the answer here, \
        not an error.",
    errors: SOLVING_ERRORS,
    handler: Handler::OneGrid(validate, None),
    options: RequestKind::each_option::<ValidateOptions>,
    texts: &[],
    example: || json!({"grid": EXAMPLE.replacen("53.", "535", 1), "diagnose": true}),
    json: Some(JsonAnswer { schema: Schemas::add::<Validation>, example: example_answer }),
};

fn example_answer() -> Value {
    let cells = json!([{"row": 0, "col": 0}, {"row": 0, "col": 2}]);
    json!({
        "status": "conflict", "valid": false, "complete": false, "filled": 31, "solution_count": 0,
        "count_is_exact": true, "grid": example_rows(&EXAMPLE.replacen("53.", "535", 1)),
        "box": {"rows": 3, "cols": 3},
        "conflicts": [{"rule": "row", "digit": 5, "cells": cells}, {"rule": "box", "digit": 5, "cells": cells}],
        "repairs": [{"row": 0, "col": 2, "digit": 4}], "clash": {"cells": cells, "constraints": []},
    })
}

fn validate(call: &Call) -> Result<WholeResponse, Error> {
    let request = call.parse::<ValidateOptions>()?;
    let validation =
        ops::validate(&request.puzzle()?.written_in(&request.notation), &request.options, &request.budget)?;
    if request.options.search {
        call.app.metrics.count_puzzles(validation.status.into(), 1);
    }
    call.json(&validation)
}
