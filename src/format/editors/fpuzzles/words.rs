//! What f-puzzles and SudokuPad keep for people: the title, the author, the rules in words and the solution.

use std::borrow::Cow;

use super::entries::is_rule_switch;
use crate::error::quote;
use crate::format::cells::member;
use crate::format::editors::values::{field, list, number, object};
use crate::format::leftover;
use crate::format::puzzle::{Published, Puzzle};
use crate::format::raw_json::{Json, Members};
use crate::model::Grid;
use crate::note::Note;

/// Digits above 9 are letters, up to P for 25.
const RADIX: u32 = 26;

/// Gives a puzzle all that its `members` say in words, with a note on any switch that changes the rules.
pub fn add_to(puzzle: Puzzle, members: &Members) -> Puzzle {
    let metadata = metadata_of(members);
    add_words(puzzle.noting(note_on_switches(&metadata)), members, &metadata)
}

/// Notes that the words seem to state a rule, if the puzzle has none. Beside real rules, words only describe them.
pub fn note_unread_rules(puzzle: Puzzle, members: &Members) -> Puzzle {
    if puzzle.has_own_rules() {
        return puzzle;
    }
    puzzle.noting(note_on_rules_in_words(members).or_else(|| note_on_rules_in_words(&metadata_of(members))))
}

/// Gives a puzzle that we wrote its caption and its solution. Its words tell of no further rule, unless the puzzle
/// `is_incomplete`.
pub fn add_to_own(puzzle: Puzzle, members: &Members, is_incomplete: bool) -> Puzzle {
    let mut puzzle = add_words(puzzle, members, &metadata_of(members));
    if !is_incomplete {
        puzzle.published = Published::new(None, puzzle.published.and_then(|published| published.solution));
    }
    puzzle
}

fn metadata_of<'a>(members: &Members<'a>) -> Members<'a> {
    member(members, "metadata").and_then(|metadata| object(metadata).ok()).unwrap_or_default()
}

/// Gives a puzzle its caption, its rules in words and its solution. SudokuPad also looks for those in `metadata`, and
/// in cages whose value is like `title: …`.
fn add_words(mut puzzle: Puzzle, members: &Members, metadata: &Members) -> Puzzle {
    let cages = list(members, "cage", object).unwrap_or_default();
    let cage_values: Vec<Cow<str>> = cages.iter().filter_map(|cage| field(cage, "value")?.text()).collect();
    let in_cages: Vec<(&str, &str)> = cage_values.iter().filter_map(|value| value.split_once(": ")).collect();
    for &(key, text) in &in_cages {
        puzzle = puzzle.captioned(key, || Some(text.into()));
    }
    for (key, value) in metadata.iter().chain(members) {
        puzzle = puzzle.captioned(key, || value.text());
    }
    puzzle.published = read_published(&[members, metadata], &in_cages, &puzzle.grid);
    puzzle
}

/// The note for the first title or ruleset that seems to state a rule.
fn note_on_rules_in_words(members: &Members) -> Option<Note> {
    for (key, value) in members {
        if ["title", "ruleset", "rules"].contains(&&**key)
            && let Some(words) = value.text()
            && let Some(note) = leftover::note_on_words(&words, format_args!("`{key}`"))
        {
            return Some(note);
        }
    }
    None
}

/// The note for a switch in SudokuPad's `metadata` that changes the rules.
fn note_on_switches(metadata: &Members) -> Option<Note> {
    let (key, _) =
        metadata.iter().find(|(key, value)| is_rule_switch(key) && value.boolean() != Some(false))?;
    Some(Note::rules_ignored(format!("{} in `metadata` was left aside", quote(key))))
}

/// The rules in words and the setter's solution, from some `objects` and from the keys and texts `in_cages`.
fn read_published(objects: &[&Members], in_cages: &[(&str, &str)], givens: &Grid) -> Option<Box<Published>> {
    let mut words = Vec::new();
    let mut solutions = Vec::new();
    for (key, value) in objects.iter().copied().flatten() {
        match (&**key, value.text()) {
            ("ruleset" | "rules", Some(text)) => words.push(text),
            ("solution", Some(text)) => solutions.push(digits_in_text(&text)),
            ("solution", None) => solutions.push(digits_in_list(*value)),
            _ => {}
        }
    }
    for &(key, text) in in_cages {
        match key {
            "ruleset" | "rules" => words.push(text.into()),
            "solution" => solutions.push(digits_in_text(text)),
            _ => {}
        }
    }
    // The editor may save the board as it stands, which tells nothing unless it has more than the givens.
    let tells_more = |digits: &Vec<u8>| {
        let is_new = |(&digit, &given): (&u8, &u8)| digit != 0 && digit != given;
        digits.len() == givens.cells().len() && digits.iter().zip(givens.cells()).any(is_new)
    };
    Published::new(Some(&words.join("\n")), solutions.into_iter().find(tells_more))
}

/// The digits of a solution that has a character for each cell, with 0 for any that is no digit.
fn digits_in_text(text: &str) -> Vec<u8> {
    text.trim().chars().map(|sign| sign.to_digit(RADIX).unwrap_or(0) as u8).collect()
}

/// The digits of a solution that is a list of cells or of rows, with 0 for any cell that is no digit.
fn digits_in_list(list: Json) -> Vec<u8> {
    let mut digits = Vec::new();
    for item in list.list().unwrap_or_default() {
        match item.list() {
            Some(row) => digits.extend(row.into_iter().map(digit_in_cell)),
            None => digits.push(digit_in_cell(item)),
        }
    }
    digits
}

fn digit_in_cell(cell: Json) -> u8 {
    if let Some(number) = number(cell) {
        return u8::try_from(number).unwrap_or(u8::MAX);
    }
    let text = cell.text().unwrap_or_default();
    digits_in_text(&text).first().copied().unwrap_or(0)
}
