//! `POST /render`

use axum::http::header;
use serde_json::json;

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, SOLVING_ERRORS, TextAnswer};
use crate::http::negotiate::{SVG, TEXT};
use crate::http::reply::{INERT_POLICY, add_vary, set_header, set_language, set_notes};
use crate::ops::{self, RenderOptions};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/render",
    name: "render",
    summary: "Draw a puzzle, or put it into words",
    description: "A picture of the grid and its rules, with the rules in words beneath. It needs no font file or \
        script, is legible in black and white, and has a text alternative. A solution is drawn only if asked for.",
    errors: SOLVING_ERRORS,
    handler: Handler::OneGrid(render, None),
    options: RequestKind::each_option::<RenderOptions>,
    json: None,
    texts: &[
        TextAnswer { media_type: SVG, description: "The picture." },
        TextAnswer {
            media_type: TEXT,
            description: "The puzzle in words: its grid, its boxes or regions, and each rule with all its cells.",
        },
    ],
    example: || json!({"grid": EXAMPLE, "title": "Monday"}),
};

fn render(call: &Call) -> Result<WholeResponse, Error> {
    let mut request = call.parse::<RenderOptions>()?;
    let language = call.incoming.choose_language(&mut request.options.lang);
    call.incoming.choose_picture_format(&mut request.options.format);
    let puzzle = request.puzzle()?.written_in(&request.notation);
    let drawn = ops::draw(&puzzle, &request.options, &request.budget)?;
    let media_type = if request.options.wants_words() { TEXT } else { SVG };
    let mut answer = call.incoming.reply.respond(media_type, drawn.text.into_bytes());
    set_notes(&mut answer, &drawn.notes);
    set_header(&mut answer, header::CONTENT_SECURITY_POLICY, INERT_POLICY);
    set_language(&mut answer, language);
    add_vary(&mut answer, "Accept");
    Ok(answer)
}
