//! Tells a title, a date or a footer from a line of codes, such as `A3;A2` or `a=16 b=10`.

/// An id or a hash is no longer than this.
const LONGEST_ID: usize = 64;
/// The signs by which cells are compared.
const SIGNS: &str = "<>^∧∨≤≥";

/// Whether a line is mostly words, or has too little else to say anything about cells.
pub fn is_plain(text: &str) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;=<>()[]{}|+\"".contains(c);
    let parts: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
    let words = parts.iter().filter(|part| is_word(part)).count();
    let codes = parts.iter().filter(|part| is_code(part)).count();
    let cell_names: usize = text.split(|c: char| !c.is_alphanumeric()).map(cell_names_in).sum();
    let speaks_of_sum = parts.iter().any(|part| ["add", "sum", "total"].contains(part));

    let has_many_codes = codes >= 3 && codes > 2 * words;
    let lists_cells = cell_names >= 2 && (cell_names > words || speaks_of_sum);
    let has_long_code =
        parts.iter().any(|part| is_code(part) && part.len() > LONGEST_ID && !part.contains('/'));
    let has_signs = text.contains(|c| SIGNS.contains(c));
    let compares = has_signs && words == 0 && (codes >= 2 || parts.iter().all(|part| is_sign(part)));
    are_labels(&parts) || !(has_many_codes || lists_cells || has_long_code || compares)
}

/// Whether a text compares cells or gives their sum, as `A1<A2`, `12:B1B2` and `(1,2)>(1,3)` do. No id or rating
/// does that, so this can be asked of whatever stands beside a puzzle.
pub fn relates_cells(text: &str) -> bool {
    if !text.contains(['<', '>', '+', '*', '=', ':', '(', '≠', '＜', '＞']) {
        return false;
    }
    let cell_names: usize = text.split(|c: char| !c.is_alphanumeric()).map(cell_names_in).sum();
    let squeezed = text.replace(' ', "").replace('[', "(").replace(']', ")");
    let relates_pairs = [")<(", ")>(", ")+("].iter().any(|sign| squeezed.contains(sign));
    cell_names >= 2 || relates_pairs
}

/// Whether a line is plain, and has a word that shows it to be no row of a grid.
pub fn is_sentence(text: &str) -> bool {
    is_plain(text) && text.split_whitespace().any(is_word)
}

/// Whether a part has no digit, and at least two letters. One is enough outside ASCII, where it may be a whole word.
fn is_word(part: &str) -> bool {
    let letters = part.chars().filter(|c| c.is_alphabetic()).count();
    (letters >= 2 || (letters == 1 && !part.is_ascii())) && !part.contains(char::is_numeric)
}

/// Whether a part has a digit, and is none of the things with digits that titles have: a date, a time, a year, a rating
/// or a size.
fn is_code(part: &str) -> bool {
    let part = part.trim_end_matches(['.', ':']);
    let numbers: Vec<&str> =
        part.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let has_year = numbers.len() <= 7 && numbers.iter().any(|digits| digits.len() == 4);
    let is_time =
        part.contains(':') && matches!(numbers[..], [_, minutes] | [_, minutes, _] if minutes.len() == 2);
    let is_rating = part.contains('.') && numbers.len() >= 2;
    let is_size = numbers.len() == 2 && part.contains(['x', '×']);
    !numbers.is_empty() && !has_year && !is_time && !is_rating && !is_size
}

/// Whether a part is a letter and a small number, as on a chessboard.
fn is_cell_name(part: &str) -> bool {
    let number = part.strip_prefix(|c: char| c.is_ascii_alphabetic());
    number.is_some_and(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
}

/// How many cells a word names: one, or several if their names run together, as in `A2A3`.
fn cell_names_in(word: &str) -> usize {
    let is_name = |pair: &[u8]| matches!(pair, [b'A'..=b'I', b'1'..=b'9']);
    if word.as_bytes().chunks(2).all(is_name) { word.len() / 2 } else { usize::from(is_cell_name(word)) }
}

/// Whether a part has only signs that compare cells. A `v` is how a keyboard writes the one that points down.
fn is_sign(part: &str) -> bool {
    part.chars().all(|c| SIGNS.contains(c) || c.eq_ignore_ascii_case(&'v'))
}

/// Whether the numbers count up from 0 or 1, as those above a grid's columns do.
fn are_labels(parts: &[&str]) -> bool {
    let number = |part: &&str| part.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let numbers: Vec<usize> = parts.iter().filter_map(number).collect();
    numbers.len() >= 4 && numbers[0] <= 1 && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}
