//! `POST /rate`

use serde_json::{Value, json};

use crate::error::Error;
use crate::http::call::{Answer, Call};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, OF_REASONING};
use crate::http::negotiate::spoken;
use crate::http::spec::Schemas;
use crate::ops::{self, RateOptions, Rated};
use crate::request::Input;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/rate",
    name: "rate",
    summary: "Rate a puzzle, and explain its solution",
    description: "Solves a puzzle with one solution as a person would, easiest step first.",
    refusals: OF_REASONING,
    handler: Handler::OneGrid(rate, None),
    options: Input::each_option::<RateOptions>,
    texts: &[],
    example: || json!({"grid": EXAMPLE}),
    json: Some(JsonAnswer { schema: Schemas::add::<Rated>, example: example_answer }),
};

fn example_answer() -> Value {
    json!({
        "rating": 1.2, "difficulty": "easy", "hardest": "hidden_single", "exact": true,
        "techniques": {"hidden_single": 51},
    })
}

fn rate(call: &Call) -> Result<Answer, Error> {
    let mut request = call.parse::<RateOptions>()?;
    let language = call.incoming.speak(&mut request.options.lang);
    let puzzle = request.puzzle()?.written_in(&request.notation);
    Ok(spoken(call.json(&ops::rate(&puzzle, &request.options, &request.budget)?)?, language))
}
