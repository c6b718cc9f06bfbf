//! A cage or another clue can't do without a digit, which therefore leaves the cells that see all its places there.

use super::sentences::Knowledge;
use crate::logic::cells::CellSet;
use crate::logic::clue::ClueRule;
use crate::logic::descriptor::Category::{Cage, Clue};
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Seeds;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::scratch::Inquiry;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::why::{Scope, Sequel, Why};
use crate::model::Digits;
use crate::words::say;

pub static CAGE_DIGIT: Descriptor = Descriptor::new("cage_digit", Cage, Seeds, Rating(27));
pub static RULE_DIGIT: Descriptor = Descriptor::new("rule_digit", Clue, Seeds, Rating(29));

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(CAGE_DIGIT.grade(), |position, _| find(position, &CAGE_DIGIT)),
        Finder::new(RULE_DIGIT.grade(), |position, _| find(position, &RULE_DIGIT)),
    ]
}

/// Looks in the cages or in the other stated clues, whichever the `technique` is about.
fn find<C: CellSet>(position: &Position<C>, technique: &'static Descriptor) -> Option<FoundStep<C>> {
    let wants_cages = technique == &CAGE_DIGIT;
    let clues =
        position.structure.clues.iter().enumerate().filter(|(_, clue)| clue.rule.is_cage() == wants_cages);
    position.ask_each(Inquiry::NeededDigit, clues, |number, clue| {
        for digit in position.digits_in(clue.set).iter() {
            let only = Digits::only(digit);
            let places = position.places[digit] & clue.set;
            let victims = position.places[digit] & position.seeing_all(places);
            let without_digit = |cell: usize| position.options(cell) - (position.candidates[cell] & only);
            if victims.is_empty() || position.allows(&clue.rule, without_digit) {
                continue;
            }
            return FoundStep::removing(
                technique.grade(),
                position.marks(only, victims),
                clue.set,
                move |at| {
                    let clue = at.clue_rule(number as u32);
                    why(at, clue, digit, &places.to_vec(), &|options| at.allows(clue, options))
                },
            );
        }
        None
    })
}

/// Tells whether the clue can be kept with each of its cells limited to some options.
type Allows<'a> = &'a dyn Fn(&dyn Fn(usize) -> Digits) -> bool;

fn why(at: &dyn Scene, clue: &ClueRule, digit: u8, places: &[usize], allows: Allows) -> Why {
    let only = Digits::only(digit);
    // Where the filled cells alone call for the digit, the other pencil marks don't matter.
    let needs_marks =
        allows(&|cell| if at.is_open(cell) { at.all_digits() - only } else { at.options(cell) });
    let options = if needs_marks { Knowledge::Marked } else { Knowledge::Unmarked };
    let mut why = clue.why(at, &[], options);
    why.sequel = Some(Sequel {
        claim: why.words.clone(),
        addition: say::also_needs(digit.into(), at.any_cell(places)),
    });
    let so_needs_digit = |claim| say::needs_digit(claim, digit.into(), at.any_cell(places));
    why.brief = why.brief.map(so_needs_digit);
    why.words = so_needs_digit(why.words);
    why.scope = if needs_marks { least_scope(at, clue, digit, allows) } else { clue.scope(at, options) };
    why.members(at, only, places).counting(only, &clue.cells)
}

/// The candidates that must stay gone for a `clue` to need a `digit`. Each is put back in turn, and stays if the clue
/// still can't do without the digit.
fn least_scope(at: &dyn Scene, clue: &ClueRule, digit: u8, allows: Allows) -> Scope {
    let only = Digits::only(digit);
    let all = at.all_digits();
    let mut gone = vec![Digits::NONE; at.board().len()];
    for &cell in &clue.cells {
        gone[cell] = (all - at.options(cell)) | (at.candidates()[cell] & only);
    }
    for cell in at.open_among(&clue.sorted_cells()) {
        for other in (gone[cell] - only).iter() {
            gone[cell] -= Digits::only(other);
            if allows(&|cell| all - gone[cell]) {
                gone[cell] |= Digits::only(other);
            }
        }
    }
    clue.cells.iter().map(|&cell| (cell, gone[cell])).collect()
}
