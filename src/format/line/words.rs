//! Splits one line of text into cells.

use crate::format::notation::{Notation, Token};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];
/// What spreadsheets put between fields, the likeliest to be meant first.
pub const FIELD_SEPARATORS: [char; 3] = ['\t', ';', ','];
/// A cell that has nothing in it, such as an empty field.
pub const EMPTY: Token = Token::Blank(' ');

/// Whether a character only frames or quotes cells.
fn is_decoration(character: char) -> bool {
    character.is_whitespace() || "|+!:[](){}\"'`".contains(character)
}

/// The parts of a line between its decorations and separators.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character| is_decoration(character) || ",;/".contains(character))
        .filter(|word| !word.is_empty())
}

/// The fields of a line that has commas, semicolons or tabs between its cells, or a bar on both sides of each.
/// There must be at least four. They come without their decorations.
pub fn fields(text: &str) -> Option<Vec<&str>> {
    let occurs_three_times = |sign: &char| text.matches(*sign).nth(2).is_some();
    let mut fields: Vec<&str> = match FIELD_SEPARATORS.into_iter().find(occurs_three_times) {
        Some(separator) => text.split(separator).collect(),
        None => {
            let inside = text.trim().strip_prefix('|')?.strip_suffix('|')?;
            inside.split('|').filter(|field| !field.is_empty()).collect()
        }
    };
    if fields.len() < 4 {
        return None;
    }
    let last = fields.len() - 1;
    let has_brackets = text.contains(OPENING) && text.contains(CLOSING);
    for (place, field) in fields.iter_mut().enumerate() {
        let is_outermost = place == 0 || place == last;
        let may_have_frame = is_outermost && (has_brackets || field.trim() == "|" || field.trim().len() > 1);
        let bare = field.trim_matches(is_decoration);
        // Elsewhere, a mark that has a field to itself is a stray one, and must not pass for a blank.
        *field = if bare.is_empty() && !may_have_frame {
            field.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c))
        } else {
            bare
        };
    }
    Some(fields)
}

/// The cells of a line in which each field is one cell.
pub fn delimited(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let fields = fields(text)?;
    let is_stray = |field: &str| notation.cell(field).is_none();
    let strays = fields.iter().filter(|field| is_stray(field)).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    // Between bars, an empty field shows that each field is one cell. The exception is where the bars set boxes
    // apart, and the empty field is a gap between overlapping grids.
    let is_box_or_gap =
        |field: &&str| field.is_empty() || (field.len() == 3 && !field.contains(char::is_alphabetic));
    let is_table =
        text.trim_start().starts_with('|') && filled < fields.len() && !fields.iter().all(is_box_or_gap);
    let is_row = match strays {
        0 => true,
        _ if is_table && strays * 2 < fields.len() => true,
        // A stray word that comes first and has little beside it is a title.
        1 if is_stray(fields[0]) => filled > 3,
        // Otherwise it is one bad cell, so that the error can name it.
        1 => filled > 1,
        _ => false,
    };
    is_row.then(|| fields.iter().map(|field| cell(field, notation)).collect())
}

/// Reads a word where one cell should be. A word that is no cell gives a token for an error to name.
pub fn cell(word: &str, notation: &Notation) -> Token {
    if let Some(token) = notation.cell(word) {
        return token;
    }
    if let Ok(number) = word.parse::<u32>() {
        // Whatever its value, as with `007`, it must fit no grid.
        return Token::Number(number.max(100));
    }
    let culprit = word.chars().find(|&character| !matches!(notation.token(character), Token::Number(_)));
    Token::Unknown(culprit.unwrap_or('?'))
}

/// The cells of a line, whether delimited, spaced or packed.
pub fn tokens(text: &str, notation: &Notation) -> Vec<Token> {
    // The sign of an exponent, as in numpy's 4.0e+00, is no part of a frame.
    if text.contains("e+0") || text.contains("E+0") {
        return tokens(&text.replace("e+0", "e0").replace("E+0", "e0"), notation);
    }
    delimited(text, notation).or_else(|| spaced(text, notation)).unwrap_or_else(|| packed(text, notation))
}

/// The cells of a line in which each of at least four words is one cell.
fn spaced(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let count = words(text).count();
    // `12 34 56 78` is eight packed cells; `4. 0. 0. 1.`, as numpy prints floats, is four.
    let is_packed_in_pairs = count <= 8
        && words(text).all(|word| word.len() == 2)
        && !words(text).all(|word| word.ends_with('.') || word == "-1");
    if count < 4 || is_packed_in_pairs {
        return None;
    }
    words(text).map(|word| notation.cell(word)).collect()
}

/// A cell for each character that is no decoration.
pub fn packed(text: &str, notation: &Notation) -> Vec<Token> {
    words(text).flat_map(str::chars).map(|character| notation.token(character)).collect()
}

/// The cells of a text of exactly `count` digits and spaces, in which the spaces are blanks.
pub fn fixed_width(text: &str, count: usize) -> Option<Vec<Token>> {
    let fits = text.len() == count
        && text.contains(' ')
        && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    fits.then(|| text.bytes().map(digit_or_space).collect())
}

pub fn digit_or_space(byte: u8) -> Token {
    if byte.is_ascii_digit() { Token::Number((byte - b'0').into()) } else { EMPTY }
}

/// Whether some text has a run of cells as long as a puzzle's.
pub fn holds_puzzle(text: &str) -> bool {
    // In digits and dots, that is a 4×4 puzzle or anything from 6×6 on.
    let is_puzzle = |run: &str| run.len() >= 36 || (run.len() == 16 && run.bytes().all(|byte| byte <= b'4'));
    if text.split(|c: char| !c.is_ascii_digit() && c != '.').any(is_puzzle) {
        return true;
    }
    // With letters and other blanks, it takes 9×9 cells.
    let is_cell = |c: char| matches!(c, '0'..='9' | 'A'..='P' | '.' | '_' | '-' | '*' | 'x');
    text.split(|c| !is_cell(c)).any(|run| run.len() >= 81 && run.contains(char::is_numeric))
}

/// Whether tokens count up from 0, 1 or A, as the labels of rows and columns do.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let values: Vec<Option<usize>> = tokens.map(|token| token.value()).collect();
    let counts_from =
        |first: usize| values.iter().enumerate().all(|(place, &value)| value == Some(first + place));
    // The letter A is the digit 10.
    counts_from(0) || counts_from(1) || counts_from(10)
}
