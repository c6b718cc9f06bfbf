//! `POST /convert`

use serde_json::json;

use crate::error::Error;
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, REASONING_ERRORS, TextAnswer};
use crate::http::negotiate::TEXT;
use crate::http::reply::{add_vary, set_language, set_notes};
use crate::http::schemas::Schemas;
use crate::ops::{self, ConvertOptions, Converted};
use crate::request::RequestKind;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/convert",
    name: "convert",
    summary: "Write a puzzle as a link",
    description: "A link for SudokuPad, f-puzzles or the playground, with the title, the author and the rules in \
        words. A rule that the program lacks is drawn and worded, and gets a note `rules_ignored`.",
    errors: REASONING_ERRORS,
    handler: Handler::OneGrid(convert, None),
    options: RequestKind::each_option::<ConvertOptions>,
    texts: &[TextAnswer { media_type: TEXT, description: "The link alone." }],
    example: || json!({"grid": EXAMPLE, "to": "playground", "title": "Monday"}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<Converted>,
        example: || json!({"link": format!("/#grid={EXAMPLE}&title=Monday&size=9")}),
    }),
};

fn convert(call: &Call) -> Result<WholeResponse, Error> {
    let mut request = call.parse::<ConvertOptions>()?;
    let language = call.incoming.choose_language(&mut request.options.lang);
    let converted = ops::convert(&request.puzzle()?, &request.options, &request.budget)?;
    let reply = call.incoming.reply;
    let mut answer = if reply.accepted.prefers_text {
        let mut text = reply.respond(TEXT, format!("{}\n", converted.link).into_bytes());
        set_notes(&mut text, &converted.notes);
        text
    } else {
        call.json(&converted)?
    };
    add_vary(&mut answer, "Accept");
    set_language(&mut answer, language);
    Ok(answer)
}
