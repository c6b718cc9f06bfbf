//! SudokuPad's cages. They are killer cages, hidden groups, mere outlines, or carry words such as the title.

use super::board::Page;
use crate::error::Error;
use crate::format::editors::draft::ImportedPuzzle;
use crate::format::editors::recovery::{Drawings, Judge, Outline, redefine_cages};
use crate::format::editors::values::{field, written};
use crate::format::raw_json::{Json, Members};
use crate::model::Cell;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// If a cage only carries words, as in `title: …`, their key in lower case and their text.
pub fn words_in(cage: &Members) -> Option<(String, String)> {
    let value = written(cage, "value");
    let (key, text) = value.split_once(':')?;
    let is_key = key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_key.then(|| (key.to_ascii_lowercase(), text.trim().into()))
}

/// What a cage would mean by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// Its cells differ, and add up to its number.
    Killer,
    /// Its cells differ.
    Distinct,
    /// Its cells differ, and it isn't shown, as on a diagonal.
    Hidden,
    /// Nothing tells.
    Unknown,
}

struct StatedCage {
    outline: Outline,
    meaning: Meaning,
}

impl StatedCage {
    fn sum(&self) -> Option<usize> {
        self.outline.text.parse().ok()
    }

    /// Whether different digits up to `max_digit` can fill it, and make any sum that it has.
    fn can_be_filled(&self, max_digit: usize) -> bool {
        let size = self.outline.cells.len();
        let least = size * (size + 1) / 2;
        size <= max_digit
            && self.sum().is_none_or(|sum| (least..=least + size * (max_digit - size)).contains(&sum))
    }

    fn constraints(&self) -> Vec<Constraint> {
        let cells = &self.outline.cells;
        let mut constraints = vec![Constraint::new(Kind::Group, cells.clone())];
        constraints.extend(
            self.sum()
                .map(|sum| Constraint { value: Some(sum), ..Constraint::new(Kind::Sum, cells.clone()) }),
        );
        constraints
    }
}

/// Adds the `cages` to the `draft` as what they say they are. Where there is a `judge`, the cages of each meaning are
/// added only if the solution keeps them all. Without one, a number is a sum unless the `words` say otherwise. The
/// other cages become `drawings`.
pub fn read(
    cages: &[Members],
    page: &Page,
    judge: Option<&Judge>,
    words: &str,
    draft: &mut ImportedPuzzle,
    drawings: &mut Drawings,
) -> Result<(), Error> {
    let mut stated = Vec::new();
    for cage in cages.iter().filter(|cage| words_in(cage).is_none() && !lifts_fog(cage)) {
        draft.budget.check()?;
        match page.cells_of(cage) {
            Some(cells) if cells.is_empty() => {}
            Some(cells) => stated.extend(stated_cage(cage, cells, judge.is_some())),
            None => drawings.unreadable += 1,
        }
    }
    for meaning in [Meaning::Killer, Meaning::Distinct, Meaning::Hidden, Meaning::Unknown] {
        let cages: Vec<StatedCage> = stated.extract_if(.., |cage| cage.meaning == meaning).collect();
        let are_possible = cages.iter().all(|cage| cage.can_be_filled(draft.max_digit));
        let are_kept = match judge {
            _ if meaning == Meaning::Unknown || !are_possible => false,
            Some(judge) => {
                judge.accepts_each(&cages.iter().flat_map(StatedCage::constraints).collect::<Vec<_>>())?
            }
            None => meaning != Meaning::Killer || !redefine_cages(words),
        };
        for cage in cages {
            if !are_kept {
                drawings.outlines.push(cage.outline);
            } else if meaning == Meaning::Hidden {
                add_hidden_group(cage.outline.cells, draft)?;
            } else {
                let sum = cage.sum();
                draft.add_cage(cage.outline.cells, sum)?;
            }
        }
    }
    Ok(())
}

fn lifts_fog(cage: &Members) -> bool {
    ["fow", "foglight"].contains(&written(cage, "value").to_ascii_lowercase().as_str())
}

/// What a `cage` with these `cells` says. `None` if that is nothing, and it isn't shown.
///
/// Older links don't say whether a cage without a number forbids repeats. It is taken to if that `can_be_checked`.
fn stated_cage(cage: &Members, cells: Vec<Cell>, can_be_checked: bool) -> Option<StatedCage> {
    let flag = |name: &str| field(cage, name).and_then(Json::boolean);
    let text = written(cage, "value");
    let is_unique = flag("unique");
    let meaning = if flag("hidden") == Some(true) && text.is_empty() {
        (is_unique == Some(true)).then_some(Meaning::Hidden)?
    } else if is_unique == Some(false) {
        Meaning::Unknown
    } else if text.parse().is_ok_and(|sum: usize| sum > 0) {
        Meaning::Killer
    } else if text.is_empty() && (is_unique == Some(true) || can_be_checked) {
        Meaning::Distinct
    } else {
        Meaning::Unknown
    };
    Some(StatedCage { outline: Outline { cells, text }, meaning })
}

/// Adds a group that isn't shown as a cage. It may be one of the long diagonals.
fn add_hidden_group(cells: Vec<Cell>, draft: &mut ImportedPuzzle) -> Result<(), Error> {
    let side = draft.extent.rows;
    let could_be_diagonal = draft.extent.is_square() && cells.len() == side;
    if could_be_diagonal && cells.iter().all(|cell| cell.row == cell.col) {
        draft.has_falling_diagonal = true;
    } else if could_be_diagonal && cells.iter().all(|cell| cell.row + cell.col + 1 == side) {
        draft.has_rising_diagonal = true;
    } else {
        draft.add(Constraint::new(Kind::Group, cells))?;
    }
    Ok(())
}
