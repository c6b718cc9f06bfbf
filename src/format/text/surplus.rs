//! Tells the rows of a grid from surplus lines that look like rows: titles, footers, separators and spare rows.
//!
//! A *filler* row has only dashes or only empty fields, and so may be a row of blanks or no row at all. Every other
//! row is *solid*.

use crate::error::Error;
use crate::format::assemble::wrong_height;
use crate::format::line::{Row, RowStyle, width};
use crate::format::notation::Notation;
use crate::model::SIZES;

/// The smallest square grid has this many rows.
pub const FEWEST_ROWS: usize = *SIZES.start();

/// How many of the rows aren't fillers.
pub fn count_solid(rows: &[Row]) -> usize {
    rows.iter().filter(|row| !row.is_filler()).count()
}

/// The first rows, as far as they may be left out as titles.
pub fn titles(rows: &[Row]) -> &[Row] {
    let size = width(rows, &Notation::default());
    let most = rows.len().saturating_sub(size.min(FEWEST_ROWS));
    let mut count = 0;
    while count < most && rows[count].could_be_title(&rows[count + 1..], size) {
        count += 1;
    }
    &rows[..count]
}

/// The last row, if it may be left out as a footer.
pub fn footer(rows: &[Row]) -> Option<&Row> {
    let size = width(rows, &Notation::default());
    if rows.len() <= size {
        return None;
    }
    rows.last().filter(|last| could_be_footer(last, size))
}

fn could_be_footer(row: &Row, size: usize) -> bool {
    row.tokens.len() != size && row.could_be_title(&[], size)
}

/// Tells which rows may belong to a grid.
pub struct Membership {
    size: usize,
    has_dashes_for_blanks: bool,
}

impl Membership {
    /// The test for a grid of that `size` among these `rows`.
    pub fn among(rows: &[Row], size: usize) -> Self {
        Self { size, has_dashes_for_blanks: rows.iter().any(|row| !row.is_filler() && row.has_dash()) }
    }

    /// A filler must have the grid's width. A row of dashes also needs other rows that have dashes for blanks.
    pub fn admits(&self, row: &Row) -> bool {
        if !row.is_filler() {
            return true;
        }
        row.tokens.len() == self.size && (self.has_dashes_for_blanks || row.style == RowStyle::Empty)
    }
}

/// How many of the rows most likely belong to a grid of that `size`.
pub fn height(rows: &[Row], size: usize) -> usize {
    let has_title =
        rows.len() > 1 && rows[0].tokens.len() != size && rows[0].could_be_title(&rows[1..], size);
    let membership = Membership::among(rows, size);
    rows.iter().filter(|row| membership.admits(row)).count() - usize::from(has_title)
}

/// Whether there are several grids, and a filler row follows each `size` rows.
pub fn has_separators(rows: &[Row], size: usize) -> bool {
    rows.len() > 2 * size && rows.iter().skip(size).step_by(size + 1).all(Row::is_filler)
}

/// Drops titles, a footer and surplus fillers so that whole grids remain, or fails if they don't.
pub fn keep_whole_grids(rows: &mut Vec<Row>, size: usize) -> Result<(), Error> {
    while starts_with_title(rows, size) {
        rows.remove(0);
    }
    if has_spare_rows(rows, size) {
        rows.pop_if(|last| could_be_footer(last, size));
    }
    let first_line = rows[0].line;
    drop_surplus_fillers(rows, size).map_err(|error| error.on_line(first_line))
}

fn makes_whole_grids(row_count: usize, size: usize) -> bool {
    row_count > 0 && row_count.is_multiple_of(size)
}

/// Whether there are more rows than one grid has, and the solid ones don't make whole grids.
fn has_spare_rows(rows: &[Row], size: usize) -> bool {
    rows.len() > size && !makes_whole_grids(count_solid(rows), size)
}

/// Whether the first row could be a title, and either looks unlike the second or is one too many.
fn starts_with_title(rows: &[Row], size: usize) -> bool {
    let [first, second, ..] = rows else { return false };
    // Where the rows are just enough, a first one of nearly the right width is a damaged row.
    let is_needed = rows.len() == size && first.tokens.len().abs_diff(size) <= 2;
    let is_unlike_a_row = (first.tokens.len() != size && !is_needed) || first.style == RowStyle::Date;
    let stands_out = is_unlike_a_row && first.style != second.style;
    (stands_out || has_spare_rows(rows, size)) && first.could_be_title(&rows[1..], size)
}

/// Decides which fillers are rows of blanks, by what makes whole grids, and drops the others.
fn drop_surplus_fillers(rows: &mut Vec<Row>, size: usize) -> Result<(), Error> {
    let count = rows.len();
    if !SIZES.contains(&size) {
        return Err(wrong_height(count, size));
    }
    // The last grid may or may not have a separator after it.
    if has_separators(rows, size) && (count + 1) % (size + 1) <= 1 {
        *rows = rows.chunks(size + 1).flat_map(|block| block[..size].to_vec()).collect();
        return Ok(());
    }
    let solid = count_solid(rows);
    let is_whole_with_fillers = makes_whole_grids(count, size);
    let is_whole_without_fillers = makes_whole_grids(solid, size);
    if is_whole_without_fillers && (!is_whole_with_fillers || !has_row_of_dashes(rows)) {
        rows.retain(|row| !row.is_filler());
        return Ok(());
    }
    if is_whole_with_fillers && !is_whole_without_fillers {
        return Ok(());
    }
    if count > size && drop_fillers_at_one_end(rows, size) {
        return Ok(());
    }
    if count > size && solid <= size {
        return Err(Error::grid(format!(
            "{count} rows, and no telling which of the empty ones belong; write blanks as 0 or ."
        )));
    }
    Err(wrong_height(count, size))
}

/// Cuts the rows down to `size`, if only one end has fillers and it has enough. Returns whether it did.
fn drop_fillers_at_one_end(rows: &mut Vec<Row>, size: usize) -> bool {
    let count = rows.len();
    let surplus = count - size;
    let leading = rows.iter().take_while(|row| row.is_filler()).count();
    let trailing = rows.iter().rev().take_while(|row| row.is_filler()).count();
    // Dashes between the rows may be the surplus just as well as the fillers at an end.
    if has_row_of_dashes(rows.get(leading..count - trailing).unwrap_or_default()) {
        return false;
    }
    let are_all_fillers = leading == count;
    if trailing >= surplus && (leading == 0 || are_all_fillers) {
        rows.truncate(size);
        return true;
    }
    if leading >= surplus && trailing == 0 {
        rows.drain(..surplus);
        return true;
    }
    false
}

fn has_row_of_dashes(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.style == RowStyle::Dashes)
}
