//! `POST /convert`

use serde_json::json;

use crate::error::Error;
use crate::http::call::{Answer, Call};
use crate::http::endpoint::{EXAMPLE, Endpoint, Handler, JsonAnswer, OF_REASONING};
use crate::http::negotiate::{TEXT, noted, spoken, varying};
use crate::http::spec::Schemas;
use crate::ops::{self, ConvertOptions, Converted};
use crate::request::Input;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/convert",
    name: "convert",
    summary: "Write a puzzle as a link",
    description: "A link for SudokuPad, f-puzzles or the playground, with the title, the author and the rules in \
        words. A rule that the program lacks is drawn and worded, and gets a note `rules_ignored`.",
    refusals: OF_REASONING,
    handler: Handler::OneGrid(convert, None),
    options: Input::each_option::<ConvertOptions>,
    texts: &[(TEXT, "The link alone.")],
    example: || json!({"grid": EXAMPLE, "to": "playground", "title": "Monday"}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<Converted>,
        example: || json!({"link": format!("/#grid={EXAMPLE}&title=Monday&size=9")}),
    }),
};

fn convert(call: &Call) -> Result<Answer, Error> {
    let (mut request, reply) = (call.parse::<ConvertOptions>()?, call.incoming.reply);
    let language = call.incoming.speak(&mut request.options.lang);
    let converted = ops::convert(&request.puzzle()?, &request.options, &request.budget)?;
    let answer = match reply.prefers_text {
        true => noted(reply.with(TEXT, format!("{}\n", converted.link).into_bytes()), &converted.notes),
        false => call.json(&converted)?,
    };
    Ok(spoken(varying(answer, "Accept"), language))
}
