//! Grids as plain text.

use crate::format::Notation;

/// Writes a grid on one line, with some words after it.
#[inline]
pub fn write_line(cells: &[u8], words: &[&str], notation: &Notation, out: &mut Vec<u8>) {
    notation.write_line(cells, out);
    for word in words {
        out.push(b' ');
        out.extend(word.as_bytes());
    }
    out.push(b'\n');
}

/// Writes a grid with a line for each row, and a space between digits.
pub fn write_rows(cells: &[u8], width: usize, notation: &Notation, out: &mut Vec<u8>) {
    let largest_digit = cells.iter().copied().fold(0, u8::max);
    if largest_digit <= 9 && !notation.has_symbols() {
        write_rows_of_single_digits(cells, width, out);
        return;
    }
    for row in cells.chunks(width) {
        for &digit in row {
            write_digit(digit, notation, out);
            out.push(b' ');
        }
        out.pop();
        out.push(b'\n');
    }
}

/// The quick way, for cells that each take one byte: it writes them all with a space after each, and then turns
/// the last space of each row into a line break.
#[inline]
fn write_rows_of_single_digits(cells: &[u8], width: usize, out: &mut Vec<u8>) {
    let start = out.len();
    out.extend(cells.iter().flat_map(|&digit| [b'0' + digit, b' ']));
    let line_length = 2 * width;
    for line in out[start..].chunks_mut(line_length) {
        line[line_length - 1] = b'\n';
    }
}

/// Writes a digit as its symbol if the notation has symbols, and else as a decimal number.
fn write_digit(digit: u8, notation: &Notation, out: &mut Vec<u8>) {
    if notation.has_symbols() {
        out.extend(notation.symbol(digit).encode_utf8(&mut [0; 4]).bytes());
    } else if digit < 10 {
        out.push(b'0' + digit);
    } else {
        out.extend([b'0' + digit / 10, b'0' + digit % 10]);
    }
}
