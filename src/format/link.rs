//! Links that hold a puzzle. They are decoded, never fetched.

use std::borrow::Cow;

use super::assemble::{assemble, flat};
use super::input::out_of_reading_time;
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::raw_json::Json;
use super::rules::read_rules;
use super::{editors, foreign, rule_words};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::model::{Extent, SIZES};
use crate::note::Note;
use crate::rules::Rules;

/// The fields after the `#` of the playground's link, `#grid=…&board=…&rules=…`, which may come in any order.
fn fragment(text: &str) -> Option<&str> {
    let (before, after) = text.split_once('#')?;
    let fields = after.split([' ', '\t', '"', '>', ')']).next()?;
    let word_before = before.rsplit(' ').next()?;
    let is_link = before.trim().is_empty() || word_before.contains('/');
    let has_grid = fields.split('&').any(|field| field.starts_with("grid="));
    (is_link && has_grid).then_some(fields)
}

pub fn is_playground(text: &str) -> bool {
    fragment(text).is_some()
}

/// Reads a link of an editor or of the playground, and refuses a link to a variant that lacks its rules.
///
/// `None` for any other text. Other links hold their puzzle as any line does, and so are left to that format.
pub fn read(text: &str, notation: &Notation, budget: &Budget) -> Option<Result<Puzzle, Error>> {
    if let Some(puzzle) = editors::read_link(text, budget) {
        return Some(puzzle);
    }
    if let Some(fields) = fragment(text) {
        let after_hash = text.split_once('#')?.1.trim();
        let fields = if ends_too_early(fields, after_hash) { after_hash } else { fields };
        return Some(read_playground(fields, notation, budget));
    }
    if is_in_code_of_interactive_solver(text) {
        return Some(Err(Error::unsupported(
            "this is a link in the code of Interactive Sudoku Solver, and can't be read; \
            use a link of f-puzzles or Sudoku Maker, or JSON with the grid and its `rules`",
        )));
    }
    let variant = variant_of_link(text)?;
    Some(Err(Error::grid(format!(
        "the link is to a variant ({variant}) whose rules it doesn't carry; use JSON with the grid and its `rules`"
    ))))
}

/// Whether the `fields` of a link go on in the rest of the text `after_hash`. Rules that were typed into a link have
/// quotes and spaces, and a space may have slipped into its grid.
fn ends_too_early(fields: &str, after_hash: &str) -> bool {
    let rest = after_hash.strip_prefix(fields.trim_start()).unwrap_or_default();
    let is_grid_cut = rest.trim_start().starts_with(is_cell) && fields.len() < Extent::CLASSIC.area();
    let are_rules_cut = fields.ends_with('{');
    is_grid_cut || are_rules_cut
}

/// Whether a text has a link of Interactive Sudoku Solver that holds a puzzle in its `q`, or a script in its `code`.
/// A `q` of nothing but cells is a plain grid, and is read as any other link's.
fn is_in_code_of_interactive_solver(text: &str) -> bool {
    let Some((_, rest)) = text.split_once("/Interactive-Sudoku-Solver") else { return false };
    let address = rest.split([' ', '\t', '"', '#']).next().unwrap_or_default();
    let Some((_, query)) = address.split_once('?') else { return false };
    form_urlencoded::parse(query.as_bytes()).any(|(name, value)| {
        // A comma may be the end of a table's column.
        let value = value.split(',').next().unwrap_or_default();
        ["q", "code"].contains(&&*name) && !value.chars().all(is_cell)
    })
}

/// The variant that the first link in `text` names, if that link also has the cells of a grid.
fn variant_of_link(text: &str) -> Option<&'static str> {
    let word = text.split([' ', '\t', '"']).find(|word| foreign::is_link(word))?;
    let link = word.split(',').next()?;
    let is_as_long_as_grid = |run: &str| run.len() == 4 * 4 || run.len() >= 6 * 6;
    let has_cells = link.split(|c| !is_cell(c)).any(is_as_long_as_grid);
    if has_cells { rule_words::named_in_link(link) } else { None }
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

/// Reads the fields of the playground's link.
fn read_playground(fragment: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let mut cells = None;
    let mut rules = None;
    let mut rows = None;
    let mut caption: Vec<(Cow<str>, Cow<str>)> = Vec::new();
    let mut notes = Vec::new();
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        match &*name {
            "grid" if cells.is_none() => cells = Some(value),
            "rules" if rules.is_none() => rules = read_rules_field(&value, budget)?,
            "size" if rows.is_none() && value.parse::<usize>().is_ok() => rows = value.parse().ok(),
            "title" | "author" => caption.push((name, value)),
            "lost" => notes.push(Note::rules_ignored(value.replace(char::is_control, " "))),
            // These tell the page how to show the game.
            "mode" | "made" | "practice" | "start" | "start_ruled_out" | "contradicted" => {}
            "board" | "revealed" | "marks" | "ruled_out" => {
                notes.push(Note::text_ignored(format!(
                    "the link's `{name}` was left aside; its `grid` is the puzzle"
                )));
            }
            _ => return Err(Error::grid(format!("the link has {} where it isn't expected", quote(&name)))),
        }
    }
    let cells = cells.ok_or_else(|| Error::grid("the link has no `grid`"))?;
    let rules = rules.unwrap_or_default();
    let puzzle = read_grid_field(&cells, rows, &rules, notation)?;
    let mut puzzle = Puzzle { rules, ..puzzle }.noting(notes);
    for (name, text) in caption {
        puzzle = puzzle.captioned(&name, || Some(text));
    }
    Ok(puzzle)
}

/// Reads the JSON in a link's `rules`. `None` if it is `null`.
fn read_rules_field(value: &str, budget: &Budget) -> Result<Option<Rules>, Error> {
    let damaged = |error: Error| Error::rules(format!("the rules in the link are damaged: {error}"));
    let json = Json::parse(value.as_bytes()).map_err(damaged)?;
    if json.is_null() {
        return Ok(None);
    }
    let rules = read_rules(json, budget);
    // This comes first, as rules aren't damaged if the budget ran out in them.
    budget.check().map_err(out_of_reading_time)?;
    rules.map(Some).map_err(damaged)
}

/// Reads the `cells` of a link as the playground does, which knows no `symbols`. The link's `size`, if it has one, is
/// its number of `rows`, which settles any rectangle.
fn read_grid_field(
    cells: &str,
    rows: Option<usize>,
    rules: &Rules,
    request: &Notation,
) -> Result<Puzzle, Error> {
    let side = cells.len().isqrt();
    let side_if_square = (side * side == cells.len()).then_some(side);
    let own_size = rows.or(side_if_square).filter(|size| SIZES.contains(size));
    let notation = Notation::new(own_size.or(request.size()), None, rules)?;
    let tokens = notation.tokens(cells);
    if let Some(rows) = rows {
        let extent = Extent { rows, cols: tokens.len() / rows.max(1) };
        if extent.area() == tokens.len() && rules.allow_rectangle(extent) {
            return assemble(extent, &tokens, &notation.for_board(extent, rules)).map_err(|(_, error)| error);
        }
    }
    flat(&tokens, &notation)
}
