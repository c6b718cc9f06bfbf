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

/// Names of rules that are ordinary words too. They count only beside "Sudoku" or one of [`MARKINGS`], or as a
/// text's only word.
const ORDINARY: &str = "odd even sum between difference ratio greater windows quad constraints king";
/// Words for the parts of a grid and for what is drawn on it, which show that a text describes a rule.
const MARKINGS: &str = "cell digit square boxes corner line circle dot clue marked move";
/// Names that plain Sudoku has too. They count only as in "Group Sudoku".
const CLASSIC: &str = "group same digits regions";

/// All that a text about the rules may say, and still mean the usual ones.
const USUAL: &str = "normal classic standard regular usual plain vanilla basic traditional default none no \
    sudoku variant rule constraint apply applies only the x a an and or of in into to from through so that with \
    without each every all fill place put enter complete row column box boxes block region grid cell empty digit \
    number must contain has have appear exactly once repeat repeating conflict givens break";

/// What a word, or a pair of words, tells of the rules.
#[derive(Clone, Copy)]
enum WordMeaning {
    /// It names this rule.
    Name(&'static str),
    /// It may name this rule, but is an ordinary word too.
    Ordinary(&'static str),
    /// It is one of [`MARKINGS`].
    Marking,
}

/// The letters of a word or of two, packed into a number so that a look-up costs less than solving a puzzle does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WordKey(u128);

impl WordKey {
    const BITS_PER_LETTER: u32 = 5;
    /// The low bits of an ASCII letter are its place in the alphabet, in upper and lower case alike.
    const LETTER_MASK: u8 = (1 << Self::BITS_PER_LETTER) - 1;

    fn of(word: impl AsRef<[u8]>) -> Self {
        Self(0).followed_by(word)
    }

    /// Appends the letters of `word`, and passes over its other characters.
    fn followed_by(self, word: impl AsRef<[u8]>) -> Self {
        let Self(mut packed) = self;
        for letter in word.as_ref() {
            if letter.is_ascii_alphabetic() {
                packed = (packed << Self::BITS_PER_LETTER) | u128::from(letter & Self::LETTER_MASK);
            }
        }
        Self(packed)
    }

    /// The key without its last letter, if that is an S.
    fn singular(self) -> Option<Self> {
        let Self(packed) = self;
        let ends_in_s = packed as u8 & Self::LETTER_MASK == b's' & Self::LETTER_MASK;
        ends_in_s.then_some(Self(packed >> Self::BITS_PER_LETTER))
    }
}

/// Every word and pair of words that has a meaning, sorted by key.
static WORDS: LazyLock<Vec<(WordKey, WordMeaning)>> = LazyLock::new(|| {
    let mut words = BTreeMap::new();
    for marking in MARKINGS.split(' ') {
        words.insert(WordKey::of(marking), WordMeaning::Marking);
    }
    for name in all_names() {
        add_name(&mut words, name);
    }
    words.into_iter().collect()
});

/// All names and descriptions of rules. Where two have the same key, the later one is reported.
fn all_names() -> Vec<&'static str> {
    let mut names = Vec::from(OTHER_NAMES);
    names.extend(DESCRIPTIONS);
    for about in Rules::ABOUT {
        names.extend(about.aliases);
    }
    for kind in ConstraintKind::ALL {
        names.extend(kind.definition().aliases);
    }
    names.extend(rules::names());
    for kind in ConstraintKind::ALL {
        let definition = kind.definition();
        names.extend([definition.noun, definition.name.id]);
    }
    // These two are in too many texts about plain Sudoku.
    names.retain(|&name| name != "box" && name != "any");
    names
}

/// Adds the ways in which a text may name the rule called `name`.
fn add_name(words: &mut BTreeMap<WordKey, WordMeaning>, name: &'static str) {
    if is_everyday(name) {
        words.insert(WordKey::of(name).followed_by("sudoku"), WordMeaning::Name(name));
        return;
    }
    let meaning_alone = if is_ordinary(name) { WordMeaning::Ordinary(name) } else { WordMeaning::Name(name) };
    for form in [name, name.trim_end_matches('s')] {
        words.insert(WordKey::of(form).followed_by("sudoku"), WordMeaning::Name(name));
        words.insert(WordKey::of("sudoku").followed_by(form), WordMeaning::Name(name));
        if !is_listed(CLASSIC, name) {
            words.insert(WordKey::of(form), meaning_alone);
        }
    }
}

/// Whether a name is so common a word that it counts only right before "Sudoku".
fn is_everyday(name: &str) -> bool {
    let mut definitions = ConstraintKind::ALL.iter().map(|kind| kind.definition());
    name == "layout"
        || definitions.any(|definition| definition.has_everyday_name && definition.name.id == name)
}

/// Whether a `list` of words with spaces between them has this `word`.
fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The meaning of a key, or else of its singular.
fn look_up(key: WordKey) -> Option<WordMeaning> {
    look_up_exactly(key).or_else(|| look_up_exactly(key.singular()?))
}

fn look_up_exactly(key: WordKey) -> Option<WordMeaning> {
    let place = WORDS.binary_search_by_key(&key, |&(known, _)| known).ok()?;
    let (_, meaning) = WORDS[place];
    Some(meaning)
}

/// The rule that some whole words of `text` name, or "cells" if they name a cell as in `r1c2`.
///
/// A sure name wins over an ordinary word, and both win over the name of a layout, as they say more.
pub fn named_in(text: &str) -> Option<&'static str> {
    let mut previous_key: Option<WordKey> = None;
    let mut word_count = 0;
    let mut has_marking = false;
    let mut ordinary = None;
    let mut layout = None;
    for word in text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if is_cell_name(word) {
            return Some("cells");
        }
        let letters = without_final_number(word);
        let is_id_or_size = letters.is_empty() || !letters.iter().all(u8::is_ascii_alphabetic);
        if is_id_or_size {
            previous_key = None;
            continue;
        }
        let key = WordKey::of(letters);
        let meaning_of_pair = previous_key.and_then(|previous| look_up(previous.followed_by(letters)));
        match meaning_of_pair.or_else(|| look_up(key)) {
            Some(WordMeaning::Name(name)) if is_layout(name) => layout = Some(name),
            Some(WordMeaning::Name(name)) => return Some(name),
            Some(WordMeaning::Ordinary(name)) => ordinary = Some(name),
            Some(WordMeaning::Marking) => has_marking = true,
            None => {}
        }
        previous_key = Some(key);
        word_count += 1;
    }
    match ordinary {
        Some(name) if has_marking => Some(name),
        Some(name) if word_count == 1 && !DESCRIPTIONS.contains(&name) => Some(name),
        _ => layout,
    }
}

/// Whether a rule's name or description is an ordinary word too.
fn is_ordinary(name: &str) -> bool {
    DESCRIPTIONS.contains(&name) || is_listed(ORDINARY, name)
}

/// Whether a text names a cell, as `r1c2` and `{"row": 0, "col": 1}` do.
pub fn names_cells(text: &str) -> bool {
    text.contains("\"row\"")
        || text.contains("\"cells\"")
        || text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).any(is_cell_name)
}

/// Whether `name` starts with the name of a layout, such as "samurai".
pub fn is_layout(name: &str) -> bool {
    Layout::NAMED.iter().any(|(layout, _)| name.starts_with(layout))
}

/// Whether a word is like `r1c2`, with one or two digits for the row.
fn is_cell_name(word: &[u8]) -> bool {
    let start = without_final_number(word);
    let [b'r' | b'R', row @ .., b'c' | b'C'] = start else { return false };
    let has_column = start.len() < word.len();
    has_column && (1..=2).contains(&row.len()) && row.iter().all(u8::is_ascii_digit)
}

fn without_final_number(word: &[u8]) -> &[u8] {
    let digit_count = word.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    &word[..word.len() - digit_count]
}

/// The rule that a field is called after. `sum` or `variant` alone may head any column.
pub fn named_by_field(name: &str) -> Option<&'static str> {
    named_in(name).filter(|&rule| rule != "variant" && !is_ordinary(rule))
}

/// The rule that a link names, whose words may run together.
pub fn named_in_link(link: &str) -> Option<&'static str> {
    /// Shorter names turn up inside other words by chance.
    const SHORTEST_NAME: usize = 5;

    let squeezed = link.to_lowercase().replace(['-', '_'], "");
    for &(_, meaning) in WORDS.iter() {
        let WordMeaning::Name(name) = meaning else { continue };
        if name.len() < SHORTEST_NAME || !squeezed.contains(&name.replace([' ', '_'], "")) {
            continue;
        }
        // Ordinary words, such as `between`, may be in any link.
        if let Some(rule) = named_in(name).filter(|rule| !is_ordinary(rule)) {
            return Some(rule);
        }
    }
    None
}

/// Whether a text about the rules says only that they are the usual ones.
pub fn are_usual(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.all(|word| USUAL.split(' ').any(|usual| is_form_of(word, usual))) && !counts_from_zero(text)
}

/// Whether a text gives a range of digits that starts at 0, as in "the digits 0 to 8".
fn counts_from_zero(text: &str) -> bool {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.next() == Some("0") && numbers.next().is_some()
}

/// Whether a text speaks of rules in general.
pub fn speaks_of_rules(text: &str) -> bool {
    let is_word = |word| ["rule", "ruleset", "constraint"].iter().any(|stem| is_form_of(word, stem));
    text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word)
}

/// Whether a `word` is the `stem` or its plural, in upper or lower case.
fn is_form_of(word: &str, stem: &str) -> bool {
    word.eq_ignore_ascii_case(stem)
        || word.strip_suffix(['s', 'S']).is_some_and(|word| word.eq_ignore_ascii_case(stem))
}
