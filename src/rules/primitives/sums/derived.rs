//! Sums that follow from the stated ones: players call them innies and outies.
//!
//! An area of whole units has a known total. Take away the sums inside it, and what is left is the sum of
//! its other cells. A sum that sticks out counts either by its cells inside, or by its total less those outside.

use super::joined::joined;
use super::sum::Sum;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Group, Topology, ones, order};

/// Longer sums prune too little for their cost.
const MOST_CELLS: usize = 8;
/// One in which some cells are subtracted counts as this much longer.
const MIXED: usize = 2;
const MOST_BOXES: u32 = 4;

/// Whether a sum with so many cells inside an area, and so many outside, is taken away from it, by three
/// ways of choosing: for innies, for outies, and for the fewest of both.
#[inline]
fn is_taken(choice: usize, within: i16, out: i16) -> bool {
    (within > 0) & [out == 0, true, out < within][choice]
}

/// What is left of an area once some sums are taken away.
pub struct Remainder {
    pub sum: Sum,
    /// The indices of its units, and of those sums.
    pub area: Vec<usize>,
    pub taken: Vec<usize>,
}

/// The sums that are worth a search's time.
pub fn derive(sums: &[&Sum], topology: &Topology, budget: &Budget) -> Result<Vec<Sum>, OutOfTime> {
    let shortest = innies_and_outies(sums, topology, MOST_CELLS, budget)?.into_iter().map(|each| each.sum);
    Ok(shortest.take(topology.cell_count() * 3 / 8).chain(joined(sums, topology)).collect())
}

/// Those of up to `most` cells, the shortest first.
pub fn innies_and_outies(
    sums: &[&Sum],
    topology: &Topology,
    most: usize,
    budget: &Budget,
) -> Result<Vec<Remainder>, OutOfTime> {
    if sums.is_empty() {
        return Ok(Vec::new());
    }
    let (size, cell_count) = (topology.max_digit(), topology.cell_count());
    let groups: Vec<&Group> = topology.units().take(topology.most_units()).collect();
    let units: Vec<&[usize]> = groups.iter().map(|unit| &unit.cells[..]).collect();
    let mut units_of = vec![Vec::with_capacity(4); cell_count];
    units
        .iter()
        .enumerate()
        .for_each(|(unit, cells)| cells.iter().for_each(|&cell| units_of[cell].push(unit)));
    // By unit, how many cells each sum has in it.
    let (mut shared, mut holders) = (vec![0; units.len() * sums.len()], vec![0; cell_count]);
    for (index, sum) in sums.iter().enumerate() {
        for &(cell, _) in &sum.terms {
            units_of[cell].iter().for_each(|unit| shared[unit * sums.len() + index] += 1);
            holders[cell] += 1;
        }
    }
    let lie_apart = holders.iter().all(|&count| count < 2);
    let lengths: Vec<i16> = sums.iter().map(|sum| sum.terms.len() as i16).collect();
    let (mut found, mut within, mut weights) = (Vec::new(), vec![0; sums.len()], vec![0; cell_count]);
    let mut taken = vec![0; sums.len()];
    for (index, (first, members)) in areas(&groups).into_iter().enumerate() {
        if index % 64 == 63 || sums.len() > 256 {
            budget.check()?;
        }
        let area = || ones(members).map(|member| first + member);
        within.fill(0);
        for unit in area() {
            within
                .iter_mut()
                .zip(&shared[unit * sums.len()..])
                .for_each(|(within, shared)| *within += shared);
        }
        // Most areas leave too many cells, which their numbers alone can tell.
        let (mut counts, mut tried) = ([(0, 0); 3], [None; 3]);
        for (&length, &within) in lengths.iter().zip(&within) {
            for (choice, (covered, outies)) in counts.iter_mut().enumerate() {
                let times = i16::from(is_taken(choice, within, length - within));
                *covered += i32::from(times * within);
                *outies += i32::from(times * (length - within));
            }
        }
        for (choice, (covered, outies)) in counts.into_iter().enumerate() {
            let innies = (area().count() * size).saturating_sub(covered as usize);
            let left = if lie_apart && outies > 0 {
                innies + outies as usize + if innies > 0 { MIXED } else { 0 }
            } else {
                innies
            };
            if covered == 0 || left > most || tried.contains(&Some(covered)) {
                continue;
            }
            tried[choice] = Some(covered);
            let mut count = 0;
            for sum in 0..sums.len() {
                taken[count] = sum;
                count += usize::from(is_taken(choice, within[sum], lengths[sum] - within[sum]));
            }
            let taken = &taken[..count];
            let sum =
                remainder(area().map(|unit| units[unit]), taken.iter().map(|&sum| sums[sum]), &mut weights);
            let length = sum.terms.len() + if sum.terms.iter().any(|term| term.1 < 0) { MIXED } else { 0 };
            if length <= most && (length > 0 || sum.total != 0) && !sums.contains(&&sum) {
                found.push(Remainder { sum, area: area().collect(), taken: taken.into() });
            }
        }
    }
    order::sort_by(&mut found, |a, b| {
        (a.sum.terms.len(), &a.sum, a.area.len(), &a.area).cmp(&(
            b.sum.terms.len(),
            &b.sum,
            b.area.len(),
            &b.area,
        ))
    });
    found.dedup_by(|later, earlier| later.sum == earlier.sum);
    Ok(found)
}

/// What is left of an `area` of whole units once some sums are `taken` away. `weights` has room for every cell.
fn remainder<'a>(
    area: impl Iterator<Item = &'a [usize]>,
    taken: impl Iterator<Item = &'a Sum>,
    weights: &mut [i32],
) -> Sum {
    weights.fill(0);
    let mut total = 0;
    for unit in area {
        unit.iter().for_each(|&cell| weights[cell] = 1);
        total += (unit.len() * (unit.len() + 1) / 2) as i32;
    }
    for sum in taken {
        // An equation may be turned round, so that its other side cancels.
        let agreement: i32 =
            sum.terms.iter().map(|&(cell, weight)| weights[cell].signum() * weight.signum()).sum();
        let sign = agreement.signum();
        total -= sum.total * sign;
        sum.terms.iter().for_each(|&(cell, weight)| weights[cell] -= weight * sign);
    }
    let sign = weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
    let mut terms = Vec::with_capacity(2 * MOST_CELLS);
    // Without a branch for each cell, which no processor could predict.
    for (first, some) in (0..).step_by(64).zip(weights.chunks(64)) {
        let left = some.iter().rfold(0, |bits, &weight| bits << 1 | u64::from(weight != 0));
        terms.extend(ones(left).map(|place| (first + place, some[place] * sign)));
    }
    Sum { terms, total: total * sign }
}

/// Each unit, each run of rows or of columns, and sets of boxes or regions: as the index of a first unit, and a
/// bit for each member from there on.
fn areas(units: &[&Group]) -> Vec<(usize, u64)> {
    let (mut areas, mut first): (Vec<_>, _) = ((0..units.len()).map(|unit| (unit, 1)).collect(), 0);
    for parallel in units.chunk_by(|a, b| a.is_parallel_to(b)) {
        let count = parallel.len();
        if parallel[0].is_line() {
            for length in 2..=count {
                areas.extend((first..=first + count - length).map(|start| (start, (1 << length) - 1)));
            }
        } else if count <= 9 {
            let sets = (0..1_u64 << count).filter(|set| (2..=MOST_BOXES).contains(&set.count_ones()));
            areas.extend(sets.map(|set| (first, set)));
        }
        first += count;
    }
    areas
}
