//! Makes grids of rows that stand together, and finds where a damaged grid lies among others.

use super::labels;
use super::surplus::{Membership, count_solid, has_separators, height, keep_whole_grids};
use crate::error::Error;
use crate::format::assemble::{flat, has_repeat, wrong_height};
use crate::format::line::{EMPTY, Row, grid, rectangle, width};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::model::{Extent, SIZES};
use crate::note::Note;

/// This many grids in a row that break no rule show that they are counted from the right row.
pub const SURE_GRIDS: usize = 3;
/// A 4×4 puzzle on one line has this many cells, and so has a row of a 16×16 grid.
pub const SMALL_PUZZLE_CELLS: usize = 16;

/// A line that wasn't taken for a row.
pub struct ProseLine {
    pub number: usize,
    pub text: String,
}

/// The puzzles that some rows make: a 4×4 puzzle on each, or else rectangles, or else squares.
///
/// `prose` has the last lines that weren't rows, as one may be a damaged row. `wants_one` says that the text should
/// hold a single puzzle.
pub fn read(
    mut rows: Vec<Row>,
    prose: &[ProseLine],
    wants_one: bool,
    notation: &Notation,
) -> Vec<Result<Puzzle, Error>> {
    if let Some(puzzles) = small_puzzles(&rows, notation) {
        return puzzles;
    }
    let cells_with_labels = count_cells(&rows);
    let mut note = labels::strip(&mut rows, notation);
    let was_stripped = count_cells(&rows) < cells_with_labels;
    let may_be_rectangles = notation.has_board() && !was_stripped;
    if may_be_rectangles && let Some(puzzles) = rectangles(&rows, wants_one, notation) {
        return puzzles;
    }
    // What was stripped from a Latin square could as well have been the cells of a rectangle.
    if was_stripped && notation.is_latin() && note.is_none() {
        let detail = "a row or a column beside the square grid was taken for labels, or for spare";
        note = Some(Note::text_ignored(detail));
    }
    squares(rows, prose, note, notation)
}

fn count_cells(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.tokens.len()).sum()
}

/// Reads one row as a whole puzzle.
fn read_alone(row: &Row, notation: &Notation) -> Result<Puzzle, Error> {
    flat(&row.tokens, notation).map_err(|error| error.on_line(row.line))
}

/// Reads each row as a 4×4 puzzle, if they look like such. Sixteen of them are ambiguous, which is an error.
fn small_puzzles(rows: &[Row], notation: &Notation) -> Option<Vec<Result<Puzzle, Error>>> {
    if rows.len() == SMALL_PUZZLE_CELLS {
        if notation.size().is_none() && rows.iter().all(Row::is_small_puzzle) {
            let detail =
                "16 lines of 16 cells are one 16×16 grid or sixteen 4×4 puzzles; set `size` to say which";
            return Some(vec![Err(Error::grid(detail).on_line(rows[0].line))]);
        }
    } else if are_small_puzzles(rows, notation) {
        let after_titles = rows.iter().skip_while(|row| row.tokens.len() != SMALL_PUZZLE_CELLS);
        return Some(after_titles.map(|row| read_alone(row, notation)).collect());
    }
    None
}

/// Whether rows of 16 cells are likelier to be 4×4 puzzles than a part of a 16×16 grid. They are if at least two
/// thirds of the long rows have no digit above 4.
pub fn are_small_puzzles(rows: &[Row], notation: &Notation) -> bool {
    if notation.size().is_some() {
        return false;
    }
    let solid = || rows.iter().filter(|row| !row.is_filler());
    let small_puzzles = solid().filter(|row| row.is_small_puzzle()).count();
    let long_rows = solid().filter(|row| row.tokens.len() > 9).count();
    small_puzzles * 3 >= long_rows.max(1) * 2 && width(rows, notation) == SMALL_PUZZLE_CELLS
}

/// The square grids that some rows make. If they are all whole, each gets the `note`.
fn squares(
    mut rows: Vec<Row>,
    prose: &[ProseLine],
    note: Option<Note>,
    notation: &Notation,
) -> Vec<Result<Puzzle, Error>> {
    let size = width(&rows, notation);
    rows.retain(|row| !row.is_filler() || row.tokens.len() == size);
    if rows.len() == 1 || (rows.len() < size && rows.iter().all(Row::is_filler)) {
        return rows.iter().filter(|row| !row.is_filler()).map(|row| read_alone(row, notation)).collect();
    }
    let suspects = suspects_for_missing_row(&rows, prose, size);
    if let Err(error) = restore_missing_row(&mut rows, &suspects, size, notation) {
        return vec![Err(error)];
    }
    if let Err(mut error) = keep_whole_grids(&mut rows, size) {
        let are_several_grids = SIZES.contains(&size) && rows.len() > size + size / 2;
        if are_several_grids && !rows.iter().any(Row::is_filler) {
            return with_damaged_grid(&rows, size, notation);
        }
        if let Some(suspect) = suspects.first() {
            error.detail += &format!(" (line {} isn't a row of cells)", suspect.number);
        }
        return vec![Err(error)];
    }
    rows.chunks(size).map(|rows| Ok(grid(rows, size, notation)?.noting(note.clone()))).collect()
}

/// The lines of prose in or next to a grid that lacks exactly one row.
fn suspects_for_missing_row<'a>(rows: &[Row], prose: &'a [ProseLine], size: usize) -> Vec<&'a ProseLine> {
    if rows.len() + 1 != size {
        return Vec::new();
    }
    let nearby = rows[0].line.saturating_sub(1)..=rows[rows.len() - 1].line + 1;
    prose.iter().filter(|line| nearby.contains(&line.number)).collect()
}

/// Inserts the first of the `suspects` that is mostly cells. If none is, a suspect between two rows is an error.
fn restore_missing_row(
    rows: &mut Vec<Row>,
    suspects: &[&ProseLine],
    size: usize,
    notation: &Notation,
) -> Result<(), Error> {
    for suspect in suspects {
        if let Some(row) = Row::despite_words(&suspect.text, suspect.number, size, notation) {
            let rows_above = rows.partition_point(|row| row.line < suspect.number);
            rows.insert(rows_above, row);
            return Ok(());
        }
    }
    for suspect in suspects {
        let rows_above = rows.partition_point(|row| row.line < suspect.number);
        if rows_above > 0 && rows_above < rows.len() {
            let detail = format!("row {} isn't a row of cells", rows_above + 1);
            return Err(Error::grid(detail).on_line(suspect.number));
        }
    }
    Ok(())
}

/// The grids with uneven sides that some rows make, if the rules allow those and the rows make no squares.
fn rectangles(rows: &[Row], wants_one: bool, notation: &Notation) -> Option<Vec<Result<Puzzle, Error>>> {
    let cols = width(rows, &Notation::default());
    let membership = Membership::among(rows, cols);
    let rows: Vec<Row> = rows.iter().filter(|row| membership.admits(row)).cloned().collect();
    let count = rows.len();
    let solid = count_solid(&rows);
    let are_squares = (solid..=count).contains(&cols)
        || height(&rows, cols) == cols
        || (count.is_multiple_of(cols) && !wants_one);
    let rows_each = match notation.rows() {
        Some(stated) if stated != cols && count.is_multiple_of(stated) => stated,
        _ if are_squares => return None,
        _ => count,
    };
    let extent = Extent { rows: rows_each, cols };
    if !notation.allows_rectangle(extent) {
        return None;
    }
    let is_empty_column = |col: usize| rows.iter().all(|row| row.tokens.get(col) == Some(&EMPTY));
    let may_have_margins = solid < count || is_empty_column(0) || is_empty_column(cols - 1);
    // Nothing but its cells tells how large a Latin rectangle is.
    if notation.is_latin() && notation.rows().is_none() && may_have_margins {
        let detail = format!(
            "{extent} cells, and no telling whether the empty rows or columns belong; write blanks as 0 or ."
        );
        return Some(vec![Err(Error::grid(detail).on_line(rows[0].line))]);
    }
    Some(rows.chunks(rows_each).map(|rows| rectangle(rows, cols, notation)).collect())
}

/// Cuts a long run between two grids near its end, and returns the later part.
pub fn cut(rows: &mut Vec<Row>, notation: &Notation) -> Vec<Row> {
    let size = width(rows, notation);
    let membership = Membership::among(rows, size);
    rows.retain(|row| membership.admits(row));
    if rows.len() > 1 && rows[0].could_be_title(&rows[1..], size) {
        rows.remove(0);
    }
    let is_separated = has_separators(rows, size);
    let rows_per_grid = if is_separated { size + 1 } else { size };
    let expected_start = (rows.len() / rows_per_grid).saturating_sub(SURE_GRIDS + 1) * rows_per_grid;
    if !is_separated {
        // After a grid with a wrong number of rows, the others start up to a grid's height later.
        for start in expected_start..(expected_start + size).min(rows.len()) {
            if count_sound_grids(rows[start..].chunks_exact(size)) >= SURE_GRIDS {
                return rows.split_off(start);
            }
        }
    }
    rows.split_off(expected_start)
}

/// How many of the first grids break no rule.
fn count_sound_grids<'a>(grids: impl Iterator<Item = &'a [Row]>) -> usize {
    grids.take_while(|rows| is_sound_grid(rows)).count()
}

/// Whether the rows make a square of digits and blanks in which no digit repeats in a unit.
fn is_sound_grid(rows: &[Row]) -> bool {
    let size = rows.len();
    if !SIZES.contains(&size) || rows.iter().any(|row| row.tokens.len() != size) {
        return false;
    }
    let mut cells = Vec::with_capacity(size * size);
    for token in rows.iter().flat_map(|row| &row.tokens) {
        match token.value() {
            Some(value) if value <= size => cells.push(value as u8),
            _ => return false,
        }
    }
    !has_repeat(&cells)
}

/// Reads grids without gaps between them, of which one has a wrong number of rows. Those before it break no rule
/// when counted from the start, and those after it none when counted from the end. Each grid in between is an error.
fn with_damaged_grid(rows: &[Row], size: usize, notation: &Notation) -> Vec<Result<Puzzle, Error>> {
    let sound_from_start = count_sound_grids(rows.chunks_exact(size));
    let sound_from_end = count_sound_grids(rows.rchunks_exact(size));
    // A few spare rows belong to a grid that is too long. More are a grid of their own that is too short.
    let is_too_long = rows.len() % size <= size / 2;
    let undamaged = (rows.len() / size).saturating_sub(usize::from(is_too_long));
    // Where the two counts overlap, the damage could be anywhere in the overlap.
    let certain_before = sound_from_start.min(undamaged.saturating_sub(sound_from_end));
    let certain_after = sound_from_end.min(undamaged.saturating_sub(sound_from_start));
    let start = certain_before * size;
    let end = rows.len() - certain_after * size;

    let mut puzzles: Vec<_> = rows[..start].chunks(size).map(|rows| grid(rows, size, notation)).collect();
    puzzles.extend(errors_for_doubtful_grids(&rows[start..end], size).into_iter().map(Err));
    puzzles.extend(rows[end..].chunks(size).map(|rows| grid(rows, size, notation)));
    puzzles
}

/// An error for each of the grids in `rows`, of which an unknown one has a wrong number of rows.
fn errors_for_doubtful_grids(rows: &[Row], size: usize) -> Vec<Error> {
    let grid_count = ((rows.len() + size / 2) / size).max(1);
    let mut error = wrong_height(rows.len() - (grid_count - 1) * size, size);
    if grid_count > 1 {
        let first = rows[0].line;
        let last = rows[rows.len() - 1].line;
        error.detail = format!(
            "one of the grids on lines {first} to {last} has {}. Put a blank line between grids",
            error.detail
        );
    }
    rows.chunks(size).take(grid_count).map(|block| error.clone().on_line(block[0].line)).collect()
}
