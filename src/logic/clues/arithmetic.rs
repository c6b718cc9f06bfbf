//! Sums written out, so that a player can check them.

use crate::logic::clue::ClueRule;
use crate::logic::derived_sums::multiplied;
use crate::logic::scene::Scene;
use crate::logic::unit::Unit;
use crate::model::{Extent, order};
use crate::rules::Sum;
use crate::words::Joint::{And, Clauses, Plain};
use crate::words::{Phrase, say};

/// Of more totals than this, only their sum is given.
const MOST_ADDED: usize = 14;

/// Whether a sentence goes through the sums that are taken away, or only gives the result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    Brief,
}

/// How the sum of some innies and outies comes about: some units, less some stated sums.
pub struct Subtraction<'a> {
    at: &'a dyn Scene,
    units: &'a [Unit],
    /// The total of the units.
    whole: i32,
    /// The clues of the sums that are taken away.
    clues: Vec<&'a ClueRule>,
    /// The totals of the sums that are taken away.
    totals: Vec<i32>,
    /// The sum that is left, with the signs that make its first open cell positive.
    left: Sum,
    /// Whether that sum is plainly the difference between the whole and the totals.
    is_plain: bool,
}

impl<'a> Subtraction<'a> {
    /// `taken` are the places among the rules' sums of those that are taken from the `units`, which leaves `left`.
    pub fn new(at: &'a dyn Scene, units: &'a [Unit], taken: &[usize], left: &Sum) -> Self {
        let size = at.rules().max_digit();
        let whole = (units.len() * size * (size + 1) / 2) as i32;
        let stated = Vec::from_iter(at.rules().sums());
        let taken = Vec::from_iter(taken.iter().map(|&place| stated[place]));
        let clues =
            Vec::from_iter(taken.iter().filter_map(|&sum| at.find_stated(&|clue| clue.sum() == Some(sum))));
        let totals = Vec::from_iter(taken.iter().map(|sum| sum.total));
        let first_open = left.terms.iter().find(|&&(cell, _)| at.is_open(cell));
        let left = multiplied(left, first_open.map_or(1, |&(_, weight)| weight.signum()));
        // Only sums whose cells are all added have a total to show. Where those overlap, one may have been turned round.
        let are_all_added = taken.iter().all(|sum| sum.terms.iter().all(|&(_, weight)| weight > 0));
        let difference = whole - totals.iter().sum::<i32>();
        let is_plain = clues.len() == taken.len() && are_all_added && difference.abs() == left.total.abs();
        Self { at, units, whole, clues, totals, left, is_plain }
    }

    /// Such as "row 1 makes 45; its cages make 12 + 27 = 39; that leaves r1c9 = 45 − 39 = 6".
    pub fn words(&self, detail: Detail) -> Phrase {
        let area = say::area_total(Unit::all(self.units), self.units.len().into(), self.whole.into());
        say::innie(area, self.what_is_taken(detail), self.what_is_left(detail))
    }

    fn total_taken(&self) -> i32 {
        self.totals.iter().sum()
    }

    /// Such as "its cages make 12 + 27 = 39".
    fn what_is_taken(&self, detail: Detail) -> Phrase {
        let at = self.at;
        let lists_totals = detail == Detail::Full && self.totals.len() <= MOST_ADDED;
        let total = if lists_totals { worked_out(&self.totals) } else { self.total_taken().into() };
        if self.is_plain && self.clues.iter().all(|clue| clue.is_drawn_as_cage(at)) {
            return self.what_cages_make(total);
        }
        if detail == Detail::Brief || self.clues.is_empty() {
            return say::sums_taken(say::noun_board());
        }
        let mut titles = Vec::from_iter(self.clues.iter().map(|clue| clue.title(at)));
        titles.dedup();
        if self.is_plain { say::sums_total(And.of(titles), total) } else { say::sums_taken(And.of(titles)) }
    }

    /// Gives the `total` of the cages, and says whether they lie within the units, cover them, or do neither.
    fn what_cages_make(&self, total: Phrase) -> Phrase {
        let area = self.at.cells_of_units(self.units);
        let is_left = |cell: usize| self.left.terms.iter().any(|&(other, _)| other == cell);
        let innies = Vec::from_iter(area.iter().copied().filter(|&cell| is_left(cell)));
        let has_outies = self.left.terms.iter().any(|(cell, _)| !area.contains(cell));
        if !has_outies {
            say::cages_within(self.units.len().into(), total)
        } else if innies.is_empty() {
            say::cages_over(total)
        } else {
            say::cages_across(self.at.all_cells(&innies), total)
        }
    }

    /// Such as "r1c9 = 45 − 39 = 6", with the digits of any filled cells that are left over too.
    fn what_is_left(&self, detail: Detail) -> Phrase {
        let at = self.at;
        let extent = at.rules().extent();
        let mut numbers = self.numbers_of_total();
        let mut open_terms = Vec::new();
        let mut known = Vec::new();
        for &(cell, weight) in &self.left.terms {
            if at.is_open(cell) {
                open_terms.push((weight, times(extent, cell, weight.abs())));
            } else {
                let digit = at.board()[cell];
                numbers.push(-weight * i32::from(digit));
                known.push(say::is(at.name(cell), digit.into()));
            }
        }
        // A calculation starts with neither a zero nor a minus sign, if it can be helped.
        if numbers.len() > 1 && numbers[0] == 0 {
            numbers.remove(0);
        }
        if numbers[0] < 0 {
            order::sort_by_key(&mut numbers, |&number| number < 0);
        }
        let mut result = Plain(" = ").of([signed(open_terms), worked_out(&numbers)]);
        if known.is_empty() {
            return result;
        }
        // With no totals to go by, a player needs the cells that the numbers stand for.
        if detail == Detail::Full && !self.is_plain {
            result = Clauses.of([equation(extent, &self.left), result]);
        }
        say::because(result, say::ground_statement(And.of(known)))
    }

    /// The numbers that add up to the total of the sum that is left.
    fn numbers_of_total(&self) -> Vec<i32> {
        let taken = self.total_taken();
        if !self.is_plain {
            vec![self.left.total]
        } else if self.whole - taken == self.left.total {
            vec![self.whole, -taken]
        } else {
            vec![taken, -self.whole]
        }
    }
}

/// Joins terms with plus and minus signs. Each term comes with a number whose sign it takes.
fn signed(terms: Vec<(i32, Phrase)>) -> Phrase {
    let mut parts: Vec<Phrase> = Vec::new();
    for (number, term) in terms {
        let is_first = parts.is_empty();
        let sign = match number {
            ..0 if is_first => "−",
            ..0 => " − ",
            _ if is_first => "",
            _ => " + ",
        };
        parts.extend([sign.into(), term]);
    }
    Plain("").of(parts)
}

/// Adds up some `numbers`, as in "45 − 39 = 6". A single number stands alone.
pub fn worked_out(numbers: &[i32]) -> Phrase {
    let side =
        |numbers: &[i32]| signed(numbers.iter().map(|&number| (number, number.abs().into())).collect());
    if numbers.len() == 1 {
        side(numbers)
    } else {
        Plain(" = ").of([side(numbers), side(&[numbers.iter().sum()])])
    }
}

/// Such as "2 × r1c3", or the cell alone if its weight is 1.
fn times(extent: Extent, cell: usize, weight: i32) -> Phrase {
    let mut factors: Vec<Phrase> = Vec::new();
    if weight != 1 {
        factors.push(weight.into());
    }
    factors.push(extent.cell(cell).into());
    Plain(" × ").of(factors)
}

/// Writes a sum with no minus sign, such as "r1c2 + r1c3 = r1c1 + 4".
pub fn equation(extent: Extent, sum: &Sum) -> Phrase {
    // The side with the cells whose weights have this sign.
    let side = |sign: i32| {
        let mut terms = Vec::new();
        for &(cell, weight) in &sum.terms {
            if weight.signum() == sign {
                terms.push(times(extent, cell, weight.abs()));
            }
        }
        let constant = (-sum.total * sign).max(0);
        if constant > 0 || terms.is_empty() {
            terms.push(constant.into());
        }
        Plain(" + ").of(terms)
    };
    Plain(" = ").of([side(1), side(-1)])
}
