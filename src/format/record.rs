//! A puzzle among other named fields: a JSON object, a form, or a row of a table.

use super::notation::Notation;
use super::puzzle::Puzzle;
use super::rules::read_rules;
use super::text::variant_named_in;
use super::value::Value;
use crate::error::{Error, quote};
use crate::model::SIZES;
use crate::note::Note;
use crate::rules::Rules;

/// The keys of `rules` that no record may have beside it. The list stays as it is when rules are added, so that
/// a data set with such a column stays readable.
const MISPLACED_RULES: [&str; 7] =
    ["box", "regions", "diagonals", "windows", "anti_knight", "anti_king", "cages"];

/// Options of a request, which in a record would be ignored.
const MISPLACED_OPTIONS: [&str; 3] = ["check_unique", "max_solutions", "time_limit_ms"];

/// Fields that may tell of rules in words.
const ABOUT_RULES: [&str; 5] = ["variant", "type", "kind", "ruleset", "constraints"];

/// What a record says of its puzzle.
#[derive(Clone)]
pub struct Record {
    pub notation: Notation,
    has_symbols: bool,
    rules: Rules,
    notes: Vec<Note>,
}

/// Whether a field of this name bears on how the puzzle is read.
pub fn is_about_puzzle(name: &str) -> bool {
    let known = ["size", "symbols"].iter().chain(&MISPLACED_RULES).chain(&ABOUT_RULES);
    is_like(name, "rules")
        || is_option(name)
        || known.into_iter().any(|known| name.eq_ignore_ascii_case(known))
}

fn is_option(name: &str) -> bool {
    MISPLACED_OPTIONS.iter().any(|option| is_like(name, option))
}

/// The same in any case, and with at most one slip.
fn is_like(name: &str, known: &str) -> bool {
    let (name, known) = (name.as_bytes().trim_ascii(), known.as_bytes());
    if name.len().abs_diff(known.len()) > 1 {
        return false;
    }
    let agree = |pair: &(&u8, &u8)| pair.0.eq_ignore_ascii_case(pair.1);
    let start = name.iter().zip(known).take_while(agree).count();
    let end = name[start..].iter().rev().zip(known[start..].iter().rev()).take_while(agree).count();
    match (&name[start..name.len() - end], &known[start..known.len() - end]) {
        ([a, b], [c, d]) => agree(&(a, d)) && agree(&(b, c)),
        (theirs, ours) => theirs.len() <= 1 && ours.len() <= 1,
    }
}

impl Record {
    /// Reads all but the puzzle. The record's own `size` and `symbols` win over those of `notation`.
    pub fn of<'a>(
        fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
        notation: &Notation,
    ) -> Result<Self, Error> {
        let (mut size, mut symbols, mut rules, mut notes) = (None, None, None, Vec::new());
        for (name, value) in fields.filter(|(name, _)| is_about_puzzle(name)) {
            let words = value.text();
            match name.to_ascii_lowercase().as_str() {
                "size" => {
                    let square =
                        words.as_ref().and_then(|words| words.split_once(['x', '×']).filter(|(a, b)| a == b));
                    size = value
                        .whole_number()
                        .or_else(|| square.map_or(words.as_deref(), |(a, _)| Some(a))?.parse().ok());
                    if size.take_if(|size| !SIZES.contains(size)).is_some() || size.is_none() {
                        notes.push(Note::text_ignored(
                            "`size` isn't a number from 4 to 25, and was left aside",
                        ));
                    }
                }
                "symbols" => symbols = Some(words.ok_or_else(|| value.refuse(name, "a string"))?),
                _ if name == "rules" && rules.is_some() => {
                    return Err(Error::request("the field `rules` is given twice"));
                }
                _ if name == "rules"
                    && matches!(value, Value::Word(word) if !word.trim().starts_with('{')) =>
                {
                    notes.push(Note::rules_ignored("`rules` isn't a JSON object, and was left aside"));
                }
                _ if name == "rules" => {
                    rules = Some(value.json().and_then(read_rules).map_err(|error| error.within(name))?)
                }
                other if ABOUT_RULES.contains(&other) => {
                    if words.map_or(other == "constraints", |words| variant_named_in(&words).is_some()) {
                        notes.push(Note::rules_ignored(format!(
                            "`{other}` was left aside; only `rules` sets rules"
                        )));
                    }
                }
                other if is_option(other) => {
                    return Err(Error::request(format!(
                        "{} would be ignored, as a record has no options",
                        quote(name)
                    )));
                }
                other if MISPLACED_RULES.contains(&other) => {
                    return Err(Error::request(format!(
                        "`{other}` would be ignored here; it belongs inside `rules`"
                    )));
                }
                _ => {
                    return Err(Error::request(format!(
                        "{} would be ignored; is `rules` meant?",
                        quote(name)
                    )));
                }
            }
        }
        let notation = notation.overridden(size, symbols.as_deref())?;
        Ok(Self { notation, has_symbols: symbols.is_some(), rules: rules.unwrap_or_default(), notes })
    }

    /// What the puzzle says for itself comes on top.
    pub fn apply(mut self, puzzle: Puzzle) -> Puzzle {
        self.rules.overlay(&puzzle.rules);
        let notation = puzzle.notation.clone().or(self.has_symbols.then_some(self.notation));
        Puzzle { rules: self.rules, notation, ..puzzle }.noting(self.notes)
    }
}
