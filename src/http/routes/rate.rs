//! `POST /rate`

use serde_json::{Value, json};

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, REASONING_ERRORS, TextAnswer};
use crate::http::negotiate::TEXT;
use crate::http::reply::{add_vary, set_language, set_notes};
use crate::http::schemas::Schemas;
use crate::ops::{self, RateOptions, Rated, Step};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/rate",
    name: "rate",
    summary: "Rate a puzzle, and explain its solution",
    description: "Solves a puzzle with one solution, or a `draft`, as a person would, easiest step first.",
    errors: REASONING_ERRORS,
    handler: Handler::OneGrid(rate, None),
    options: RequestKind::each_option::<RateOptions>,
    texts: &[TextAnswer {
        media_type: TEXT,
        description: "With `explain`: the description of each step, on a line.",
    }],
    example: || json!({"grid": EXAMPLE}),
    json: Some(JsonAnswer { schema: Schemas::add::<Rated>, example: example_answer }),
};

fn example_answer() -> Value {
    json!({
        "rating": 1.2, "difficulty": "easy", "hardest": "hidden_single", "effort": 51, "exact": true,
        "techniques": {"hidden_single": 51},
    })
}

fn rate(call: &Call) -> Result<WholeResponse, Error> {
    let mut request = call.parse::<RateOptions>()?;
    let language = call.incoming.choose_language(&mut request.options.lang);
    let puzzle = request.puzzle()?.written_in(&request.notation);
    let rated = ops::rate(&puzzle, &request.options, &request.budget)?;
    let reply = call.incoming.reply;
    let mut answer = if let Some(steps) = &rated.steps
        && reply.accepted.prefers_text
    {
        let mut text = reply.respond(TEXT, Step::sentences(steps).into_bytes());
        set_notes(&mut text, &rated.notes);
        text
    } else {
        call.json(&rated)?
    };
    set_language(&mut answer, language);
    if rated.steps.is_some() {
        add_vary(&mut answer, "Accept");
    }
    Ok(answer)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::body::Body;
    use axum::http::Request;

    use super::*;
    use crate::error::ErrorKind;
    use crate::http::app::App;
    use crate::http::body::Incoming;
    use crate::http::settings::Settings;

    /// Arto Inkala's puzzle of 2012, whose rating needs the longest searches.
    const BEYOND_CHAINS: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    #[tokio::test]
    async fn the_time_limit_of_the_request_ends_a_rating() {
        let app =
            App::new(Settings::from_flags(["--threads", "1", "--time-limit-ms", "30000"]).unwrap()).unwrap();
        let request = Request::post("/rate?time_limit_ms=1").body(Body::from(BEYOND_CHAINS)).unwrap();
        let mut incoming = Incoming::receive(request, &app, RequestKind::OneGrid).await.unwrap();
        // The limit counts from the arrival, so it has passed before the work begins, however quick that is.
        incoming.reply.arrived_at -= Duration::from_millis(1);
        let (call, _ticket) = Call::open(app, incoming, RequestKind::OneGrid);
        assert_eq!(rate(&call).unwrap_err().kind(), ErrorKind::TimeLimitExceeded);
    }
}
