//! What stands beside a puzzle. It is plainly a title, an id or a comment, or else it is read, noted or refused.

use std::fmt::Display;

use super::input::WHERE_RULES_GO;
use super::plain_words::{is_plain, relates_cells};
use super::puzzle::Puzzle;
use super::{rule_words, rules};
use crate::error::Error;
use crate::model::{ClassicGrid, SIZES};
use crate::note::Note;
use crate::rules::Regions;

/// The stretches of a line that could each be a grid's cells.
pub fn stretches(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || ",;|\"'=:/&[]()".contains(character))
}

/// What follows `name:` or `name=`.
fn value_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let mut places = text.match_indices(name).filter(|&(at, _)| !text[..at].ends_with(char::is_alphanumeric));
    places.find_map(|(at, _)| {
        text[at + name.len()..].trim_start_matches(['\\', '"', '\'', ' ', '*']).strip_prefix([':', '='])
    })
}

/// Whether what follows a name is a value of JSON or YAML, and not the rest of a sentence.
fn starts_as_setting(value: &str) -> bool {
    let value = value.trim_start_matches([' ', '\t', '"', '\'', '\\', '*']);
    let word = value.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_flag =
        ["true", "false", "yes", "no", "on", "off"].iter().any(|flag| word.eq_ignore_ascii_case(flag));
    let is_sentence = value[word.len()..].starts_with(' ')
        && value[word.len()..].trim_start().starts_with(char::is_alphabetic);
    let is_labels = word.len() >= 4 && word.chars().all(char::is_uppercase);
    word.is_empty() || is_labels || (is_flag && !is_sentence)
}

/// The error for text that sets a rule, as JSON in stray quotes or YAML would.
pub fn stated_rule(text: &str) -> Option<Error> {
    let is_set = |name: &&str| match value_of(name, text) {
        // These are plain words too, so only JSON's or YAML's own forms count.
        Some(value) if ["rules", "constraints", "box"].contains(name) => {
            let opens_block = value.trim().is_empty() && (*name != "box" || text.trim().len() < 8);
            opens_block || value.contains(['{', '[']) || value.starts_with("%7")
        }
        Some(value) if *name == "layout" => {
            value.contains('[') || rule_words::is_layout(value.trim_matches([' ', '"']))
        }
        Some(value) => starts_as_setting(value),
        None => false,
    };
    let name =
        text.contains([':', '=']).then(|| ["rules"].iter().chain(rules::names()).copied().find(is_set))??;
    Some(Error::grid(format!(
        "`{name}` would be ignored, as this is read as text; give a JSON object with nothing around it"
    )))
}

/// The note for words that may be about a rule.
pub fn note_on_words(text: &str, place: impl Display) -> Option<Note> {
    if relates_cells(text) {
        return Some(Note::rules_ignored(format!("{place} compares or adds cells. {WHERE_RULES_GO}")));
    }
    text.contains(char::is_alphabetic).then_some(())?;
    // Our own line of `rate` may end in the technique that shares its name with a rule.
    let is_rating = |start: &&str| start.rsplit(' ').nth(1).is_some_and(|word| word.parse::<f64>().is_ok());
    let text = text.strip_suffix(" skyscraper").filter(is_rating).unwrap_or(text);
    // Generators say how the clues are placed.
    let is_symmetry = || {
        text.trim_start_matches(['#', ' ']).get(..8).is_some_and(|word| word.eq_ignore_ascii_case("symmetry"))
    };
    let is_oblong = |shape: &[u8]| matches!(shape, [a @ b'2'..=b'9', b'x', b @ b'2'..=b'9'] if a != b);
    let name = rule_words::named_in(text);
    let finding = match name {
        Some("variant") if rule_words::are_usual(text) => return None,
        Some("diagonals") if is_symmetry() => return None,
        Some("cells") => "names cells, but only `rules` sets rules".into(),
        Some(name) => format!("names a variant ({name}), but only `rules` sets rules"),
        None if rule_words::speaks_of_rules(text) && !rule_words::are_usual(text) => {
            return Some(rules_in_words(place));
        }
        None if text.as_bytes().windows(3).any(is_oblong) && text.to_lowercase().contains("box") => {
            "may give the boxes; only a line such as `box: 3x2` does".into()
        }
        None => return None,
    };
    let names_layout = name.is_some_and(rule_words::is_layout);
    Some(Note { names_layout, ..Note::rules_ignored(format!("{place} {finding}")) })
}

/// The note for a line that is neither a part of a grid nor plain words. Programs write cages and signs in too many
/// ways to be read, but none of those ways looks like a title.
pub fn note_on_codes(text: &str, line: usize) -> Option<Note> {
    if is_plain(text) {
        return None;
    }
    let of_codes = || {
        let detail =
            format!("line {line} is neither cells nor plain words, and may be a rule. {WHERE_RULES_GO}");
        Note::rules_ignored(detail)
    };
    let of_words = note_on_words(text, format_args!("line {line}")).filter(|note| !note.names_layout);
    Some(of_words.unwrap_or_else(of_codes))
}

pub fn rules_in_words(place: impl Display) -> Note {
    Note::rules_ignored(format!("{place} has rules in words, but only `rules`, as JSON, sets rules"))
}

pub fn second_string(place: impl Display) -> Note {
    Note::rules_ignored(format!(
        "{place} has a second string of cells, which is neither the solution nor a jigsaw's layout"
    ))
}

/// Gives a puzzle what `text` has for it: a jigsaw's layout, or notes. `text` may hold the puzzle itself.
pub fn read_beside(puzzle: Puzzle, text: &str, place: impl Display + Copy) -> Puzzle {
    read_strings_beside(puzzle, text, place).noting(note_on_words(text, place))
}

/// The same for strings of cells alone.
pub fn read_strings_beside(mut puzzle: Puzzle, text: &str, place: impl Display + Copy) -> Puzzle {
    let count = puzzle.grid.cells().len();
    if text.len() + 2 < count {
        return puzzle;
    }
    let is_long = |stretch: &&str| stretch.len().abs_diff(count) <= 2 && stretch.is_ascii();
    let is_cell = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'.';
    // A string may be written in rows, or as a list.
    let spread: Vec<u8> =
        stretches(text).filter(|stretch| !is_long(stretch)).flat_map(str::bytes).filter(is_cell).collect();
    let whole = stretches(text).filter(is_long).map(|stretch| (stretch.as_bytes(), true));
    for (string, is_whole) in whole.chain(Some((&spread[..], false)).filter(|_| spread.len() == count)) {
        let is_prose = !is_whole && string.iter().any(u8::is_ascii_lowercase);
        let is_rule = string.iter().all(|byte| !byte.is_ascii_alphanumeric());
        puzzle = match regions(string).filter(|_| string.len() == count) {
            Some(regions) => puzzle.with_regions(regions, place),
            // A hash is as long as a smaller grid.
            None if count < 81 || is_prose || is_rule || keeps_givens(string, puzzle.grid.cells()) => puzzle,
            None => puzzle.noting([second_string(place)]),
        };
    }
    puzzle
}

/// Whether a string is the puzzle or its solution, in whatever symbols.
fn keeps_givens(string: &[u8], givens: &[u8]) -> bool {
    let mut symbols = [0; 26];
    let mut filled = givens.iter().zip(string).filter(|&(&digit, _)| digit != 0);
    string.len() == givens.len()
        && filled.all(|(&digit, &symbol)| {
            [0, symbol].contains(&std::mem::replace(&mut symbols[usize::from(digit)], symbol))
        })
}

/// A quick and sure sign that [`read_beside`] would find nothing.
#[inline]
pub fn is_plainly_nothing(text: &[u8], givens: &ClassicGrid) -> bool {
    let is_padding = |byte: &&u8| b",;\t \"".contains(byte);
    let text = &text[text.iter().take_while(is_padding).count()..];
    match <&ClassicGrid>::try_from(text) {
        // Without a branch, so that it compiles to vector instructions.
        Ok(string) if string[0] != string[1] && string[0] != string[9] => {
            string.iter().zip(givens).fold(true, |all, (&byte, &digit)| {
                all & byte.is_ascii_digit() & ((digit == 0) | (byte == b'0' + digit))
            })
        }
        _ if text.len() >= 79 => false,
        _ => str::from_utf8(text)
            .is_ok_and(|text| stated_rule(text).is_none() && note_on_words(text, "").is_none()),
    }
}

/// A quick test that every layout passes, and no puzzle whose corners break no rule.
#[inline]
pub fn may_be_regions(cells: &ClassicGrid) -> bool {
    let repeats = |corner: usize, beside: [usize; 2]| {
        cells[corner] != 0 && beside.iter().any(|&cell| cells[cell] == cells[corner])
    };
    repeats(0, [1, 9]) || repeats(80, [79, 71])
}

/// The jigsaw's layout that `labels` are: as many connected regions as rows, each of as many cells. Each
/// is labelled by its first cell.
pub fn regions(labels: &[u8]) -> Option<Regions> {
    let size =
        Some(labels.len().isqrt()).filter(|size| SIZES.contains(size) && size * size == labels.len())?;
    let mut numbers = vec![None; labels.len()];
    while let Some(first) = numbers.iter().position(Option::is_none) {
        let (mut open, mut count) = (vec![first], 0);
        while let Some(cell) = open.pop() {
            if labels[cell] == labels[first] && numbers[cell].replace(first).is_none() {
                count += 1;
                let (row, col) = (cell / size, cell % size);
                let beside =
                    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
                open.extend(
                    beside
                        .iter()
                        .filter(|(row, col)| *row < size && *col < size)
                        .map(|(row, col)| row * size + col),
                );
            }
        }
        (count == size && !labels[..first].contains(&labels[first])).then_some(())?;
    }
    // Whole rows or columns are likelier to be the cells' places.
    let are_rows = labels.chunks(size).all(|row| row.iter().all(|&label| label == row[0]));
    (!are_rows && labels[size..] != labels[..labels.len() - size])
        .then(|| Regions(numbers.into_iter().flatten().collect()))
}
