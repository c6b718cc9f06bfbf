//! Users' text in pictures and pages.

/// Text that stays text in XML and HTML. Characters that XML can't hold become spaces.
pub fn escaped(text: &str) -> String {
    let is_banned = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_banned, " ")).into_owned()
}
