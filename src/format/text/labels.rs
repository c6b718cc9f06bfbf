//! The labels, margins and totals that spreadsheets, data frames and source code add around a grid.

use super::row::{Doubt, Row, counts_up};
use super::rows::{is_filler, width};
use crate::format::notation::{Notation, Token};
use crate::format::puzzles::Puzzles;
use crate::model::SIZES;
use crate::note::Note;

/// Leaves the grid alone in `rows`, and says what went, unless that was plain.
pub fn strip(rows: &mut Vec<Row>, notation: &Notation) -> Option<Note> {
    let totals = drop_totals(rows);
    drop_trailing_commas(rows);
    drop_numbering(rows);
    let labels = drop_labels_on_both_sides(rows, notation);
    drop_labels(rows, notation);
    totals.or(labels)
}

/// A last row that has the sum of each column.
fn drop_totals(rows: &mut Vec<Row>) -> Option<Note> {
    let (last, above) = rows.split_last()?;
    let solid = || above.iter().filter(|row| !is_filler(row));
    let sum = |col: usize| solid().map(|row| row.tokens.get(col)?.value()).sum::<Option<usize>>();
    let is_totals = above.len() >= last.tokens.len()
        && last.tokens.iter().enumerate().all(|(col, token)| token.value() == sum(col));
    let has_high_sum = last.tokens.iter().any(|token| !token.fits(last.tokens.len()));
    rows.pop_if(|_| is_totals && has_high_sum).map(|last| Note::totals(last.line))
}

/// The same for a row that is set apart from its grid, which then gets the note.
pub fn totals_last_puzzle(row: &Row, out: &mut Puzzles) -> bool {
    let mut is_totals = false;
    out.amend(|puzzle| {
        let sums = (0..puzzle.grid.size())
            .map(|col| Some(puzzle.grid.rows().map(|row| usize::from(row[col])).sum()));
        is_totals = sums.eq(row.tokens.iter().map(|token| token.value()));
        Ok(puzzle.noting(is_totals.then(|| Note::totals(row.line))))
    });
    is_totals
}

/// An array in source code that has a comma after each line, or after all but the last.
fn drop_trailing_commas(rows: &mut [Row]) {
    let size = rows.len();
    let has_comma = |row: &Row| {
        row.tokens.iter().position(|&token| token == Token::Blank(' ')) == Some(size)
            && row.tokens.len() == size + 1
    };
    if rows.split_last().is_some_and(|(last, others)| {
        others.iter().all(has_comma) && (has_comma(last) || last.tokens.len() == size)
    }) && SIZES.contains(&size)
    {
        rows.iter_mut().for_each(|row| row.tokens.truncate(size));
    }
}

/// `1.` to `9.` before the rows.
fn drop_numbering(rows: &mut [Row]) {
    let is_numbered = |row: &Row| row.tokens.len() == rows.len() + 2 && row.tokens[1] == Token::Blank('.');
    if rows.len() >= 4 && rows.iter().all(is_numbered) && counts_up(rows.iter().map(|row| &row.tokens[0])) {
        rows.iter_mut().for_each(|row| _ = row.tokens.drain(..2));
    }
}

/// Labels above and to the left, of a size other than the one expected. As cells, they would break a rule.
fn drop_labels_on_both_sides(rows: &mut Vec<Row>, notation: &Notation) -> Option<Note> {
    // A labelled row is never empty.
    let solid: Vec<&Row> = rows.iter().filter(|row| !is_filler(row)).collect();
    let (header, body) = solid.split_first()?;
    let size = Some(body.len()).filter(|size| {
        SIZES.contains(size) && *size != 9 && notation.size().is_none_or(|known| known == *size)
    })?;
    let is_margin = |tokens: &[Token]| tokens.iter().all(|&token| token == Token::Blank(' '));
    let is_header = |corner: usize| {
        header
            .tokens
            .split_at_checked(corner + size)
            .is_some_and(|(labels, rest)| counts_up(labels[corner..].iter()) && is_margin(rest))
    };
    let are_rows = body.iter().all(|row| row.tokens.get(size + 1..).is_some_and(is_margin));
    (are_rows && counts_up(body.iter().map(|row| &row.tokens[0])) && (is_header(0) || is_header(1)))
        .then_some(())?;
    *rows = body.iter().map(|&row| Row { tokens: row.tokens[1..=size].into(), ..row.clone() }).collect();
    Some(Note::text_ignored(format!(
        "the first row and column were taken for the labels of a {size}×{size} grid"
    )))
}

/// Drops labels on either side, and empty margins.
///
/// Only where that leaves the size expected: a damaged grid must never pass for a smaller one.
fn drop_labels(rows: &mut Vec<Row>, notation: &Notation) {
    let size = notation.size().unwrap_or(9);
    let solid: Vec<usize> = (0..rows.len()).filter(|&i| !is_filler(&rows[i])).collect();
    // Beside a row that counts up, an empty one is likelier to be the grid's than to be spare.
    let empty = rows.iter().filter(|row| row.doubt == Doubt::Empty).count();
    if let Some(&first) = solid.first().filter(|_| (solid.len()..=solid.len() + empty).contains(&(size + 1)))
    {
        let tokens = &rows[first].tokens;
        if tokens.len() >= size && counts_up(tokens[tokens.len() - size..].iter()) {
            // Ten rows of ten are a grid, unless the other rows have labels too.
            if tokens.len() == size || counts_up(solid[1..].iter().map(|&i| &rows[i].tokens[0])) {
                rows.remove(first);
            }
        }
    }
    let wide = width(rows, &Notation::default());
    let body = || rows.iter().filter(|row| row.tokens.len() == wide);
    let solid = || body().filter(|row| !is_filler(row));
    if wide <= size
        || solid().count() > size
        || body().count() < size
        || body().count() == wide && solid().count() < size
    {
        return;
    }
    let is_empty = |col: &usize| body().all(|row| row.tokens[*col] == Token::Blank(' '));
    let (left, right) =
        ((0..wide).take_while(is_empty).count(), (0..wide).rev().take_while(is_empty).count());
    let surplus = wide - size;
    let first = if surplus == 1 && solid().count() == size && counts_up(solid().map(|row| &row.tokens[0])) {
        1
    } else if left + right == surplus || (right == 0 && left >= surplus) {
        left.min(surplus)
    } else if left == 0 && right >= surplus {
        0
    } else {
        return;
    };
    for row in rows.iter_mut().filter(|row| row.tokens.len() == wide) {
        row.tokens = row.tokens[first..first + size].to_vec();
    }
}
