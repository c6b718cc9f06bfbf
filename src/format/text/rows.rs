//! Puzzles that are written a row to a line.
//!
//! Rows come in *runs*, which blank lines and prose break. A run is one grid, several grids, or part of a
//! grid whose bands are set apart.

use super::frame::with_drawn_boxes;
use super::row::{Doubt, Row, counts_up};
use super::run_together::{doubtful_rows, sound_grids};
use super::{labels, line};
use crate::error::{Error, counted};
use crate::format::assemble::assemble;
use crate::format::notation::Token;
use crate::format::{Notation, Puzzle, Puzzles};
use crate::model::SIZES;

/// A run is cut at this length, so that memory stays bounded.
const LONGEST_RUN: usize = 600;
/// The last grids before a cut wait for the next, as a short one only shows in those after it.
const KEPT_GRIDS: usize = 3;

#[derive(Default)]
pub struct Blocks {
    run: Vec<Row>,
    /// Earlier runs, which don't make a grid yet.
    held: Vec<Row>,
    /// The blank lines before `run`, and those between the runs that are held.
    gap: usize,
    held_gap: usize,
    /// A line of prose between `held` and `run`.
    prose: Option<usize>,
    /// The last two lines of prose. One that touches a short grid may be its missing row.
    recent_prose: [Option<(usize, String)>; 2],
    /// Whether a run turned out to be a list of one-line 4×4 puzzles.
    pub found_small_puzzles: bool,
}

impl Blocks {
    pub fn row(&mut self, row: Row, notation: &Notation, out: &mut Puzzles) {
        // A Markdown table's empty header, with its rule below it.
        if let [header] = &self.run[..]
            && (header.doubt, row.doubt) == (Doubt::Empty, Doubt::Dashes)
        {
            self.run.clear();
        }
        self.run.push(row);
        if self.run.len() < LONGEST_RUN {
            return;
        }
        self.flush(notation, out);
        let size = width(&self.run, notation);
        let mut rows = std::mem::take(&mut self.run);
        if self.small_puzzles(&rows, notation, out) {
            return;
        }
        rows.retain(|row| !is_filler(row) || row.tokens.len() == size);
        let dashes_count = dashes_are_blanks(&rows);
        rows.retain(|row| row.doubt != Doubt::Dashes || dashes_count);
        drop_title(&mut rows, size, |_| true);
        let stride = if has_separators(&rows, size) { size + 1 } else { size };
        let missing = (stride == size).then(|| missing_rows(&rows, size)).flatten().unwrap_or(0);
        let kept = ((rows.len() + missing) % stride + KEPT_GRIDS * stride).min(rows.len());
        self.run = rows.split_off(if kept < LONGEST_RUN / 2 {
            rows.len() - kept
        } else {
            rows.len() / stride * stride
        });
        if missing > 0 && rows.len() > size {
            return push_with_damaged_grid(&rows, size, notation, out);
        }
        rows.chunks(stride).for_each(|block| out.push(grid(&block[..size.min(block.len())], size, notation)));
    }

    /// A blank line, or with `prose` the number and text of a line that isn't a row.
    pub fn interrupt(&mut self, prose: Option<(usize, &str)>, notation: &Notation, out: &mut Puzzles) {
        if !self.run.is_empty() {
            self.end_run(notation, out);
        }
        self.gap += 1;
        self.prose = self.prose.or(prose.map(|(line, _)| line));
        if let Some((line, text)) = prose {
            self.recent_prose = [self.recent_prose[1].take(), Some((line, text.into()))];
        }
    }

    /// Ends whatever is under way.
    pub fn finish(&mut self, notation: &Notation, out: &mut Puzzles) {
        self.interrupt(None, notation, out);
        self.flush(notation, out);
    }

    /// For when a grid follows that is read elsewhere.
    pub fn drop_lone_title(&mut self) {
        if let [row] = &[&self.held[..], &self.run].concat()[..]
            && could_be_title(row, &[], 0)
        {
            self.take_rows();
        }
    }

    /// Whether the waiting rows are whole 9×9 grids without gaps, the last of which breaks no rule.
    pub fn ends_with_sound_grid(&self) -> bool {
        self.held.is_empty()
            && self.run.len().is_multiple_of(9)
            && sound_grids(self.run.rchunks(9).take(1)) == 1
    }

    pub fn is_empty(&self) -> bool {
        self.run.is_empty() && self.held.is_empty()
    }

    /// Whether the waiting rows are whole puzzles as they stand, and none of them likely a header.
    pub fn could_be_whole(&self, notation: &Notation) -> bool {
        let rows: Vec<Row> = self.held.iter().chain(&self.run).cloned().collect();
        let (size, Some(first)) = (width(&rows, notation), rows.first()) else { return false };
        let are_small = size == 16
            && rows.len() < 16
            && rows.iter().all(|row| row.tokens.iter().all(|token| token.fits(4)));
        let has_digit = first.tokens.iter().any(|token| token.value() != Some(0));
        (are_small && has_digit && notation.size().is_none())
            || (height(&rows, size).is_multiple_of(size)
                && height(&rows, size) > 0
                && !counts_up(first.tokens.iter()))
    }

    /// The rows that wait to become a grid.
    pub fn take_rows(&mut self) -> Vec<Row> {
        self.held.drain(..).chain(self.run.drain(..)).collect()
    }

    /// Whether the waiting rows are enough for half a grid.
    pub fn is_under_way(&self) -> bool {
        let rows = || self.held.iter().chain(&self.run).filter(|row| !is_filler(row));
        rows()
            .next_back()
            .is_some_and(|last| rows().filter(|row| row.tokens.len() == last.tokens.len()).count() > 3)
    }

    fn end_run(&mut self, notation: &Notation, out: &mut Puzzles) {
        let run = std::mem::take(&mut self.run);
        let (gap, prose) = (std::mem::take(&mut self.gap), self.prose.take());
        if !self.held.is_empty() {
            let size = width(&self.held, notation);
            let together = height(&self.held, size) + height(&run, size);
            if let Some(line) = prose.filter(|_| together + 1 == size && width(&run, notation) == size) {
                let row = height(&self.held, size) + 1;
                let Some(damaged) = self.prose_as_row(line, size, notation) else {
                    self.held.clear();
                    return out
                        .push_error(Error::grid(format!("row {row} isn't a row of cells")).on_line(line));
                };
                self.held.extend([damaged].into_iter().chain(run));
                return self.flush(notation, out);
            }
            let is_title = self.held.len() == 1 && could_be_title(&self.held[0], &run, width(&run, notation));
            if is_title {
                self.held.clear();
            } else if together > size || (prose.is_some() && together < size) || self.gap_ends_grid(gap, size)
            {
                self.flush(notation, out);
            }
        }
        self.held_gap = if self.held.is_empty() { 0 } else { gap };
        self.held.extend(run);
        let size = width(&self.held, notation);
        if height(&self.held, size) >= size || self.held.len() >= LONGEST_RUN {
            self.flush(notation, out);
        }
    }

    fn prose_as_row(&self, line: usize, size: usize, notation: &Notation) -> Option<Row> {
        let (_, text) = self.recent_prose.iter().flatten().find(|prose| prose.0 == line)?;
        Row::despite_words(text, line, size, notation)
    }

    /// A gap that is wider than those so far ends a grid, unless it ends a band of double-spaced rows.
    fn gap_ends_grid(&self, gap: usize, size: usize) -> bool {
        let is_double_spaced = self.held.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
        let ends_band = is_double_spaced && height(&self.held, size).is_multiple_of(size.isqrt());
        (1..gap).contains(&self.held_gap) && !ends_band
    }

    fn flush(&mut self, notation: &Notation, out: &mut Puzzles) {
        let mut rows = std::mem::take(&mut self.held);
        if rows.is_empty() || self.small_puzzles(&rows, notation, out) {
            return;
        }
        let note = labels::strip(&mut rows, notation);
        let size = width(&rows, notation);
        rows.retain(|row| !is_filler(row) || row.tokens.len() == size);
        let only_filler = rows.iter().all(is_filler) && rows.len() < size;
        let is_footer = out.total() > 0 && rows.len() == 1 && could_be_title(&rows[0], &[], 9);
        if only_filler || is_footer {
            return;
        }
        if let [row] = &rows[..] {
            return out.push(line::flat(&row.tokens, notation).map_err(|error| error.on_line(row.line)));
        }
        let touches = |&line: &usize| line + 1 == rows[0].line || line == rows[rows.len() - 1].line + 1;
        let prose = self.recent_prose.iter().flatten().map(|(line, _)| *line);
        let suspects: Vec<usize> = prose.filter(|line| rows.len() + 1 == size && touches(line)).collect();
        if let Some(row) = suspects.iter().find_map(|&line| self.prose_as_row(line, size, notation)) {
            rows.insert(if row.line < rows[0].line { 0 } else { rows.len() }, row);
        }
        let is_long_run =
            SIZES.contains(&size) && rows.len() > size + size / 2 && !rows.iter().any(is_filler);
        let long_run = is_long_run.then(|| rows.clone());
        match (whole_grids(rows, size), long_run) {
            (Err(_), Some(mut rows)) => {
                drop_title(&mut rows, size, |rows| rows[0].tokens.len() != size);
                push_with_damaged_grid(&rows, size, notation, out);
            }
            (Ok(rows), _) => {
                let noted = |puzzle: Puzzle| puzzle.noting(note.clone());
                rows.chunks(size).for_each(|block| out.push(grid(block, size, notation).map(noted)));
            }
            (Err(mut error), None) => {
                error
                    .detail
                    .extend(suspects.first().map(|line| format!(" (line {line} isn't a row of cells)")));
                out.push_error(error);
            }
        }
    }

    /// ClassicGrids of 16 cells are the rows of a 16×16 grid, or 4×4 puzzles. Reads them if they aren't the first.
    fn small_puzzles(&mut self, rows: &[Row], notation: &Notation, out: &mut Puzzles) -> bool {
        let small = rows.iter().filter(|row| row.tokens.iter().all(|token| token.fits(4))).count();
        if notation.size().is_some() || width(rows, notation) != 16 || rows.iter().all(is_filler) {
            return false;
        }
        if rows.len() == 16 && small == 16 {
            let detail =
                "16 lines of 16 cells are one 16×16 grid or sixteen 4×4 puzzles; set `size` to say which";
            out.push_error(Error::grid(detail).on_line(rows[0].line));
            return true;
        }
        let is_list = rows.len() == 1 || (rows.len() != 16 && small * 3 >= rows.len() * 2);
        if is_list {
            self.found_small_puzzles = true;
            push_as_puzzles(rows, notation, out);
        }
        is_list
    }
}

/// How many rows one grid of a long run lacks, if that is why the grids after it break the rules.
fn missing_rows(rows: &[Row], size: usize) -> Option<usize> {
    let sound = SIZES.contains(&size).then(|| sound_grids(rows.chunks_exact(size)))?;
    // Those near the end are left to the next cut.
    let rest = rows.get((sound + 1) * size..).filter(|rest| rest.len() >= KEPT_GRIDS * size)?;
    let is_in_step = |missing: &usize| {
        let later = rows[rows.len() - rest.len() - missing..].chunks_exact(size);
        later.len() == sound_grids(later)
    };
    (0..size.div_ceil(2)).find(is_in_step).filter(|&missing| missing > 0)
}

/// Gives each grid of a run a result, where one of them has too few rows, or too many.
fn push_with_damaged_grid(rows: &[Row], size: usize, notation: &Notation, out: &mut Puzzles) {
    let doubtful = doubtful_rows(rows, size);
    let grids = ((doubtful.len() + size / 2) / size).max(1);
    let height = doubtful.len() - (grids - 1) * size;
    let push_grids = |rows: &[Row], out: &mut Puzzles| {
        rows.chunks(size).for_each(|block| out.push(grid(block, size, notation)))
    };
    push_grids(&rows[..doubtful.start], out);
    for block in rows[doubtful.clone()].chunks(size).take(grids) {
        let mut error = wrong_height(height, size).on_line(block[0].line);
        if grids > 1 {
            let (first, last) = (rows[doubtful.start].line, rows[doubtful.end - 1].line);
            error.detail = format!(
                "one of the grids on lines {first} to {last} has {}. Put a blank line between grids",
                error.detail
            );
        }
        out.push_error(error);
    }
    push_grids(&rows[doubtful.end..], out);
}

/// Gives each row a result as a one-line puzzle, except for those of a header.
pub fn push_as_puzzles(rows: &[Row], notation: &Notation, out: &mut Puzzles) {
    let is_header = |row: &&Row| is_filler(row) || (row.tokens.len() != 16 && could_be_title(row, &[], 9));
    for row in rows.iter().skip_while(is_header) {
        out.push(line::flat(&row.tokens, notation).map_err(|error| error.on_line(row.line)));
    }
}

pub fn is_filler(row: &Row) -> bool {
    matches!(row.doubt, Doubt::Dashes | Doubt::Empty)
}

fn dashes_are_blanks(rows: &[Row]) -> bool {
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
fn height(rows: &[Row], size: usize) -> usize {
    let dashes_count = dashes_are_blanks(rows);
    let counts = |row: &&Row| match row.doubt {
        Doubt::Dashes => dashes_count && row.tokens.len() == size,
        Doubt::Empty => row.tokens.len() == size,
        _ => true,
    };
    let titled = rows.len() > 1 && rows[0].tokens.len() != size && could_be_title(&rows[0], &rows[1..], size);
    rows.iter().filter(counts).count() - usize::from(titled)
}

fn could_be_title(row: &Row, others: &[Row], size: usize) -> bool {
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

fn drop_title(rows: &mut Vec<Row>, size: usize, is_surplus: impl Fn(&[Row]) -> bool) {
    while rows.len() > 1 && is_surplus(rows) && could_be_title(&rows[0], &rows[1..], size) {
        rows.remove(0);
    }
}

/// Whether a filler row follows each `size` rows.
fn has_separators(rows: &[Row], size: usize) -> bool {
    rows.len() > 2 * size && rows.iter().skip(size).step_by(size + 1).all(is_filler)
}

/// Decides which of the doubtful rows belong, so that whole grids remain.
fn whole_grids(mut rows: Vec<Row>, size: usize) -> Result<Vec<Row>, Error> {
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

pub fn wrong_height(rows: usize, width: usize) -> Error {
    let needed = match SIZES.contains(&width) {
        true if width >= 2 * rows && rows >= 4 && width.is_multiple_of(rows) => {
            "if those are grids side by side, give each on its own".into()
        }
        true => format!("a {width}×{width} grid needs {width} rows"),
        false => "a grid is square, from 4×4 to 25×25".into(),
    };
    Error::grid(format!("{} of {}; {needed}", counted(rows, "row"), counted(width, "cell")))
}

fn grid(rows: &[Row], size: usize, notation: &Notation) -> Result<Puzzle, Error> {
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

pub fn uneven_row(index: usize, cells: usize, size: usize) -> Error {
    Error::grid(format!(
        "row {} has {}; a {size}×{size} grid needs {size}",
        index + 1,
        counted(cells, "cell")
    ))
}

/// The rows, one a line, with a space between digits.
pub fn write(cells: &[u8], notation: &Notation, out: &mut Vec<u8>) {
    let size = cells.len().isqrt();
    if size <= 9 && !notation.has_symbols() {
        let start = out.len();
        out.extend(cells.iter().flat_map(|&digit| [b'0' + digit, b' ']));
        return out[start..].chunks_mut(2 * size).for_each(|row| row[2 * size - 1] = b'\n');
    }
    for row in cells.chunks(size) {
        for &digit in row {
            match digit {
                _ if notation.has_symbols() => {
                    out.extend(notation.symbol(digit).encode_utf8(&mut [0; 4]).bytes())
                }
                ..10 => out.push(b'0' + digit),
                _ => out.extend([b'0' + digit / 10, b'0' + digit % 10]),
            }
            out.push(b' ');
        }
        out.pop();
        out.push(b'\n');
    }
}
