//! Sums that follow from the cages: players call them innies and outies.
//!
//! An area of whole units has a known total. Take away the cages inside it, and what is left is the sum of
//! its other cells. A cage that sticks out counts either by its cells inside, or by its sum less those outside.

use std::collections::BTreeSet;

use super::Sum;
use super::equation::Equation;
use crate::budget::Budget;
use crate::model::{Geometry, Group, RuleName};

/// Longer sums prune too little for their cost, the more so where some cells are subtracted.
const MOST_CELLS: usize = 8;
const MOST_CELLS_MIXED: usize = 6;
const MOST_BOXES: u32 = 4;

/// The cells to add, the cells to subtract, and their total.
type Sides = (Vec<usize>, Vec<usize>, i32);

pub fn equations(sums: &[Sum], geometry: &Geometry, budget: &Budget) -> Vec<Equation> {
    if sums.is_empty() {
        return Vec::new();
    }
    let size = geometry.size();
    // Only sums that lie apart, as cages do, so that no equation has a cell twice.
    let mut taken = vec![false; size * size];
    let mut cages = Vec::new();
    for sum in sums {
        if sum.cells.iter().all(|&cell| !taken[cell]) {
            sum.cells.iter().for_each(|&cell| taken[cell] = true);
            cages.push(sum);
        }
    }
    let mut equations = BTreeSet::new();
    for area in areas(geometry).into_iter().take_while(|_| budget.check().is_ok()) {
        let mut inside = vec![false; size * size];
        area.iter().flat_map(|unit| &unit.cells).for_each(|&cell| inside[cell] = true);
        let total = (area.len() * size * (size + 1) / 2) as i32;
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, out| out == 0, |within, _| within > 0, |within, out| out < within];
        for by_its_sum in choices {
            let (plus, minus, total) = equation(&cages, inside.clone(), total, by_its_sum);
            let count = plus.len() + minus.len();
            let is_mixed = !plus.is_empty() && !minus.is_empty();
            let most = if is_mixed { MOST_CELLS_MIXED } else { MOST_CELLS };
            let is_whole_unit = area.len() == 1 && plus.len() == size && minus.is_empty();
            if count <= most && !is_whole_unit && (count > 0 || total != 0) {
                equations.insert(if plus.is_empty() { (minus, plus, -total) } else { (plus, minus, total) });
            }
        }
    }
    let mut equations: Vec<Sides> = equations.into_iter().collect();
    equations.sort_by_key(|(plus, minus, _)| plus.len() + minus.len());
    equations.truncate(size * size);
    let in_time = equations.iter().take_while(|_| budget.check().is_ok());
    in_time.map(|(plus, minus, total)| Equation::new(plus, minus, *total, geometry)).collect()
}

/// `by_its_sum` gets the number of a cage's cells inside and outside.
fn equation(
    cages: &[&Sum],
    mut inside: Vec<bool>,
    mut total: i32,
    by_its_sum: fn(usize, usize) -> bool,
) -> Sides {
    let mut minus = Vec::new();
    for Sum { cells, total: sum, .. } in cages {
        let within = cells.iter().filter(|&&cell| inside[cell]).count();
        if by_its_sum(within, cells.len() - within) {
            total -= *sum as i32;
            minus.extend(cells.iter().filter(|&&cell| !std::mem::take(&mut inside[cell])));
        }
    }
    minus.sort_unstable();
    ((0..inside.len()).filter(|&cell| inside[cell]).collect(), minus, total)
}

/// Each unit, each run of rows or of columns, and combinations of boxes or regions.
fn areas(geometry: &Geometry) -> Vec<Vec<&Group>> {
    let of_kind =
        |kinds: &[RuleName]| geometry.units().filter(|unit| kinds.contains(&unit.rule)).collect::<Vec<_>>();
    let mut areas: Vec<Vec<&Group>> = geometry.units().map(|unit| vec![unit]).collect();
    for lines in [of_kind(&[RuleName::ROW]), of_kind(&[RuleName::COLUMN])] {
        areas.extend((2..=lines.len()).flat_map(|count| lines.windows(count).map(<[_]>::to_vec)));
    }
    let boxes = of_kind(&[RuleName::BOX, RuleName::REGION]);
    if boxes.len() <= 9 {
        let chosen = |set: u32| {
            boxes.iter().enumerate().filter(|(i, _)| set >> i & 1 != 0).map(|(_, &unit)| unit).collect()
        };
        areas.extend(
            (1..1_u32 << boxes.len()).filter(|set| (2..=MOST_BOXES).contains(&set.count_ones())).map(chosen),
        );
    }
    areas
}
