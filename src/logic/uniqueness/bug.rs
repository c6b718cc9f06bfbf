//! The bivalue universal grave: every cell has two candidates, and every digit two places in each unit. Such a board
//! has no solution or several. So where only one extra digit in a few *exits* prevents it, one exit holds that digit.

use crate::logic::cells::{CellSet, digits};
use crate::logic::descriptor::Category::Uniqueness;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::why::{Role, Why};
use crate::model::Digits;

pub static BUG: Descriptor = Descriptor::new("bug", Uniqueness, Ratings, Rating(56)).up_to(Rating(57));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        bug(digit, cells, one)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![Finder::new(BUG.grade(), |position, _| find(position))]
}

fn find<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let exits = position.open - position.pairs();
    let are_all_free = (position.open - position.structure.free).is_empty();
    if exits.is_empty() || !are_all_free || exits.iter().any(|cell| position.candidates[cell].len() != 3) {
        return None;
    }
    let extra = digits::<C>().find(|&extra| is_grave_without(position, extra, exits))?;
    let reason = move |at: &Position<C>| why(at, extra, &exits.to_vec());
    if exits.is_single() {
        let other_digits = position.marks(position.all_digits() - Digits::only(extra), exits);
        FoundStep::removing(BUG.grade(), other_digits, exits, reason)
    } else {
        let seeing_exits = position.marks(Digits::only(extra), position.seeing_all(exits));
        FoundStep::removing(BUG.harder_by(1), seeing_exits, exits, reason)
    }
}

/// Whether all `exits` have the `extra` digit, and without it each digit would have two places or none in each unit.
fn is_grave_without<C: CellSet>(position: &Position<C>, extra: u8, exits: C) -> bool {
    if !(exits - position.places[extra]).is_empty() {
        return false;
    }
    for house in position.houses() {
        for digit in digits::<C>() {
            let mut places = position.places_in(digit, house);
            if digit == extra {
                places -= exits;
            }
            if !matches!(places.len(), 0 | 2) {
                return false;
            }
        }
    }
    true
}

fn why(at: &dyn Scene, extra: u8, exits: &[usize]) -> Why {
    Why::new(say::bug(extra.into(), at.all_cells(exits), at.any_cell(exits)))
        .marking(Role::Pivot, at, Digits::only(extra), exits)
        .counting(at.all_digits(), &at.cells())
}
