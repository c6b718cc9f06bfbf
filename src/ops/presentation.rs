//! What several operations need to show a puzzle to a person.

use crate::format::{Caption, Notation, Puzzle};
use crate::model::{Digits, Topology};
use crate::words::{Language, Wording};

/// How to word sentences: in the language that the option `lang` names, and with the symbols of the `notation`.
pub fn wording<'a>(lang: &Option<String>, notation: Option<&'a Notation>) -> Wording<'a> {
    Wording {
        language: Language::or_english(lang.as_deref()),
        symbols: notation.map_or(&[], Notation::symbols),
    }
}

/// The caption of a puzzle. A player's board that has none gets the caption of its `givens`.
pub fn caption_of<'a>(puzzle: &'a Puzzle, givens: Option<&'a Puzzle>) -> &'a Caption {
    match givens {
        Some(givens) if puzzle.caption == Caption::default() => &givens.caption,
        _ => &puzzle.caption,
    }
}

/// Lists the candidates of each cell, row by row. A gap has none.
pub fn candidates_by_row(candidates: &[Digits], topology: &Topology) -> Vec<Vec<Vec<u8>>> {
    let mut lists = vec![Vec::new(); candidates.len()];
    for cell in topology.cells() {
        lists[cell].extend(candidates[cell].iter());
    }
    lists.chunks(topology.extent().cols).map(Vec::from).collect()
}
