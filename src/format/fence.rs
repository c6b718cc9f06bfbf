//! JSON in a Markdown code fence, as it is copied from a chat or a web page.

use super::json_shape::starts_as_object;
use super::raw_json::Json;

pub const FENCE: &[u8] = b"```";

/// What follows the backticks and the language's name, if the text starts by opening a fence. The end of that line
/// is kept, so that the lines keep their numbers.
pub fn after_opening(text: &[u8]) -> Option<&[u8]> {
    let after_backticks = text.trim_ascii_start().strip_prefix(FENCE)?;
    let language_length = after_backticks.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    Some(&after_backticks[language_length..])
}

/// The JSON inside a fence that is all of `text`. Any other text is returned as it is.
pub fn unfenced(text: &[u8]) -> &[u8] {
    let Some(inside) = after_opening(text).and_then(|rest| rest.trim_ascii_end().strip_suffix(FENCE)) else {
        return text;
    };
    let is_json = starts_as_object(inside.trim_ascii()) || Json::parse(inside).is_ok_and(Json::is_list);
    if is_json { inside } else { text }
}
