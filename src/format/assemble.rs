//! From the cells as they were written to a puzzle, with the checks that only the whole grid allows.

use super::input::advising_rules;
use super::notation::{MINUS_ONE, Notation, Token};
use super::overlapping::{Outline, SAMURAI, is_samurai};
use super::puzzle::Puzzle;
use crate::error::{Error, counted, quote};
use crate::model::{BoxShape, Cell, Digits, Extent, Grid, SIZES};
use crate::note::Note;
use crate::rules::{Layout, Rules, in_no_grid};

/// The letter A usually stands for 10, so taking this off a letter's digit makes A stand for 1.
const BEFORE_A: u8 = 9;

/// The index of the cell at fault, and the error. An error about the whole grid has the index 0.
pub type CellError = (usize, Error);

/// Checks the `tokens` of a board with that `extent`, which come row by row, and makes a puzzle of them.
pub fn assemble(extent: Extent, tokens: &[Token], notation: &Notation) -> Result<Puzzle, CellError> {
    if extent == SAMURAI && is_samurai(tokens, notation) {
        return as_samurai(tokens);
    }
    if notation.may_be_damaged_latin_square(extent) {
        return Err((0, square_or_rectangle(extent)));
    }
    let max_digit = notation.max_digit(extent);
    if let Some(count) = notation.symbol_count()
        && count != max_digit
    {
        let detail = format!("this {extent} grid has {max_digit} digits, but there are {count} `symbols`");
        return Err((0, Error::grid(detail)));
    }
    let outline = Outline::stated(notation);
    if outline.is_none() {
        check_zeros(extent, max_digit, tokens)?;
    }

    let is_lettered = !notation.has_symbols() && is_lettered(max_digit, tokens);
    let grid = read_digits(extent, tokens, notation, is_lettered)?;
    if let Some(outline) = outline {
        if let Some(index) = outline.stray(tokens) {
            return Err((index, in_no_grid(extent.cell(index), grid.cells()[index].into())));
        }
    } else if notation.size().is_none() {
        check_is_one_grid(&grid).map_err(|error| (0, error))?;
    }

    let mut puzzle = Puzzle::from(grid);
    puzzle.candidates = candidates_in(extent, tokens);
    if is_lettered {
        let last_letter = char::from(b'A' + max_digit as u8 - 1);
        puzzle
            .notes
            .push(Note::new("symbols_inferred", format!("A to {last_letter} were read as 1 to {max_digit}")));
    }
    if tokens.iter().any(|token| matches!(token, Token::Entered(_))) {
        puzzle.notes.push(Note::entries_read());
    }
    Ok(puzzle)
}

/// The grid of the digits that `tokens` stand for. If it `is_lettered`, A stands for 1.
fn read_digits(
    extent: Extent,
    tokens: &[Token],
    notation: &Notation,
    is_lettered: bool,
) -> Result<Grid, CellError> {
    let max_digit = notation.max_digit(extent);
    let blanks = tokens.iter().filter(|token| matches!(token, Token::Blank(_) | Token::Number(0))).count();
    let minus_ones = tokens.iter().filter(|&&token| token == MINUS_ONE).count();
    let marked_cells = tokens.iter().filter(|token| matches!(token, Token::Candidates(_))).count();
    // Beside ordinary blanks, a lone -1 or a cell of several digits is likelier to be a slip.
    let is_minus_one_a_slip = minus_ones == 1 && blanks > 1;
    let are_marks_a_slip = marked_cells == 1 || blanks > 0;

    let mut digits = Vec::with_capacity(tokens.len());
    for (index, &token) in tokens.iter().enumerate() {
        let digit = match token {
            MINUS_ONE if is_minus_one_a_slip => None,
            Token::Candidates(_) if are_marks_a_slip => None,
            Token::Symbol(_, digit) if is_lettered => Some(digit - BEFORE_A),
            _ => token.value().filter(|&value| value <= max_digit).map(|value| value as u8),
        };
        match digit {
            Some(digit) => digits.push(digit),
            None => return Err((index, notation.bad_cell(index, &shown(token), extent))),
        }
    }
    Ok(Grid::new(extent.cols, digits))
}

/// The cells whose tokens list candidates, with those candidates.
fn candidates_in(extent: Extent, tokens: &[Token]) -> Vec<(Cell, Digits)> {
    let mut candidates = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        if let Token::Candidates(digits) | Token::Listed(digits) = token
            && !digits.is_empty()
        {
            candidates.push((extent.cell(index), digits));
        }
    }
    candidates
}

/// Makes a puzzle of 21×21 cells that are known to be a Samurai's, though no rules say so.
pub fn as_samurai(tokens: &[Token]) -> Result<Puzzle, CellError> {
    let rules = Rules { layout: Some(Layout::Samurai), ..Rules::default() };
    assemble(SAMURAI, tokens, &Notation::default().for_board(SAMURAI, &rules))
        .map(Puzzle::with_samurai_layout)
}

/// Makes a puzzle of cells that came without rows, so that their number must tell the size.
pub fn flat(tokens: &[Token], notation: &Notation) -> Result<Puzzle, Error> {
    let with_gaps = Outline::stated(notation).and_then(|outline| outline.with_gaps(tokens));
    let tokens = with_gaps.as_deref().unwrap_or(tokens);
    let extent =
        if is_samurai(tokens, notation) { SAMURAI } else { notation.extent_of_flat(tokens.len())? };
    assemble(extent, tokens, notation).map_err(|(_, error)| {
        let may_be_cut_classic = notation.states_no_board() && extent.area() < Extent::CLASSIC.area();
        if may_be_cut_classic {
            Error::grid(format!(
                "{} cells; a 9×9 grid has 81. As a smaller grid, {}",
                tokens.len(),
                error.detail
            ))
        } else {
            error
        }
    })
}

/// The error for a Latin grid whose sides differ by one, which may or may not be meant.
fn square_or_rectangle(extent: Extent) -> Error {
    let Extent { rows, cols } = extent;
    let change = if rows < cols { "lost" } else { "gained" };
    Error::grid(format!(
        "{rows} rows of {cols} cells are either a Latin square of {} that has {change} a row, or a rectangle of \
         {extent}. For the rectangle, set `size` to {rows}",
        Extent::square(cols)
    ))
}

/// The error for a number of `rows` that doesn't suit their `width`, with advice on what they may be.
pub fn wrong_height(rows: usize, width: usize) -> Error {
    let may_be_side_by_side = width >= 2 * rows && rows >= *SIZES.start() && width.is_multiple_of(rows);
    let may_be_samurai = rows == SAMURAI.rows && (Extent::CLASSIC.cols..SAMURAI.cols).contains(&width);
    let advice = if !SIZES.contains(&width) {
        "a grid is square, from 4×4 to 25×25, unless its `rules` give it another board".into()
    } else if may_be_side_by_side {
        "if those are grids side by side, give each on its own. A jigsaw's layout goes under its grid".into()
    } else if may_be_samurai {
        "if those are overlapping grids, name their `layout` in `rules`".into()
    } else {
        format!("a {width}×{width} grid needs {width} rows")
    };
    let error = Error::grid(format!("{} of {}; {advice}", counted(rows, "row"), counted(width, "cell")));
    let is_nearly_square = rows.abs_diff(width) <= 2;
    if is_nearly_square { error } else { advising_rules(error) }
}

/// The error for the row at `index`, which has the wrong number of `cells`.
pub fn uneven_row(index: usize, cells: usize, extent: Extent) -> Error {
    Error::grid(format!(
        "row {} has {}; a {extent} grid needs {}",
        index + 1,
        counted(cells, "cell"),
        extent.cols
    ))
}

/// Whether there are several letters and no digits, and the letters fit a grid of that `size` only if A is 1.
pub fn is_lettered(size: usize, tokens: &[Token]) -> bool {
    let filled = || tokens.iter().filter(|token| token.value() != Some(0));
    let fits_if_a_is_one = |token: &Token| match *token {
        Token::Symbol(_, digit) => usize::from(digit) <= size + usize::from(BEFORE_A),
        _ => false,
    };
    filled().all(fits_if_a_is_one) && filled().count() > 1 && filled().any(|token| !token.fits(size))
}

/// How a message shows a cell that was refused.
fn shown(token: Token) -> String {
    match token {
        MINUS_ONE => "-1".into(),
        Token::Number(number) => number.to_string(),
        Token::Entered(digit) => digit.to_string(),
        Token::Candidates(digits) | Token::Listed(digits) => {
            digits.iter().map(|digit| digit.to_string()).collect()
        }
        Token::Unknown(char::REPLACEMENT_CHARACTER) => {
            "a byte that isn't UTF-8 (save the file as UTF-8)".into()
        }
        Token::Symbol(other, _) | Token::Unknown(other) | Token::Blank(other) => {
            let quoted = quote(&other.to_string());
            if other.is_alphabetic() { format!("the letter {quoted}") } else { quoted }
        }
    }
}

/// Refuses a grid that has both 0 and another blank mark, if its zeros may be digits.
fn check_zeros(extent: Extent, size: usize, tokens: &[Token]) -> Result<(), CellError> {
    let Some(first_zero) = tokens.iter().position(|&token| token == Token::Number(0)) else { return Ok(()) };
    if !tokens.iter().any(|token| matches!(token, Token::Blank(_))) {
        return Ok(());
    }
    let detail = if size > 9 {
        "but other cells use another blank mark. If 0 is a digit, name the alphabet with `symbols`, such as \
         0123456789ABCDEF; if not, use one blank mark"
            .into()
    } else if looks_counted_from_zero(size, tokens) {
        format!(
            "beside another blank mark such as null, and there is no {size}: the digits look counted from 0. \
             Add 1 to each, or use one blank mark"
        )
    } else {
        return Ok(());
    };
    Err((first_zero, Error::grid(format!("{} is 0, {detail}", extent.cell(first_zero)))))
}

/// Whether several zeros lie as the copies of one digit would, while the highest digit, `size`, is missing.
fn looks_counted_from_zero(size: usize, tokens: &[Token]) -> bool {
    let zeros_as_ones: Vec<u8> = tokens.iter().map(|&token| u8::from(token == Token::Number(0))).collect();
    let zero_count = zeros_as_ones.iter().filter(|&&digit| digit == 1).count();
    zero_count >= 2 && !has_repeat(&zeros_as_ones) && !tokens.iter().any(|token| token.value() == Some(size))
}

/// Refuses a large grid that looks like several small ones: it has only low digits, and they repeat in its rows.
fn check_is_one_grid(grid: &Grid) -> Result<(), Error> {
    /// One large grid would hardly lack so many of its highest digits.
    const FEWEST_MISSING_DIGITS: usize = 4;
    /// Repeats in fewer rows may be slips.
    const FEWEST_ROWS_WITH_REPEAT: usize = 3;

    let highest = grid.cells().iter().copied().max().map_or(0, usize::from);
    let has_only_low_digits = (4..=9).contains(&highest) && grid.size() >= highest + FEWEST_MISSING_DIGITS;
    if !has_only_low_digits || grid.rows().filter(|row| row_has_repeat(row)).count() < FEWEST_ROWS_WITH_REPEAT
    {
        return Ok(());
    }
    let diagnosis = if grid.size().is_multiple_of(highest) {
        "grids side by side, not one grid. Give each grid on its own"
    } else {
        "overlapping grids, not one grid. Name their `layout` in `rules`"
    };
    let extent = grid.extent();
    Err(Error::grid(format!(
        "{extent} cells with no digit above {highest} look like {diagnosis}, or set `size` to {}",
        extent.rows
    )))
}

fn row_has_repeat(row: &[u8]) -> bool {
    let digits = || row.iter().copied().filter(|&digit| digit != 0);
    digits().collect::<Digits>().len() < digits().count()
}

/// Whether a digit repeats in a row, a column or one of the usual boxes.
pub fn has_repeat(cells: &[u8]) -> bool {
    match cells.len().isqrt() {
        // With constants for the commonest size, the compiler unrolls the loops.
        9 => has_repeat_in(&cells[..81], BoxShape { rows: 3, cols: 3 }),
        size => has_repeat_in(cells, BoxShape::squarest(size).unwrap_or(BoxShape { rows: 1, cols: size })),
    }
}

/// Whether a digit repeats in a row, a column or a box of that `shape`. Each set of digits is a mask with a bit
/// for each digit, so the loops need no branch.
#[inline(always)]
fn has_repeat_in(cells: &[u8], shape: BoxShape) -> bool {
    let size = shape.rows * shape.cols;
    let mut in_column = [0_u32; 25];
    let mut repeats = 0;
    for band in cells.chunks_exact(size * shape.rows) {
        let mut in_box_of_band = [0_u32; 25];
        for row in band.chunks_exact(size) {
            let mut in_row = 0;
            for (col, digit) in row.iter().enumerate() {
                let bit = 1 << (digit % 32);
                let in_box = &mut in_box_of_band[col / shape.cols];
                repeats |= (in_row | in_column[col] | *in_box) & bit;
                in_row |= bit;
                in_column[col] |= bit;
                *in_box |= bit;
            }
        }
    }
    // The lowest bit stands for blanks, which may repeat.
    repeats > 1
}
