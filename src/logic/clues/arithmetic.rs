//! Sums written out, so that a player can check them.

use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::structure::Unit;
use crate::model::{Extent, order};
use crate::rules::Sum;
use crate::words::Joint::{And, Clauses, Plain};
use crate::words::{Phrase, say};

/// Of more totals, only their sum is given.
const MOST_ADDED: usize = 14;

/// Such as "row 1 makes 45; its cages make 12 + 27 = 39; that leaves r1c9 = 45 − 39 = 6". It `lists` the cages' totals
/// if wanted.
pub fn remainder<C: CellSet>(
    at: &Position<C>,
    (units, inside, taken): (&[Unit], C, &[usize]),
    sum: &Sum,
    lists: bool,
) -> Phrase {
    let size = at.rules.max_digit();
    let whole = (units.len() * size * (size + 1) / 2) as i32;
    let stated = Vec::from_iter(at.rules.sums());
    let clue_of = |&index: &usize| at.structure.clues.iter().find(|clue| clue.sum() == Some(stated[index]));
    let clues = Vec::from_iter(taken.iter().filter_map(clue_of));
    let cells: C = sum.terms.iter().map(|term| term.0).collect();
    let totals = Vec::from_iter(taken.iter().map(|&index| stated[index].total));
    let of_cages: i32 = totals.iter().sum();
    // It is turned so that its first open cell is added.
    let turn = sum.terms.iter().find(|term| at.open.contains(term.0)).map_or(1, |term| term.1.signum());
    let sum = Sum::new(sum.terms.iter().map(|&(cell, weight)| (cell, weight * turn)), sum.total * turn);
    // Only sums whose cells are all added have a total to show. Where those overlap, one may have been turned round.
    let are_totals = clues.len() == taken.len()
        && taken.iter().all(|&index| stated[index].terms.iter().all(|term| term.1 > 0))
        && (whole - of_cages).abs() == sum.total.abs();
    let are_cages = are_totals && clues.iter().all(|clue| clue.is_drawn_as_cage(at));
    let mut numbers = match (are_totals, whole - of_cages == sum.total) {
        (true, true) => vec![whole, -of_cages],
        (true, false) => vec![of_cages, -whole],
        (false, _) => vec![sum.total],
    };
    let totals = if lists && totals.len() <= MOST_ADDED { worked_out(totals) } else { of_cages.into() };
    let taken = match (cells & inside, cells - inside) {
        _ if !are_cages => {
            let mut titles = Vec::from_iter(clues.iter().map(|clue| clue.title(at)));
            titles.dedup();
            match (lists && !titles.is_empty(), are_totals) {
                (true, true) => say::sums_total(And.of(titles), totals),
                (true, false) => say::sums_taken(And.of(titles)),
                (false, _) => say::sums_taken(say::noun_board()),
            }
        }
        (_, outies) if outies.is_empty() => say::cages_within(units.len().into(), totals),
        (innies, _) if innies.is_empty() => say::cages_over(totals),
        (innies, _) => say::cages_across(at.all_cells(innies), totals),
    };
    let (open, filled): (Vec<_>, Vec<_>) =
        sum.terms.iter().copied().partition(|term| at.open.contains(term.0));
    numbers.extend(filled.iter().map(|&(cell, weight)| -weight * i32::from(at.board[cell])));
    if numbers.len() > 1 && numbers[0] == 0 {
        numbers.remove(0);
    }
    if numbers[0] < 0 {
        order::sort_by_key(&mut numbers, |&number| usize::from(number < 0));
    }
    let term = |&(cell, weight): &(usize, i32)| (weight, times(at.rules.extent(), cell, weight.abs()));
    let mut result = Plain(" = ").of([signed(open.iter().map(term).collect()), worked_out(numbers)]);
    if !filled.is_empty() {
        // With no totals to go by, a player needs the cells that the numbers stand for.
        if lists && !are_totals {
            result = Clauses.of([equation(at.rules.extent(), &sum), result]);
        }
        let known = filled.iter().map(|&(cell, _)| say::is(at.name(cell), at.board[cell].into()));
        result = say::because(result, say::ground_statement(And.of(known)));
    }
    say::innie(say::area_total(Unit::all(units), units.len().into(), whole.into()), taken, result)
}

/// Terms, each with a number whose sign it takes.
fn signed(terms: Vec<(i32, Phrase)>) -> Phrase {
    let sign = |place: usize, number: i32| {
        [["", "−"], [" + ", " − "]][usize::from(place > 0)][usize::from(number < 0)]
    };
    Plain("").of(terms
        .into_iter()
        .enumerate()
        .flat_map(|(place, (number, term))| [sign(place, number).into(), term]))
}

/// Such as "45 − 39 = 6", or a number alone.
pub fn worked_out(numbers: Vec<i32>) -> Phrase {
    let side =
        |numbers: &[i32]| signed(numbers.iter().map(|&number| (number, number.abs().into())).collect());
    if numbers.len() == 1 {
        side(&numbers)
    } else {
        Plain(" = ").of([side(&numbers), side(&[numbers.iter().sum()])])
    }
}

fn times(extent: Extent, cell: usize, weight: i32) -> Phrase {
    Plain(" × ").of((weight != 1).then(|| Phrase::from(weight)).into_iter().chain([extent.cell(cell).into()]))
}

/// Such as "r1c2 + r1c3 = r1c1 + 4".
pub fn equation(extent: Extent, sum: &Sum) -> Phrase {
    let side = |sign: i32| {
        let cells =
            sum.terms.iter().filter(|term| term.1 * sign > 0).map(|term| times(extent, term.0, term.1.abs()));
        let mut terms = Vec::from_iter(cells);
        if sum.total * sign < 0 || terms.is_empty() {
            terms.push((-sum.total * sign).max(0).into());
        }
        Plain(" + ").of(terms)
    };
    Plain(" = ").of([side(1), side(-1)])
}
