//! Links that hold a puzzle. They are decoded, never fetched.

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

/// The fields of the playground's link, `#grid=…&board=…&rules=…`, in any order.
fn fragment(text: &str) -> Option<&str> {
    let (before, after) = text.split_once('#')?;
    let fields = after.split([' ', '\t', '"', '>', ')']).next()?;
    let is_link = before.trim().is_empty() || before.rsplit(' ').next()?.contains('/');
    (is_link && fields.split('&').any(|field| field.starts_with("grid="))).then_some(fields)
}

pub fn is_playground(text: &str) -> bool {
    fragment(text).is_some()
}

/// Other links hold their puzzle as any line does, and so are left to that format.
pub fn read(text: &str, notation: &Notation, budget: &Budget) -> Option<Result<Puzzle, Error>> {
    if let Some(puzzle) = editors::read_link(text, budget) {
        return Some(puzzle);
    }
    if let Some(fields) = fragment(text) {
        // Rules that were typed into a link have quotes and spaces, and a space may have slipped into its grid.
        let rest = text.split_once('#')?.1.trim();
        let is_cut = rest[fields.len().min(rest.len())..]
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let typed = Some(rest).filter(|_| fields.ends_with('{') || (is_cut && fields.len() < 81));
        return Some(playground(typed.unwrap_or(fields), notation, budget));
    }
    let link = text.split([' ', '\t', '"']).find(|word| foreign::is_link(word))?.split(',').next()?;
    let has_cells =
        link.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 36 || run.len() == 16);
    let variant = has_cells.then(|| rule_words::named_in_link(link))??;
    Some(Err(Error::grid(format!(
        "the link is to a variant ({variant}) whose rules it doesn't carry; use JSON with the grid and its `rules`"
    ))))
}

fn playground(fragment: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let (mut cells, mut rules, mut rows, mut caption, mut notes) = (None, None, None, Vec::new(), Vec::new());
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        match &*name {
            "grid" if cells.is_none() => cells = Some(value),
            "rules" if rules.is_none() => {
                let damaged =
                    |error: Error| Error::rules(format!("the rules in the link are damaged: {error}"));
                let json = Json::parse(value.as_bytes()).map_err(damaged)?;
                if !json.is_null() {
                    let read = read_rules(json, budget);
                    budget.check().map_err(out_of_reading_time)?;
                    rules = Some(read.map_err(damaged)?);
                }
            }
            "size" if rows.is_none() && value.parse::<usize>().is_ok() => rows = value.parse().ok(),
            "title" | "author" => caption.push((name, value)),
            "mode" => {}
            "board" | "revealed" | "marks" | "ruled_out" => notes.push(Note::text_ignored(format!(
                "the link's `{name}` was left aside; its `grid` is the puzzle"
            ))),
            _ => {
                return Err(Error::grid(format!("the link has {} where it isn't expected", quote(&name))));
            }
        }
    }
    let (cells, rules) =
        (cells.ok_or_else(|| Error::grid("the link has no `grid`"))?, rules.unwrap_or_default());
    // As the playground does, whatever the request's notation.
    let side = Some(cells.len().isqrt()).filter(|side| side * side == cells.len());
    let size = rows.or(side).filter(|size| SIZES.contains(size));
    let own = Notation::new(size.or(notation.size()), None, &rules)?;
    let tokens = own.tokens(&cells);
    // The `size` of a link is its number of rows, which settles any rectangle.
    let stated = rows.map(|rows| Extent { rows, cols: tokens.len() / rows.max(1) });
    let read = match stated.filter(|&extent| extent.area() == tokens.len() && rules.allow_rectangle(extent)) {
        Some(extent) => assemble(extent, &tokens, &own.like(extent, &rules)).map_err(|(_, error)| error),
        None => flat(&tokens, &own),
    };
    let puzzle = Puzzle { rules, ..read? }.noting(notes);
    Ok(caption.into_iter().fold(puzzle, |puzzle, (name, text)| puzzle.captioned(&name, || Some(text))))
}
