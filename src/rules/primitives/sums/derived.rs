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
/// A sum in which some cells are subtracted counts as this much longer.
const MIXED_PENALTY: usize = 2;
/// An area has at most this many boxes or regions.
const MOST_BOXES: u32 = 4;
/// A grid with more boxes than this has too many sets of them to try.
const MOST_BOXES_TO_CHOOSE_FROM: usize = 9;
/// The budget is checked once for so many areas, or for each area if there are more than [`MANY_SUMS`].
const AREAS_PER_CHECK: usize = 64;
const MANY_SUMS: usize = 256;

/// What is left of an area once some sums are taken away.
pub struct Remainder {
    pub sum: Sum,
    /// The indices of the area's units.
    pub area: Vec<usize>,
    /// The indices of the sums that were taken away.
    pub taken: Vec<usize>,
}

/// A set of whole units.
#[derive(Clone, Copy)]
struct Area {
    first_unit: usize,
    /// A bit for each of its units. The lowest bit stands for the index `first_unit`.
    members: u64,
}

impl Area {
    /// The indices of its units.
    #[inline]
    fn units(self) -> impl Iterator<Item = usize> {
        ones(self.members).map(move |member| self.first_unit + member)
    }
}

/// A way to choose the sums that are taken away from an area.
#[derive(Clone, Copy)]
enum Choice {
    /// The sums that lie wholly inside, which leaves innies.
    Contained,
    /// The sums that have any cell inside, which leaves outies.
    Touching,
    /// The sums that have most of their cells inside, which leaves the fewest cells of both kinds.
    MostlyInside,
}

const CHOICES: [Choice; 3] = [Choice::Contained, Choice::Touching, Choice::MostlyInside];

impl Choice {
    /// Whether it takes away a sum with so many cells `inside` the area, and so many `outside`.
    #[inline]
    fn takes(self, inside: i16, outside: i16) -> bool {
        let is_far_enough_inside = match self {
            Self::Contained => outside == 0,
            Self::Touching => true,
            Self::MostlyInside => outside < inside,
        };
        // With `&` in place of `&&` there is no branch, and loops over all sums can run in vectors.
        (inside > 0) & is_far_enough_inside
    }
}

/// How many cells of the sums that are taken away lie inside an area, and how many outside.
#[derive(Clone, Copy, Default)]
struct Coverage {
    inside: i32,
    outside: i32,
}

impl Coverage {
    /// The length that the remainder of an area of `area_cells` has at least. Cells outside count only if the sums are
    /// disjoint, as they might otherwise cancel.
    #[inline]
    fn least_length(self, area_cells: usize, are_sums_disjoint: bool) -> usize {
        let innies = area_cells.saturating_sub(self.inside as usize);
        if !are_sums_disjoint || self.outside <= 0 {
            return innies;
        }
        let penalty = if innies > 0 { MIXED_PENALTY } else { 0 };
        innies + self.outside as usize + penalty
    }
}

/// Counts how the sums overlap one area after another. The counts are narrow, so that many fit in a vector.
struct Overlaps {
    /// For each unit in turn, how many cells each sum has in it.
    by_unit: Vec<i16>,
    /// How many cells each sum has in all.
    lengths: Vec<i16>,
    /// How many cells each sum has in the area that was measured last.
    inside: Vec<i16>,
    /// Whether no cell is in two sums.
    are_sums_disjoint: bool,
}

impl Overlaps {
    fn new(sums: &[&Sum], units: &[&Group], cell_count: usize) -> Self {
        let mut units_of_cell = vec![Vec::new(); cell_count];
        for (unit, group) in units.iter().enumerate() {
            for &cell in &group.cells {
                units_of_cell[cell].push(unit);
            }
        }
        let mut by_unit = vec![0; units.len() * sums.len()];
        let mut sums_per_cell = vec![0; cell_count];
        for (index, sum) in sums.iter().enumerate() {
            for &(cell, _) in &sum.terms {
                for &unit in &units_of_cell[cell] {
                    by_unit[unit * sums.len() + index] += 1;
                }
                sums_per_cell[cell] += 1;
            }
        }
        Self {
            by_unit,
            lengths: sums.iter().map(|sum| sum.terms.len() as i16).collect(),
            inside: vec![0; sums.len()],
            are_sums_disjoint: sums_per_cell.iter().all(|&count| count < 2),
        }
    }

    /// Counts each sum's cells in an `area`. Returns what each of the [`CHOICES`] would cover.
    #[inline]
    fn measure(&mut self, area: Area) -> [Coverage; CHOICES.len()] {
        self.inside.fill(0);
        for unit in area.units() {
            let in_unit = &self.by_unit[unit * self.lengths.len()..];
            for (inside, in_unit) in self.inside.iter_mut().zip(in_unit) {
                *inside += in_unit;
            }
        }
        let mut coverages = [Coverage::default(); CHOICES.len()];
        for (&length, &inside) in self.lengths.iter().zip(&self.inside) {
            let outside = length - inside;
            for (coverage, choice) in coverages.iter_mut().zip(&CHOICES) {
                // Multiplying by 0 or 1 spares a branch.
                let times = i16::from(choice.takes(inside, outside));
                coverage.inside += i32::from(times * inside);
                coverage.outside += i32::from(times * outside);
            }
        }
        coverages
    }

    /// The indices of the sums that a `choice` takes from the area that was measured last. They are written to the
    /// `buffer`, which has room for all sums.
    #[inline]
    fn taken_by<'a>(&self, choice: Choice, buffer: &'a mut [usize]) -> &'a [usize] {
        let mut count = 0;
        for (index, (&length, &inside)) in self.lengths.iter().zip(&self.inside).enumerate() {
            // To spare a branch, each index is written, and the next one overwrites it unless the sum is taken.
            buffer[count] = index;
            count += usize::from(choice.takes(inside, length - inside));
        }
        &buffer[..count]
    }
}

/// The sums that follow from the stated `sums` and are worth a search's time: the shortest innies and outies, up to
/// three for every eight cells of the board, and then the tightest unions of sums.
pub fn derive(sums: &[&Sum], topology: &Topology, budget: &Budget) -> Result<Vec<Sum>, OutOfTime> {
    let most_remainders = topology.cell_count() * 3 / 8;
    let remainders = innies_and_outies(sums, topology, MOST_CELLS, budget)?;
    let mut derived: Vec<Sum> = remainders.into_iter().take(most_remainders).map(|each| each.sum).collect();
    derived.extend(joined(sums, topology));
    Ok(derived)
}

/// Takes `sums` away from each area, in each of three ways, and returns the remainders of up to `most_cells` that say
/// something new. The shortest come first, and each is given once, with its smallest area.
pub fn innies_and_outies(
    sums: &[&Sum],
    topology: &Topology,
    most_cells: usize,
    budget: &Budget,
) -> Result<Vec<Remainder>, OutOfTime> {
    if sums.is_empty() {
        return Ok(Vec::new());
    }
    let units: Vec<&Group> = topology.units().take(topology.most_units()).collect();
    let mut overlaps = Overlaps::new(sums, &units, topology.cell_count());
    let mut weights_buffer = vec![0; topology.cell_count()];
    let mut taken_buffer = vec![0; sums.len()];
    let mut found = Vec::new();
    for (index, area) in areas(&units).into_iter().enumerate() {
        if (index + 1) % AREAS_PER_CHECK == 0 || sums.len() > MANY_SUMS {
            budget.check()?;
        }
        let area_cells = area.members.count_ones() as usize * topology.max_digit();
        // Two choices that cover equally many cells take the same sums.
        let mut tried_covers = [None; CHOICES.len()];
        for (attempt, coverage) in overlaps.measure(area).into_iter().enumerate() {
            // Most areas leave too many cells, which the counts alone can tell.
            let is_too_long = coverage.least_length(area_cells, overlaps.are_sums_disjoint) > most_cells;
            if coverage.inside == 0 || is_too_long || tried_covers.contains(&Some(coverage.inside)) {
                continue;
            }
            tried_covers[attempt] = Some(coverage.inside);
            let taken = overlaps.taken_by(CHOICES[attempt], &mut taken_buffer);
            let sum = remainder(area, &units, taken, sums, &mut weights_buffer);
            let says_nothing = sum.terms.is_empty() && sum.total == 0;
            if length_with_penalty(&sum) <= most_cells && !says_nothing && !sums.contains(&&sum) {
                found.push(Remainder { sum, area: area.units().collect(), taken: taken.into() });
            }
        }
    }
    order::sort_by(&mut found, |a, b| {
        let by_sum = a.sum.terms.len().cmp(&b.sum.terms.len()).then_with(|| a.sum.cmp(&b.sum));
        by_sum.then(a.area.len().cmp(&b.area.len())).then_with(|| a.area.cmp(&b.area))
    });
    found.dedup_by(|later, earlier| later.sum == earlier.sum);
    Ok(found)
}

/// The number of a sum's cells, plus [`MIXED_PENALTY`] if any of them is subtracted.
fn length_with_penalty(sum: &Sum) -> usize {
    let is_mixed = sum.terms.iter().any(|&(_, weight)| weight < 0);
    sum.terms.len() + if is_mixed { MIXED_PENALTY } else { 0 }
}

/// The sum that is left of an `area` of `units` once the `sums` with the indices `taken` are taken away. `weights` is
/// only room to work in, with an entry for every cell.
fn remainder(area: Area, units: &[&Group], taken: &[usize], sums: &[&Sum], weights: &mut [i32]) -> Sum {
    weights.fill(0);
    let mut total = 0;
    for unit in area.units() {
        let cells = &units[unit].cells;
        for &cell in cells {
            weights[cell] = 1;
        }
        total += (cells.len() * (cells.len() + 1) / 2) as i32;
    }
    for &index in taken {
        let sum = sums[index];
        // A sum is subtracted or added, whichever cancels more cells: an arrow may have either of its sides inside.
        let agreement: i32 =
            sum.terms.iter().map(|&(cell, weight)| weights[cell].signum() * weight.signum()).sum();
        let sign = agreement.signum();
        total -= sum.total * sign;
        for &(cell, weight) in &sum.terms {
            weights[cell] -= weight * sign;
        }
    }
    sum_from_weights(weights, total)
}

/// The sum with one of these `weights` for each cell of the board. If its first weight is negative, both its sides are
/// negated, so that sums which say the same are equal.
#[inline]
fn sum_from_weights(weights: &[i32], total: i32) -> Sum {
    let sign = weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
    let mut terms = Vec::with_capacity(2 * MOST_CELLS);
    // The cells that have a weight are gathered as bits, 64 at a time. A branch for each cell would be unpredictable.
    for (chunk_index, chunk) in weights.chunks(64).enumerate() {
        let has_weight = chunk.iter().rfold(0, |bits, &weight| bits << 1 | u64::from(weight != 0));
        for place in ones(has_weight) {
            terms.push((chunk_index * 64 + place, chunk[place] * sign));
        }
    }
    Sum { terms, total: total * sign }
}

/// The areas to try: each unit, each run of adjacent rows or columns, and each small set of boxes or regions.
fn areas(units: &[&Group]) -> Vec<Area> {
    let mut areas: Vec<Area> = (0..units.len()).map(|unit| Area { first_unit: unit, members: 1 }).collect();
    let mut first_parallel = 0;
    for parallel in units.chunk_by(|a, b| a.is_parallel_to(b)) {
        let count = parallel.len();
        if parallel[0].is_line() {
            for length in 2..=count {
                for offset in 0..=count - length {
                    areas.push(Area { first_unit: first_parallel + offset, members: (1 << length) - 1 });
                }
            }
        } else if count <= MOST_BOXES_TO_CHOOSE_FROM {
            for members in 0..1_u64 << count {
                if (2..=MOST_BOXES).contains(&members.count_ones()) {
                    areas.push(Area { first_unit: first_parallel, members });
                }
            }
        }
        first_parallel += count;
    }
    areas
}
