//! From the cells as they were written to a puzzle, with the checks that only the whole grid allows.

use super::notation::{MINUS_ONE, Notation, Token};
use super::puzzle::Puzzle;
use crate::error::{Error, counted, quote};
use crate::model::{BoxShape, Cell, Digits, Grid, SIZES};
use crate::note::Note;

/// The value of the letter A, less one.
const BEFORE_A: u8 = 9;

/// An error, and the index of the cell at fault.
pub type Fault = (usize, Error);

/// `tokens` are `size` rows of `size`.
pub fn assemble(size: usize, tokens: &[Token], notation: &Notation) -> Result<Puzzle, Fault> {
    check_zeros(size, tokens)?;
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    let blanks = count(|token| matches!(token, Token::Blank(_) | Token::Number(0)));
    let (minus_ones, marks) =
        (count(|&token| token == MINUS_ONE), count(|token| matches!(token, Token::Candidates(_))));
    let is_lettered = !notation.has_symbols() && is_lettered(size, tokens);
    let digit = |&token: &Token| match token {
        // Beside ordinary blanks, these are likelier to be slips.
        MINUS_ONE if minus_ones == 1 && blanks > 1 => None,
        Token::Candidates(_) => (marks > 1 && blanks == 0).then_some(0),
        Token::Symbol(_, digit) if is_lettered => Some(digit - BEFORE_A),
        _ => token.value().filter(|&value| value <= size).map(|value| value as u8),
    };
    if let Some(index) = tokens.iter().position(|token| digit(token).is_none()) {
        return Err((index, notation.bad_cell(Cell::at(index, size), &shown(tokens[index]), size)));
    }
    let grid = Grid::new(size, tokens.iter().filter_map(digit).collect());
    if notation.size().is_none() {
        check_is_one_grid(&grid).map_err(|error| (0, error))?;
    }
    let last_letter = char::from(b'A' + size as u8 - 1);
    let letters = is_lettered
        .then(|| Note::new("symbols_inferred", format!("A to {last_letter} were read as 1 to {size}")));
    let entries = tokens.iter().any(|token| matches!(token, Token::Entered(_))).then(Note::entries_read);
    let listed = |(index, token): (usize, &Token)| match *token {
        Token::Candidates(digits) | Token::Listed(digits) if !digits.is_empty() => {
            Some((Cell::at(index, size), digits))
        }
        _ => None,
    };
    let candidates = tokens.iter().enumerate().filter_map(listed).collect();
    Ok(Puzzle { candidates, ..grid.into() }.noting(letters.into_iter().chain(entries)))
}

/// Cells without rows, whose number tells the size.
pub fn flat(tokens: &[Token], notation: &Notation) -> Result<Puzzle, Error> {
    let size = notation.size_of_flat(tokens.len())?;
    assemble(size, tokens, notation).map_err(|(_, error)| match notation.size() {
        // Most likely a 9×9 puzzle that was cut short.
        None if size < 9 => Error::grid(format!(
            "{} cells; a 9×9 grid has 81. As a smaller grid, {}",
            tokens.len(),
            error.detail
        )),
        _ => error,
    })
}

pub fn wrong_height(rows: usize, width: usize) -> Error {
    let needed = match SIZES.contains(&width) {
        true if width >= 2 * rows && rows >= 4 && width.is_multiple_of(rows) => {
            "if those are grids side by side, give each on its own. A jigsaw's layout goes under its grid"
                .into()
        }
        true if rows == 21 && (9..21).contains(&width) => {
            "if those are overlapping grids, give each on its own".into()
        }
        true => format!("a {width}×{width} grid needs {width} rows"),
        false => "a grid is square, from 4×4 to 25×25".into(),
    };
    Error::grid(format!("{} of {}; {needed}", counted(rows, "row"), counted(width, "cell")))
}

pub fn uneven_row(index: usize, cells: usize, size: usize) -> Error {
    Error::grid(format!(
        "row {} has {}; a {size}×{size} grid needs {size}",
        index + 1,
        counted(cells, "cell")
    ))
}

/// Whether there are several letters and no digits, and the letters fit only if A is 1.
pub fn is_lettered(size: usize, tokens: &[Token]) -> bool {
    let filled = || tokens.iter().filter(|token| token.value() != Some(0));
    let fits = |token: &Token| matches!(token, Token::Symbol(_, digit) if usize::from(*digit) <= size + usize::from(BEFORE_A));
    filled().all(fits) && filled().count() > 1 && filled().any(|token| !token.fits(size))
}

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
            format!("{}{}", if other.is_alphabetic() { "the letter " } else { "" }, quote(&other.to_string()))
        }
    }
}

/// A 0 beside another blank mark may be a digit.
fn check_zeros(size: usize, tokens: &[Token]) -> Result<(), Fault> {
    let zeros = || (0..tokens.len()).filter(|&cell| tokens[cell] == Token::Number(0));
    let Some(first) = zeros().next().filter(|_| tokens.iter().any(|token| matches!(token, Token::Blank(_))))
    else {
        return Ok(());
    };
    let detail = if size > 9 {
        "but other cells use another blank mark. If 0 is a digit, name the alphabet with `symbols`, such as \
         0123456789ABCDEF; if not, use one blank mark"
            .into()
    } else {
        let as_digit: Vec<u8> = tokens.iter().map(|&token| u8::from(token == Token::Number(0))).collect();
        if zeros().count() < 2
            || has_repeat(&as_digit)
            || tokens.iter().any(|token| token.value() == Some(size))
        {
            return Ok(());
        }
        format!(
            "beside another blank mark such as null, and there is no {size}: the digits look counted from 0. \
             Add 1 to each, or use one blank mark"
        )
    };
    Err((first, Error::grid(format!("{} is 0, {detail}", Cell::at(first, size)))))
}

/// Several grids that together are square have only low digits, which repeat in its rows.
fn check_is_one_grid(grid: &Grid) -> Result<(), Error> {
    let (size, highest) = (grid.size(), grid.cells().iter().copied().max().map_or(0, usize::from));
    let repeats = |row: &&[u8]| {
        let digits = || row.iter().copied().filter(|&digit| digit != 0);
        digits().collect::<Digits>().len() < digits().count()
    };
    if !(4..=9).contains(&highest) || size < highest + 4 || grid.rows().filter(repeats).count() < 3 {
        return Ok(());
    }
    let looks = if size.is_multiple_of(highest) { "grids side by side" } else { "overlapping grids" };
    Err(Error::grid(format!(
        "{size}×{size} cells with no digit above {highest} look like {looks}, not one grid. \
         Give each grid on its own, or set `size` to {size}"
    )))
}

/// Whether a digit repeats in a row, a column or one of the usual boxes.
pub fn has_repeat(cells: &[u8]) -> bool {
    match cells.len().isqrt() {
        // So that the loops unroll.
        9 => has_repeat_in(&cells[..81], BoxShape { rows: 3, cols: 3 }),
        size => has_repeat_in(cells, BoxShape::squarest(size).unwrap_or(BoxShape { rows: 1, cols: size })),
    }
}

#[inline(always)]
fn has_repeat_in(cells: &[u8], shape: BoxShape) -> bool {
    let size = shape.rows * shape.cols;
    let (mut columns, mut repeats) = ([0_u32; 25], 0);
    for band in cells.chunks_exact(size * shape.rows) {
        let mut boxes = [0_u32; 25];
        for row in band.chunks_exact(size) {
            let mut in_row = 0;
            for (col, digit) in row.iter().enumerate() {
                let (bit, in_box) = (1 << (digit % 32), &mut boxes[col / shape.cols]);
                repeats |= (in_row | columns[col] | *in_box) & bit;
                (in_row, columns[col], *in_box) = (in_row | bit, columns[col] | bit, *in_box | bit);
            }
        }
    }
    // The lowest bit is that of the blanks.
    repeats > 1
}
