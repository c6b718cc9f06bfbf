//! Makes grids of rows that stand together: which of them belong, and where a damaged grid lies among others.

use super::labels;
use crate::error::Error;
use crate::format::assemble::{flat, has_repeat, wrong_height};
use crate::format::line::{Look, Row, grid, rectangle, width};
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{Extent, SIZES};
use crate::note::Note;

/// So many grids that break no rule show that they are counted from the right row.
pub const SURE_GRIDS: usize = 3;

/// `prose` has the last lines that weren't rows. One that touches a short grid may be its missing row.
pub fn read(
    mut rows: Vec<Row>,
    prose: &[(usize, String)],
    wants_one: bool,
    notation: &Notation,
) -> Vec<Result<Puzzle, Error>> {
    let alone = |row: &Row| flat(&row.tokens, notation).map_err(|error| error.on_line(row.line));
    if are_small_puzzles(&rows, notation) && rows.len() != 16 {
        return rows.iter().skip_while(|row| row.tokens.len() != 16).map(alone).collect();
    } else if rows.len() == 16 && notation.size().is_none() && rows.iter().all(Row::is_small_puzzle) {
        let detail =
            "16 lines of 16 cells are one 16×16 grid or sixteen 4×4 puzzles; set `size` to say which";
        return vec![Err(Error::grid(detail).on_line(rows[0].line))];
    }
    let cell_count = |rows: &[Row]| rows.iter().map(|row| row.tokens.len()).sum::<usize>();
    let (before, note) = (cell_count(&rows), labels::strip(&mut rows, notation));
    let may_be_rectangles = notation.has_board() && cell_count(&rows) == before;
    // They could as well be a rectangle's cells.
    let labels =
        || Note::text_ignored("a row or a column beside the square grid was taken for labels, or for spare");
    let note = note.or_else(|| (notation.is_latin() && !may_be_rectangles).then(labels));
    if let Some(found) = may_be_rectangles.then(|| rectangles(&rows, wants_one, notation)).flatten() {
        return found;
    }
    let size = width(&rows, notation);
    rows.retain(|row| !row.is_filler() || row.tokens.len() == size);
    if rows.len() == 1 || (rows.len() < size && rows.iter().all(Row::is_filler)) {
        return rows.iter().filter(|row| !row.is_filler()).map(alone).collect();
    }
    let lines = rows[0].line.saturating_sub(1)..=rows[rows.len() - 1].line + 1;
    let suspects: Vec<_> =
        prose.iter().filter(|(line, _)| rows.len() + 1 == size && lines.contains(line)).collect();
    let place = |line: usize| rows.partition_point(|row| row.line < line);
    if let Some(row) =
        suspects.iter().find_map(|(line, text)| Row::despite_words(text, *line, size, notation))
    {
        rows.insert(place(row.line), row);
    } else if let Some(&&(line, _)) =
        suspects.iter().find(|(line, _)| (1..rows.len()).contains(&place(*line)))
    {
        return vec![Err(Error::grid(format!("row {} isn't a row of cells", place(line) + 1)).on_line(line))];
    }
    match keep_whole_grids(&mut rows, size) {
        Ok(()) => {
            rows.chunks(size).map(|rows| Ok(grid(rows, size, notation)?.noting(note.clone()))).collect()
        }
        Err(_)
            if SIZES.contains(&size) && rows.len() > size + size / 2 && !rows.iter().any(Row::is_filler) =>
        {
            with_damaged_grid(&rows, size, notation)
        }
        Err(mut error) => {
            error
                .detail
                .extend(suspects.first().map(|(line, _)| format!(" (line {line} isn't a row of cells)")));
            vec![Err(error)]
        }
    }
}

/// The first rows, as far as [`read`] may leave them out for titles.
pub fn titles(rows: &[Row]) -> &[Row] {
    let size = width(rows, &Notation::default());
    let is_title = |&place: &usize| rows[place].could_be_title(&rows[place + 1..], size);
    &rows[..(0..rows.len().saturating_sub(size.min(4))).take_while(is_title).count()]
}

/// The last row, if [`read`] may leave it out for a footer.
pub fn footer(rows: &[Row]) -> Option<&Row> {
    let size = width(rows, &Notation::default());
    rows.last()
        .filter(|last| rows.len() > size && last.tokens.len() != size && last.could_be_title(&[], size))
}

/// The grids with uneven sides that some rows make, if the rules allow those and the rows make no squares.
fn rectangles(rows: &[Row], wants_one: bool, notation: &Notation) -> Option<Vec<Result<Puzzle, Error>>> {
    let cols = width(rows, &Notation::default());
    let belongs = belongs(rows, cols);
    let rows: Vec<Row> = rows.iter().filter(|row| belongs(row)).cloned().collect();
    let (count, solid) = (rows.len(), rows.iter().filter(|row| !row.is_filler()).count());
    let are_squares = (solid..=count).contains(&cols)
        || height(&rows, cols) == cols
        || (count.is_multiple_of(cols) && !wants_one);
    let rows_each = match notation.rows().filter(|&size| size != cols) {
        Some(size) if count.is_multiple_of(size) => size,
        _ => Some(count).filter(|_| !are_squares)?,
    };
    let extent =
        Some(Extent { rows: rows_each, cols }).filter(|&extent| notation.allows_rectangle(extent))?;
    let has_empty_side = [0, cols - 1]
        .iter()
        .any(|&col| rows.iter().all(|row| row.tokens.get(col) == Some(&Token::Blank(' '))));
    // Nothing else tells how large a Latin rectangle is.
    if notation.is_latin() && notation.rows().is_none() && (solid < count || has_empty_side) {
        let detail = format!(
            "{extent} cells, and no telling whether the empty rows or columns belong; write blanks as 0 or ."
        );
        return Some(vec![Err(Error::grid(detail).on_line(rows[0].line))]);
    }
    Some(rows.chunks(rows_each).map(|rows| rectangle(rows, cols, notation)).collect())
}

/// Whether rows of 16 cells are likelier to be 4×4 puzzles than a part of a 16×16 grid.
pub fn are_small_puzzles(rows: &[Row], notation: &Notation) -> bool {
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| !row.is_filler() && test(row)).count();
    notation.size().is_none()
        && count(Row::is_small_puzzle) * 3 >= count(|row| row.tokens.len() > 9).max(1) * 2
        && width(rows, notation) == 16
}

/// Whether a row may be one of a grid of that `size`. Dashes are, only where the others have them for blanks.
pub fn belongs(rows: &[Row], size: usize) -> impl Fn(&Row) -> bool + use<> {
    let is_dash = |token: &Token| matches!(token, Token::Blank('-' | '_' | '*'));
    let has_dashes = rows.iter().any(|row| !row.is_filler() && row.tokens.iter().any(is_dash));
    move |row| !row.is_filler() || (row.tokens.len() == size && (has_dashes || row.look == Look::Empty))
}

/// How many of the rows most likely belong to a grid.
pub fn height(rows: &[Row], size: usize) -> usize {
    let is_titled =
        rows.len() > 1 && rows[0].tokens.len() != size && rows[0].could_be_title(&rows[1..], size);
    let belongs = belongs(rows, size);
    rows.iter().filter(|row| belongs(row)).count() - usize::from(is_titled)
}

/// Whether a filler row follows each `size` rows.
fn has_separators(rows: &[Row], size: usize) -> bool {
    rows.len() > 2 * size && rows.iter().skip(size).step_by(size + 1).all(Row::is_filler)
}

/// Cuts a long run between two grids near its end, and returns the later part.
pub fn cut(rows: &mut Vec<Row>, notation: &Notation) -> Vec<Row> {
    let size = width(rows, notation);
    let belongs = belongs(rows, size);
    rows.retain(belongs);
    if rows.len() > 1 && rows[0].could_be_title(&rows[1..], size) {
        rows.remove(0);
    }
    let stride = size + usize::from(has_separators(rows, size));
    let in_step = (rows.len() / stride).saturating_sub(SURE_GRIDS + 1) * stride;
    // After a grid with a wrong number of rows, the others start elsewhere.
    let is_start = |&at: &usize| sound_grids(rows[at..].chunks_exact(size)) >= SURE_GRIDS;
    rows.split_off(
        (in_step..(in_step + size).min(rows.len()))
            .find(is_start)
            .filter(|_| stride == size)
            .unwrap_or(in_step),
    )
}

/// Decides which of the doubtful rows belong, so that whole grids remain.
fn keep_whole_grids(rows: &mut Vec<Row>, size: usize) -> Result<(), Error> {
    let is_whole = |count: usize| count > 0 && count.is_multiple_of(size);
    let solid = |rows: &[Row]| rows.iter().filter(|row| !row.is_filler()).count();
    while let [first, second, ..] = &rows[..] {
        // Where the rows are just enough, the first is a damaged one.
        let is_needed = rows.len() == size && first.tokens.len().abs_diff(size) <= 2;
        let stands_out = ((first.tokens.len() != size && !is_needed) || first.look == Look::Date)
            && first.look != second.look;
        if !(stands_out || (!is_whole(solid(rows)) && rows.len() > size))
            || !first.could_be_title(&rows[1..], size)
        {
            break;
        }
        rows.remove(0);
    }
    if rows.len() > size && !is_whole(solid(rows)) {
        rows.pop_if(|last| last.tokens.len() != size && last.could_be_title(&[], size));
    }
    let (line, count, solid) = (rows[0].line, rows.len(), solid(rows));
    let leading = rows.iter().take_while(|row| row.is_filler()).count();
    let trailing = rows.iter().rev().take_while(|row| row.is_filler()).count();
    let has_dashes = |rows: &[Row]| rows.iter().any(|row| row.look == Look::Dashes);
    // Dashes between rows may be the surplus as well as those at an end.
    let ends_decide = count > size && !has_dashes(rows.get(leading..count - trailing).unwrap_or_default());
    match count {
        _ if !SIZES.contains(&size) => return Err(wrong_height(count, size).on_line(line)),
        _ if has_separators(rows, size) && (count + 1) % (size + 1) <= 1 => {
            *rows = rows.chunks(size + 1).flat_map(|block| block[..size].to_vec()).collect();
        }
        _ if is_whole(solid) && (!is_whole(count) || !has_dashes(rows)) => {
            rows.retain(|row| !row.is_filler())
        }
        _ if is_whole(count) && !is_whole(solid) => {}
        _ if ends_decide && trailing >= count - size && [0, count].contains(&leading) => rows.truncate(size),
        _ if ends_decide && leading >= count - size && trailing == 0 => drop(rows.drain(..count - size)),
        _ if count > size && solid <= size => {
            let detail = format!(
                "{count} rows, and no telling which of the empty ones belong; write blanks as 0 or ."
            );
            return Err(Error::grid(detail).on_line(line));
        }
        _ => return Err(wrong_height(count, size).on_line(line)),
    }
    Ok(())
}

/// How many of the first grids break no rule.
fn sound_grids<'a>(grids: impl Iterator<Item = &'a [Row]>) -> usize {
    let is_sound = |rows: &&[Row]| {
        let digit =
            |token: &Token| token.value().filter(|&value| value <= rows.len()).map(|value| value as u8);
        let cells: Option<Vec<u8>> = rows.iter().flat_map(|row| &row.tokens).map(digit).collect();
        let is_square = SIZES.contains(&rows.len()) && rows.iter().all(|row| row.tokens.len() == rows.len());
        is_square && cells.is_some_and(|cells| !has_repeat(&cells))
    };
    grids.take_while(is_sound).count()
}

/// Grids without gaps, of which one has a wrong number of rows. Those before it break no rule when counted from the
/// start, and those after it none when counted from the end. Each place that is left for it is an error.
fn with_damaged_grid(rows: &[Row], size: usize, notation: &Notation) -> Vec<Result<Puzzle, Error>> {
    let (before, after) = (sound_grids(rows.chunks_exact(size)), sound_grids(rows.rchunks_exact(size)));
    // A few spare rows may as well be part of a grid as be one.
    let others = (rows.len() / size).saturating_sub(usize::from(rows.len() % size <= size / 2));
    let certain = |these: usize, those: usize| these.min(others.saturating_sub(those)) * size;
    let (start, end) = (certain(before, after), rows.len() - certain(after, before));
    let count = ((end - start + size / 2) / size).max(1);
    let mut error = wrong_height(end - start - (count - 1) * size, size);
    if count > 1 {
        let (first, last) = (rows[start].line, rows[end - 1].line);
        error.detail = format!(
            "one of the grids on lines {first} to {last} has {}. Put a blank line between grids",
            error.detail
        );
    }
    let errors =
        rows[start..end].chunks(size).take(count).map(|block| Err(error.clone().on_line(block[0].line)));
    let grid = |rows| grid(rows, size, notation);
    rows[..start].chunks(size).map(grid).chain(errors).chain(rows[end..].chunks(size).map(grid)).collect()
}
