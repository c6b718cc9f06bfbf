//! Two sums that share a unit. Its digits differ, so together they have a higher least and a lower most than apart.

use crate::logic::cells::CellSet;
use crate::logic::clue::{ClueId, Depth, Question};
use crate::logic::descriptor::Category::Clue;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scratch::Inquiry;
use crate::logic::step::{Finder, FoundStep};

pub static JOINED_SUMS: Descriptor = Descriptor::new("joined_sums", Clue, Ratings, Rating(39));

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![Finder::new(JOINED_SUMS.grade(), |position, _| find(position))]
}

fn find<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    position.ask_each(Inquiry::Joined, position.structure.joined().iter().enumerate(), |place, _| {
        let question = Question { clue: ClueId::Joined(place), depth: Depth::Candidates };
        let marks = question.answer(position, position.open)?;
        Some(question.step(position, JOINED_SUMS.grade(), marks))
    })
}
