//! The labels, margins and totals that spreadsheets, data frames and source code add around a grid.

use std::ops::Range;

use crate::format::line::{EMPTY, Row, RowStyle, counts_up, width};
use crate::format::notation::{Notation, Token};
use crate::format::overlapping::SAMURAI;
use crate::model::{Grid, SIZES};
use crate::note::Note;

/// Strips totals, labels and margins from `rows`. Returns a note on what went, unless that was beyond doubt.
pub fn strip(rows: &mut Vec<Row>, notation: &Notation) -> Option<Note> {
    let note_on_totals = drop_totals(rows);
    let labelled_size = drop_header(rows, notation);
    drop_columns(rows, labelled_size, notation);
    if note_on_totals.is_some() {
        return note_on_totals;
    }
    let size = labelled_size.filter(|&size| size != 9)?;
    Some(Note::text_ignored(format!(
        "the first row and column were taken for the labels of a {size}×{size} grid"
    )))
}

/// Drops a last row that has the sum of each column, and returns the note that says so.
fn drop_totals(rows: &mut Vec<Row>) -> Option<Note> {
    let (last, above) = rows.split_last()?;
    let cols = last.tokens.len();
    let could_be_cells = last.tokens.iter().all(|token| token.fits(cols));
    if above.len() < cols || could_be_cells {
        return None;
    }
    let sum_of_column = |col: usize| -> Option<usize> {
        above.iter().filter(|row| !row.is_filler()).map(|row| row.tokens.get(col)?.value()).sum()
    };
    if !has_values(last, (0..cols).map(sum_of_column)) {
        return None;
    }
    rows.pop().map(|totals| Note::totals(totals.line))
}

/// Whether a row has the sum of each column of a grid.
pub fn has_totals_of(row: &Row, grid: &Grid) -> bool {
    let sum_of_column = |col: usize| Some(grid.rows().map(|row| usize::from(row[col])).sum());
    has_values(row, (0..grid.size()).map(sum_of_column))
}

fn has_values(row: &Row, values: impl Iterator<Item = Option<usize>>) -> bool {
    values.eq(row.tokens.iter().map(|token| token.value()))
}

/// Whether the first cells of enough rows for a grid count up.
fn are_numbered(rows: &[&Row]) -> bool {
    rows.len() >= *SIZES.start() && counts_up(rows.iter().map(|row| &row.tokens[0]))
}

/// Whether `labels` are exactly `size` tokens that count up.
fn are_column_labels(labels: &[Token], size: usize) -> bool {
    labels.len() == size && counts_up(labels.iter())
}

/// Drops a first row that labels the columns, and any dates above it. Returns the grid's size if the rows are
/// numbered too. That is sure evidence, since as cells the two sets of labels would break a rule.
fn drop_header(rows: &mut Vec<Row>, notation: &Notation) -> Option<usize> {
    let solid: Vec<&Row> =
        rows.iter().filter(|row| !row.is_filler()).skip_while(|row| row.style == RowStyle::Date).collect();
    let (header, body) = solid.split_first()?;
    let last_label = header.tokens.iter().rposition(|&token| token != EMPTY)?;
    let labels = &header.tokens[..=last_label];

    let size = body.len();
    let is_possible_size = SIZES.contains(&size) && notation.size().is_none_or(|known| known == size);
    // Above the rows' labels, the header may have a corner cell.
    let labels_both_sides = is_possible_size
        && are_numbered(body)
        && (are_column_labels(labels, size) || are_column_labels(&labels[1..], size));
    let heads_square = is_possible_size && are_column_labels(labels, size) && body[0].tokens.len() == size;
    // Under a row that counts up, an empty row is likelier to be the grid's than to be spare.
    let expected_size = notation.size().unwrap_or(9);
    let empty_rows = rows.iter().filter(|row| row.style == RowStyle::Empty).count();
    let heads_expected_grid =
        are_column_labels(labels, expected_size) && (size..=size + empty_rows).contains(&expected_size);

    if labels_both_sides || heads_square || heads_expected_grid {
        let header_line = header.line;
        let is_date_above = |row: &Row| row.line < header_line && row.style == RowStyle::Date;
        rows.retain(|row| row.line != header_line && !is_date_above(row));
    }
    labels_both_sides.then_some(size)
}

/// Drops the rows' labels and empty margins. `labelled_size` is the size that a header has shown.
fn drop_columns(rows: &mut [Row], labelled_size: Option<usize>, notation: &Notation) {
    let sheet = Sheet::new(rows);
    let sheet_width = sheet.width;
    let Some(columns) = sheet.columns_of_grid(labelled_size, notation) else { return };
    for row in rows {
        if row.tokens.len() == sheet_width {
            row.tokens = row.tokens[columns.clone()].into();
        }
    }
}

/// Rows that may have other columns beside those of their grid.
struct Sheet<'a> {
    rows: &'a [Row],
    /// The commonest number of cells in a row.
    width: usize,
    /// The rows of that width that aren't fillers.
    solid: Vec<&'a Row>,
}

impl<'a> Sheet<'a> {
    fn new(rows: &'a [Row]) -> Self {
        let width = width(rows, &Notation::default());
        let solid = rows.iter().filter(|row| row.tokens.len() == width && !row.is_filler()).collect();
        Self { rows, width, solid }
    }

    /// The rows of the commonest width, including fillers.
    fn body(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.tokens.len() == self.width)
    }

    fn is_empty_column(&self, col: usize) -> bool {
        self.body().all(|row| row.tokens[col] == EMPTY)
    }

    /// Whether the rows of a square start with `1.`, `2.` and so on.
    fn is_numbered_list(&self) -> bool {
        self.width == self.solid.len() + 2
            && are_numbered(&self.solid)
            && self.solid.iter().all(|row| row.tokens[1] == Token::Blank('.'))
            && self.solid.iter().any(|row| row.tokens[self.width - 1] != EMPTY)
    }

    /// Whether the rows are a square in source code, with a comma after each line or after all but the last.
    fn has_trailing_commas(&self) -> bool {
        let size = self.rows.len();
        let filled_cells = |row: &Row| row.tokens.iter().take_while(|&&token| token != EMPTY).count();
        self.width == size + 1 && self.rows.iter().all(|row| filled_cells(row) == size)
    }

    /// Whether each row of a grid of that `size` starts with a list's bullet, which looks like a blank.
    fn has_bullets(&self, size: usize) -> bool {
        self.solid.len() < self.width
            && self.body().all(|row| matches!(row.tokens[0], Token::Blank('-' | '*')))
            && !self.is_empty_column(size)
    }

    /// The grid's size, if the rows themselves show it.
    fn evident_size(&self, notation: &Notation) -> Option<usize> {
        let is_numbered_latin_square =
            notation.is_latin() && self.width == self.solid.len() + 1 && are_numbered(&self.solid);
        if self.is_numbered_list() || is_numbered_latin_square {
            return Some(self.solid.len());
        }
        self.has_trailing_commas().then_some(self.rows.len())
    }

    /// The columns that are the grid's, if there are others and it is clear which. Unless the rows show their size,
    /// what remains must have the expected size, as a damaged grid must never pass for a smaller one.
    fn columns_of_grid(&self, labelled_size: Option<usize>, notation: &Notation) -> Option<Range<usize>> {
        let evident_size = labelled_size.or_else(|| self.evident_size(notation));
        let may_be_samurai = self.rows.len() == SAMURAI.rows && self.width > SAMURAI.cols;
        let usual_size = if may_be_samurai { SAMURAI.cols } else { 9 };
        let size = evident_size.or(notation.size()).unwrap_or(usual_size);
        if self.width <= size || self.solid.len() > size {
            return None;
        }
        if evident_size.is_none() {
            let height = self.body().count();
            let is_larger_square = height == self.width && self.solid.len() < size;
            if height < size || is_larger_square {
                return None;
            }
        }
        let first = self.first_column(size, labelled_size.is_some())?;
        Some(first..first + size)
    }

    /// The column in which a grid of that `size` starts, if labels and margins account for all other columns.
    fn first_column(&self, size: usize, has_header: bool) -> Option<usize> {
        let surplus = self.width - size;
        if surplus == 2 && self.is_numbered_list() {
            return Some(2);
        }
        if surplus == 1 && self.has_bullets(size) {
            return Some(1);
        }
        let left_margin = (0..self.width).take_while(|&col| self.is_empty_column(col)).count();
        let right_margin = (0..self.width).rev().take_while(|&col| self.is_empty_column(col)).count();
        let has_row_numbers =
            self.solid.len() == size && are_numbered(&self.solid) && !self.has_trailing_commas();
        if has_row_numbers && surplus <= right_margin + 1 && (surplus == 1 || has_header) {
            return Some(1);
        }
        if left_margin + right_margin == surplus || (right_margin == 0 && left_margin >= surplus) {
            return Some(left_margin.min(surplus));
        }
        if left_margin == 0 && right_margin >= surplus {
            return Some(0);
        }
        None
    }
}
