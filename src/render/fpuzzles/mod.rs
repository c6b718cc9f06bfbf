//! A puzzle as the JSON of f-puzzles, which SudokuPad reads too.

mod cells;
mod document;
mod drawings;
mod extremes;
mod flags;
mod groups;
mod keys;
mod surface;

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use self::document::FpuzzlesDocument;
use super::clues;
use super::legend::{Legend, is_lettered};
use super::picture::Picture;
use crate::budget::OutOfTime;
use crate::format::embed_own_rules;
use crate::model::Grid;
use crate::rules::{ConstraintKind as Kind, Rules};
use crate::words::say;

/// The document, and the names of the rules that it only draws or words.
pub struct FpuzzlesExport {
    pub json: String,
    pub lost: Vec<&'static str>,
    /// Whether our own rules were too large to go into the document.
    pub lacks_own_rules: bool,
}

/// Writes a puzzle, and its `solution` if that is known.
pub fn write(picture: &Picture, solution: Option<&Grid>) -> Result<FpuzzlesExport, OutOfTime> {
    let mut legend = Legend::new(picture);
    let document = document_of(picture, &mut legend)?;
    let mut json = Map::new();
    json.insert("size".into(), picture.board.width().into());
    if let Some(title) = &picture.caption.title {
        json.insert("title".into(), title.clone().into());
    }
    if let Some(author) = &picture.caption.author {
        json.insert("author".into(), author.clone().into());
    }
    json.insert("ruleset".into(), legend.as_text().into());
    json.insert("grid".into(), document.grid(picture.board));
    json.extend(document.keys);
    if let Some(solution) = solution {
        let digits = solution.cells().iter().map(|&digit| if digit == 0 { json!(".") } else { json!(digit) });
        json.insert("solution".into(), digits.collect());
    }
    let mut lacks_own_rules = false;
    if *picture.rules != Rules::default() {
        let rules = picture.rules.clone().on(picture.board);
        // A link's only remarks are about rules that were lost in reading the puzzle.
        let is_incomplete = !picture.remarks.is_empty();
        lacks_own_rules = !embed_own_rules(&mut json, &rules, is_incomplete, picture.budget)?;
    }
    Ok(FpuzzlesExport { json: Value::from(json).to_string(), lost: document.lost, lacks_own_rules })
}

/// Whether `words` are a `ruleset` that [`write`] gave, and state no rule but those of the puzzle that was read back.
pub fn would_write(picture: &Picture, words: &str) -> bool {
    let mut legend = Legend::new(picture);
    // Boxes of an unusual shape are read back as regions, so the sentence about boxes is ours too.
    let about_boxes = Legend::new(&Picture { rules: &Rules::default(), ..*picture }).as_text();
    legend.add_text(None, about_boxes);
    // Nearly all words that aren't ours are told by their start, which saves drawing the clues.
    if !legend.sentences.iter().any(|sentence| words.starts_with(&sentence.text)) {
        return false;
    }
    // Drawing the clues adds their sentences to the legend.
    if document_of(picture, &mut legend).is_err() {
        return false;
    }
    if picture.rules.constraints.iter().any(|constraint| constraint.rule == Kind::Group) {
        // Windows are read back as groups, and so are cages that overlap.
        legend.add(&say::of("legend_", "windows"));
        legend.add(&say::legend_cages());
        // Links of earlier releases shade every group, even one that is now written as a cage.
        legend.add(&say::of("legend_", "group"));
    }
    let ruleset = legend.as_text();
    let our_lines: HashSet<&str> = ruleset.lines().collect();
    // The letters of a rule that has no key are drawings, of which the reader has made a note already.
    words.lines().all(|line| our_lines.contains(line) || is_lettered(line))
}

/// Puts all of a puzzle's rules into a document, and adds their sentences to the `legend`.
fn document_of<'a>(picture: &Picture<'a>, legend: &mut Legend) -> Result<FpuzzlesDocument<'a>, OutOfTime> {
    let mut document = FpuzzlesDocument::new(picture.compiled);
    document.add_board_rules(picture);
    document.add_extremes(picture)?;
    clues::draw(picture, &mut document, legend)?;
    document.draw_corner_letters();
    Ok(document)
}
