//! `POST /render`

use axum::http::{HeaderValue, header};
use serde_json::json;

use crate::error::Error;
use crate::http::call::{Answer, Call};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, OF_SOLVING};
use crate::http::negotiate::{INERT, SVG, noted, spoken};
use crate::ops::{self, RenderOptions};
use crate::request::Input;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/render",
    name: "render",
    summary: "Draw a puzzle",
    description: "A picture of the grid and its rules, with the rules in words beneath. It needs no font file or \
        script, is legible in black and white, and has a text alternative. A solution is drawn only if asked for.",
    refusals: OF_SOLVING,
    handler: Handler::OneGrid(render, None),
    options: Input::each_option::<RenderOptions>,
    json: None,
    texts: &[(SVG, "The picture.")],
    example: || json!({"grid": EXAMPLE, "title": "Monday"}),
};

fn render(call: &Call) -> Result<Answer, Error> {
    let mut request = call.parse::<RenderOptions>()?;
    let language = call.incoming.speak(&mut request.options.lang);
    let puzzle = request.puzzle()?.written_in(&request.notation);
    let drawn = ops::draw(&puzzle, &request.options, &request.budget)?;
    let mut answer = noted(call.incoming.reply.with(SVG, drawn.svg.into_bytes()), &drawn.notes);
    answer.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(INERT));
    Ok(spoken(answer, language))
}
