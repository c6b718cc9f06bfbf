//! Users' text in pictures, pages and plain text.

/// Text that stays text in XML and HTML. Characters that XML can't hold become spaces.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

/// Text that stays on its line, and can't steer a terminal. Control characters become spaces.
pub fn printable(text: &str) -> String {
    let is_banned = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace(is_banned, " ")
}
