//! Why a line's puzzle can't be trusted, where the rest of the line tells.

use super::whole::{self, WholePuzzle, classic};
use super::words::holds_puzzle;
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::csv::{DELIMITERS, split};
use crate::format::input::LOST_LINE_ENDS;
use crate::format::leftover::regions;
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;

/// What spreadsheets and data frames leave of a number that they couldn't hold.
const LOST_VALUES: [&str; 7] = ["", "n/a", "nan", "inf", "#num!", "#value!", "#n/a"];
/// A number that a spreadsheet has rounded keeps at most this many digits.
pub const ROUNDED_DIGITS: usize = 17;
/// Only this many runs of cells on a line are searched for a slip.
const MOST_RUNS: usize = 100;

/// The puzzle on a line without a header. A full grid is one only if nothing beside it looks like its puzzle.
pub fn read_line(line: &str, notation: &Notation, budget: &Budget) -> WholePuzzle {
    let found = whole::read(line, notation, budget);
    let puzzle = found.as_ref().and_then(|found| found.as_ref().ok());
    if let Some(error) = rounding(line, puzzle) {
        return Some(Err(error));
    }
    if puzzle.is_none() && is_frame_run_together(line) {
        return Some(Err(Error::grid(format!("the rows of a framed grid run together. {LOST_LINE_ENDS}"))));
    }
    Some(match found? {
        Ok(full) if full.is_full() => puzzle_beside(&full, line, notation, budget).unwrap_or(Ok(full)),
        Ok(puzzle) => Ok(puzzle),
        Err(error) => Err(slip_in(line).unwrap_or(error)),
    })
}

/// Whether a line is a framed grid that has lost its line ends, so that corners touch the next rows' bars. One
/// such place is a single lost line end, which the reader of rows deals with.
fn is_frame_run_together(line: &str) -> bool {
    line.matches("-+|").count() > 1
}

/// Searches the other fields of a line that has a `solution` for its puzzle, or for signs that this was lost.
fn puzzle_beside(solution: &Puzzle, line: &str, notation: &Notation, budget: &Budget) -> WholePuzzle {
    let cell_count = solution.grid.cells().len();
    let delimiter = DELIMITERS.into_iter().find(|sign| line.as_bytes().contains(sign))?;
    let fields = split(line, delimiter)?;
    // With so many fields, each is one cell.
    if fields.len() >= cell_count {
        return None;
    }
    for field in &fields {
        let may_be_id = field.contains(char::is_alphabetic) && field.len() < cell_count;
        if !may_be_id
            && let Some(found) = whole::read(field, notation, budget)
            && !found.as_ref().is_ok_and(Puzzle::is_full)
        {
            return Some(found);
        }
    }
    let solution_column = (1..fields.len()).find(|&column| holds_puzzle(&fields[column]))?;
    let before = &fields[solution_column - 1];
    if !is_lost_puzzle(before) {
        return None;
    }
    Some(Err(Error::grid(format!("the column before the solution has {}, not its puzzle", quote(before)))))
}

/// Whether a field is what is left of a puzzle: a piece that is mostly blanks, or a word for a missing value.
fn is_lost_puzzle(field: &str) -> bool {
    let field = field.trim().to_lowercase();
    let blanks = field.matches(['0', '.']).count();
    let is_cut_off = field.len() > 16 && blanks * 2 > field.len() && field.chars().all(is_cell);
    is_cut_off || LOST_VALUES.contains(&&*field)
}

fn is_cell(sign: char) -> bool {
    sign.is_ascii_digit() || sign == '.'
}

/// The error for a line on which a spreadsheet took a puzzle for a number, and kept only its first digits. `found`
/// is the grid that was read from the line.
pub fn rounding(line: &str, found: Option<&Puzzle>) -> Option<Error> {
    let words =
        || line.split(|character: char| !character.is_ascii_alphanumeric() && !".+".contains(character));
    let rounded = if found.is_some_and(|puzzle| !puzzle.is_full()) {
        // Trailing zeros may be a real puzzle's blanks, so they only count beside a solution.
        let is_solution = |word: &str| classic(word.as_bytes()).is_some_and(|cells| !cells.contains(&0));
        let padded = words().find(|word| is_padded_with_zeros(word))?;
        if !words().any(is_solution) {
            return None;
        }
        padded
    } else {
        let cell_count = found.map_or(81, |puzzle| puzzle.grid.cells().len());
        words().find(|word| exponent_of(word).is_some_and(|exponent| exponent > cell_count / 2))?
    };
    let cause = "is a puzzle that a spreadsheet has rounded as a number; import its column as text";
    Some(Error::grid(format!("{} {cause}", quote(rounded))))
}

/// Whether a word is a number about as long as a puzzle, which has only zeros after its first digits.
fn is_padded_with_zeros(word: &str) -> bool {
    word.len() > 64
        && (1..=ROUNDED_DIGITS).contains(&word.trim_end_matches('0').len())
        && word.parse::<f64>().is_ok()
}

/// The exponent of a number such as `4.3E+78`.
fn exponent_of(word: &str) -> Option<usize> {
    let (mantissa, exponent) = word.split_once("E+").or(word.split_once("e+"))?;
    if mantissa.parse::<f64>().is_ok() { exponent.parse().ok() } else { None }
}

/// The error for a puzzle that one stray separator cuts in two.
pub fn slip_in(text: &str) -> Option<Error> {
    // Each run has some cells, and then the one character that ended it.
    let runs: Vec<&str> = text.split_inclusive(|c| !is_cell(c)).take(MOST_RUNS).collect();
    runs.windows(2).find_map(|pair| slip_between(pair[0], pair[1]))
}

/// The error for two runs of cells that make a puzzle together, if a separator ends the first.
fn slip_between(first_run: &str, second_run: &str) -> Option<Error> {
    let separator = match first_run.chars().next_back()? {
        ',' => "a comma",
        ' ' => "a space",
        ';' => "a semicolon",
        '\t' => "a tab",
        _ => return None,
    };
    let before = first_run.trim_end_matches(|c| !is_cell(c));
    let after = second_run.trim_end_matches(|c| !is_cell(c));
    let cells = before.len() + after.len();
    // The separator may have been added, or have taken the place of a cell.
    if before.is_empty() || after.is_empty() || !matches!(cells, 80 | 81) {
        return None;
    }
    let mut detail = format!(
        "{separator} after cell {} cuts the puzzle in two; the parts have {cells} cells together",
        before.len()
    );
    let shorter = if before.len() < after.len() { before } else { after };
    let may_be_id = shorter.len() <= 6 && shorter.parse::<f64>().is_ok();
    if may_be_id {
        let others = cells - shorter.len();
        detail +=
            &format!(". If {} is an id or a rating, the puzzle has {others} cells of 81", quote(shorter));
    }
    Some(Error::grid(detail))
}

/// Whether an input's only line was many, before `curl -d` stripped their ends. It was if it has the cells of several
/// puzzles, or if a puzzle hides in a comment.
pub fn has_run_together(line: &[u8]) -> bool {
    count_puzzles(line) > 1 || memchr::memchr(b'#', line).is_some_and(|hash| count_puzzles(&line[hash..]) > 0)
}

/// Counts the runs of at least 81 cells that have too many blanks for a solution, and aren't a jigsaw's layout.
fn count_puzzles(text: &[u8]) -> usize {
    let count_blanks = |run: &[u8]| run.iter().filter(|byte| b"0.".contains(byte)).count();
    let is_puzzle = |run: &&[u8]| run.len() >= 81 && count_blanks(run) > 8 && regions(run).is_none();
    text.split(|&byte| !is_cell(byte.into())).filter(is_puzzle).count()
}
