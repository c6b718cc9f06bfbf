//! Sums that say more together than apart.
//!
//! Little killers side by side may each have room to spare, and yet fill whole boxes between them. As the
//! digits of a box differ, their joint total can then be close to the least or the most that is possible.

use super::sum::Sum;
use crate::model::{Group, Topology, order};

/// Of more sums, only the first are looked at.
const MOST_SUMS: usize = 48;
const MOST_JOINED: usize = 6;
const MOST_UNIONS: usize = 8;

/// Sums that have no cell in common, as one.
#[derive(Clone)]
struct Union {
    /// A bit for each of the sums.
    members: u64,
    /// The sums that have a cell in common with one of them.
    overlapping: u64,
    /// How many of its cells each unit has.
    counts: [i32; 25],
    /// How far its total is from an extreme, given that the digits of a unit differ.
    slack: i32,
}

impl Union {
    fn slack_with(&self, other: &Self) -> i32 {
        self.slack + other.slack - self.counts.iter().zip(other.counts).map(|(a, b)| a * b).sum::<i32>()
    }

    fn with(&self, other: &Self) -> Self {
        Self {
            members: self.members | other.members,
            overlapping: self.overlapping | other.overlapping,
            counts: std::array::from_fn(|unit| self.counts[unit] + other.counts[unit]),
            slack: self.slack_with(other),
        }
    }
}

/// The tightest unions of `sums`.
pub fn joined(sums: &[&Sum], topology: &Topology) -> Vec<Sum> {
    let size = topology.max_digit() as i32;
    // Cages know already that their digits differ, and gain little from each other.
    let is_like_cage = |sum: &&Sum| {
        let sees_later = |(index, (cell, _)): (usize, &(usize, i32))| {
            sum.terms[index + 1..].iter().all(|later| topology.peers().sees(*cell, later.0))
        };
        sum.terms.iter().enumerate().all(sees_later)
    };
    if sums.iter().all(is_like_cage) {
        return Vec::new();
    }
    let whole = |unit: &Group| Sum::of(&unit.cells, (size * (size + 1) / 2) as usize);
    let more_units: Vec<Sum> =
        topology.units().filter(|unit| !unit.is_line() && !unit.is_region()).map(whole).collect();
    let is_plain = |sum: &&Sum| sum.terms.iter().all(|term| term.1 == 1);
    let sums: Vec<&Sum> = sums.iter().copied().filter(is_plain).chain(&more_units).take(MOST_SUMS).collect();
    let mut holders = vec![0_u64; topology.cell_count()];
    for (index, sum) in sums.iter().enumerate() {
        sum.terms.iter().for_each(|&(cell, _)| holders[cell] |= 1 << index);
    }
    let mut found: Vec<(Union, &[Group])> = Vec::new();
    let are_units = |groups: &&[Group]| groups.iter().all(|group| topology.is_unit(group));
    for units in topology.partitions().filter(are_units).take(3) {
        for is_low in [true, false] {
            let alone = |(index, sum): (usize, &&Sum)| {
                let mut counts = [0; 25];
                for (count, unit) in counts.iter_mut().zip(units) {
                    *count =
                        unit.cells.iter().filter(|&&cell| holders[cell] >> index & 1 != 0).count() as i32;
                }
                let total = if is_low { sum.total } else { (size + 1) * sum.terms.len() as i32 - sum.total };
                let slack = total - counts.iter().map(|count| count * (count + 1) / 2).sum::<i32>();
                let overlapping = sum.terms.iter().fold(0, |all, &(cell, _)| all | holders[cell]);
                Union { members: 1 << index, overlapping, counts, slack }
            };
            let singles: Vec<Union> = sums.iter().enumerate().map(alone).collect();
            for mut union in singles.iter().cloned() {
                for _ in 1..MOST_JOINED {
                    let gain = |next: &Union| union.slack + next.slack - union.slack_with(next);
                    let apart =
                        singles.iter().filter(|next| next.members & union.overlapping == 0 && gain(next) > 1);
                    let Some(next) = apart.min_by_key(|next| next.slack - 2 * gain(next)) else { break };
                    union = union.with(next);
                    found.extend((union.slack < 2 * (size + 1)).then(|| (union.clone(), units)));
                }
            }
        }
    }
    order::sort_by_key(&mut found, |(union, _)| (union.slack, union.members));
    let mut seen = std::collections::HashSet::new();
    found.retain(|(union, _)| seen.insert(union.members));
    let sum_of = |(union, units): &(Union, &[Group])| {
        let members = || {
            sums.iter().enumerate().filter(|(index, _)| union.members >> index & 1 != 0).map(|(_, sum)| sum)
        };
        // Of a unit that it nearly fills, the other cells are the shorter way to say the same.
        let filled =
            || units.iter().zip(union.counts).filter(|(_, count)| 2 * count > size).map(|(unit, _)| unit);
        let taken_away = filled().flat_map(|unit| unit.cells.iter().map(|&cell| (cell, -1)));
        let total =
            members().map(|sum| sum.total).sum::<i32>() - filled().count() as i32 * size * (size + 1) / 2;
        Sum::new(members().flat_map(|sum| sum.terms.iter().copied()).chain(taken_away), total)
    };
    found.iter().take(MOST_UNIONS).map(sum_of).collect()
}
