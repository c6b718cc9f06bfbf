//! JSON in a Markdown code fence, as it is copied from a chat or a web page.

use super::json::starts_as_object;
use super::raw_json::Json;

pub const FENCE: &[u8] = b"```";

/// What follows the line that opens a fence, if the text starts with one. It keeps that line's end, so that the
/// lines keep their numbers.
pub fn after_opening(text: &[u8]) -> Option<&[u8]> {
    let opening = text.trim_ascii_start().strip_prefix(FENCE)?;
    let language = opening.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    Some(&opening[language..])
}

/// The JSON inside a fence that is all of `text`. Any other text is returned as it is.
pub fn unfenced(text: &[u8]) -> &[u8] {
    let inside = after_opening(text).and_then(|rest| rest.trim_ascii_end().strip_suffix(FENCE));
    let is_json = |inside: &&[u8]| {
        starts_as_object(inside.trim_ascii()) || Json::parse(inside).is_ok_and(Json::is_list)
    };
    inside.filter(is_json).unwrap_or(text)
}
