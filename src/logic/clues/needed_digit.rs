//! A cage or another clue can't do without a digit, which therefore leaves the cells that see all its places there.

use super::facts::{Finding, Knowledge, Options};
use super::stated::{AT_A_GLANCE, MOST_MARKED_CELLS, ask_stated};
use crate::logic::cells::CellSet;
use crate::logic::clue::{BoardClue, ClueRule};
use crate::logic::descriptor::Category::{Cage, Clue};
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::descriptor::{Descriptor, Grade};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::{Scene, without};
use crate::logic::scratch::Inquiry;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::why::{Sequel, Why};
use crate::model::Digits;
use crate::words::Phrase;

const IN_ANY_CAGE: Rating = Rating(27);
const IN_ANY_RULE: Rating = Rating(29);

pub static CAGE_DIGIT: Descriptor =
    Descriptor::new("cage_digit", Cage, Ratings, AT_A_GLANCE).with_ratings(&[AT_A_GLANCE, IN_ANY_CAGE]);
pub static RULE_DIGIT: Descriptor =
    Descriptor::new("rule_digit", Clue, Ratings, AT_A_GLANCE).with_ratings(&[AT_A_GLANCE, IN_ANY_RULE]);

/// The sentences that only this file says. The catalogues have their words.
mod say {
    pub use crate::words::say::{because, ruled_out};

    crate::words::messages! {
        needs_digits(digits, cells)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(CAGE_DIGIT.grade(), |position, _| {
            ask_stated(position, Inquiry::KnownDigits, known_digits)
        }),
        Finder::new(CAGE_DIGIT.rated(IN_ANY_CAGE), |position, _| {
            find(position, CAGE_DIGIT.rated(IN_ANY_CAGE))
        }),
        Finder::new(RULE_DIGIT.rated(IN_ANY_RULE), |position, _| {
            find(position, RULE_DIGIT.rated(IN_ANY_RULE))
        }),
    ]
}

/// The step of a small clue that is down to one set of digits, such as a cage of 1 and 2.
fn known_digits<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
) -> Option<FoundStep<C>> {
    let open_count = (clue.set & position.open).len();
    if open_count > MOST_MARKED_CELLS || position.digits_in(clue.set).len() != open_count {
        return None;
    }
    let technique = if clue.rule.is_cage() { &CAGE_DIGIT } else { &RULE_DIGIT };
    step(position, number, technique.grade())
}

/// Looks in the cages or in the other stated clues, whichever the technique of the `grade` is about.
fn find<C: CellSet>(position: &Position<C>, grade: Grade) -> Option<FoundStep<C>> {
    let wants_cages = grade.technique == &CAGE_DIGIT;
    let clues =
        position.structure.clues.iter().enumerate().filter(|(_, clue)| clue.rule.is_cage() == wants_cages);
    position.ask_each(Inquiry::NeededDigit, clues, |number, _| step(position, number as u32, grade))
}

/// The step for the first digit that a clue needs and that has victims, and for all others with the same places.
fn step<C: CellSet>(position: &Position<C>, number: u32, grade: Grade) -> Option<FoundStep<C>> {
    let clue = position.clue(number);
    let mut needed = Digits::NONE;
    let mut places = C::NONE;
    for digit in position.digits_in(clue.set).iter() {
        let own_places = position.places[digit] & clue.set;
        let fits_step = needed.is_empty() || own_places == places;
        let has_victims = position.places[digit].meets(position.seeing_all(own_places));
        if fits_step && has_victims && needs(position, &clue.rule, digit, &|cell| position.options(cell)) {
            needed |= Digits::only(digit);
            places = own_places;
        }
    }
    if needed.is_empty() {
        return None;
    }
    let marks = position.marks(needed, position.seeing_all(places));
    FoundStep::removing(grade, marks, clue.set, move |at| {
        let clue = &at.clue(number).rule;
        let needs_all = |options: Options| needed.iter().all(|digit| needs(at, clue, digit, options));
        why(at, clue, needed, &places.to_vec(), &needs_all)
    })
}

/// Whether a `clue` whose cells have these `options` can't be kept unless one of its open cells has a `digit`.
fn needs<C: CellSet>(position: &Position<C>, clue: &ClueRule, digit: u8, options: Options) -> bool {
    let without_digit = |cell: usize| {
        if position.open.contains(cell) { options(cell) - Digits::only(digit) } else { options(cell) }
    };
    !position.allows(clue, without_digit)
}

fn why(
    at: &dyn Scene,
    clue: &ClueRule,
    needed: Digits,
    places: &[usize],
    needs_all: &dyn Fn(Options) -> bool,
) -> Why {
    let finding = Finding {
        targets: &[],
        knowledge: Knowledge::Marked,
        follows_from: needs_all,
        shows_in_set: &|set| (needed - set).is_empty(),
    };
    let mut why = clue.why(at, &finding);
    let digits = Phrase::all_of(needed);
    let cells = if needed.has_several() { at.all_cells(places) } else { at.any_cell(places) };
    let brief_addition = say::needs_digits(digits, cells);
    let other_cells = without(&at.open_among(&clue.sorted_cells()), places);
    let addition = if other_cells.is_empty() {
        brief_addition.clone()
    } else {
        let not_there = say::ruled_out(at.all_cells(&other_cells), Phrase::any_of(needed).denied());
        say::because(brief_addition.clone(), not_there)
    };
    why.sequel = Some(Sequel { claim: why.words.clone(), addition: addition.clone() });
    why.brief = why.brief.map(|claim| Phrase::sentences(vec![claim, brief_addition]));
    why.words = Phrase::sentences(vec![why.words, addition]);
    // A filled cell with a needed digit was left out of the reasoning, so it must stay filled.
    why.members(at, needed, places).counting(needed, &clue.cells)
}
