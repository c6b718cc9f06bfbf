//! SudokuPad's shorthand for JSON.
//!
//! It has short keys without quotes, strings in single quotes, `t` and `f` for true and false, colours without their
//! quotes, and nothing at all for an empty object in a list.

use std::iter::Peekable;
use std::str::Chars;

/// The short keys that bear on a puzzle, with their full names.
const KEYS: [(&str, &str); 21] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d2", "d"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("w", "width"),
    ("wp", "wayPoints"),
];
/// The shorthand starts with an object whose first key has no quotes, and is one of SudokuPad's.
const STARTS: [&[u8]; 6] = [b"{id:", b"{cs:", b"{ce:", b"{metadata:", b"{metaData:", b"{settings:"];
/// A colour has this many hexadecimal digits.
const COLOUR_LENGTH: usize = 6;

/// Whether a text starts as the shorthand does.
pub fn is_shorthand(text: &[u8]) -> bool {
    STARTS.iter().any(|start| text.starts_with(start))
}

/// Whether a text is too short to tell, and may yet turn out to be shorthand.
pub fn may_become_shorthand(text: &[u8]) -> bool {
    STARTS.iter().any(|start| start.len() > text.len() && start.starts_with(text))
}

/// Writes shorthand as JSON, which is at most a few times as long. Whatever is wrong with it is left for the JSON
/// parser to find.
pub fn expand(shorthand: &str) -> String {
    let mut json = String::with_capacity(2 * shorthand.len());
    let mut signs = shorthand.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '\'' | '"' => copy_string(sign, &mut signs, &mut json),
            '[' | ',' => {
                json.push(sign);
                let is_item_missing =
                    signs.peek() == Some(&',') || (sign == ',' && signs.peek() == Some(&']'));
                if is_item_missing {
                    json.push_str("{}");
                }
            }
            _ if is_in_word(sign) => {
                let mut word = String::from(sign);
                word.extend(std::iter::from_fn(|| signs.next_if(|&next| is_in_word(next))));
                json.push_str(&if signs.peek() == Some(&':') { key_for(&word) } else { value_for(word) });
            }
            _ => json.push(sign),
        }
    }
    json
}

fn is_in_word(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || "#.+-_".contains(sign)
}

/// Copies a string whose opening `quote` has been read.
fn copy_string(quote: char, signs: &mut Peekable<Chars>, json: &mut String) {
    json.push('"');
    while let Some(sign) = signs.next() {
        match sign {
            _ if sign == quote => return json.push('"'),
            '"' => json.push_str("\\\""),
            '\\' => match signs.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend([Some(sign), escaped].into_iter().flatten()),
            },
            _ => json.push(sign),
        }
    }
}

fn key_for(word: &str) -> String {
    let name = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, name)| name);
    format!("\"{name}\"")
}

fn value_for(word: String) -> String {
    let is_colour = word.starts_with('#')
        || (word.len() == COLOUR_LENGTH && word.bytes().all(|byte| byte.is_ascii_hexdigit()));
    match word.as_str() {
        "t" => "true".into(),
        "f" => "false".into(),
        _ if is_colour => format!("\"{word}\""),
        _ => word,
    }
}
