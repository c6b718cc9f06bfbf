//! Splits one line of text into cells.

use std::borrow::Cow;

use super::notation::{Mark, Notation};

/// What a line of cells may be instead of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// Only dashes and the like: blanks, or a separator.
    Dashes,
    /// Only delimiters: blanks, or a spreadsheet's spare row.
    Empty,
    /// Only digits: a row, or the puzzle's number.
    Numeral,
    Date,
    /// It follows a label: `Row 1:`, but also `Id:`.
    Labelled,
}

/// The cells on one line.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
    pub doubt: Doubt,
}

/// Bytes as text. What isn't UTF-8 is taken for Latin-1, so that a legacy title does no harm.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(|&byte| byte.into())))
            .collect()
    })
}

/// Undoes what word processors and East Asian keyboards do to a grid, and drops a `#` comment or a code fence.
pub fn normalize<'a>(line: &'a str, notation: &Notation) -> Cow<'a, str> {
    let line = line.split('#').next().unwrap_or_default().trim_end_matches('\u{1a}');
    if line.trim_start().starts_with("```") {
        return Cow::Borrowed("");
    }
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            _ if character.is_ascii() || notation.is_symbol(character) => plain.push(character),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' => plain.push('.'),
            '‐'..='–' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Whether a character only frames or quotes cells.
fn is_decoration(character: char) -> bool {
    character.is_whitespace() || "|+!:[](){}\"'`".contains(character)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character| is_decoration(character) || ",;/".contains(character))
        .filter(|word| !word.is_empty())
}

/// Whether a line is part of a drawn frame, and can't be a row of blanks.
pub fn is_frame(text: &str, notation: &Notation) -> bool {
    let drawn = !text.chars().any(|character| character.is_alphanumeric() || notation.is_symbol(character));
    let horizontal = text.contains(['=', '~', '—']) || (text.contains('+') && !text.contains(". "));
    drawn && (horizontal || (words(text).next().is_none() && delimited(text, notation).is_none()))
}

/// The fields of a line that has commas, semicolons or tabs between its cells, or a bar on each side of each.
pub fn fields(text: &str) -> Option<Vec<&str>> {
    let fields: Vec<&str> = match ['\t', ';', ',']
        .into_iter()
        .find(|&sign| text.matches(sign).nth(2).is_some())
    {
        Some(delimiter) => text.split(delimiter).collect(),
        None => {
            text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').filter(|f| !f.is_empty()).collect()
        }
    };
    (fields.len() >= 4).then(|| fields.into_iter().map(|field| field.trim_matches(is_decoration)).collect())
}

fn delimited(text: &str, notation: &Notation) -> Option<Vec<Mark>> {
    let fields = fields(text)?;
    let marks: Vec<Option<Mark>> = fields.iter().map(|field| notation.cell(field)).collect();
    // A stray word is one bad cell, so that the error can name it. Several make this no row of fields,
    // and a first one with little beside it is a title.
    let strays = marks.iter().filter(|mark| mark.is_none()).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let stray = |field: &str| {
        let culprit = field.chars().find(|&character| !matches!(notation.mark(character), Mark::Number(_)));
        field.parse().map_or(Mark::Unknown(culprit.unwrap_or('?')), |n: u32| Mark::Number(n.max(100)))
    };
    (strays == 0 || (strays == 1 && filled > if marks[0].is_none() { 3 } else { 1 }))
        .then(|| marks.iter().zip(fields).map(|(mark, field)| mark.unwrap_or_else(|| stray(field))).collect())
}

/// The cells of a line, whether delimited, spaced or packed.
pub fn marks(text: &str, notation: &Notation) -> Vec<Mark> {
    // The sign of an exponent, as in numpy's 4.0e+00, is no part of a frame.
    if text.contains("e+0") || text.contains("E+0") {
        return marks(&text.replace("e+0", "e0").replace("E+0", "e0"), notation);
    }
    if let Some(marks) = delimited(text, notation) {
        return marks;
    }
    let count = words(text).count();
    // `12 34 56 78` is eight packed cells; `4. 0. 0. 1.`, as numpy prints floats, is four.
    let in_pairs =
        count <= 8 && words(text).all(|word| word.len() == 2) && !words(text).all(|w| w.ends_with('.'));
    let spaced: Option<Vec<Mark>> = words(text).map(|word| notation.cell(word)).collect();
    match spaced {
        Some(marks) if count >= 4 && !in_pairs => marks,
        _ => words(text).flat_map(str::chars).map(|character| notation.mark(character)).collect(),
    }
}

/// The text inside a line of source code's brackets: `board = [[5, 3, …],` gives `5, 3, …`.
pub fn unbracketed(text: &str) -> &str {
    let is_code = |outside: &str| {
        outside.contains('=') || !outside.contains(|c: char| c.is_ascii_digit() || "-_*?".contains(c))
    };
    let inside = match text.split_once(['[', '{', '(']) {
        Some((before, inside)) if is_code(before) && !before.trim_end().ends_with('.') => inside,
        _ => text,
    };
    match inside.rsplit_once([']', '}']).or(inside.rsplit_once(')')) {
        Some((inside, after)) if is_code(after) && !after.contains('.') => inside,
        _ => inside,
    }
}

impl Row {
    /// `None` for prose. A row with a few wrong characters is still a row, so that they get reported.
    pub fn read(text: &str, line: usize, notation: &Notation) -> Option<Self> {
        let starts_as_word =
            |label: &str| label.trim_start().starts_with(|c: char| c.is_alphabetic() && c != 'x');
        let label = text.split_once(':').filter(|(label, _)| starts_as_word(label));
        let text = unbracketed(label.map_or(text, |(_, rest)| rest));
        let marks = marks(text, notation);
        let highest = notation.size().unwrap_or(marks.len().clamp(9, 25));
        let is_wrong = |mark: &Mark| !matches!(mark, Mark::Number(_)) && !mark.fits(highest);
        let wrong = marks.iter().filter(|mark| is_wrong(mark)).count();
        let has_word = marks.windows(3).any(|three| three.iter().all(is_wrong));
        if marks.len() < 4 || wrong > marks.len() / 4 || has_word || is_phrase(text, notation) {
            return None;
        }
        let packed = text.trim();
        let doubt = if marks.iter().all(|&mark| mark == Mark::Blank(' ')) {
            Doubt::Empty
        } else if marks.iter().all(|mark| matches!(mark, Mark::Blank(_))) && text.contains(['-', '_', '*']) {
            Doubt::Dashes
        } else if label.is_some() {
            Doubt::Labelled
        } else if packed.bytes().all(|byte| byte.is_ascii_digit()) {
            Doubt::Numeral
        } else if is_date(packed) {
            Doubt::Date
        } else {
            Doubt::None
        };
        Some(Self { line, marks, doubt })
    }
}

/// Whether a line has a word such as `Grid` or `medium`, whose letters could pass for a large grid's digits.
fn is_phrase(text: &str, notation: &Notation) -> bool {
    let is_word = |word: &str| {
        let lower_case = word.chars().skip(1).filter(|c| c.is_lowercase() && *c != 'x').count();
        word.chars().all(char::is_alphabetic) && lower_case >= 2 && notation.cell(word).is_none()
    };
    !notation.has_symbols()
        && delimited(text, notation).is_none()
        && words(text).any(is_word)
        && !text.contains("..")
}

/// `2031-03-12`, `12.03.2031` or `3/12/2031`, with or without a time after it.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or_default();
    let parts: Vec<usize> =
        day.split(['-', '.', '/']).map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(parts[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] | [2, 2, 2])
}

/// Whether marks count up from 0, 1 or A, as the labels of rows and columns do.
pub fn counts_up<'a>(marks: impl Iterator<Item = &'a Mark>) -> bool {
    let values: Vec<Option<usize>> = marks.map(|mark| mark.value()).collect();
    [0, 1, 10].into_iter().any(|first| values.iter().copied().eq((first..first + values.len()).map(Some)))
}
