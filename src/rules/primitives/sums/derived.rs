//! Sums that follow from the stated ones: players call them innies and outies.
//!
//! An area of whole units has a known total. Take away the sums inside it, and what is left is the sum of
//! its other cells. A sum that sticks out counts either by its cells inside, or by its total less those outside.

use std::collections::BTreeSet;

use super::Sum;
use super::joined::joined;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Geometry, ones};

/// Longer sums prune too little for their cost, the more so where some cells are subtracted.
const MOST_CELLS: usize = 8;
const MOST_CELLS_MIXED: usize = 6;
const MOST_BOXES: u32 = 4;

/// Whether a sum with so many cells inside an area, and so many outside, is taken away from it.
type Choice = fn(usize, usize) -> bool;
const CHOICES: [Choice; 3] = [|_, out| out == 0, |within, _| within > 0, |within, out| out < within];

/// The sums that are worth a search's time.
pub fn derive(sums: &[&Sum], geometry: &Geometry, budget: &Budget) -> Result<Vec<Sum>, OutOfTime> {
    if sums.is_empty() {
        return Ok(Vec::new());
    }
    let mut found = innies_and_outies(sums, geometry, budget)?;
    found.truncate(geometry.size().pow(2) * 3 / 8);
    found.extend(joined(sums, geometry));
    Ok(found)
}

/// The shortest first.
pub fn innies_and_outies(sums: &[&Sum], geometry: &Geometry, budget: &Budget) -> Result<Vec<Sum>, OutOfTime> {
    let size = geometry.size();
    let units: Vec<&[usize]> = geometry.units().map(|unit| &unit.cells[..]).collect();
    let mut holders = vec![Vec::new(); size * size];
    for (index, sum) in sums.iter().enumerate() {
        sum.terms.iter().for_each(|&(cell, _)| holders[cell].push(index));
    }
    let lie_apart = holders.iter().all(|holders| holders.len() < 2);
    // By unit, how many cells each sum has in it.
    let mut shared = vec![0; units.len() * sums.len()];
    for (unit, shared) in units.iter().zip(shared.chunks_mut(sums.len().max(1))) {
        unit.iter().flat_map(|&cell| &holders[cell]).for_each(|&sum| shared[sum] += 1);
    }
    let (mut found, mut within) = (BTreeSet::new(), vec![0; sums.len()]);
    for (index, area) in areas(size, units.len()).enumerate() {
        if index % 16 == 15 {
            budget.check()?;
        }
        within.fill(0);
        for unit in &area {
            within
                .iter_mut()
                .zip(&shared[unit * sums.len()..])
                .for_each(|(within, shared)| *within += shared);
        }
        for is_taken in CHOICES {
            // Most areas leave too many cells, which their numbers alone can tell.
            let (mut left, mut covered) = (area.len() * size, 0);
            for (sum, &within) in sums.iter().zip(&within) {
                let out = sum.terms.len() - within;
                let times = usize::from(is_taken(within, out));
                (left, covered) = (left + times * out * usize::from(lie_apart), covered + times * within);
            }
            if covered > 0 && left <= covered + MOST_CELLS {
                let cells = area.iter().flat_map(|&unit| units[unit]);
                found.extend(remainder(cells, sums, is_taken, size).filter(|sum| !sums.contains(&sum)));
            }
        }
    }
    let mut found: Vec<Sum> = found.into_iter().collect();
    found.sort_by_key(|sum| sum.terms.len());
    Ok(found)
}

/// What is left of an `area` of whole units, if that is short and says something.
fn remainder<'a>(
    area: impl Iterator<Item = &'a usize>,
    sums: &[&Sum],
    is_taken: Choice,
    size: usize,
) -> Option<Sum> {
    let mut weights = vec![0; size * size];
    let count = area.map(|&cell| weights[cell] = 1).count();
    let mut total = (count * (size + 1) / 2) as i32;
    for sum in sums {
        let cancelled =
            |sign: i32| sum.terms.iter().filter(|&&(cell, weight)| weights[cell] * weight * sign > 0).count();
        let (within, sign) = (cancelled(1), 1).max((cancelled(-1), -1));
        if is_taken(within, sum.terms.len() - within) {
            total -= sum.total * sign;
            sum.terms.iter().for_each(|&(cell, weight)| weights[cell] -= weight * sign);
        }
    }
    let sign = weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
    let terms = weights.iter().map(|weight| weight * sign).enumerate().filter(|term| term.1 != 0);
    let sum = Sum::new(terms, total * sign);
    let most = if sum.terms.iter().any(|term| term.1 < 0) { MOST_CELLS_MIXED } else { MOST_CELLS };
    (sum.terms.len() <= most && (total != 0 || !sum.terms.is_empty())).then_some(sum)
}

/// The units of each area, by index: each unit, each run of rows or of columns, and sets of boxes or regions.
fn areas(size: usize, units: usize) -> impl Iterator<Item = Vec<usize>> {
    let runs = move |first: usize| {
        (2..=size).flat_map(move |count| {
            (first..=first + size - count).map(move |start| Vec::from_iter(start..start + count))
        })
    };
    let sets = (0..if size <= 9 { 1_u32 << size } else { 0 })
        .filter(|set| (2..=MOST_BOXES).contains(&set.count_ones()));
    let boxes = sets.map(move |set| ones(set.into()).map(|index| 2 * size + index).collect());
    (0..units).map(|unit| vec![unit]).chain(runs(0)).chain(runs(size)).chain(boxes)
}
