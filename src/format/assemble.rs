//! From the cells as they were written to a puzzle, with the checks that only the whole grid allows.

use super::input::advising_rules;
use super::notation::{MINUS_ONE, Notation, Token};
use super::overlapping::{Outline, SAMURAI, is_samurai};
use super::puzzle::Puzzle;
use crate::error::{Error, counted, quote};
use crate::model::{BoxShape, Digits, Extent, Grid, SIZES};
use crate::note::Note;
use crate::rules::{Layout, Rules, in_no_grid};

/// The value of the letter A, less one.
const BEFORE_A: u8 = 9;

/// An error, and the index of the cell at fault.
pub type Fault = (usize, Error);

/// `tokens` are the rows of a board with that `extent`.
pub fn assemble(extent: Extent, tokens: &[Token], notation: &Notation) -> Result<Puzzle, Fault> {
    if extent == SAMURAI && is_samurai(tokens, notation) {
        return as_samurai(tokens);
    }
    if notation.leaves_open(extent) {
        return Err((0, square_or_rectangle(extent)));
    }
    let (size, outline) = (notation.max_digit(extent), Outline::stated(notation));
    if let Some(count) = notation.symbol_count().filter(|&count| count != size) {
        return Err((
            0,
            Error::grid(format!("this {extent} grid has {size} digits, but there are {count} `symbols`")),
        ));
    } else if outline.is_none() {
        check_zeros(extent, size, tokens)?;
    }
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
        return Err((index, notation.bad_cell(index, &shown(tokens[index]), extent)));
    }
    let grid = Grid::new(extent.cols, tokens.iter().filter_map(digit).collect());
    if let Some(index) = outline.as_ref().and_then(|outline| outline.stray(tokens)) {
        return Err((index, in_no_grid(extent.cell(index), grid.cells()[index].into())));
    } else if notation.size().is_none() && outline.is_none() {
        check_is_one_grid(&grid).map_err(|error| (0, error))?;
    }
    let last_letter = char::from(b'A' + size as u8 - 1);
    let letters = is_lettered
        .then(|| Note::new("symbols_inferred", format!("A to {last_letter} were read as 1 to {size}")));
    let entries = tokens.iter().any(|token| matches!(token, Token::Entered(_))).then(Note::entries_read);
    let listed = |(index, token): (usize, &Token)| match *token {
        Token::Candidates(digits) | Token::Listed(digits) if !digits.is_empty() => {
            Some((extent.cell(index), digits))
        }
        _ => None,
    };
    let candidates = tokens.iter().enumerate().filter_map(listed).collect();
    Ok(Puzzle { candidates, ..grid.into() }.noting(letters.into_iter().chain(entries)))
}

/// For 21×21 cells that are known to be a Samurai's, though no rules say so.
pub fn as_samurai(tokens: &[Token]) -> Result<Puzzle, Fault> {
    let rules = Rules { layout: Some(Layout::Samurai), ..Rules::default() };
    assemble(SAMURAI, tokens, &Notation::default().like(SAMURAI, &rules)).map(Puzzle::with_samurai_layout)
}

/// Cells without rows, whose number tells the size.
pub fn flat(tokens: &[Token], notation: &Notation) -> Result<Puzzle, Error> {
    let with_gaps = Outline::stated(notation).and_then(|outline| outline.with_gaps(tokens));
    let tokens = with_gaps.as_deref().unwrap_or(tokens);
    let extent =
        if is_samurai(tokens, notation) { SAMURAI } else { notation.extent_of_flat(tokens.len())? };
    assemble(extent, tokens, notation).map_err(|(_, error)| match notation.size() {
        // Most likely a 9×9 puzzle that was cut short.
        None if extent.area() < 81 && notation.is_open() => Error::grid(format!(
            "{} cells; a 9×9 grid has 81. As a smaller grid, {}",
            tokens.len(),
            error.detail
        )),
        _ => error,
    })
}

fn square_or_rectangle(extent @ Extent { rows, cols }: Extent) -> Error {
    let change = if rows < cols { "lost" } else { "gained" };
    Error::grid(format!(
        "{rows} rows of {cols} cells are either a Latin square of {} that has {change} a row, or a rectangle of \
         {extent}. For the rectangle, set `size` to {rows}",
        Extent::square(cols)
    ))
}

pub fn wrong_height(rows: usize, width: usize) -> Error {
    let needed = match SIZES.contains(&width) {
        true if width >= 2 * rows && rows >= 4 && width.is_multiple_of(rows) => {
            "if those are grids side by side, give each on its own. A jigsaw's layout goes under its grid"
                .into()
        }
        true if rows == 21 && (9..21).contains(&width) => {
            "if those are overlapping grids, name their `layout` in `rules`".into()
        }
        true => format!("a {width}×{width} grid needs {width} rows"),
        false => "a grid is square, from 4×4 to 25×25, unless its `rules` give it another board".into(),
    };
    let error = Error::grid(format!("{} of {}; {needed}", counted(rows, "row"), counted(width, "cell")));
    let is_nearly_square = rows.abs_diff(width) <= 2;
    if is_nearly_square { error } else { advising_rules(error) }
}

pub fn uneven_row(index: usize, cells: usize, extent: Extent) -> Error {
    Error::grid(format!(
        "row {} has {}; a {extent} grid needs {}",
        index + 1,
        counted(cells, "cell"),
        extent.cols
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
fn check_zeros(extent: Extent, size: usize, tokens: &[Token]) -> Result<(), Fault> {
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
    Err((first, Error::grid(format!("{} is 0, {detail}", extent.cell(first)))))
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
    let (looks, advice) = match size.is_multiple_of(highest) {
        true => ("grids side by side", "Give each grid on its own"),
        false => ("overlapping grids", "Name their `layout` in `rules`"),
    };
    Err(Error::grid(format!(
        "{} cells with no digit above {highest} look like {looks}, not one grid. {advice}, or set `size` to {}",
        grid.extent(),
        grid.extent().rows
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
