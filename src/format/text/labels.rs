//! The labels, margins and totals that spreadsheets, data frames and source code add around a grid.

use crate::format::line::{Look, Row, counts_up, width};
use crate::format::notation::{Notation, Token};
use crate::format::overlapping::SAMURAI;
use crate::model::{Grid, SIZES};
use crate::note::Note;

const EMPTY: Token = Token::Blank(' ');

/// Leaves the grid alone in `rows`, and says what went, unless that was plain.
pub fn strip(rows: &mut Vec<Row>, notation: &Notation) -> Option<Note> {
    let totals = drop_totals(rows);
    let labelled_size = drop_header(rows, notation);
    drop_columns(rows, labelled_size, notation);
    let detail = |size| format!("the first row and column were taken for the labels of a {size}×{size} grid");
    totals.or(labelled_size.filter(|&size| size != 9).map(|size| Note::text_ignored(detail(size))))
}

/// A last row that has the sum of each column.
fn drop_totals(rows: &mut Vec<Row>) -> Option<Note> {
    let (last, above) = rows.split_last()?;
    let solid = || above.iter().filter(|row| !row.is_filler());
    let sums = (0..last.tokens.len()).map(|col| solid().map(|row| row.tokens.get(col)?.value()).sum());
    let is_totals = above.len() >= last.tokens.len()
        && !last.tokens.iter().all(|token| token.fits(last.tokens.len()))
        && has_values(last, sums);
    rows.pop_if(|_| is_totals).map(|last| Note::totals(last.line))
}

/// The same for a row that is set apart from its grid.
pub fn totals_grid(row: &Row, grid: &Grid) -> bool {
    has_values(row, (0..grid.size()).map(|col| Some(grid.rows().map(|row| usize::from(row[col])).sum())))
}

fn has_values(row: &Row, values: impl Iterator<Item = Option<usize>>) -> bool {
    values.eq(row.tokens.iter().map(|token| token.value()))
}

fn are_numbered(rows: &[&Row]) -> bool {
    rows.len() >= 4 && counts_up(rows.iter().map(|row| &row.tokens[0]))
}

/// Drops a first row that counts up. Gives the size if the rows count up too: as cells, that would break a rule.
fn drop_header(rows: &mut Vec<Row>, notation: &Notation) -> Option<usize> {
    let solid = rows.iter().filter(|row| !row.is_filler()).skip_while(|row| row.look == Look::Date);
    let solid: Vec<&Row> = solid.collect();
    let (header, body) = solid.split_first()?;
    let labels = &header.tokens[..=header.tokens.iter().rposition(|&token| token != EMPTY)?];
    let heads =
        |size: usize, corner: usize| labels.len() == size + corner && counts_up(labels[corner..].iter());
    let is_size = |&size: &usize| SIZES.contains(&size) && notation.size().is_none_or(|known| known == size);
    let size = Some(body.len())
        .filter(|size| is_size(size) && are_numbered(body) && (heads(*size, 0) || heads(*size, 1)));
    // Beside a row that counts up, an empty one is likelier to be the grid's than to be spare.
    let (expected, empty) =
        (notation.size().unwrap_or(9), rows.iter().filter(|row| row.look == Look::Empty).count());
    let heads_square = is_size(&body.len()) && heads(body.len(), 0) && body[0].tokens.len() == body.len();
    if size.is_some()
        || heads_square
        || (heads(expected, 0) && (body.len()..=body.len() + empty).contains(&expected))
    {
        let line = header.line;
        rows.retain(|row| row.line != line && (row.line > line || row.look != Look::Date));
    }
    size
}

/// Drops the rows' labels and empty margins. Mostly that must leave the size expected, as a damaged grid must never
/// pass for a smaller one.
fn drop_columns(rows: &mut [Row], labelled_size: Option<usize>, notation: &Notation) {
    let wide = width(rows, &Notation::default());
    let body = || rows.iter().filter(|row| row.tokens.len() == wide);
    let solid: Vec<&Row> = body().filter(|row| !row.is_filler()).collect();
    let has_dots = wide == solid.len() + 2
        && are_numbered(&solid)
        && solid.iter().all(|row| row.tokens[1] == Token::Blank('.'))
        && solid.iter().any(|row| row.tokens[wide - 1] != EMPTY);
    let has_numbers = notation.is_latin() && wide == solid.len() + 1 && are_numbered(&solid);
    // Source code has a comma after each line, or after all but the last.
    let first_empty =
        |row: &Row| row.tokens.iter().position(|&token| token == EMPTY).unwrap_or(row.tokens.len());
    let has_commas = wide == rows.len() + 1 && rows.iter().all(|row| first_empty(row) == rows.len());
    let own_size = labelled_size
        .or((has_dots || has_numbers).then_some(solid.len()))
        .or(has_commas.then_some(rows.len()));
    let usual = if rows.len() == SAMURAI.rows && wide > SAMURAI.cols { SAMURAI.cols } else { 9 };
    let size = own_size.or(notation.size()).unwrap_or(usual);
    let is_square = body().count() == wide && solid.len() < size;
    if wide <= size || solid.len() > size || (own_size.is_none() && (body().count() < size || is_square)) {
        return;
    }
    let is_empty = |col: &usize| body().all(|row| row.tokens[*col] == EMPTY);
    let (left, right) =
        ((0..wide).take_while(is_empty).count(), (0..wide).rev().take_while(is_empty).count());
    let first = match wide - size {
        2 if has_dots => 2,
        // A list's bullets, where blanks look the same.
        1 if solid.len() < wide
            && body().all(|row| matches!(row.tokens[0], Token::Blank('-' | '*')))
            && !is_empty(&size) =>
        {
            1
        }
        surplus
            if surplus <= right + 1
                && solid.len() == size
                && are_numbered(&solid)
                && !has_commas
                && (surplus == 1 || labelled_size.is_some()) =>
        {
            1
        }
        surplus if left + right == surplus || (right == 0 && left >= surplus) => left.min(surplus),
        surplus if left == 0 && right >= surplus => 0,
        _ => return,
    };
    rows.iter_mut()
        .filter(|row| row.tokens.len() == wide)
        .for_each(|row| row.tokens = row.tokens[first..first + size].into());
}
