//! Grids as plain text.

use crate::format::Notation;

/// A grid on one line, with some words after it.
#[inline]
pub fn write_line(cells: &[u8], words: &[&str], notation: &Notation, out: &mut Vec<u8>) {
    notation.write_line(cells, out);
    for word in words {
        out.push(b' ');
        out.extend(word.as_bytes());
    }
    out.push(b'\n');
}

/// The rows, one a line, with a space between digits.
pub fn write_rows(cells: &[u8], width: usize, notation: &Notation, out: &mut Vec<u8>) {
    if cells.iter().copied().fold(0, u8::max) <= 9 && !notation.has_symbols() {
        let start = out.len();
        out.extend(cells.iter().flat_map(|&digit| [b'0' + digit, b' ']));
        return out[start..].chunks_mut(2 * width).for_each(|row| row[2 * width - 1] = b'\n');
    }
    for row in cells.chunks(width) {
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
