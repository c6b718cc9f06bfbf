//! SudokuPad's own format. It states givens, regions and cages, and has every other rule only as drawings and words.

mod board;
mod cages;
mod drawings;

use self::board::{Contents, Page};
use super::draft::ImportedPuzzle;
use super::recovery::{Judge, digits_from_zero, recover};
use super::values::{field, list, object, text_in};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::puzzle::{Published, Puzzle};
use crate::format::raw_json::{Json, Members};
use crate::format::rule_words;
use crate::model::Grid;
use crate::note::Note;

/// Whether a member shows that its object is SudokuPad's, whose `cells` are rows of objects.
pub fn is_its_own(name: &str, value: Json) -> bool {
    let signs = value.source().bytes().filter(|byte| !byte.is_ascii_whitespace());
    name == "cells" && signs.take(3).eq(*b"[[{")
}

/// The texts that a link keeps for people and for SudokuPad, by their keys in lower case.
struct Metadata(Vec<(String, String)>);

impl Metadata {
    /// They may stand in an object of their own, or in `cages`. A switch that is on has the text `true`.
    fn read(members: &Members, cages: &[Members]) -> Self {
        let mut entries: Vec<(String, String)> = cages.iter().filter_map(cages::words_in).collect();
        for name in ["metadata", "metaData"] {
            let fields = field(members, name).and_then(|json| object(json).ok()).unwrap_or_default();
            for (key, value) in &fields {
                let text = match value.list() {
                    Some(lines) => Vec::from_iter(lines.into_iter().filter_map(Json::text)).join("\n"),
                    None if value.boolean() == Some(true) => "true".into(),
                    None => text_in(*value),
                };
                entries.push((key.to_ascii_lowercase(), text));
            }
        }
        let switches = field(members, "global").and_then(Json::list).unwrap_or_default();
        entries.extend(switches.into_iter().filter_map(Json::text).map(|name| (name.into(), "true".into())));
        Self(entries)
    }

    fn texts<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(own, _)| own == key).map(|(_, text)| text.as_str())
    }

    fn switches(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, text)| text == "true").map(|(key, _)| key.as_str())
    }
}

/// Reads a puzzle with its stated rules and all that can be recovered, its caption and its notes.
pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let cages = list(members, "cages", object)?;
    let metadata = Metadata::read(members, &cages);
    if metadata.switches().any(|switch| switch == "norowcol") {
        return Err(Error::unsupported(
            "a grid whose rows and columns may repeat digits (`norowcol`) isn't supported",
        ));
    }
    let page = Page::read(members)?;
    let digits = metadata.texts("solution").find_map(|solution| page.digits_of(solution));
    let whole_solution = digits
        .clone()
        .filter(|digits| !digits.contains(&0))
        .map(|digits| Grid::new(page.extent().cols, digits));

    let mut draft = page.start_rules(whole_solution.as_ref(), budget)?;
    let judge = whole_solution.as_ref().map(|solution| Judge::new(solution, &draft.rules, budget));
    let Contents { givens, has_given_zero, candidates, texts } = page.contents(draft.max_digit);
    if has_given_zero && whole_solution.is_none() {
        return Err(digits_from_zero("a given shows"));
    }
    let mut drawings = drawings::read(members, page.origin(), budget)?;
    drawings.shapes.extend(texts);
    let words = Vec::from_iter(metadata.texts("rules")).join("\n");
    cages::read(&cages, &page, judge.as_ref(), &words, &mut draft, &mut drawings)?;
    read_switches(&metadata, &mut draft);

    let (rules, notes) = draft.finish();
    let mut puzzle = Puzzle { rules, candidates, ..Puzzle::from(givens) }.noting(notes);
    for (key, text) in &metadata.0 {
        puzzle = puzzle.captioned(key, || Some(text.into()));
    }
    let words = (!rule_words::are_usual(&words)).then_some(words);
    puzzle.published = Some(Box::new(Published { words, solution: digits, can_state_rules: false }));
    recover(puzzle, &drawings, budget)
}

/// Sets the flags that SudokuPad checks by itself, and notes any other switch that names a rule.
fn read_switches(metadata: &Metadata, draft: &mut ImportedPuzzle) {
    for switch in metadata.switches() {
        if let Some(flag) = draft.rules.flag(|about| about.fpuzzles == Some(switch)) {
            *flag = true;
        } else if rule_words::named_by_field(switch).is_some() {
            draft.notes.push(Note::rules_ignored(format!("the switch {} was left aside", quote(switch))));
        }
    }
}
