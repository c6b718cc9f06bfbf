//! Sums that say more together than apart.
//!
//! Little killers side by side may each have room to spare, and yet fill whole boxes between them. As the
//! digits of a box differ, their joint total can then be close to the least or the most that is possible.

use std::collections::HashSet;

use super::sum::Sum;
use crate::model::{Group, Topology, order};

/// Only this many sums are looked at, so that a set of them fits in a word.
const MOST_SUMS: usize = 48;
/// The most sums that one union has.
const MOST_JOINED: usize = 6;
/// The most unions that are handed to the search.
const MOST_UNIONS: usize = 8;
/// The partitions that are tried: the rows, the columns, and the boxes or regions of the first grid.
const MOST_PARTITIONS: usize = 3;
/// The most units that a partition has.
const MOST_UNITS: usize = 25;

/// The end of its range that a total is measured from.
#[derive(Clone, Copy)]
enum Extreme {
    Least,
    Most,
}

/// Sums that have no cell in common, taken as one, and measured against the units of one partition.
#[derive(Clone)]
struct Union {
    /// A bit for each of its sums.
    members: u64,
    /// A bit for each sum that has a cell in common with it.
    overlapping: u64,
    /// How many of its cells each unit has.
    counts: [i32; MOST_UNITS],
    /// How far its total is from an extreme, given that the digits of a unit differ.
    slack: i32,
}

/// A union with little slack, and the partition that shows this.
struct TightUnion<'a> {
    union: Union,
    units: &'a [Group],
}

impl Union {
    /// The union of one `sum`, which has that `index`. For each cell, `sums_of_cell` has a bit for each sum it is in.
    fn of_one(
        sum: &Sum,
        index: usize,
        sums_of_cell: &[u64],
        units: &[Group],
        extreme: Extreme,
        max_digit: i32,
    ) -> Self {
        let members = 1 << index;
        let mut counts = [0; MOST_UNITS];
        for (count, unit) in counts.iter_mut().zip(units) {
            *count = unit.cells.iter().filter(|&&cell| sums_of_cell[cell] & members != 0).count() as i32;
        }
        let total = match extreme {
            Extreme::Least => sum.total,
            // With `max_digit + 1 - digit` in place of each digit, the most becomes the least.
            Extreme::Most => (max_digit + 1) * sum.terms.len() as i32 - sum.total,
        };
        let least_total: i32 = counts.iter().map(|&count| sum_up_to(count)).sum();
        let overlapping = sum.terms.iter().fold(0, |all, &(cell, _)| all | sums_of_cell[cell]);
        Self { members, overlapping, counts, slack: total - least_total }
    }

    /// How much less slack two unions have together than apart. Each pair of their cells that shares a unit moves the
    /// extreme by one.
    fn gain_with(&self, other: &Self) -> i32 {
        self.counts.iter().zip(other.counts).map(|(count, other_count)| count * other_count).sum()
    }

    /// The union of the sums of both.
    fn with(&self, other: &Self) -> Self {
        Self {
            members: self.members | other.members,
            overlapping: self.overlapping | other.overlapping,
            counts: std::array::from_fn(|unit| self.counts[unit] + other.counts[unit]),
            slack: self.slack + other.slack - self.gain_with(other),
        }
    }

    /// The best of the `singles` to add: one that has no cell in common with it, gains much, and brings little slack.
    fn best_addition<'a>(&self, singles: &'a [Self]) -> Option<&'a Self> {
        let is_useful = |single: &Self| single.members & self.overlapping == 0 && self.gain_with(single) > 1;
        let cost = |single: &Self| single.slack - 2 * self.gain_with(single);
        singles.iter().filter(|single| is_useful(single)).min_by_key(|single| cost(single))
    }
}

impl TightUnion<'_> {
    /// Adds up its members, which are among `sums`. Each unit that it more than half fills is then subtracted, as that
    /// unit's other cells are the shorter way to say the same.
    fn to_sum(&self, sums: &[&Sum], max_digit: i32) -> Sum {
        let mut terms = Vec::new();
        let mut total = 0;
        for (index, sum) in sums.iter().enumerate() {
            if self.union.members >> index & 1 != 0 {
                terms.extend_from_slice(&sum.terms);
                total += sum.total;
            }
        }
        for (unit, count) in self.units.iter().zip(self.union.counts) {
            if 2 * count > max_digit {
                terms.extend(unit.cells.iter().map(|&cell| (cell, -1)));
                total -= sum_up_to(max_digit);
            }
        }
        Sum::new(terms.into_iter(), total)
    }
}

/// The unions of `sums` that have the least slack, each as one sum. Units beyond the usual ones, such as diagonals,
/// count as sums too.
pub fn joined(sums: &[&Sum], topology: &Topology) -> Vec<Sum> {
    // Cages know already that their digits differ, and gain little from each other.
    if sums.iter().all(|sum| is_like_cage(sum, topology)) {
        return Vec::new();
    }
    let max_digit = topology.max_digit() as i32;
    let extra_units = topology.units().filter(|unit| !unit.is_line() && !unit.is_region());
    let sums_of_extra_units: Vec<Sum> =
        extra_units.map(|unit| Sum::of(&unit.cells, sum_up_to(max_digit) as usize)).collect();
    let unweighted = sums.iter().copied().filter(|sum| sum.terms.iter().all(|&(_, weight)| weight == 1));
    let joinable: Vec<&Sum> = unweighted.chain(&sums_of_extra_units).take(MOST_SUMS).collect();

    let mut found = tight_unions(&joinable, topology);
    order::sort_by_key(&mut found, |tight| (tight.union.slack, tight.union.members));
    let mut seen_members = HashSet::new();
    found.retain(|tight| seen_members.insert(tight.union.members));
    found.iter().take(MOST_UNIONS).map(|tight| tight.to_sum(&joinable, max_digit)).collect()
}

/// Grows a union greedily from each of the `sums`, for each partition and each extreme. Returns every stage of that
/// growth which has little slack.
fn tight_unions<'a>(sums: &[&Sum], topology: &'a Topology) -> Vec<TightUnion<'a>> {
    let max_digit = topology.max_digit() as i32;
    let too_much_slack = 2 * (max_digit + 1);
    let mut sums_of_cell = vec![0_u64; topology.cell_count()];
    for (index, sum) in sums.iter().enumerate() {
        for &(cell, _) in &sum.terms {
            sums_of_cell[cell] |= 1 << index;
        }
    }
    let partitions =
        topology.partitions().filter(|groups| groups.iter().all(|group| topology.is_unit(group)));
    let mut found = Vec::new();
    for units in partitions.take(MOST_PARTITIONS) {
        for extreme in [Extreme::Least, Extreme::Most] {
            let mut singles = Vec::with_capacity(sums.len());
            for (index, sum) in sums.iter().enumerate() {
                singles.push(Union::of_one(sum, index, &sums_of_cell, units, extreme, max_digit));
            }
            for mut union in singles.iter().cloned() {
                for _ in 1..MOST_JOINED {
                    let Some(addition) = union.best_addition(&singles) else { break };
                    union = union.with(addition);
                    if union.slack < too_much_slack {
                        found.push(TightUnion { union: union.clone(), units });
                    }
                }
            }
        }
    }
    found
}

/// Whether all cells of a sum see each other.
fn is_like_cage(sum: &Sum, topology: &Topology) -> bool {
    for (index, &(cell, _)) in sum.terms.iter().enumerate() {
        for &(later_cell, _) in &sum.terms[index + 1..] {
            if !topology.peers().sees(cell, later_cell) {
                return false;
            }
        }
    }
    true
}

/// The sum of the numbers from 1 to `highest`.
fn sum_up_to(highest: i32) -> i32 {
    highest * (highest + 1) / 2
}
