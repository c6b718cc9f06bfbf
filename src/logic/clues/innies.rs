//! Innies and outies: whole units have a known total, so the sums in them tell the sum of what is left.

use super::question::forced_step;
use crate::logic::cells::CellSet;
use crate::logic::clue::{BoardClue, ClueId, Depth, Origin, Question};
use crate::logic::descriptor::Category::{Cage, Clue};
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scratch::Inquiry;
use crate::logic::step::{Finder, FoundStep};

pub static INNIE: Descriptor =
    Descriptor::new("innie", Clue, Ratings, Span::OneCellOfOneUnit.rating()).up_to(Span::Many.rating());
pub static OUTIE: Descriptor =
    Descriptor::new("outie", Clue, Ratings, Span::OneCellOfOneUnit.rating()).up_to(Span::Many.rating());
pub static INNIE_OUTIE: Descriptor =
    Descriptor::new("innie_outie", Clue, Ratings, Span::FewOnBothSides.rating()).up_to(Span::Many.rating());
pub static SPLIT_CAGE: Descriptor =
    Descriptor::new("split_cage", Cage, Ratings, Span::FewOfOneUnit.rating()).up_to(Span::Many.rating());

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    let grade = |span: Span| INNIE.rated(span.rating());
    vec![
        Finder::new(grade(Span::OneCellOfOneUnit), |position, _| find(position, Span::OneCellOfOneUnit)),
        Finder::new(grade(Span::OneCell), |position, _| find(position, Span::OneCell)),
        Finder::new(grade(Span::FewOfOneUnit), |position, _| find(position, Span::FewOfOneUnit)),
        Finder::new(grade(Span::Few), |position, _| find(position, Span::Few)),
        Finder::new(grade(Span::FewOnBothSides), |position, _| find(position, Span::FewOnBothSides)),
        Finder::new(grade(Span::Many), |position, _| find(position, Span::Many)),
    ]
}

/// How much a player has to add up: the number of open cells that are left over, and of the units.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Span {
    OneCellOfOneUnit,
    OneCell,
    /// Up to four cells, all inside or all outside one unit.
    FewOfOneUnit,
    /// Up to four cells, all inside or all outside several units.
    Few,
    /// Up to four cells, some inside and some outside.
    FewOnBothSides,
    Many,
}

impl Span {
    const fn rating(self) -> Rating {
        match self {
            Self::OneCellOfOneUnit => Rating(19),
            Self::OneCell => Rating(24),
            Self::FewOfOneUnit => Rating(31),
            Self::Few => Rating(35),
            Self::FewOnBothSides => Rating(46),
            Self::Many => Rating(53),
        }
    }
}

/// Names a derived sum by whether its `open` cells are inside its units, outside them, or both.
fn technique_of<C: CellSet>(clue: &BoardClue<C>, open: C) -> &'static Descriptor {
    if !open.meets(clue.area) {
        &OUTIE
    } else if (open - clue.area).is_empty() {
        &INNIE
    } else {
        &INNIE_OUTIE
    }
}

/// The span of a derived sum with these `open` cells.
fn span_of<C: CellSet>(clue: &BoardClue<C>, open: C) -> Span {
    let is_one_unit = matches!(&clue.rule.origin, Origin::Area { units, .. } if units.len() == 1);
    match open.len() {
        1 if is_one_unit => Span::OneCellOfOneUnit,
        1 => Span::OneCell,
        2..=4 if technique_of(clue, open) == &INNIE_OUTIE => Span::FewOnBothSides,
        2..=4 if is_one_unit => Span::FewOfOneUnit,
        2..=4 => Span::Few,
        _ => Span::Many,
    }
}

/// The first step of a derived sum with this `span`.
fn find<C: CellSet>(position: &Position<C>, span: Span) -> Option<FoundStep<C>> {
    let stated_count = position.structure.clues.len();
    if stated_count == 0 {
        return None;
    }
    let wants_one_cell = matches!(span, Span::OneCell | Span::OneCellOfOneUnit);
    let sums = position.structure.innies(position.rules, position.budget);
    let of_span = sums.iter().enumerate().filter(|(_, clue)| {
        let open = clue.set & position.open;
        // The first test only spares most sums the second, which is slower.
        open.is_single() == wants_one_cell && span_of(clue, open) == span
    });
    position.ask_each(Inquiry::Innies, of_span, |place, clue| {
        let number = (stated_count + place) as u32;
        if wants_one_cell {
            fill_last_cell(position, number, clue, span.rating())
        } else {
            narrow_cells(position, number, clue, span.rating())
        }
    })
}

/// Fills the only open cell of a derived sum.
fn fill_last_cell<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
    rating: Rating,
) -> Option<FoundStep<C>> {
    let open = clue.set & position.open;
    let mut digits = position.all_digits();
    position.narrow(&clue.rule, |cell| position.unmarked(cell), |_, left| digits = left).ok()?;
    if digits.has_several() {
        return None;
    }
    Some(forced_step(technique_of(clue, open).rated(rating), number, clue, open.first(), digits.first()))
}

/// Removes the candidates that don't fit a derived sum with several open cells.
fn narrow_cells<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
    rating: Rating,
) -> Option<FoundStep<C>> {
    let question = Question { clue: ClueId::Numbered(number), depth: Depth::Candidates };
    let marks = question.answer(position, position.open)?;
    let technique = match clue.rule.split_cage(position) {
        Some(_) => &SPLIT_CAGE,
        None => technique_of(clue, clue.set & position.open),
    };
    Some(question.step(position, technique.rated(rating), marks))
}
