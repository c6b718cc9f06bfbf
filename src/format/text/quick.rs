//! Short cuts for the plainest 9×9 puzzles, once a text's layout is known.
//!
//! Each reads what the general reader would read the same, and stops before anything else. They take whole
//! lines from `rest`, and return how many.

use super::line::classic;
use super::splitter::LONGEST_LINE;
use super::table::Table;
use crate::format::puzzles::Puzzles;
use crate::model::ClassicGrid;

/// Splits off a line that ends in LF or CR LF.
#[inline]
fn line_of(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = memchr::memchr2(b'\n', b'\r', bytes).filter(|&end| end <= LONGEST_LINE)?;
    Some((&bytes[..end], after_line_end(&bytes[end..])?))
}

#[inline]
fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Up to `most` puzzles that have a line each. `carry` gets each line first.
pub fn lines(
    rest: &mut &[u8],
    table: Option<&Table>,
    most: usize,
    out: &mut Puzzles,
    carry: impl Fn(&[u8], &mut Puzzles),
) -> usize {
    let next = |bytes| {
        let alone = |bytes: &'_ [u8]| {
            Some((classic(bytes.get(..81)?)?, bytes.len() - after_line_end(&bytes[81..])?.len()))
        };
        let in_column = |bytes: &'_ [u8]| {
            let (line, after) = line_of(bytes)?;
            // It may be labelled as the totals.
            line.first().filter(|first| {
                !b"TtGgSs\"".contains(first)
                    || !line.windows(4).take(12).any(|word| word.eq_ignore_ascii_case(b"otal"))
            })?;
            let grid = classic(table?.plain_field(line)?)?;
            // A spreadsheet's rounding leaves nothing but blanks at the end, and a full grid may be the
            // solution.
            (grid[17..].iter().any(|&digit| digit != 0) && grid.contains(&0))
                .then_some((grid, bytes.len() - after.len()))
        };
        if table.is_some() { in_column(bytes) } else { alone(bytes) }
    };
    let mut count = 0;
    while let Some((grid, length)) = (count < most).then(|| next(rest)).flatten() {
        carry(&rest[..length - if rest[..length].ends_with(b"\r\n") { 2 } else { 1 }], out);
        out.push_classic(grid);
        (*rest, count) = (&rest[length..], count + 1);
    }
    count
}

/// Up to `most` grids of nine rows. `title` is a line, without its digits, that is known to mean nothing.
pub fn grids(rest: &mut &[u8], title: Option<&[u8]>, most: usize, out: &mut Puzzles) -> usize {
    let mut lines = 0;
    // Without gaps, a grid that lacks a row would take one from the next. That shows within a few, as a clash.
    let mut unsure: [Option<Found>; 3] = [None; 3];
    let (mut ahead, mut count, mut stencil) = (*rest, 0, None::<Stencil>);
    while count < most {
        let Some(found) = stencil.as_ref().and_then(|stencil| stencil.read(ahead)).or_else(|| {
            let found = grid(ahead, title)?;
            stencil = Stencil::of(ahead, found);
            Some(found)
        }) else {
            break;
        };
        let is_in_run = !found.ends_run || unsure[2].is_some();
        if is_in_run && (found.has_gaps || has_clash(&found.grid)) {
            break;
        }
        ahead = found.after;
        let mut take = |found: Found| {
            out.push_classic(found.grid);
            (lines, count) = (lines + found.lines, count + 1);
            found.after.len()
        };
        let left = if found.ends_run {
            let earlier = std::mem::take(&mut unsure).into_iter().flatten();
            earlier.chain([found]).map(&mut take).last()
        } else {
            unsure.rotate_left(1);
            unsure[2].replace(found).map(take)
        };
        *rest = &rest[rest.len() - left.unwrap_or(rest.len())..];
    }
    lines
}

#[derive(Clone, Copy)]
struct Found<'a> {
    grid: ClassicGrid,
    lines: usize,
    after: &'a [u8],
    /// A blank line or a title follows it, and not another row.
    ends_run: bool,
    /// There are blank lines between its bands.
    has_gaps: bool,
}

/// The look of a grid with the line after it. The next is nearly always the same but for its digits.
struct Stencil<'a> {
    blanked: Vec<u8>,
    places: [u16; 81],
    length: usize,
    model: Found<'a>,
}

/// Any digit or dot as a dot.
#[inline]
fn blanked(byte: u8) -> u8 {
    if byte.is_ascii_digit() { b'.' } else { byte }
}

impl<'a> Stencil<'a> {
    fn of(bytes: &[u8], model: Found<'a>) -> Option<Self> {
        let (length, (_, after_next)) = (bytes.len() - model.after.len(), line_of(model.after)?);
        let blanked: Vec<u8> = bytes[..bytes.len() - after_next.len()].iter().copied().map(blanked).collect();
        // Any digits before them are a title's.
        let places: Vec<u16> =
            (0..length as u16).filter(|&place| blanked[usize::from(place)] == b'.').collect();
        Some(Self { places: *places.last_chunk()?, blanked, length, model })
    }

    #[inline]
    fn read(&self, bytes: &'a [u8]) -> Option<Found<'a>> {
        let text = bytes.get(..self.blanked.len())?;
        // Without a branch, so that it compiles to vector instructions.
        let differences =
            text.iter().zip(&self.blanked).fold(0, |all, (&byte, &model)| all | (blanked(byte) ^ model));
        let grid =
            (differences == 0).then(|| classic(&self.places.map(|place| text[usize::from(place)])))??;
        Some(Found { grid, after: &bytes[self.length..], ..self.model })
    }
}

/// Whether `bytes` start with enough sound grids to show that a run without gaps is in step there.
pub fn starts_in_step(mut bytes: &[u8]) -> bool {
    (0..4).all(|_| {
        grid(bytes, None)
            .filter(|found| found.lines == 9 && !has_clash(&found.grid))
            .map(|found| bytes = found.after)
            .is_some()
    })
}

enum Kind {
    Row,
    Frame,
    Blank,
    Title,
}

/// The next grid, with what stands before it and the frame under it.
#[inline]
fn grid<'a>(mut bytes: &'a [u8], title: Option<&[u8]>) -> Option<Found<'a>> {
    let (mut cells, mut rows, mut lines, mut has_gaps) = ([0; 81 + 32], 0, 0, false);
    let mut blanks = 0;
    loop {
        let (kind, after) =
            classify(bytes, (&mut cells[rows * 9..][..32]).try_into().ok()?, &mut blanks, title)?;
        match (kind, rows) {
            (Kind::Frame, 0 | 3 | 6 | 9) | (Kind::Blank | Kind::Title, 0) if lines < 32 => {}
            (Kind::Blank, 3 | 6) if lines < 32 && has_gaps == (rows == 6) => has_gaps = true,
            (Kind::Row, ..9) => rows += 1,
            (kind @ (Kind::Row | Kind::Blank | Kind::Title), 9) if blanks != ZERO | DOT => {
                let grid = *cells.first_chunk()?;
                return Some(Found {
                    grid,
                    lines,
                    after: bytes,
                    ends_run: !matches!(kind, Kind::Row),
                    has_gaps,
                });
            }
            _ => return None,
        }
        (bytes, lines) = (after, lines + 1);
    }
}

const ZERO: u16 = 1 << 4;
const DOT: u16 = 1 << 5;
const CELL: u16 = 1 << 6;
const SPACE: u16 = 1 << 7;
const BAR: u16 = 1 << 8;
const RULE: u16 = 1 << 9;
const COMMA: u16 = 1 << 10;
const OTHER: u16 = 1 << 11;
const END: u16 = 1 << 12;

/// For each byte its kind, and in the low bits its digit.
static CLASSES: [u16; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'0' => CELL | ZERO,
            b'.' => CELL | DOT,
            digit @ b'1'..=b'9' => CELL | (digit - b'0') as u16,
            b' ' => SPACE,
            b'|' => BAR,
            b'-' | b'+' => RULE,
            b',' => COMMA,
            b'\n' | b'\r' => END,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// What the next line is, and what follows it. A row goes to `cells`, and its kinds of blank to `blanks`.
#[inline]
fn classify<'a>(
    bytes: &'a [u8],
    cells: &mut [u8; 32],
    blanks: &mut u16,
    title: Option<&[u8]>,
) -> Option<(Kind, &'a [u8])> {
    let (mut count, mut seen, mut length, mut odd_bars) = (0, 0, 0, 0);
    for &byte in bytes.iter().take(40) {
        let class = CLASSES[usize::from(byte)];
        if class == END {
            break;
        }
        cells[count % 32] = (class & 15) as u8;
        // A bar inside a box may show another shape.
        odd_bars |= usize::from(class & BAR != 0) & (0x1b6_usize >> (count % 32));
        (count, seen, length) = (count + usize::from(class & CELL != 0), seen | class, length + 1);
    }
    let (line, after) = (&bytes[..length], after_line_end(&bytes[length..])?);
    let kind = if seen & (OTHER | RULE) == 0 && count == 9 && odd_bars == 0 && is_regular(line, seen) {
        *blanks |= seen & (ZERO | DOT);
        Kind::Row
    } else if seen == 0 {
        Kind::Blank
    } else if seen & !(SPACE | BAR) == RULE
        && (line.contains(&b'+') || (length > 9 && seen & SPACE == 0 && length < 27))
    {
        Kind::Frame
    } else {
        let words = line.iter().filter(|byte| !byte.is_ascii_digit());
        (count <= 8 && seen & OTHER != 0 && words.eq(title?)).then_some(Kind::Title)?
    };
    Some((kind, after))
}

/// Whether nine cells are packed, in threes, or all apart. Others, such as `1. 2.`, may be numbers.
#[inline]
fn is_regular(line: &[u8], seen: u16) -> bool {
    if seen & COMMA != 0 {
        return line.len() == 17 && line.iter().skip(1).step_by(2).all(|&byte| byte == b',');
    }
    let is_cell = |byte: &u8| CLASSES[usize::from(*byte)] & CELL != 0;
    let touching = || line.windows(2).filter(|pair| pair.iter().all(is_cell)).count();
    line.len() == 9
        || match touching() {
            0 => true,
            6 => line.split(|byte| !is_cell(byte)).all(|word| word.len() % 3 == 0),
            _ => false,
        }
}

/// Whether a digit repeats in a column or a box.
fn has_clash(grid: &ClassicGrid) -> bool {
    let (mut columns, mut clashes) = ([0_u16; 9], 0);
    for band in grid.as_chunks::<27>().0 {
        let mut boxes = [0_u16; 3];
        for row in band.as_chunks::<9>().0 {
            for (col, &digit) in row.iter().enumerate() {
                let bit = 1 << (digit % 16);
                clashes |= (columns[col] | boxes[col / 3]) & bit;
                (columns[col], boxes[col / 3]) = (columns[col] | bit, boxes[col / 3] | bit);
            }
        }
    }
    // The lowest bit is that of the blanks.
    clashes > 1
}
