//! A puzzle among other named fields: a JSON object, a form, or a row of a table.

use std::fmt;

use super::names::{is_givens_name, is_solution_name};
use super::notation::{FEWEST_ROWS, Notation};
use super::puzzle::Puzzle;
use super::raw_json::Json;
use super::rules::{self, read_rules_with};
use super::value::Value;
use super::{leftover, rule_words};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::model::SIZES;
use crate::note::Note;
use crate::rules::Rules;

/// The keys of `rules` that are never anything else: beside it they are read as rules, or they are an error. The list
/// stays as it is when rules are added, so that a data set with such a column stays readable.
const MISPLACED_RULES: [&str; 7] =
    ["box", "regions", "diagonals", "windows", "anti_knight", "anti_king", "cages"];

/// Options of a request, which in a record would be ignored.
const MISPLACED_OPTIONS: [&str; 3] = ["check_unique", "max_solutions", "time_limit_ms"];

/// Fields whose words are a variant's name, and those whose words are rules.
const KINDS: [&str; 3] = ["variant", "type", "kind"];
const RULES_IN_WORDS: [&str; 3] = ["rules", "ruleset", "constraints"];

/// What we and other solvers say of a puzzle, in words that name cells and techniques.
const FINDINGS: [&str; 8] =
    ["practice", "detail", "symmetry", "steps", "hardest", "technique", "techniques", "canonical"];

/// Reads the value of a named field as a grid.
pub type ReadGrid<'a> = &'a dyn Fn(&str, &Value, &Notation) -> Result<Puzzle, Error>;

/// A field's name in a message.
#[derive(Clone, Copy)]
struct Place<'a>(&'a str);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("a field") } else { write!(f, "the field {}", quote(self.0)) }
    }
}

/// What a record says of its puzzle.
#[derive(Clone)]
pub struct Record {
    pub notation: Notation,
    has_symbols: bool,
    rules: Rules,
    notes: Vec<Note>,
}

/// Whether a field of this name bears on its puzzle, whatever its value looks like.
pub fn is_about_puzzle(name: &str) -> bool {
    is_known(name) || is_givens_name(name) || rule_words::named_by_field(name).is_some()
}

/// Whether a field of this name can't bear on its puzzle, whatever its value.
pub fn is_a_finding(name: &str) -> bool {
    is_solution_name(name) || name.starts_with("sudokud_") || is_among(&FINDINGS, name)
}

/// Whether a field is a key of `rules` that stands beside it. A data set's own `layout` or `constraints` is not.
fn is_rule_beside(name: &str, value: Json, budget: &Budget) -> bool {
    let reads_as_rule = || read_rules_with(None, &vec![(name.into(), value)], budget).is_ok();
    let has_objects = || name == "constraints" && value.source().contains("\"rule\"");
    rules::names().contains(&name) && (MISPLACED_RULES.contains(&name) || has_objects() || reads_as_rule())
}

fn is_known(name: &str) -> bool {
    let lists = [&["size", "symbols"][..], &MISPLACED_RULES, &KINDS, &RULES_IN_WORDS];
    is_like(name, "rules") || is_option(name) || lists.iter().any(|list| is_among(list, name))
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether a value says that there is nothing of its kind.
fn says_none(value: &str) -> bool {
    is_among(&["", "0", "false", "no", "none", "[]", "{}"], value.trim_matches([' ', '"']))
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
    /// Reads `fields`, which are all but the puzzle's. The record's own `size` and `symbols` win over those of `notation`.
    pub fn of<'a>(
        fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
        notation: &Notation,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let (mut size, mut symbols, mut rules, mut notes) = (None, None, None, Vec::new());
        let mut of_words = None;
        let mut has_size = false;
        let mut beside_rules = Vec::new();
        for (name, value) in fields.filter(|(name, _)| !is_a_finding(name)) {
            if let Value::Json(json) = value
                && is_rule_beside(name, *json, budget)
            {
                beside_rules.push((name.into(), *json));
                continue;
            }
            if !is_known(name) {
                of_words = of_words.or_else(|| note_on_other(name, value));
                continue;
            }
            let words = value.text();
            match name.to_ascii_lowercase().as_str() {
                "size" => {
                    let square =
                        words.as_ref().and_then(|words| words.split_once(['x', '×']).filter(|(a, b)| a == b));
                    size = value
                        .whole_number()
                        .or_else(|| square.map_or(words.as_deref(), |(a, _)| Some(a))?.parse().ok());
                    has_size = true;
                }
                "symbols" => symbols = Some(words.ok_or_else(|| value.refuse(name, "a string"))?),
                _ if name == "rules" && rules.is_some() => {
                    return Err(Error::request("the field `rules` is given twice"));
                }
                _ if name == "rules" && words.as_ref().is_none_or(|words| words.trim().starts_with('{')) => {
                    rules = Some(value.json().map_err(|error| error.within(name))?)
                }
                other
                    if RULES_IN_WORDS.contains(&other)
                        && (other != "rules"
                            || words.as_ref().is_some_and(|words| !words.trim().starts_with('{'))) =>
                {
                    let is_usual =
                        words.is_some_and(|words| rule_words::are_usual(&words) && !words.contains('['));
                    notes.extend((!is_usual && !says_none(value.source())).then(|| {
                        Note::rules_ignored(format!(
                            "`{name}` was left aside; only `rules`, as a JSON object, sets rules"
                        ))
                    }));
                }
                other if KINDS.contains(&other) => {
                    if rule_words::named_in(value.source()).is_some() {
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
        let has_rules = rules.is_some() || !beside_rules.is_empty();
        let rules = if has_rules { read_rules_with(rules, &beside_rules, budget)? } else { Rules::default() };
        let least_size = if rules.latin || notation.is_latin() { FEWEST_ROWS } else { *SIZES.start() };
        size.take_if(|size| !(least_size..=*SIZES.end()).contains(size));
        if has_size && size.is_none() {
            notes.push(Note::text_ignored("`size` isn't a number from 4 to 25, and was left aside"));
        }
        // Beside real rules, a title only describes them.
        if !has_rules {
            notes.extend(of_words);
        }
        let notation = notation.overridden(size, symbols.as_deref(), &rules)?;
        Ok(Self { notation, has_symbols: symbols.is_some(), rules, notes })
    }

    pub fn has_rules(&self) -> bool {
        self.rules != Rules::default()
    }

    /// Gives a puzzle its caption, and the grids among the other `fields`: a board's `givens`, the puzzle that it
    /// solves, or a layout.
    pub fn read_others<'a>(
        &self,
        mut puzzle: Puzzle,
        fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
        read: ReadGrid,
    ) -> Puzzle {
        for (name, value) in fields {
            puzzle = puzzle
                .captioned(name, || value.text().or_else(|| value.number().map(|_| value.source().into())));
            if value.source().len() < 16 || is_a_finding(name) || is_known(name) || name == "layout" {
                continue;
            }
            let is_givens =
                name.eq_ignore_ascii_case("givens") || (is_givens_name(name) && !puzzle.is_full());
            let other =
                (is_givens || puzzle.is_full()).then(|| read(name, value, &self.notation).ok()).flatten();
            // Some programs mark the given cells with ones.
            puzzle = match other
                .filter(|other| other.grid.cells().iter().any(|&digit| digit > 1) || puzzle.extends(other))
            {
                Some(givens) if is_givens => Puzzle { givens: Some(givens.into()), ..puzzle },
                None if is_givens => {
                    puzzle.noting([Note::text_ignored(format!("`{name}` isn't a grid, and was left aside"))])
                }
                Some(task) if !task.is_full() && task.grid.filled() > 0 && puzzle.extends(&task) => {
                    let detail = format!("the full grid was taken for the solution of {}", Place(name));
                    Puzzle { grid: task.grid, candidates: task.candidates, ..puzzle }
                        .noting([Note::text_ignored(detail)])
                }
                _ => leftover::read_strings_beside(puzzle, &value.source().replace("\\n", " "), Place(name)),
            };
        }
        puzzle
    }

    /// What the puzzle says for itself comes on top.
    pub fn apply(mut self, puzzle: Puzzle) -> Puzzle {
        self.rules.overlay(&puzzle.rules);
        let notation = puzzle.notation.clone().or(self.has_symbols.then_some(self.notation));
        Puzzle { rules: self.rules, notation, ..puzzle }.noting(self.notes)
    }
}

/// For a field that we don't know, if its name or its words tell of a rule.
fn note_on_other(name: &str, value: &Value) -> Option<Note> {
    let by_name = (name != "id" && !says_none(value.source()))
        .then(|| {
            if value.source().starts_with('[') {
                rule_words::named_in(name)
            } else {
                rule_words::named_by_field(name)
            }
        })
        .flatten()
        .or_else(|| value.source().contains("\"cells\"").then_some("cells"));
    let note = |_| Note::rules_ignored(format!("{} was left aside; only `rules` sets rules", Place(name)));
    let words = || value.text().unwrap_or(value.source().into());
    by_name.map(note).or_else(|| leftover::note_on_words(&words(), Place(name)))
}
