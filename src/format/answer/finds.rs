//! Finds the rows and the whole grids on one line of an answer, between whatever words it has.

use std::ops::{Range, RangeInclusive};

use super::board::{AnsweredGrid, KnownBoard};
use crate::budget::{Budget, OutOfTime};
use crate::format::line::{EMPTY, LONGEST_LINE, Row, normalize, tokens, words};
use crate::format::names::is_among;
use crate::format::notation::Token;

/// The signs that may stand between the rows on one line, the surest first.
const ROW_SEPARATORS: [char; 8] = [']', '}', ')', ';', '/', '|', ',', ' '];
/// The signs that end a label, and those that set off mathematics. No row runs across one.
const DIVIDERS: [char; 4] = [':', '：', '=', '$'];
/// The letters and the punctuation of Chinese, Japanese and Korean.
const EAST_ASIAN: RangeInclusive<char> = '\u{3000}'..='\u{d7af}';
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";
/// The words that a puzzle in words has for a cell without a digit.
const WORDS_FOR_BLANKS: [&str; 2] = ["blank", "gap"];
/// The labels of lines that list other units than rows, as an answer does when it checks itself.
#[rustfmt::skip]
const OTHER_UNITS: [&str; 16] = [
    "column", "col", "c", "box", "b", "block", "region", "subgrid", "square",
    "spalte", "columna", "caja", "bloque", "열", "第列", "第宫",
];
/// No row is written in fewer bytes.
const SHORTEST_ROW: usize = 2;

/// What a line has for the search.
pub enum LineFinds {
    /// It is blank, a frame, or a label such as `Row 2:` by itself, and so may stand between the rows of a grid.
    Spacer,
    /// Its rows and grids, in order. Prose has none.
    Finds(Vec<Find>),
}

pub enum Find {
    Row(FoundRow),
    Grid(AnsweredGrid),
}

pub struct FoundRow {
    pub cells: Vec<Token>,
    /// A cell too many at its start, which may be its number.
    pub number: Option<Token>,
    /// The word that labels it, in lower case and without digits, or nothing. The rows of one grid have the same:
    /// nothing, or a word such as `row`.
    pub label: String,
}

impl FoundRow {
    /// Whether its label says that it is a column or a box.
    pub fn is_other_unit(&self) -> bool {
        OTHER_UNITS.contains(&self.label.as_str())
    }
}

/// Finds the rows and grids of a `board` on a `line` that has no markup left but Markdown's.
pub fn on_line(line: &str, board: &KnownBoard, budget: &Budget) -> Result<LineFinds, OutOfTime> {
    let line = plain_line(line, board);
    let has_digits = line.chars().any(|c| c.is_alphanumeric() || board.notation.is_symbol(c));
    let is_rule = !has_digits && line.contains("--");
    if is_rule || is_label_of_row(&line) {
        return Ok(LineFinds::Spacer);
    }
    let mut finds = Vec::new();
    let mut end_of_last_find = 0;
    for stretch in stretches_of_cells(&line, board) {
        budget.check()?;
        let mut found = in_stretch(&line[stretch.clone()], board);
        if found.is_empty() {
            continue;
        }
        let label = label_in(&line[end_of_last_find..stretch.start]);
        // Several rows in one stretch are a list, which the words before it don't label one by one.
        if let [Find::Row(row)] = &mut found[..] {
            row.label = label;
        }
        finds.push(found);
        end_of_last_find = stretch.end;
    }
    let mut finds = without_drafts_of_row(finds, board);
    if finds.is_empty() && !has_digits {
        return Ok(LineFinds::Spacer);
    }
    if finds.is_empty() {
        finds.extend(row_with_stray_signs(&line, board));
    }
    Ok(LineFinds::Finds(finds))
}

/// The line without typography and bold type, and with a mark for each blank that it has as a word.
fn plain_line(line: &str, board: &KnownBoard) -> String {
    let mut line = normalize(line, &board.notation).into_owned();
    let pairs_of_stars = line.matches("**").count();
    let are_all_stars_bold =
        pairs_of_stars.is_multiple_of(2) && line.matches('*').count() == 2 * pairs_of_stars;
    let may_be_row_with_stars_for_blanks = board.has_row_of(line.trim().len());
    if are_all_stars_bold && !may_be_row_with_stars_for_blanks && !board.notation.is_symbol('*') {
        line = line.replace("**", "");
    }
    // Prose has "and" before the last item of a list, and Chinese has a comma of its own for lists.
    if line.contains([',', '、']) {
        line = with_comma_for_and(&line).replace('、', ", ");
    }
    for word in WORDS_FOR_BLANKS {
        if line.contains(word) && line.contains(',') {
            line = line.replace(&format!(" {word}"), " null");
        }
    }
    line
}

/// The `line` with a comma for its "and", if that ends a list of numbers.
fn with_comma_for_and(line: &str) -> String {
    let Some((list, last_item)) = line.rsplit_once(" and ") else { return line.into() };
    let list = list.trim_end_matches(',');
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let follows_list = list.rsplit_once(", ").is_some_and(|(_, item)| is_number(item));
    let ends_with_number = is_number(last_item.trim_end_matches(|c: char| !c.is_alphanumeric()));
    if follows_list && ends_with_number { format!("{list}, {last_item}") } else { line.into() }
}

/// Whether a line only announces a row, as `Row 2:` does.
fn is_label_of_row(line: &str) -> bool {
    let words: Vec<&str> = words(line).take(3).collect();
    matches!(words[..], [word, number] if is_among(&["row"], word) && number.parse::<u8>().is_ok() && number.len() <= 2)
}

/// The label of the digits that follow a `text`. It is the unit in "Column 1 contains", and else the last word.
fn label_in(text: &str) -> String {
    let is_numeral = |c: char| c.is_numeric() || CHINESE_NUMERALS.contains(c);
    // A letter by itself is a row's own name, and differs from row to row.
    let is_label = |word: &&str| word.chars().count() > 1 && !word.chars().all(char::is_numeric);
    let as_label = |word: &str| word.replace(is_numeral, "").to_lowercase();
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    if let [first, number, ..] = words[..]
        && is_label(&first)
        && number.parse::<u8>().is_ok()
        && OTHER_UNITS.contains(&as_label(first).as_str())
    {
        return as_label(first);
    }
    words.into_iter().rfind(is_label).map(as_label).unwrap_or_default()
}

/// Where a line has nothing but cells and the signs that frame them.
fn stretches_of_cells(line: &str, board: &KnownBoard) -> Vec<Range<usize>> {
    // East Asian scripts put no space between a number and the next word.
    let is_divider =
        |c: char| (DIVIDERS.contains(&c) || EAST_ASIAN.contains(&c)) && !board.notation.is_symbol(c);
    let offset_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let mut stretches = Vec::new();
    for part in line.split(is_divider) {
        let mut start = offset_of(part);
        for word in words(part).filter(|word| !is_cells(word, board)) {
            stretches.push(start..offset_of(word));
            start = offset_of(word) + word.len();
        }
        stretches.push(start..offset_of(part) + part.len());
    }
    stretches.retain(|stretch| (SHORTEST_ROW..=LONGEST_LINE).contains(&stretch.len()));
    stretches
}

/// Whether a word is one cell or a run of them. A number counts even if it is too large.
fn is_cells(word: &str, board: &KnownBoard) -> bool {
    let is_cell = |token: Token| matches!(token, Token::Number(_)) || token.fits(board.max_digit);
    // A full stop may follow the last cell of a row.
    let as_one_cell = board.notation.cell(word.strip_suffix('.').unwrap_or(word));
    as_one_cell.is_some_and(is_cell) || word.chars().all(|c| is_cell(board.notation.token(c)))
}

/// The rows and grids in a stretch of cells.
fn in_stretch(stretch: &str, board: &KnownBoard) -> Vec<Find> {
    let trimmings = trimmings(stretch, board);
    let exact_rows = trimmings.iter().filter_map(|text| exact_row(text, board));
    let numbered_rows = trimmings.iter().filter_map(|text| numbered_row(text, board));
    // Between commas, a bullet and the first digit pass for one bad cell, so the cleanest reading counts.
    if let Some(row) = exact_rows.chain(numbered_rows).min_by_key(|row| board.misfits_in(&row.cells)) {
        return vec![Find::Row(row)];
    }
    for text in &trimmings {
        if let Some(finds) = ROW_SEPARATORS.iter().find_map(|&sign| list_of_parts(text, sign, board)) {
            return finds;
        }
        if let Some(grid) = whole_grid(text, board) {
            return vec![grid];
        }
    }
    // A grid that is one word may have other numbers beside it.
    let as_word = |word: &str| whole_grid(word, board).or_else(|| whole_grid(word.strip_suffix('.')?, board));
    words(stretch).filter_map(as_word).collect()
}

/// A stretch, and then ever less of it. The signs around its cells may be blanks or punctuation, and only the number
/// of cells that they leave can tell.
fn trimmings(stretch: &str, board: &KnownBoard) -> Vec<String> {
    let stretch = stretch.trim_matches(' ');
    // After a bracket, a comma is never an empty field.
    let mut text = stretch.strip_suffix("],").unwrap_or(stretch);
    let mut all = vec![text.to_string()];
    text = text.trim_matches([' ', '\t', ',', ';']);
    all.push(text.into());
    text = without_list_marker(text);
    all.push(text.into());
    text = text.strip_suffix(['.', '?']).unwrap_or(text);
    all.push(text.into());
    let has_dash_between_all_cells = text.split('-').all(|part| part.parse::<u8>().is_ok());
    if has_dash_between_all_cells {
        all.push(text.replace('-', " "));
    }
    if !board.notation.is_symbol('*') {
        all.push(text.replace('*', ""));
    }
    if let (Some(opening), Some(closing)) = (text.find('['), text.rfind(']'))
        && opening < closing
    {
        all.push(text[opening..=closing].into());
    }
    all.dedup();
    all
}

/// Takes off a bullet, a dash, or a number such as `3.`, `3)` or `3 -`.
fn without_list_marker(text: &str) -> &str {
    let Some((marker, item)) = text.split_once(' ') else { return text };
    if marker.parse::<u8>().is_ok() {
        return item.strip_prefix("- ").unwrap_or(text);
    }
    let is_marker = matches!(marker.trim_start_matches(|c: char| c.is_ascii_digit()), "-" | "*" | "." | ")");
    if is_marker && marker.len() <= "99.".len() { item } else { text }
}

/// The ways to read a text as cells: as the reader of puzzles does, and with a cell for each word.
fn readings(text: &str, board: &KnownBoard) -> Vec<Vec<Token>> {
    let mut readings = vec![tokens(text, &board.notation)];
    readings.extend(words(text).map(|word| board.notation.cell(word)).collect::<Option<Vec<Token>>>());
    readings
}

fn unlabelled(cells: Vec<Token>, number: Option<Token>) -> FoundRow {
    FoundRow { cells, number, label: String::new() }
}

/// Reads a text that is exactly one row.
fn exact_row(text: &str, board: &KnownBoard) -> Option<FoundRow> {
    let rows = readings(text, board).into_iter().filter(|cells| board.is_row(cells));
    let cells = rows.min_by_key(|cells| board.misfits_in(cells))?;
    Some(unlabelled(cells, None))
}

/// Reads a text that is one row after its number. Above the numbers, a header has an empty cell.
fn numbered_row(text: &str, board: &KnownBoard) -> Option<FoundRow> {
    for cells in readings(text, board) {
        if let Some((&number, row)) = cells.split_first()
            && number != EMPTY
            && board.is_row(row)
        {
            return Some(unlabelled(row.into(), Some(number)));
        }
    }
    None
}

/// The parts of a text between the copies of a `sign`, as far as they have any cells.
fn parts(text: &str, sign: char) -> impl Iterator<Item = &str> {
    let trimmed = text.split(sign).map(|part| part.trim_matches([' ', ',', ';']));
    trimmed.filter(|part| words(part).next().is_some())
}

/// Reads a text that a `sign` cuts into rows or into whole grids.
fn list_of_parts(text: &str, sign: char, board: &KnownBoard) -> Option<Vec<Find>> {
    let read = |part: &str| exact_row(part, board).map(Find::Row).or_else(|| whole_grid(part, board));
    let finds: Vec<Find> = parts(text, sign).map(read).collect::<Option<_>>()?;
    let row_count = finds.iter().filter(|find| matches!(find, Find::Row(_))).count();
    // Only a list in brackets goes on in the next line. A few other rows on one line are of grids side by side.
    let are_whole_grids = row_count.is_multiple_of(board.extent.rows);
    if finds.len() > 1 && (are_whole_grids || sign == ']') { Some(finds) } else { None }
}

/// Reads a text that has all cells of the board, one after another.
fn whole_grid(text: &str, board: &KnownBoard) -> Option<Find> {
    // A gap may be left out, but no layout is half gaps.
    if text.len() < board.extent.area() / 2 {
        return None;
    }
    let grid = readings(text, board).into_iter().find_map(|cells| board.grid_of_cells(cells))?;
    // A short row and a long row make the right number of cells, but no grid.
    let are_parts_even = ROW_SEPARATORS.iter().all(|&sign| is_cut_evenly(text, sign, board));
    if are_parts_even { Some(Find::Grid(grid)) } else { None }
}

/// Whether a `sign` cuts a text into parts with equally many cells.
fn is_cut_evenly(text: &str, sign: char, board: &KnownBoard) -> bool {
    let cells_in_word = |word: &str| {
        let is_one_cell = board.notation.cell(word).is_some_and(|cell| cell.fits(board.max_digit));
        if is_one_cell { 1 } else { word.chars().count() }
    };
    let mut lengths = parts(text, sign).map(|part| words(part).map(cells_in_word).sum::<usize>());
    let first = lengths.next();
    lengths.all(|length| Some(length) == first)
}

/// Joins the finds of a line's stretches. A few single rows on one line are drafts of one row, as in
/// `Row 1: 1 . . 4 → 1 2 3 4`, and only the last of them stays, under the label of the first.
fn without_drafts_of_row(by_stretch: Vec<Vec<Find>>, board: &KnownBoard) -> Vec<Find> {
    let are_single_rows = by_stretch.iter().all(|finds| matches!(finds[..], [Find::Row(_)]));
    let mut finds: Vec<Find> = by_stretch.into_iter().flatten().collect();
    if are_single_rows
        && finds.len() < board.extent.rows
        && let [Find::Row(first), .., Find::Row(last)] = &mut finds[..]
    {
        std::mem::swap(&mut first.cells, &mut last.cells);
        finds.truncate(1);
    }
    finds
}

/// Reads a line that the reader of puzzles takes for a row, though it has letters or other signs among its cells.
fn row_with_stray_signs(line: &str, board: &KnownBoard) -> Option<Find> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let row = Row::read(line, 0, &board.notation).filter(|row| board.has_row_of(row.tokens.len()))?;
    let label = line.split_once(':').map(|(before, _)| label_in(before)).unwrap_or_default();
    Some(Find::Row(FoundRow { cells: row.tokens, number: None, label }))
}
