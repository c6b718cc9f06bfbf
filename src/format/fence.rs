//! JSON in a Markdown code fence, as it is copied from a chat or a web page.

use super::input::LONGEST_VALUE;
use super::json_shape::starts_as_object;
use super::leftover::note_on_words;
use super::plain_words::is_sentence;
use super::raw_json::Json;

pub const FENCE: &[u8] = b"```";
const WORDS_FOR_CAGES: [&str; 4] = ["killer", "calcudoku", "kenken", "cage"];

/// What follows the backticks and the language's name, if the text starts by opening a fence. The end of that line
/// is kept, so that the lines keep their numbers.
pub fn after_opening(text: &[u8]) -> Option<&[u8]> {
    let after_backticks = text.trim_ascii_start().strip_prefix(FENCE)?;
    let language_length = after_backticks.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    Some(&after_backticks[language_length..])
}

/// The JSON inside a fence. An object may have sentences around it, as chat programs write them. Any other text is
/// returned as it is.
pub fn unfenced(text: &[u8]) -> &[u8] {
    let may_have_fence =
        text.len() <= LONGEST_VALUE && !starts_as_object(text.trim_ascii_start()) && text.contains(&b'`');
    if !may_have_fence {
        return text;
    }
    // A third fence is enough to show that there are too many.
    let fences: Vec<usize> = memchr::memmem::find_iter(text, FENCE).take(3).collect();
    let [opening, closing] = fences[..] else { return text };
    let Some(inside) = after_opening(&text[opening..closing]) else { return text };
    let around = [&text[..opening], b"\n", &text[closing + FENCE.len()..]].concat();
    let is_all_that_counts = if starts_as_object(inside.trim_ascii()) {
        only_introduces(&String::from_utf8_lossy(&around), inside)
    } else {
        around.trim_ascii().is_empty() && Json::parse(inside).is_ok_and(Json::is_list)
    };
    if is_all_that_counts { inside } else { text }
}

/// Whether the `prose` around an object can be passed over. It may name no rule, other than the object's own cages.
fn only_introduces(prose: &str, object: &[u8]) -> bool {
    let has_cages = memchr::memmem::find(object, b"\"cages\"").is_some();
    let mut prose = prose.to_lowercase();
    if has_cages {
        for word in WORDS_FOR_CAGES {
            prose = prose.replace(word, "puzzle");
        }
    }
    // A number may belong to a rule that has no name, as in "the corners add up to 12".
    let has_number = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let is_harmless = |line| is_sentence(line) && !has_number(line) && note_on_words(line, "").is_none();
    prose.lines().filter(|line| !line.trim().is_empty()).all(is_harmless)
}
