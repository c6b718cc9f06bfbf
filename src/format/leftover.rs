//! What stands beside a puzzle. It is plainly a title, an id or a comment, or else it is read, noted or refused.

use std::fmt::Display;

use super::input::WHERE_RULES_GO;
use super::names::is_among;
use super::plain_words::{is_plain, relates_cells};
use super::puzzle::Puzzle;
use super::{rule_words, rules};
use crate::error::Error;
use crate::model::{ClassicGrid, SIZES};
use crate::note::Note;
use crate::rules::Regions;

/// A string may be this many bytes longer or shorter than a grid, and still be meant as one.
const LENGTH_SLACK: usize = 2;
/// The number of cells of a 9×9 grid.
const CLASSIC_CELLS: usize = size_of::<ClassicGrid>();
/// A line that is no longer than this has room for `box:`, but for no sentence that ends in it.
const LONGEST_BARE_BOX_KEY: usize = 7;
/// A word of so many capitals is taken for a row of a jigsaw's labels.
const FEWEST_LABELS: usize = 4;

/// Splits a line into the stretches between separators, each of which could be a grid's cells.
pub fn stretches(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || ",;|\"'=:/&[]()".contains(character))
}

/// What follows the first `name:` or `name=` in `text`, where `name` isn't the end of a longer word.
fn value_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    for (start, _) in text.match_indices(name) {
        if text[..start].ends_with(char::is_alphanumeric) {
            continue;
        }
        let after_name = text[start + name.len()..].trim_start_matches(['\\', '"', '\'', ' ', '*']);
        if let Some(value) = after_name.strip_prefix([':', '=']) {
            return Some(value);
        }
    }
    None
}

/// Whether what follows a name is a value of JSON or YAML, and not the rest of a sentence.
fn starts_as_setting(value: &str) -> bool {
    let value = value.trim_start_matches([' ', '\t', '"', '\'', '\\', '*']);
    let word_end = value.find(|c: char| !c.is_alphabetic()).unwrap_or(value.len());
    let (word, rest) = value.split_at(word_end);
    let is_flag = is_among(&["true", "false", "yes", "no", "on", "off"], word);
    let more_words_follow = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
    let is_labels = word.len() >= FEWEST_LABELS && word.chars().all(char::is_uppercase);
    word.is_empty() || is_labels || (is_flag && !more_words_follow)
}

/// The error for text that sets a rule, as JSON in stray quotes or YAML would.
pub fn stated_rule(text: &str) -> Option<Error> {
    if !text.contains([':', '=']) {
        return None;
    }
    let name = ["rules"].iter().chain(rules::names()).find(|name| sets_rule(text, name))?;
    Some(Error::grid(format!(
        "`{name}` would be ignored, as this is read as text; give a JSON object with nothing around it"
    )))
}

/// Whether `text` gives a value to the key `name`, and doesn't merely use that word in a sentence.
fn sets_rule(text: &str, name: &str) -> bool {
    let Some(value) = value_of(name, text) else { return false };
    match name {
        // These are plain words too, so only JSON's or YAML's own forms count.
        "rules" | "constraints" | "box" => {
            let ends_sentence = name == "box" && text.trim().len() > LONGEST_BARE_BOX_KEY;
            let opens_yaml_block = value.trim().is_empty() && !ends_sentence;
            // In a URL, a brace is written as %7B.
            let is_json = value.contains(['{', '[']) || value.starts_with("%7");
            opens_yaml_block || is_json
        }
        "layout" => value.contains('[') || rule_words::is_layout(value.trim_matches([' ', '"'])),
        _ => starts_as_setting(value),
    }
}

/// The note for words that may be about a rule. `place` says where they stand, as in "line 3".
pub fn note_on_words(text: &str, place: impl Display) -> Option<Note> {
    if relates_cells(text) {
        return Some(Note::rules_ignored(format!("{place} compares or adds cells. {WHERE_RULES_GO}")));
    }
    if !text.contains(char::is_alphabetic) {
        return None;
    }
    let text = without_rated_skyscraper(text);
    match rule_words::named_in(text) {
        Some("variant") if rule_words::are_usual(text) => None,
        Some("diagonals") if is_about_symmetry(text) => None,
        Some("cells") => {
            Some(Note::rules_ignored(format!("{place} names cells, but only `rules` sets rules")))
        }
        Some(name) => {
            let note =
                Note::rules_ignored(format!("{place} names a variant ({name}), but only `rules` sets rules"));
            Some(Note { names_layout: rule_words::is_layout(name), ..note })
        }
        None if rule_words::speaks_of_rules(text) && !rule_words::are_usual(text) => {
            Some(rules_in_words(place))
        }
        None if mentions_oblong_boxes(text) => Some(Note::rules_ignored(format!(
            "{place} may give the boxes; only a line such as `box: 3x2` does"
        ))),
        None => None,
    }
}

/// Takes the technique "skyscraper" off the end of a line that our own `rate` wrote, where it is no rule's name.
/// Such a line has its rating two words earlier.
fn without_rated_skyscraper(text: &str) -> &str {
    let Some(start) = text.strip_suffix(" skyscraper") else { return text };
    let has_rating = start.rsplit(' ').nth(1).is_some_and(|word| word.parse::<f64>().is_ok());
    if has_rating { start } else { text }
}

/// Whether a line starts with "symmetry", by which generators say how the clues are placed.
fn is_about_symmetry(text: &str) -> bool {
    let word = "symmetry";
    text.trim_start_matches(['#', ' '])
        .get(..word.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// Whether a text has the word "box", and a shape with uneven sides such as `2x3`.
fn mentions_oblong_boxes(text: &str) -> bool {
    let is_oblong =
        |shape: &[u8]| matches!(shape, [rows @ b'2'..=b'9', b'x', cols @ b'2'..=b'9'] if rows != cols);
    text.as_bytes().windows(3).any(is_oblong) && text.to_lowercase().contains("box")
}

/// The note for a line that is neither a part of a grid nor plain words. Programs write cages and signs in too many
/// ways to be read, but none of those ways looks like a title.
pub fn note_on_codes(text: &str, line: usize) -> Option<Note> {
    if is_plain(text) {
        return None;
    }
    // A note that only names a layout may be dropped later, and so can't stand for the codes.
    if let Some(note) = note_on_words(text, format_args!("line {line}"))
        && !note.names_layout
    {
        return Some(note);
    }
    Some(Note::rules_ignored(format!(
        "line {line} is neither cells nor plain words, and may be a rule. {WHERE_RULES_GO}"
    )))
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

/// Looks in `text` for strings that are as long as the puzzle. One that is a jigsaw's layout is given to the puzzle,
/// and one that can't be explained gets a note.
pub fn read_strings_beside(mut puzzle: Puzzle, text: &str, place: impl Display + Copy) -> Puzzle {
    let cell_count = puzzle.grid.cells().len();
    if text.len() + LENGTH_SLACK < cell_count {
        return puzzle;
    }
    // A string may also be written in rows or as a list, so the cells of all other stretches are joined.
    let mut joined = Vec::new();
    for stretch in stretches(text) {
        if stretch.len().abs_diff(cell_count) <= LENGTH_SLACK && stretch.is_ascii() {
            puzzle = read_string(puzzle, stretch.as_bytes(), false, place);
        } else {
            joined.extend(stretch.bytes().filter(|&byte| byte.is_ascii_alphanumeric() || byte == b'.'));
        }
    }
    if joined.len() == cell_count {
        let may_be_prose = joined.iter().any(u8::is_ascii_lowercase);
        puzzle = read_string(puzzle, &joined, may_be_prose, place);
    }
    puzzle
}

/// Gives a puzzle the jigsaw's layout that a `string` beside it is, or a note if the string has no harmless meaning.
fn read_string(puzzle: Puzzle, string: &[u8], may_be_prose: bool, place: impl Display) -> Puzzle {
    let givens = puzzle.grid.cells();
    if string.len() == givens.len()
        && let Some(regions) = regions(string)
    {
        return puzzle.with_regions(regions, place);
    }
    // A hash is as long as a smaller grid.
    let may_be_hash = givens.len() < CLASSIC_CELLS;
    let is_divider = !string.iter().any(u8::is_ascii_alphanumeric);
    if may_be_hash || may_be_prose || is_divider || keeps_givens(string, givens) {
        return puzzle;
    }
    puzzle.noting([second_string(place)])
}

/// Whether a string is the puzzle or its solution in whatever symbols: it has the same one wherever a digit is given.
fn keeps_givens(string: &[u8], givens: &[u8]) -> bool {
    const UNSEEN: u8 = 0;
    if string.len() != givens.len() {
        return false;
    }
    let mut symbol_of_digit = [UNSEEN; *SIZES.end() + 1];
    for (&digit, &symbol) in givens.iter().zip(string) {
        let known = &mut symbol_of_digit[usize::from(digit)];
        if digit != 0 && *known != UNSEEN && *known != symbol {
            return false;
        }
        *known = symbol;
    }
    true
}

/// A quick and sure sign that [`read_beside`] would find nothing in the `text` after a classic puzzle: that text is
/// the puzzle's solution, or is short and tells of no rule.
#[inline]
pub fn is_plainly_nothing(text: &[u8], givens: &ClassicGrid) -> bool {
    let padding = text.iter().take_while(|byte| b",;\t \"".contains(byte)).count();
    let text = &text[padding..];
    if let Ok(string) = <&ClassicGrid>::try_from(text) {
        // In a jigsaw's layout, the first cell shares its label with the cell beside it or the one below it.
        let may_be_layout = string[0] == string[1] || string[0] == string[9];
        return !may_be_layout && are_digits_with_givens(string, givens);
    }
    if text.len() + LENGTH_SLACK >= CLASSIC_CELLS {
        return false;
    }
    str::from_utf8(text).is_ok_and(|text| stated_rule(text).is_none() && note_on_words(text, "").is_none())
}

/// Whether a `string` has only ASCII digits, and has each of the `givens` in its place.
#[inline]
fn are_digits_with_givens(string: &ClassicGrid, givens: &ClassicGrid) -> bool {
    // This has no branch, so that it compiles to vector instructions.
    string.iter().zip(givens).fold(true, |all, (&byte, &digit)| {
        all & byte.is_ascii_digit() & ((digit == 0) | (byte == b'0' + digit))
    })
}

/// Whether the first or the last cell has the same digit as one of its two neighbours. This quick test is passed by
/// every jigsaw's layout, and by no puzzle whose corners break no rule.
#[inline]
pub fn may_be_regions(cells: &ClassicGrid) -> bool {
    let repeats = |corner: usize, beside: [usize; 2]| {
        cells[corner] != 0 && beside.iter().any(|&cell| cells[cell] == cells[corner])
    };
    repeats(0, [1, 9]) || repeats(80, [79, 71])
}

/// The jigsaw's layout that `labels` are: as many connected regions as rows, each with as many cells and a label of
/// its own. In the result, a region is labelled by the index of its first cell.
pub fn regions(labels: &[u8]) -> Option<Regions> {
    let size = labels.len().isqrt();
    if !SIZES.contains(&size) || size * size != labels.len() {
        return None;
    }
    let mut region_of_cell = vec![None; labels.len()];
    while let Some(first) = region_of_cell.iter().position(Option::is_none) {
        let cell_count = fill_region(first, labels, size, &mut region_of_cell);
        let is_label_taken = labels[..first].contains(&labels[first]);
        if cell_count != size || is_label_taken {
            return None;
        }
    }
    // Whole rows or columns are likelier to be the cells' coordinates.
    let are_rows = labels.chunks(size).all(|row| row.iter().all(|&label| label == row[0]));
    let are_columns = labels.chunks(size).all(|row| *row == labels[..size]);
    if are_rows || are_columns {
        return None;
    }
    Some(Regions(region_of_cell.into_iter().flatten().collect()))
}

/// Puts all cells that are connected to `first` by its label into the region `first`. Returns how many there are.
fn fill_region(first: usize, labels: &[u8], size: usize, region_of_cell: &mut [Option<usize>]) -> usize {
    let mut cell_count = 0;
    let mut to_visit = vec![first];
    while let Some(cell) = to_visit.pop() {
        if labels[cell] != labels[first] || region_of_cell[cell].is_some() {
            continue;
        }
        region_of_cell[cell] = Some(first);
        cell_count += 1;
        let row = cell / size;
        let col = cell % size;
        if row > 0 {
            to_visit.push(cell - size);
        }
        if row + 1 < size {
            to_visit.push(cell + size);
        }
        if col > 0 {
            to_visit.push(cell - 1);
        }
        if col + 1 < size {
            to_visit.push(cell + 1);
        }
    }
    cell_count
}
