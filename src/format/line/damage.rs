//! Why a line's puzzle can't be trusted, where the rest of the line tells.

use super::whole::{self, Found, classic};
use super::words::holds_puzzle;
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::csv::{DELIMITERS, split};
use crate::format::leftover::regions;
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;

/// The puzzle on a line without a header. A full grid is one only if nothing beside it looks like its puzzle.
pub fn read_line(line: &str, notation: &Notation, budget: &Budget) -> Found {
    let found = whole::read(line, notation, budget);
    if let Some(rounded) = rounding(line, found.iter().flatten().next()) {
        return Some(Err(rounded));
    }
    let solution = match found? {
        Ok(puzzle) if puzzle.is_full() => puzzle,
        other => return Some(other.map_err(|error| slip_in(line).unwrap_or(error))),
    };
    let delimiter = DELIMITERS.into_iter().find(|sign| line.as_bytes().contains(sign));
    let fields = delimiter
        .and_then(|delimiter| split(line, delimiter))
        .filter(|fields| fields.len() < solution.grid.cells().len());
    let Some(fields) = fields else { return Some(Ok(solution)) };
    let is_puzzle = |found: &Result<Puzzle, Error>| !found.as_ref().is_ok_and(Puzzle::is_full);
    // Hashes and other ids have letters.
    let long = fields
        .iter()
        .filter(|field| !field.contains(char::is_alphabetic) || field.len() >= solution.grid.cells().len());
    let puzzle = long.filter_map(|field| whole::read(field, notation, budget)).find(is_puzzle);
    let is_lost = |field: &&String| {
        let field = field.trim().to_lowercase();
        let blanks = field.matches(['0', '.']).count();
        let is_cut_off = field.len() > 16
            && blanks * 2 > field.len()
            && field.chars().all(|c| c.is_ascii_digit() || c == '.');
        is_cut_off || ["", "n/a", "nan", "inf", "#num!", "#value!", "#n/a"].contains(&&*field)
    };
    let before = fields.windows(2).find(|pair| holds_puzzle(&pair[1])).map(|pair| &pair[0]);
    let lost = before.filter(is_lost).map(|field| {
        Err(Error::grid(format!("the column before the solution has {}, not its puzzle", quote(field))))
    });
    puzzle.or(lost).or(Some(Ok(solution)))
}

/// A spreadsheet takes a puzzle of digits for a number, and keeps only its first fifteen.
pub fn rounding(line: &str, found: Option<&Puzzle>) -> Option<Error> {
    let words =
        || line.split(|character: char| !character.is_ascii_alphanumeric() && !".+".contains(character));
    let cells = found.map_or(81, |puzzle| puzzle.grid.cells().len());
    let has_exponent = |word: &&str| {
        let parts = word.split_once("E+").or(word.split_once("e+"));
        parts.is_some_and(|(digits, power)| {
            digits.parse::<f64>().is_ok() && power.parse().is_ok_and(|power: usize| power > cells / 2)
        })
    };
    let is_padded = |word: &&str| {
        word.len() > 64 && (1..=17).contains(&word.trim_end_matches('0').len()) && word.parse::<f64>().is_ok()
    };
    let rounded = match found {
        Some(puzzle) if !puzzle.is_full() => {
            let has_solution =
                words().any(|word| classic(word.as_bytes()).is_some_and(|cells| !cells.contains(&0)));
            words().find(is_padded).filter(|_| has_solution)
        }
        _ => words().find(has_exponent),
    };
    let cause = "is a puzzle that a spreadsheet has rounded as a number; import its column as text";
    rounded.map(|word| Error::grid(format!("{} {cause}", quote(word))))
}

/// The error for a puzzle that one stray separator cuts in two.
pub fn slip_in(text: &str) -> Option<Error> {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let runs: Vec<&str> = text.split_inclusive(|c| !is_cell(c)).take(100).collect();
    runs.windows(2).find_map(|pair| {
        let [before, after] = [0, 1].map(|run| pair[run].trim_end_matches(|c| !is_cell(c)));
        let sign =
            ["a comma", "a space", "a semicolon", "a tab"][", ;\t".find(pair[0].chars().next_back()?)?];
        let (place, cells) = (before.len(), before.len() + after.len());
        let (short, long) = if place < after.len() { (before, after) } else { (after, before) };
        let doubt = match short.len() <= 6 && short.parse::<f64>().is_ok() {
            true => format!(
                ". If {} is an id or a rating, the puzzle has {} cells of 81",
                quote(short),
                long.len()
            ),
            false => String::new(),
        };
        let detail = format!(
            "{sign} after cell {place} cuts the puzzle in two; the parts have {cells} cells together{doubt}"
        );
        (!short.is_empty() && matches!(cells, 80 | 81)).then(|| Error::grid(detail))
    })
}

/// Whether an input's only line was many, before `curl -d` stripped their ends: a puzzle hides in a comment,
/// or there are the cells of several.
pub fn has_run_together(line: &[u8]) -> bool {
    let holds_puzzle = |run: &&[u8]| {
        run.len() >= 81
            && run.iter().filter(|byte| b"0.".contains(byte)).count() > 8
            && regions(run).is_none()
    };
    let puzzles_in =
        |text: &[u8]| text.split(|byte| !byte.is_ascii_digit() && *byte != b'.').filter(holds_puzzle).count();
    puzzles_in(line) > 1 || memchr::memchr(b'#', line).is_some_and(|start| puzzles_in(&line[start..]) > 0)
}
