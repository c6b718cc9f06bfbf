//! Puzzles that are written a row to a line.
//!
//! Rows come in *runs*, which blank lines and prose break. A run is one grid, several grids, or part of a
//! grid whose bands are set apart.

use super::error::{ReadError, counted};
use super::notation::{Mark, Notation};
use super::one_line;
use super::puzzles::Puzzles;
use super::row::{Doubt, Row, counts_up};
use crate::puzzle::{Grid, SIZES};

/// A run is cut at this length, so that memory stays bounded.
const LONGEST_RUN: usize = 600;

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
    recent_prose: [Option<usize>; 2],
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
        rows.retain(|row| !is_filler(row) || row.marks.len() == size);
        let dashes_count = dashes_are_blanks(&rows);
        rows.retain(|row| row.doubt != Doubt::Dashes || dashes_count);
        drop_title(&mut rows, size, |_| true);
        let stride = if has_separators(&rows, size) { size + 1 } else { size };
        self.run = rows.split_off(rows.len() / stride * stride);
        rows.chunks(stride).for_each(|block| out.push(grid(&block[..size], size, notation)));
    }

    /// A blank line, or with `prose` the number of a line that isn't a row.
    pub fn interrupt(&mut self, prose: Option<usize>, notation: &Notation, out: &mut Puzzles) {
        if !self.run.is_empty() {
            self.end_run(notation, out);
        }
        self.gap += 1;
        self.prose = self.prose.or(prose);
        if prose.is_some() {
            self.recent_prose = [self.recent_prose[1], prose];
        }
    }

    /// Ends whatever is under way.
    pub fn finish(&mut self, notation: &Notation, out: &mut Puzzles) {
        self.interrupt(None, notation, out);
        self.flush(notation, out);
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
            .is_some_and(|last| rows().filter(|row| row.marks.len() == last.marks.len()).count() > 3)
    }

    fn end_run(&mut self, notation: &Notation, out: &mut Puzzles) {
        let run = std::mem::take(&mut self.run);
        let (gap, prose) = (std::mem::take(&mut self.gap), self.prose.take());
        if !self.held.is_empty() {
            let size = width(&self.held, notation);
            let together = height(&self.held, size) + height(&run, size);
            if let Some(line) = prose.filter(|_| together + 1 == size && width(&run, notation) == size) {
                let row = height(&self.held, size) + 1;
                self.held.clear();
                return out
                    .push(Err(ReadError::grid(format!("row {row} isn't a row of cells")).on_line(line)));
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
        drop_labels(&mut rows, notation);
        let size = width(&rows, notation);
        rows.retain(|row| !is_filler(row) || row.marks.len() == size);
        let only_filler = rows.iter().all(is_filler) && rows.len() < size;
        let is_footer = out.total() > 0 && rows.len() == 1 && could_be_title(&rows[0], &[], 9);
        if only_filler || is_footer {
            return;
        }
        if let [row] = &rows[..] {
            return out.push(one_line::flat(&row.marks, notation).map_err(|error| error.on_line(row.line)));
        }
        let touches = |&line: &usize| line + 1 == rows[0].line || line == rows[rows.len() - 1].line + 1;
        let suspect =
            self.recent_prose.into_iter().flatten().find(touches).filter(|_| rows.len() + 1 == size);
        match whole_grids(rows, size) {
            Ok(rows) => rows.chunks(size).for_each(|block| out.push(grid(block, size, notation))),
            Err(mut error) => {
                error.detail.extend(suspect.map(|line| format!(" (line {line} isn't a row of cells)")));
                out.push(Err(error));
            }
        }
    }

    /// Lines of 16 cells are the rows of a 16×16 grid, or 4×4 puzzles. Reads them if they aren't the first.
    fn small_puzzles(&mut self, rows: &[Row], notation: &Notation, out: &mut Puzzles) -> bool {
        let small = rows.iter().filter(|row| row.marks.iter().all(|mark| mark.fits(4))).count();
        if notation.size().is_some() || width(rows, notation) != 16 || rows.iter().all(is_filler) {
            return false;
        }
        if rows.len() == 16 && small == 16 {
            let detail =
                "16 lines of 16 cells are one 16×16 grid or sixteen 4×4 puzzles; set `size` to say which";
            out.push(Err(ReadError::grid(detail).on_line(rows[0].line)));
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

/// Gives each row a result as a one-line puzzle, except for those of a header.
pub fn push_as_puzzles(rows: &[Row], notation: &Notation, out: &mut Puzzles) {
    let is_header = |row: &&Row| is_filler(row) || (row.marks.len() != 16 && could_be_title(row, &[], 9));
    for row in rows.iter().skip_while(is_header) {
        out.push(one_line::flat(&row.marks, notation).map_err(|error| error.on_line(row.line)));
    }
}

fn is_filler(row: &Row) -> bool {
    matches!(row.doubt, Doubt::Dashes | Doubt::Empty)
}

fn dashes_are_blanks(rows: &[Row]) -> bool {
    rows.iter().any(|row| {
        !is_filler(row) && row.marks.iter().any(|mark| matches!(mark, Mark::Blank('-' | '_' | '*')))
    })
}

/// The `size` option, or else the commonest number of cells in a row.
fn width(rows: &[Row], notation: &Notation) -> usize {
    notation.size().unwrap_or_else(|| {
        let mut votes = [0; 64];
        for row in rows {
            votes[row.marks.len().min(63)] += if is_filler(row) { 1 } else { 2 * LONGEST_RUN };
        }
        (1..64).max_by_key(|&width| (votes[width], width == 9)).unwrap_or(9)
    })
}

/// How many of the rows most likely belong to a grid.
fn height(rows: &[Row], size: usize) -> usize {
    let dashes_count = dashes_are_blanks(rows);
    let counts = |row: &&Row| match row.doubt {
        Doubt::Dashes => dashes_count && row.marks.len() == size,
        Doubt::Empty => row.marks.len() == size,
        _ => true,
    };
    let titled = rows.len() > 1 && rows[0].marks.len() != size && could_be_title(&rows[0], &rows[1..], size);
    rows.iter().filter(counts).count() - usize::from(titled)
}

fn could_be_title(row: &Row, others: &[Row], size: usize) -> bool {
    let odd_width = row.marks.len() != size;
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
            odd_width && row.marks.iter().any(|mark| matches!(mark, Mark::Symbol(..) | Mark::Unknown(_)))
        }
        Doubt::Dashes | Doubt::Empty => false,
    }
}

/// Whether a row writes its blanks in a way that the others never do.
fn has_own_blank(row: &Row, others: &[Row]) -> bool {
    let is_own = |mark: &Mark| others.iter().all(|other| !other.marks.contains(mark));
    row.marks.iter().any(|mark| matches!(mark, Mark::Blank(_)) && is_own(mark))
}

fn drop_title(rows: &mut Vec<Row>, size: usize, is_surplus: impl Fn(&[Row]) -> bool) {
    while rows.len() > 1 && is_surplus(rows) && could_be_title(&rows[0], &rows[1..], size) {
        rows.remove(0);
    }
}

/// Drops the row and column labels and the empty margins that spreadsheets and data frames add to a grid.
///
/// Only where that leaves the size expected: a damaged grid must never pass for a smaller one.
fn drop_labels(rows: &mut Vec<Row>, notation: &Notation) {
    let size = notation.size().unwrap_or(9);
    let solid: Vec<usize> = (0..rows.len()).filter(|&i| !is_filler(&rows[i])).collect();
    // Beside a row that counts up, an empty one is likelier to be the grid's than to be spare.
    let empty = rows.iter().filter(|row| row.doubt == Doubt::Empty).count();
    if let Some(&first) = solid.first().filter(|_| (solid.len()..=solid.len() + empty).contains(&(size + 1)))
    {
        let marks = &rows[first].marks;
        if marks.len() >= size && counts_up(marks[marks.len() - size..].iter()) {
            // Ten rows of ten are a grid, unless the other rows have labels too.
            if marks.len() == size || counts_up(solid[1..].iter().map(|&i| &rows[i].marks[0])) {
                rows.remove(first);
            }
        }
    }
    let wide = width(rows, &Notation::default());
    let body = || rows.iter().filter(|row| row.marks.len() == wide);
    let solid = || body().filter(|row| !is_filler(row));
    if wide <= size
        || solid().count() > size
        || body().count() < size
        || body().count() == wide && solid().count() < size
    {
        return;
    }
    let is_empty = |col: &usize| body().all(|row| row.marks[*col] == Mark::Blank(' '));
    let (left, right) =
        ((0..wide).take_while(is_empty).count(), (0..wide).rev().take_while(is_empty).count());
    let surplus = wide - size;
    let first = if surplus == 1 && solid().count() == size && counts_up(solid().map(|row| &row.marks[0])) {
        1
    } else if left + right == surplus || (right == 0 && left >= surplus) {
        left.min(surplus)
    } else if left == 0 && right >= surplus {
        0
    } else {
        return;
    };
    for row in rows.iter_mut().filter(|row| row.marks.len() == wide) {
        row.marks = row.marks[first..first + size].to_vec();
    }
}

/// Whether a filler row follows each `size` rows.
fn has_separators(rows: &[Row], size: usize) -> bool {
    rows.len() > 2 * size && rows.iter().skip(size).step_by(size + 1).all(is_filler)
}

/// Decides which of the doubtful rows belong, so that whole grids remain.
fn whole_grids(mut rows: Vec<Row>, size: usize) -> Result<Vec<Row>, ReadError> {
    let is_whole = |count: usize| count > 0 && count.is_multiple_of(size);
    let solid = |rows: &[Row]| rows.iter().filter(|row| !is_filler(row)).count();
    let stands_out = |rows: &[Row]| {
        (rows[0].marks.len() != size || rows[0].doubt == Doubt::Date) && rows[0].doubt != rows[1].doubt
    };
    drop_title(&mut rows, size, |rows| stands_out(rows) || (!is_whole(solid(rows)) && rows.len() > size));
    if rows.len() > size && !is_whole(solid(&rows)) {
        rows.pop_if(|last| last.marks.len() != size && could_be_title(last, &[], size));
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
        return Err(ReadError::grid(detail).on_line(first_line));
    } else {
        return Err(wrong_height(count, size).on_line(first_line));
    }
    Ok(rows)
}

/// For rows among which none is in doubt.
pub fn exactly_one_grid(rows: &[Row], notation: &Notation) -> Result<Grid, ReadError> {
    grid(rows, width(rows, notation), notation)
}

pub fn wrong_height(rows: usize, width: usize) -> ReadError {
    let needed = match SIZES.contains(&width) {
        true => format!("a {width}×{width} grid needs {width} rows"),
        false => "a grid is square, from 4×4 to 25×25".into(),
    };
    ReadError::grid(format!("{} of {}; {needed}", counted(rows, "row"), counted(width, "cell")))
}

fn grid(rows: &[Row], size: usize, notation: &Notation) -> Result<Grid, ReadError> {
    if rows.len() != size || !SIZES.contains(&size) {
        return Err(wrong_height(rows.len(), size).on_line(rows[0].line));
    }
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.marks.len() != size) {
        return Err(uneven_row(index, row.marks.len(), size).on_line(row.line));
    }
    let marks: Vec<Mark> = rows.iter().flat_map(|row| row.marks.iter().copied()).collect();
    notation.grid(size, &marks).map_err(|(cell, error)| error.on_line(rows[cell / size].line))
}

pub fn uneven_row(index: usize, cells: usize, size: usize) -> ReadError {
    ReadError::grid(format!(
        "row {} has {}; a {size}×{size} grid needs {size}",
        index + 1,
        counted(cells, "cell")
    ))
}
