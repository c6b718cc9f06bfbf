//! Sums that no rule states, but that follow from the stated ones.

use super::cells::CellSet;
use super::clue::{BoardClue, ClueRule, Origin};
use super::unit::{House, ListedHouse};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Group, order};
use crate::rules::{CompiledRules, Remainder, Sum, innies_and_outies};

/// No player adds up more innies and outies than this.
const MOST_CELLS_LEFT_OVER: usize = 8;
/// Sums are joined in pairs, so only the first so many take part.
const MOST_SUMS_TO_JOIN: usize = 64;
const MOST_CELLS_JOINED: usize = 12;
/// A sum that multiplies a cell by more than this is too hard to add to another.
const HEAVIEST_WEIGHT: i32 = 10;
/// Two sums are worth joining if together they have so many cells in one unit.
const FEWEST_CELLS_IN_UNIT: usize = 3;

/// Innies and outies: whole units have a known total, so the sums in them tell the sum of the cells that are left.
pub fn innies<C: CellSet>(
    rules: &CompiledRules,
    houses: &[House<C>],
    budget: &Budget,
) -> Result<Vec<BoardClue<C>>, OutOfTime> {
    let sums: Vec<&Sum> = rules.sums().collect();
    // A unit of the rules that isn't among the houses has no name, so no sentence could speak of it.
    let mut house_of_unit = Vec::new();
    for unit in rules.units() {
        let cells: C = unit.cells.iter().copied().collect();
        house_of_unit.push(houses.iter().find(|house| house.cells == cells));
    }
    let mut remainders = innies_and_outies(&sums, rules, MOST_CELLS_LEFT_OVER, budget)?;
    if cover_board(&sums, rules) {
        let units: Vec<&Group> = rules.units().collect();
        for remainder in &mut remainders {
            take_smaller_side(remainder, &units, sums.len());
        }
    }
    // Where several lead to the same step, a player should have the least to add up.
    order::sort_by_key(&mut remainders, |remainder| remainder.area.len());
    let mut clues = Vec::new();
    for Remainder { sum, area, taken } in remainders {
        let mut units = Vec::with_capacity(area.len());
        let mut cells = C::NONE;
        for house in area.iter().filter_map(|&unit| house_of_unit[unit]) {
            units.push(house.name);
            cells |= house.cells;
        }
        if units.len() == area.len() && !sum.terms.is_empty() {
            let rule = ClueRule::of_sum(Origin::Area { units, taken }, sum);
            clues.push(BoardClue { area: cells, ..BoardClue::new(rule) });
        }
    }
    Ok(clues)
}

/// Whether every cell of a single square grid is simply added in exactly one of the `sums`, as in a killer.
fn cover_board(sums: &[&Sum], rules: &CompiledRules) -> bool {
    let mut terms = Vec::from_iter(sums.iter().flat_map(|sum| sum.terms.iter().copied()));
    order::sort(&mut terms);
    let is_one_square = rules.grids().len() == 1 && rules.cell_count() == rules.max_digit().pow(2);
    is_one_square && terms.into_iter().eq((0..rules.cell_count()).map(|cell| (cell, 1)))
}

/// On a board that its sums cover, the other lines less the other sums leave the same remainder. This turns to those
/// if they are fewer.
fn take_smaller_side(remainder: &mut Remainder, units: &[&Group], sum_count: usize) {
    let first = units[remainder.area[0]];
    let is_other_line = |&unit: &usize| units[unit].is_parallel_to(first) && !remainder.area.contains(&unit);
    let other_lines = Vec::from_iter((0..units.len()).filter(is_other_line));
    if first.is_line() && (1..remainder.area.len()).contains(&other_lines.len()) {
        remainder.area = other_lines;
        remainder.taken = (0..sum_count).filter(|sum| !remainder.taken.contains(sum)).collect();
    }
}

/// A stated sum with the signs that make most of its cells in some unit positive.
struct TurnedSum {
    number: u32,
    sum: Sum,
    /// How many cells of the unit it adds.
    cells_in_unit: usize,
}

impl TurnedSum {
    /// `None` if no cell of the `house` is simply added or subtracted in the `sum`.
    fn new(number: u32, sum: &Sum, house: &ListedHouse) -> Option<Self> {
        let count_with_weight = |wanted: i32| {
            sum.terms
                .iter()
                .filter(|&&(cell, weight)| weight == wanted && house.cells.contains(&cell))
                .count()
        };
        let sign = if count_with_weight(-1) > count_with_weight(1) { -1 } else { 1 };
        let cells_in_unit = count_with_weight(sign);
        if cells_in_unit == 0 {
            return None;
        }
        Some(Self { number, sum: multiplied(sum, sign), cells_in_unit })
    }
}

/// The same equation with both sides multiplied by a `factor`.
pub fn multiplied(sum: &Sum, factor: i32) -> Sum {
    Sum::new(sum.terms.iter().map(|&(cell, weight)| (cell, weight * factor)), sum.total * factor)
}

fn is_light(sum: &Sum) -> bool {
    sum.terms.len() < MOST_CELLS_JOINED
        && sum.terms.iter().all(|&(_, weight)| weight.abs() <= HEAVIEST_WEIGHT)
}

/// Adds up each pair of `stated` sums that share one of the `houses`.
pub fn joined(stated: &[&ClueRule], houses: &[ListedHouse]) -> Vec<ClueRule> {
    let mut light_sums = Vec::new();
    for (number, clue) in (0..).zip(stated) {
        if let Some(sum) = clue.sum()
            && is_light(sum)
        {
            light_sums.push((number, sum));
        }
    }
    light_sums.truncate(MOST_SUMS_TO_JOIN);

    let mut joined: Vec<ClueRule> = Vec::new();
    for house in houses {
        let turned =
            Vec::from_iter(light_sums.iter().filter_map(|&(number, sum)| TurnedSum::new(number, sum, house)));
        for (place, a) in turned.iter().enumerate() {
            for b in &turned[place + 1..] {
                if a.cells_in_unit + b.cells_in_unit < FEWEST_CELLS_IN_UNIT {
                    continue;
                }
                let sum =
                    Sum::new(a.sum.terms.iter().chain(&b.sum.terms).copied(), a.sum.total + b.sum.total);
                if sum.terms.len() <= MOST_CELLS_JOINED
                    && joined.iter().all(|known| known.sum() != Some(&sum))
                {
                    let origin = Origin::Joined { parts: [a.number, b.number], unit: house.name };
                    joined.push(ClueRule::of_sum(origin, sum));
                }
            }
        }
    }
    joined
}
