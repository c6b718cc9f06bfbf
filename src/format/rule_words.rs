//! The words by which titles, comments and columns name rules.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::rules;
use crate::fields::Named;
use crate::rules::{ConstraintKind, Layout, Rules};

/// Words that tell of some rule, beside the names in our definitions.
const OTHER_NAMES: [&str; 5] = ["variant", "orthogonally", "inequality", "inequalities", "asesino"];

/// Words that describe a rule, but name none. They count only beside "Sudoku" or one of [`MARKINGS`].
const DESCRIPTIONS: [&str; 10] =
    ["miracle", "shaded", "grey", "gray", "adjacent", "touch", "differ", "prime", "neighbour", "neighbor"];

/// Names that are ordinary words too. They count as those do, and as a text's only word.
const ORDINARY: &str = "odd even sum between difference ratio greater windows quad constraints king";
const MARKINGS: &str = "cell digit square boxes corner line circle dot clue marked move";
/// Names that plain Sudoku has too. They count only as in "Group Sudoku".
const CLASSIC: &str = "group same digits regions";

/// All that a text about the rules may say, and still mean the usual ones.
const USUAL: &str = "normal classic standard regular usual plain vanilla basic traditional default none no \
    sudoku variant rule constraint apply applies only the x a an and or of in into to from through so that with \
    without each every all fill place put enter complete row column box boxes block region grid cell empty digit \
    number must contain has have appear exactly once repeat repeating conflict givens break";

#[derive(Clone, Copy)]
enum Word {
    Name(&'static str),
    Ordinary(&'static str),
    Marking,
}

/// Sorted by [`key`], so that a look-up costs less than solving a puzzle does.
static WORDS: LazyLock<Vec<(u128, Word)>> = LazyLock::new(|| {
    let kinds = || ConstraintKind::ALL.iter().map(|kind| kind.definition());
    let aliases = Rules::ABOUT.iter().map(|about| about.aliases).chain(kinds().map(|kind| kind.aliases));
    let names =
        OTHER_NAMES.into_iter().chain(DESCRIPTIONS).chain(aliases.flatten().chain(rules::names()).copied());
    let names = names.chain(kinds().flat_map(|kind| [kind.noun, kind.name.id]));
    let is_everyday =
        |name: &str| name == "layout" || kinds().any(|kind| kind.has_everyday_name && kind.name.id == name);
    let mut words: BTreeMap<_, _> = MARKINGS.split(' ').map(|word| (key(0, word), Word::Marking)).collect();
    for name in names.filter(|&name| name != "box" && name != "any") {
        if is_everyday(name) {
            words.insert(key(key(0, name), "sudoku"), Word::Name(name));
            continue;
        }
        let is_among = |list: &str| list.split(' ').any(|word| word == name);
        for stem in [name, name.trim_end_matches('s')] {
            let beside_sudoku = [key(key(0, stem), "sudoku"), key(key(0, "sudoku"), stem)];
            words.extend(beside_sudoku.map(|key| (key, Word::Name(name))));
            if !is_among(CLASSIC) {
                words.insert(
                    key(0, stem),
                    if is_ordinary(name) { Word::Ordinary(name) } else { Word::Name(name) },
                );
            }
        }
    }
    words.into_iter().collect()
});

/// The letters of `word` in either case, after those that `before` stands for.
fn key(before: u128, word: impl AsRef<[u8]>) -> u128 {
    word.as_ref()
        .iter()
        .copied()
        .filter(u8::is_ascii_alphabetic)
        .fold(before, |key, letter| key << 5 | u128::from(letter & 31))
}

fn look_up(key: u128) -> Option<Word> {
    let is_plural = key & 31 == u128::from(b's' & 31);
    let find = |key| WORDS.binary_search_by_key(&key, |word| word.0).ok().map(|place| WORDS[place].1);
    find(key).or_else(|| is_plural.then(|| find(key >> 5))?)
}

/// The rule that some whole words of `text` name, or "cells" if they name one as in `r1c2`.
pub fn named_in(text: &str) -> Option<&'static str> {
    let (mut previous, mut count, mut ordinary, mut has_marking) = (0, 0, None, false);
    // Any other rule beside it says more.
    let mut layout = None;
    for word in text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        let letters = &word[..word.iter().rposition(u8::is_ascii_alphabetic).map_or(0, |last| last + 1)];
        let before = std::mem::take(&mut previous);
        if letters.len() < word.len() && is_cell(letters) {
            return Some("cells");
        }
        // An id, or a size such as 9x9.
        if letters.is_empty() || !letters.iter().all(u8::is_ascii_alphabetic) {
            continue;
        }
        (previous, count) = (key(0, letters), count + 1);
        match (before != 0).then(|| look_up(key(before, letters))).flatten().or_else(|| look_up(previous)) {
            Some(Word::Name(name)) if is_layout(name) => layout = Some(name),
            Some(Word::Name(name)) => return Some(name),
            Some(Word::Ordinary(name)) => ordinary = Some(name),
            Some(Word::Marking) => has_marking = true,
            None => {}
        }
    }
    let counts = |name: &&str| has_marking || (count == 1 && !DESCRIPTIONS.contains(name));
    ordinary.filter(counts).or(layout)
}

fn is_ordinary(name: &str) -> bool {
    DESCRIPTIONS.contains(&name) || ORDINARY.split(' ').any(|word| word == name)
}

/// Whether a text names a cell, as `r1c2` and `{"row": 0, "col": 1}` do.
pub fn names_cells(text: &str) -> bool {
    let is_cell_name = |word: &str| {
        let start = word.trim_end_matches(|c: char| c.is_ascii_digit());
        start.len() < word.len() && is_cell(start.as_bytes())
    };
    text.contains("\"row\"")
        || text.contains("\"cells\"")
        || text.split(|c: char| !c.is_ascii_alphanumeric()).any(is_cell_name)
}

pub fn is_layout(name: &str) -> bool {
    Layout::NAMED.iter().any(|named| name.starts_with(named.0))
}

/// `start` is a word without its last number.
fn is_cell(start: &[u8]) -> bool {
    matches!(start, [b'r' | b'R', row @ .., b'c' | b'C'] if (1..=2).contains(&row.len()) && row.iter().all(u8::is_ascii_digit))
}

/// The rule that a field is called after. `sum` or `variant` alone may head any column.
pub fn named_by_field(name: &str) -> Option<&'static str> {
    named_in(name).filter(|&rule| rule != "variant" && !is_ordinary(rule))
}

/// The rule that a link names, whose words may run together.
pub fn named_in_link(link: &str) -> Option<&'static str> {
    let squeezed = link.to_lowercase().replace(['-', '_'], "");
    WORDS.iter().find_map(|&(_, word)| match word {
        Word::Name(name) if name.len() > 4 && squeezed.contains(&name.replace([' ', '_'], "")) => {
            named_by_field(name).or((name == "variant").then_some(name))
        }
        _ => None,
    })
}

/// Whether a text about the rules says only that they are the usual ones.
pub fn are_usual(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.all(|word| USUAL.split(' ').any(|usual| is_form_of(word, usual)))
}

/// Whether a text speaks of rules in general.
pub fn speaks_of_rules(text: &str) -> bool {
    let is_word = |word| ["rule", "ruleset", "constraint"].iter().any(|stem| is_form_of(word, stem));
    text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word)
}

fn is_form_of(word: &str, stem: &str) -> bool {
    word.eq_ignore_ascii_case(stem)
        || word.strip_suffix(['s', 'S']).is_some_and(|word| word.eq_ignore_ascii_case(stem))
}
