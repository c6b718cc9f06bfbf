//! Links that hold a puzzle. They are decoded, never fetched.

use super::line::holds_puzzle;
use super::titles::VARIANTS;
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::fpuzzles;
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::raw_json::Json;
use crate::format::rules::read_rules;
use crate::model::SIZES;
use crate::note::Note;

/// Sites whose links carry a puzzle and its rules in a code of their own.
const ENCODED: [&str; 4] = ["f-puzzles.com/?load=", "/fpuzzles", "sudokupad.app/scl", "penpa-edit/"];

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
pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    if let Some(puzzle) = fpuzzles::read_link(text) {
        return Some(puzzle);
    }
    if let Some(fields) = fragment(text) {
        // Rules that were typed into a link have quotes and spaces, and a space may have slipped into its grid.
        let rest = text.split_once('#')?.1.trim();
        let is_cut = rest[fields.len().min(rest.len())..]
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let typed = Some(rest).filter(|_| fields.ends_with('{') || (is_cut && fields.len() < 81));
        return Some(playground(typed.unwrap_or(fields), notation));
    }
    let is_link = |word: &&str| {
        word.contains("://") || word.contains("www.") || word.contains(".com/") || word.contains(".app/")
    };
    let link = text.split([' ', '\t', '"']).find(is_link)?.to_lowercase();
    if ENCODED.iter().any(|site| link.contains(site)) && link.len() > 100 && link.len() == text.trim().len() {
        return Some(Err(Error::unsupported(
            "of this site's links, only those in the format of f-puzzles are read",
        )));
    }
    let squeezed = link.split(',').next()?.replace(['-', '_'], "");
    let variant =
        VARIANTS.iter().find(|variant| squeezed.contains(**variant)).filter(|_| holds_puzzle(&squeezed))?;
    Some(Err(Error::grid(format!(
        "the link is to a variant ({variant}) whose rules it doesn't carry; send the grid with its `rules`"
    ))))
}

fn playground(fragment: &str, notation: &Notation) -> Result<Puzzle, Error> {
    let (mut puzzle, mut rules, mut notes) = (None, None, Vec::new());
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        match &*name {
            "grid" if puzzle.is_none() => {
                // As the playground does, whatever the request's notation.
                let size = Some(value.len().isqrt())
                    .filter(|size| size * size == value.len() && SIZES.contains(size));
                let own = Notation::new(size.or(notation.size()), None)?;
                puzzle =
                    Some(flat(&value.chars().map(|symbol| own.token(symbol)).collect::<Vec<_>>(), &own)?);
            }
            "rules" if rules.is_none() => {
                let damaged =
                    |error: Error| Error::rules(format!("the rules in the link are damaged: {error}"));
                let json = Json::parse(value.as_bytes()).map_err(damaged)?;
                rules =
                    Some(json).filter(|json| !json.is_null()).map(read_rules).transpose().map_err(damaged)?;
            }
            "board" | "revealed" | "marks" | "ruled_out" => notes.push(Note::text_ignored(format!(
                "the link's `{name}` was left aside; its `grid` is the puzzle"
            ))),
            _ => {
                return Err(Error::grid(format!(
                    "the link has {} where it isn't expected",
                    crate::error::quote(&name)
                )));
            }
        }
    }
    let puzzle = puzzle.ok_or_else(|| Error::grid("the link has no `grid`"))?;
    Ok(Puzzle { rules: rules.unwrap_or_default(), ..puzzle }.noting(notes))
}
