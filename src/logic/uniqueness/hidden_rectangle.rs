//! The hidden rectangle. The *near* corner of a rectangle has just two digits. If one of them has no places outside
//! the rectangle in the two lines of the *far* corner, that corner can't hold the other: the digits could then swap.

use crate::logic::cells::CellSet;
use crate::logic::descriptor::Category::Uniqueness;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Hints;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::unit::{House, Unit, cells_of, names_of};
use crate::logic::why::Why;
use crate::model::{Cell, Digits, Extent};
use crate::words::Joint::And;
use crate::words::Phrase;

pub static HIDDEN_RECTANGLE: Descriptor = Descriptor::new("hidden_rectangle", Uniqueness, Hints, Rating(48));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    pub use crate::words::say::deadly;

    crate::words::messages! {
        hidden_rectangle(digit, units, corner, other, opposite)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![Finder::new(HIDDEN_RECTANGLE.grade(), |position, _| find(position))]
}

/// Four cells in two rows and two columns.
#[derive(Clone, Copy)]
struct Corners {
    near: usize,
    far: usize,
    sides: [usize; 2],
    /// The two digits of the near corner.
    pair: Digits,
}

fn find<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let extent = position.rules.extent();
    let free = position.open & position.structure.free;
    for near in (position.pairs() & free).iter() {
        if position.is_late() {
            break;
        }
        let pair = position.candidates[near];
        let allowed = position.having_all(pair, free);
        for far in allowed.iter() {
            let corners = Corners::new(extent, near, far, pair);
            if corners.could_swap(position, allowed)
                && let Some(step) = pair.iter().find_map(|digit| corners.step(position, digit))
            {
                return Some(step);
            }
        }
    }
    None
}

impl Corners {
    #[inline]
    fn new(extent: Extent, near: usize, far: usize, pair: Digits) -> Self {
        let near_cell = extent.cell(near);
        let far_cell = extent.cell(far);
        let in_near_row = extent.index(Cell { row: near_cell.row, col: far_cell.col });
        let in_far_row = extent.index(Cell { row: far_cell.row, col: near_cell.col });
        Self { near, far, sides: [in_near_row, in_far_row], pair }
    }

    /// Whether they are four `allowed` cells, and each of their units has one cell of each diagonal.
    fn could_swap<C: CellSet>(self, position: &Position<C>, allowed: C) -> bool {
        let diagonal = C::from_iter([self.near, self.far]);
        let other_diagonal = C::from_iter(self.sides);
        let cells = diagonal | other_diagonal;
        if cells.len() != 4 || !(cells - allowed).is_empty() {
            return false;
        }
        let is_even = |house: &House<C>| {
            (house.cells & diagonal).is_single() && (house.cells & other_diagonal).is_single()
        };
        cells.iter().flat_map(|cell| position.houses_of(cell)).all(is_even)
    }

    /// The step that takes the other digit from the far corner, if its lines confine this `digit` to the rectangle.
    fn step<C: CellSet>(self, position: &Position<C>, digit: u8) -> Option<FoundStep<C>> {
        let line_to = |side: usize| {
            let ends = C::only(self.far) | C::only(side);
            position.holding(ends).filter(|&house| position.places_in(digit, house) == ends).last()
        };
        let lines = [line_to(self.sides[0])?, line_to(self.sides[1])?];
        let marks = position.marks(self.pair - Digits::only(digit), C::only(self.far));
        let cells = C::from_iter([self.near, self.far]) | C::from_iter(self.sides);
        FoundStep::removing(HIDDEN_RECTANGLE.grade(), marks, cells, move |at| {
            self.why(at, digit, &cells.to_vec(), &names_of(&lines))
                .counting(Digits::only(digit), &cells_of(&lines).to_vec())
        })
    }

    fn why(self, at: &dyn Scene, digit: u8, cells: &[usize], lines: &[Unit]) -> Why {
        let other = (self.pair - Digits::only(digit)).first();
        let escape = say::hidden_rectangle(
            digit.into(),
            And.of(lines.iter().copied()),
            at.name(self.far),
            other.into(),
            at.name(self.near),
        );
        Why::new(say::deadly(at.all_cells(cells), Phrase::all_of(self.pair), escape))
            .units(lines)
            .members(at, self.pair, cells)
            .counting(at.all_digits(), &[self.near])
    }
}
