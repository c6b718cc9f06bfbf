//! Puzzles that are written a row to a line: which rows belong to a grid.

use super::blocks::LONGEST_RUN;
use super::frame::with_drawn_boxes;
use super::row::{Doubt, Row};
use crate::error::Error;
use crate::format::assemble::{assemble, flat, uneven_row, wrong_height};
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::model::SIZES;

/// Gives each row a result as a one-line puzzle, except for those of a header.
pub fn push_as_puzzles(rows: &[Row], notation: &Notation, out: &mut Puzzles) {
    let is_header = |row: &&Row| is_filler(row) || (row.tokens.len() != 16 && could_be_title(row, &[], 9));
    for row in rows.iter().skip_while(is_header) {
        out.push(flat(&row.tokens, notation).map_err(|error| error.on_line(row.line)));
    }
}

pub fn is_filler(row: &Row) -> bool {
    matches!(row.doubt, Doubt::Dashes | Doubt::Empty)
}

pub fn dashes_are_blanks(rows: &[Row]) -> bool {
    rows.iter().any(|row| {
        !is_filler(row) && row.tokens.iter().any(|token| matches!(token, Token::Blank('-' | '_' | '*')))
    })
}

/// The `size` option, or else the commonest number of cells in a row.
pub fn width(rows: &[Row], notation: &Notation) -> usize {
    notation.size().unwrap_or_else(|| {
        let mut votes = [0; 64];
        for row in rows {
            votes[row.tokens.len().min(63)] += if is_filler(row) { 1 } else { 2 * LONGEST_RUN };
        }
        (1..64).max_by_key(|&width| (votes[width], width == 9)).unwrap_or(9)
    })
}

/// How many of the rows most likely belong to a grid.
pub fn height(rows: &[Row], size: usize) -> usize {
    let dashes_count = dashes_are_blanks(rows);
    let counts = |row: &&Row| match row.doubt {
        Doubt::Dashes => dashes_count && row.tokens.len() == size,
        Doubt::Empty => row.tokens.len() == size,
        _ => true,
    };
    let titled = rows.len() > 1 && rows[0].tokens.len() != size && could_be_title(&rows[0], &rows[1..], size);
    rows.iter().filter(counts).count() - usize::from(titled)
}

pub fn could_be_title(row: &Row, others: &[Row], size: usize) -> bool {
    let odd_width = row.tokens.len() != size;
    match row.doubt {
        Doubt::Date => odd_width || others.len() >= size || has_own_blank(row, others),
        Doubt::Labelled => others.iter().all(|other| other.doubt != Doubt::Labelled),
        Doubt::Numeral => {
            odd_width
                || (!others.is_empty()
                    && others.iter().all(|other| other.doubt != Doubt::Numeral)
                    && others.len() >= size)
        }
        Doubt::None => {
            let is_letter = |token: &Token| matches!(token, Token::Symbol(..) | Token::Unknown(_));
            let is_its_own =
                others.len() >= size && others.iter().all(|other| !other.tokens.iter().any(is_letter));
            (odd_width || (is_its_own && others.len().is_multiple_of(size)))
                && row.tokens.iter().any(is_letter)
        }
        Doubt::Dashes | Doubt::Empty => false,
    }
}

/// Whether a row writes its blanks in a way that the others never do.
fn has_own_blank(row: &Row, others: &[Row]) -> bool {
    let is_own = |token: &Token| others.iter().all(|other| !other.tokens.contains(token));
    row.tokens.iter().any(|token| matches!(token, Token::Blank(_)) && is_own(token))
}

pub fn drop_title(rows: &mut Vec<Row>, size: usize, is_surplus: impl Fn(&[Row]) -> bool) {
    while rows.len() > 1 && is_surplus(rows) && could_be_title(&rows[0], &rows[1..], size) {
        rows.remove(0);
    }
}

/// Whether a filler row follows each `size` rows.
pub fn has_separators(rows: &[Row], size: usize) -> bool {
    rows.len() > 2 * size && rows.iter().skip(size).step_by(size + 1).all(is_filler)
}

/// Decides which of the doubtful rows belong, so that whole grids remain.
pub fn whole_grids(mut rows: Vec<Row>, size: usize) -> Result<Vec<Row>, Error> {
    let is_whole = |count: usize| count > 0 && count.is_multiple_of(size);
    let solid = |rows: &[Row]| rows.iter().filter(|row| !is_filler(row)).count();
    let stands_out = |rows: &[Row]| {
        // Where the rows are just enough, the first is a damaged one.
        let is_needed = rows.len() == size && rows[0].tokens.len().abs_diff(size) <= 2;
        ((rows[0].tokens.len() != size && !is_needed) || rows[0].doubt == Doubt::Date)
            && rows[0].doubt != rows[1].doubt
    };
    drop_title(&mut rows, size, |rows| stands_out(rows) || (!is_whole(solid(rows)) && rows.len() > size));
    if rows.len() > size && !is_whole(solid(&rows)) {
        rows.pop_if(|last| last.tokens.len() != size && could_be_title(last, &[], size));
    }
    let (first_line, count) = (rows[0].line, rows.len());
    if !SIZES.contains(&size) {
        return Err(wrong_height(count, size).on_line(first_line));
    }
    let leading = rows.iter().take_while(|row| is_filler(row)).count();
    let trailing = rows.iter().rev().take_while(|row| is_filler(row)).count();
    let surplus = count.saturating_sub(size);
    // Dashes between rows may be the surplus as well as those at an end.
    let inner = rows.get(leading..count - trailing).unwrap_or_default();
    let ends_decide = surplus > 0 && inner.iter().all(|row| row.doubt != Doubt::Dashes);
    if has_separators(&rows, size) && (count + 1) % (size + 1) <= 1 {
        return Ok(rows.chunks(size + 1).flat_map(|block| block[..size].to_vec()).collect());
    } else if is_whole(solid(&rows))
        && (!is_whole(count) || rows.iter().all(|row| row.doubt != Doubt::Dashes))
    {
        rows.retain(|row| !is_filler(row));
    } else if is_whole(count) && (solid(&rows) == count || !is_whole(solid(&rows))) {
        // Every row belongs.
    } else if ends_decide && trailing >= surplus && (leading == 0 || leading == count) {
        rows.truncate(size);
    } else if ends_decide && leading >= surplus && trailing == 0 {
        rows.drain(..surplus);
    } else if surplus > 0 && solid(&rows) <= size {
        let detail =
            format!("{count} rows, and no telling which of the empty ones belong; write blanks as 0 or .");
        return Err(Error::grid(detail).on_line(first_line));
    } else {
        return Err(wrong_height(count, size).on_line(first_line));
    }
    Ok(rows)
}

/// For rows among which none is in doubt.
pub fn exactly_one_grid(rows: &[Row], notation: &Notation) -> Result<Puzzle, Error> {
    grid(rows, width(rows, notation), notation)
}

pub fn grid(rows: &[Row], size: usize, notation: &Notation) -> Result<Puzzle, Error> {
    if rows.len() != size || !SIZES.contains(&size) {
        return Err(wrong_height(rows.len(), size).on_line(rows[0].line));
    }
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.tokens.len() != size) {
        return Err(uneven_row(index, row.tokens.len(), size).on_line(row.line));
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| row.tokens.iter().copied()).collect();
    let puzzle =
        assemble(size, &tokens, notation).map_err(|(cell, error)| error.on_line(rows[cell / size].line))?;
    Ok(with_drawn_boxes(puzzle, rows))
}
