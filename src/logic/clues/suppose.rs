//! How setters reason: suppose a digit, or a class of digits, follow a few rules, and find that a unit has no room.
//!
//! One rule is enough for cells that it makes equal or different, and for a sum that would crowd its unit. Classes, such
//! as low and high, are followed further, since a player colours them in without keeping digits in mind.

use super::attempt::{Move, Supposition};
use super::classes::classes;
use super::fates;
use super::proof_search::{
    ProofSearch, Start, count_moves, each_digit, is_within_reach, rule_moves, suppositions,
};
use super::story;
use crate::logic::cells::CellSet;
use crate::logic::descriptor::Category::Clue;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::step::{Effect, Finder, FoundStep};
use crate::model::Digits;

/// How far a supposition is followed, and how hard that is to see.
#[derive(Clone, Copy)]
struct Length {
    rating: Rating,
    start: Start,
    most_moves: usize,
    /// How many times the moves on the cells that have changed are made.
    rounds: usize,
}

const OWN_RULE: Length = Length { rating: Rating(33), start: Start::OwnRules, most_moves: 1, rounds: 1 };
/// This takes a little more to see than two strong links do.
const TWO_RULES: Length = Length { rating: Rating(47), start: Start::OwnRules, most_moves: 2, rounds: 2 };
const SEVERAL_RULES: Length = Length { rating: Rating(60), start: Start::Anywhere, most_moves: 4, rounds: 3 };
const SHORT_COLOURING: Length =
    Length { rating: Rating(44), start: Start::OwnRules, most_moves: 4, rounds: 4 };
const LONG_COLOURING: Length =
    Length { rating: Rating(59), start: Start::Anywhere, most_moves: 8, rounds: 4 };

pub static RULE_CLASH: Descriptor = Descriptor::new("rule_clash", Clue, Ratings, OWN_RULE.rating);
pub static LINKED_RULES: Descriptor = Descriptor::new("linked_rules", Clue, Ratings, TWO_RULES.rating)
    .with_ratings(&[TWO_RULES.rating, SEVERAL_RULES.rating]);
pub static DIGIT_CLASSES: Descriptor =
    Descriptor::new("digit_classes", Clue, Ratings, SHORT_COLOURING.rating)
        .with_ratings(&[SHORT_COLOURING.rating, LONG_COLOURING.rating]);

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(RULE_CLASH.grade(), |position, _| find(position, &RULE_CLASH, OWN_RULE)),
        Finder::new(LINKED_RULES.grade(), |position, _| find(position, &LINKED_RULES, TWO_RULES)),
        Finder::new(LINKED_RULES.rated(SEVERAL_RULES.rating), |position, _| {
            find(position, &LINKED_RULES, SEVERAL_RULES)
        }),
        Finder::new(DIGIT_CLASSES.grade(), |position, _| find(position, &DIGIT_CLASSES, SHORT_COLOURING)),
        Finder::new(DIGIT_CLASSES.rated(LONG_COLOURING.rating), |position, _| {
            find(position, &DIGIT_CLASSES, LONG_COLOURING)
        }),
    ]
}

/// Rules out the first supposition that fails within a `length`: that of a class of digits or of one digit, whichever
/// the `technique` is about.
fn find<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    length: Length,
) -> Option<FoundStep<C>> {
    if position.structure.clues.is_empty() || !is_within_reach(position) {
        return None;
    }
    let is_about_classes = technique == &DIGIT_CLASSES;
    let mut openings = rule_moves(position);
    let sets: Vec<Digits>;
    if is_about_classes {
        sets = classes(position.rules).iter().map(|class| class.digits).collect();
        openings.extend(count_moves(position, &sets));
    } else {
        sets = each_digit(position);
    }
    let mut search = ProofSearch::new(position, &openings);
    let suspects = match length.start {
        Start::OwnRules => position.places.in_cells(search.cells_with_rules()),
        Start::Anywhere if is_about_classes => position.places,
        Start::Anywhere => fates::suspects(position),
    };
    for mut supposition in suppositions(position, &sets, suspects) {
        let Some(proof) = short_proof(&mut search, supposition, length) else { continue };
        if !is_about_classes {
            supposition = search.widened(supposition, &proof);
        }
        let cells = search.cells_of(&proof) | C::only(supposition.cell);
        let marks = position.marks(supposition.digits, C::only(supposition.cell));
        return FoundStep::removing(technique.rated(length.rating), marks, cells, move |at| {
            story::why(at, supposition, &proof, cells)
        });
    }
    None
}

/// Rules out at once every candidate that linked rules would, if `step` is one of theirs. A puzzle that needs one such
/// step tends to need dozens, and this spares the search for easier steps between them.
pub fn sweep_like<C: CellSet>(step: &FoundStep<C>, position: &mut Position<C>) {
    if step.technique != &LINKED_RULES {
        return;
    }
    let length = if step.rating == TWO_RULES.rating { TWO_RULES } else { SEVERAL_RULES };
    let openings = rule_moves(position);
    let mut search = ProofSearch::new(position, &openings);
    let mut refuted = Marks::NONE;
    for supposition in suppositions(position, &each_digit(position), position.places) {
        if short_proof(&mut search, supposition, length).is_some() {
            search.base[supposition.cell] -= supposition.digits;
            refuted.add(supposition.cell, supposition.digits);
        }
    }
    Effect::Remove(refuted).apply(position);
}

/// The moves by which a supposition fails within a `length`, if it does. One of them is a rule's.
fn short_proof<C: CellSet>(
    search: &mut ProofSearch<C>,
    supposition: Supposition,
    length: Length,
) -> Option<Vec<Move>> {
    let proof = search.refute(supposition, length.start, length.rounds)?;
    // Leaving moves out is slow, and isn't likely to make so long a proof short enough.
    if proof.len() > 3 * length.most_moves + 2 {
        return None;
    }
    let proof = search.shortened(supposition, proof, length.most_moves)?;
    proof.iter().any(Move::is_rule).then_some(proof)
}
