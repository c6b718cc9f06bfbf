//! A puzzle among other named fields: a JSON object, a form, or a row of a table.

use std::borrow::Cow;
use std::fmt;

use super::names::{is_among, is_givens_name, is_like, is_solution_name};
use super::notation::{FEWEST_ROWS, Notation};
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members};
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

/// Fields whose value is the name of a variant.
const KINDS: [&str; 3] = ["variant", "type", "kind"];
/// Fields whose value may state rules in words.
const RULES_IN_WORDS: [&str; 3] = ["rules", "ruleset", "constraints"];

/// The smallest grid has this many cells, so a shorter value holds none.
const SHORTEST_GRID: usize = 16;

/// Fields that hold what we and other solvers say of a puzzle. Their words name cells and techniques, but no rules.
const FINDINGS: [&str; 8] =
    ["practice", "detail", "symmetry", "steps", "hardest", "technique", "techniques", "canonical"];

/// Reads the value of a named field as a grid.
pub type ReadGrid<'a> = &'a dyn Fn(&str, &Value, &Notation) -> Result<Puzzle, Error>;

/// Shows a field's name in a message.
#[derive(Clone, Copy)]
struct FieldName<'a>(&'a str);

impl fmt::Display for FieldName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("a field") } else { write!(f, "the field {}", quote(self.0)) }
    }
}

/// What a record says of its puzzle.
#[derive(Clone)]
pub struct Record {
    pub notation: Notation,
    /// The record names its own `symbols`, in which its puzzle is then answered.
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
    if !rules::names().contains(&name) {
        return false;
    }
    let has_constraint_objects = name == "constraints" && value.source().contains("\"rule\"");
    if MISPLACED_RULES.contains(&name) || has_constraint_objects {
        return true;
    }
    // Any other is a rule if it can be read as one.
    read_rules_with(None, &vec![(name.into(), value)], budget).is_ok()
}

/// Whether a field of this name is read, noted or refused for its name alone.
fn is_known(name: &str) -> bool {
    is_like(name, "rules")
        || is_option(name)
        || is_among(&["size", "symbols"], name)
        || is_among(&MISPLACED_RULES, name)
        || is_among(&KINDS, name)
        || is_among(&RULES_IN_WORDS, name)
}

/// Whether a value says that there is nothing of its kind.
fn says_none(value: &str) -> bool {
    is_among(&["", "0", "false", "no", "none", "[]", "{}"], value.trim_matches([' ', '"']))
}

/// Whether a field is named after an option of a request, perhaps with a slip.
fn is_option(name: &str) -> bool {
    MISPLACED_OPTIONS.iter().any(|option| is_like(name, option))
}

impl Record {
    /// Reads `fields`, which are all but the puzzle's. The record's own `size` and `symbols` win over those of `notation`.
    pub fn of<'a>(
        fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
        notation: &Notation,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let mut builder = RecordBuilder::default();
        for (name, value) in fields {
            builder.add_field(name, value, budget)?;
        }
        builder.build(notation, budget)
    }

    pub fn has_rules(&self) -> bool {
        self.rules != Rules::default()
    }

    /// Gives a puzzle its caption, and the grids among the other `fields`: a board's `givens`, the puzzle that it
    /// solves, or a jigsaw's layout.
    pub fn read_others<'a>(
        &self,
        mut puzzle: Puzzle,
        fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
        read: ReadGrid,
    ) -> Puzzle {
        for (name, value) in fields {
            puzzle = puzzle.captioned(name, || caption_text(value));
            let may_hold_grid = value.source().len() >= SHORTEST_GRID
                && !is_a_finding(name)
                && !is_known(name)
                && name != "layout";
            if may_hold_grid {
                puzzle = self.read_other_grid(puzzle, name, value, read);
            }
        }
        puzzle
    }

    /// Gives a puzzle what one other field has for it, if that field holds a grid.
    fn read_other_grid(&self, puzzle: Puzzle, name: &str, value: &Value, read: ReadGrid) -> Puzzle {
        let holds_givens = name.eq_ignore_ascii_case("givens") || (is_givens_name(name) && !puzzle.is_full());
        if holds_givens {
            return match read(name, value, &self.notation) {
                Ok(givens) if !is_mask(&givens, &puzzle) => Puzzle { givens: Some(givens.into()), ..puzzle },
                _ => {
                    puzzle.noting([Note::text_ignored(format!("`{name}` isn't a grid, and was left aside"))])
                }
            };
        }
        if puzzle.is_full()
            && let Ok(unsolved) = read(name, value, &self.notation)
            && !unsolved.is_full()
            && unsolved.grid.filled() > 0
            && puzzle.extends(&unsolved)
        {
            let note = Note::text_ignored(format!(
                "the full grid was taken for the solution of {}",
                FieldName(name)
            ));
            return Puzzle { grid: unsolved.grid, candidates: unsolved.candidates, ..puzzle }.noting([note]);
        }
        leftover::read_strings_beside(puzzle, &value.source().replace("\\n", " "), FieldName(name))
    }

    /// Gives a puzzle the record's rules, symbols and notes. The puzzle's own rules and symbols win over them.
    pub fn apply(mut self, mut puzzle: Puzzle) -> Puzzle {
        self.rules.overlay(&puzzle.rules);
        puzzle.rules = self.rules;
        if self.has_symbols && puzzle.notation.is_none() {
            puzzle.notation = Some(self.notation);
        }
        puzzle.noting(self.notes)
    }
}

/// What the fields of a record have said so far.
#[derive(Default)]
struct RecordBuilder<'a> {
    has_size_field: bool,
    /// The value of that field, if it is a number.
    size: Option<usize>,
    symbols: Option<Cow<'a, str>>,
    rules: Option<Json<'a>>,
    /// The keys of `rules` that stand beside it.
    rules_beside: Members<'a>,
    notes: Vec<Note>,
    /// The note on the first unknown field that seems to tell of a rule.
    note_on_unknown: Option<Note>,
}

impl<'a> RecordBuilder<'a> {
    fn add_field(&mut self, name: &'a str, value: &'a Value<'a>, budget: &Budget) -> Result<(), Error> {
        if is_a_finding(name) {
            return Ok(());
        }
        if let Value::Json(json) = value
            && is_rule_beside(name, *json, budget)
        {
            self.rules_beside.push((name.into(), *json));
        } else if is_known(name) {
            self.add_known_field(name, value)?;
        } else if self.note_on_unknown.is_none() {
            self.note_on_unknown = note_on_unknown_field(name, value);
        }
        Ok(())
    }

    /// Reads, notes or refuses a field whose name [`is_known`].
    fn add_known_field(&mut self, name: &str, value: &'a Value<'a>) -> Result<(), Error> {
        let lowercase = name.to_ascii_lowercase();
        let is_prose = value.text().is_some_and(|text| !text.trim().starts_with('{'));
        match lowercase.as_str() {
            "size" => {
                self.has_size_field = true;
                self.size = size_in(value);
            }
            "symbols" => self.symbols = Some(value.text().ok_or_else(|| value.refuse(name, "a string"))?),
            "rules" if name == "rules" && self.rules.is_some() => {
                return Err(Error::request("the field `rules` is given twice"));
            }
            "rules" if is_prose => self.notes.extend(note_on_rules_in_words(name, value)),
            "rules" if name == "rules" => {
                self.rules = Some(value.json().map_err(|error| error.within(name))?)
            }
            "rules" => return Err(refusal_of_field(name, &lowercase)),
            other if RULES_IN_WORDS.contains(&other) => {
                self.notes.extend(note_on_rules_in_words(name, value))
            }
            other if KINDS.contains(&other) => {
                if rule_words::named_in(value.source()).is_some() {
                    self.notes.push(Note::rules_ignored(format!(
                        "`{other}` was left aside; only `rules` sets rules"
                    )));
                }
            }
            _ => return Err(refusal_of_field(name, &lowercase)),
        }
        Ok(())
    }

    /// Reads the rules, and lays the record's size, symbols and rules over the request's `notation`.
    fn build(mut self, notation: &Notation, budget: &Budget) -> Result<Record, Error> {
        let has_rules = self.rules.is_some() || !self.rules_beside.is_empty();
        let rules = if has_rules {
            read_rules_with(self.rules, &self.rules_beside, budget)?
        } else {
            Rules::default()
        };
        let least_size = if rules.latin || notation.is_latin() { FEWEST_ROWS } else { *SIZES.start() };
        let size = self.size.filter(|size| (least_size..=*SIZES.end()).contains(size));
        if self.has_size_field && size.is_none() {
            self.notes.push(Note::text_ignored("`size` isn't a number from 4 to 25, and was left aside"));
        }
        // Beside real rules, a title only describes them.
        if !has_rules {
            self.notes.extend(self.note_on_unknown);
        }
        let notation = notation.overridden(size, self.symbols.as_deref(), &rules)?;
        Ok(Record { notation, has_symbols: self.symbols.is_some(), rules, notes: self.notes })
    }
}

/// The size in a value such as `9`, `"9"` or `"9x9"`.
fn size_in(value: &Value) -> Option<usize> {
    if let Some(size) = value.whole_number() {
        return Some(size);
    }
    let text = value.text()?;
    match text.split_once(['x', '×']) {
        Some((rows, cols)) if rows == cols => rows.parse().ok(),
        _ => text.parse().ok(),
    }
}

/// A string's content, or a number as it was written.
fn caption_text<'a>(value: &'a Value) -> Option<Cow<'a, str>> {
    match value.text() {
        None if value.number().is_some() => Some(value.source().into()),
        text => text,
    }
}

/// Whether a grid only marks the given cells of a `board` with ones, as some programs do, and doesn't hold their digits.
fn is_mask(other: &Puzzle, board: &Puzzle) -> bool {
    other.grid.cells().iter().all(|&digit| digit <= 1) && !board.extends(other)
}

/// The error for a field that is a request's option, a key of `rules`, or a misspelling of `rules`.
fn refusal_of_field(name: &str, lowercase: &str) -> Error {
    Error::request(if is_option(lowercase) {
        format!("{} would be ignored, as a record has no options", quote(name))
    } else if MISPLACED_RULES.contains(&lowercase) {
        format!("`{lowercase}` would be ignored here; it belongs inside `rules`")
    } else {
        format!("{} would be ignored; is `rules` meant?", quote(name))
    })
}

/// The note for a field that states rules in words, unless they are the usual ones or none.
fn note_on_rules_in_words(name: &str, value: &Value) -> Option<Note> {
    let are_usual = value.text().is_some_and(|words| rule_words::are_usual(&words) && !words.contains('['));
    if are_usual || says_none(value.source()) {
        return None;
    }
    Some(Note::rules_ignored(format!("`{name}` was left aside; only `rules`, as a JSON object, sets rules")))
}

/// The note for a field that we don't know, if its name or its words tell of a rule.
fn note_on_unknown_field(name: &str, value: &Value) -> Option<Note> {
    if may_set_rule(name, value) {
        return Some(Note::rules_ignored(format!(
            "{} was left aside; only `rules` sets rules",
            FieldName(name)
        )));
    }
    let words = value.text().unwrap_or(value.source().into());
    leftover::note_on_words(&words, FieldName(name))
}

/// Whether a field has a rule's name and a value that may set that rule, or has objects with `cells`.
fn may_set_rule(name: &str, value: &Value) -> bool {
    if name == "id" || says_none(value.source()) {
        return false;
    }
    // Over a list, even an ordinary word such as `sum` counts.
    let is_list = value.source().starts_with('[');
    let rule = if is_list { rule_words::named_in(name) } else { rule_words::named_by_field(name) };
    rule.is_some() || value.source().contains("\"cells\"")
}
