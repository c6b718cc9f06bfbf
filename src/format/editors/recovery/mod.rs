//! Recovers rules that a link has only as drawings and words, by means of the setter's solution.
//!
//! Drawings of one look form a group. A group becomes a rule that can look so, that the words describe, and that the
//! solution keeps at every drawing. That is still a guess. The proof comes later, in `ops/lost_rules.rs`, which accepts
//! the puzzle only if it now has the setter's solution and no other.

mod colour;
mod drawing;
mod groups;
mod judge;
mod lines;
mod motifs;
mod pointing;
mod recoverer;
mod redefinitions;
mod sentences;

pub use self::colour::Colour;
pub use self::drawing::{Drawings, Outline, Point, Shape, Stroke};
use self::groups::{Group, groups_of};
pub use self::judge::Judge;
use self::recoverer::Recoverer;
use self::redefinitions::count_from_zero;
pub use self::redefinitions::redefine_cages;
use self::sentences::Sentence;
pub use self::sentences::unfamiliar_part;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::puzzle::Puzzle;
use crate::model::Grid;
use crate::note::Note;

/// A note names no more groups than this.
const MOST_GROUPS_NAMED: usize = 8;

/// Adds to a `puzzle` the rules that its `drawings`, its title and its words stand for, with a note that lists them.
/// Another note lists the drawings that are left. Without the setter's whole solution, those are all.
pub fn recover(mut puzzle: Puzzle, drawings: &Drawings, budget: &Budget) -> Result<Puzzle, Error> {
    drawings.check_size()?;
    let groups = groups_of(drawings, puzzle.grid.extent(), budget)?;
    let published = puzzle.published.as_deref();
    let solution =
        published.and_then(|published| published.solution.clone()).filter(|digits| !digits.contains(&0));
    let words = published.and_then(|published| published.words.as_deref()).unwrap_or_default();
    let Some(solution) = solution else {
        let max_digit = puzzle.rules.max_digit.unwrap_or(puzzle.grid.extent().longer_side());
        if count_from_zero(words, max_digit) {
            return Err(digits_from_zero("its rules in words say"));
        }
        let unread: Vec<&Group> = groups.iter().collect();
        return Ok(puzzle.noting(note_on_unread(&unread, "the link has no solution to tell what they mean")));
    };
    let solution = Grid::new(puzzle.grid.width(), solution);
    let title = puzzle.caption.title.as_deref().unwrap_or_default();
    let sentences = Sentence::all_in(&format!("{title}\n{words}"));

    let mut recoverer = Recoverer::new(puzzle.rules.clone(), &groups, &sentences, &solution, budget);
    recoverer.read_groups()?;
    recoverer.read_flags()?;
    let unread = note_on_unread(
        &recoverer.unread_groups(),
        "no rule that the words describe fits them and the solution",
    );
    let inferred = recoverer.note();
    puzzle.rules = recoverer.into_rules();
    Ok(puzzle.noting(inferred).noting(unread))
}

/// The error for a link whose digits start at 0, as some `sign` shows. Read as starting at 1, it may have another solution.
pub fn digits_from_zero(sign: &str) -> Error {
    Error::unsupported(format!("the link's digits start at 0, as {sign}, and that isn't supported"))
}

/// The note on some `groups` of drawings that were left aside for a `reason`, if there are any.
fn note_on_unread(groups: &[&Group], reason: &str) -> Option<Note> {
    if groups.is_empty() {
        return None;
    }
    let mut names: Vec<String> =
        groups.iter().take(MOST_GROUPS_NAMED).map(|group| group.describe()).collect();
    if groups.len() > MOST_GROUPS_NAMED {
        names.push("and more".into());
    }
    Some(Note::rules_ignored(format!("drawings were left aside ({}), as {reason}", names.join(", "))))
}
