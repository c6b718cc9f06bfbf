//! Which sets of different digits make a sum.

use std::sync::LazyLock;

use crate::model::{Cells, Digits};

/// The sets of one number of digits from 1 to 9. There are at most 126, so a `u128` is a set of them, and
/// a few ANDs narrow them all at once.
struct Table {
    /// In order of their sums.
    sets: Vec<Digits>,
    /// By sum, the sets whose sum is lower.
    below: [u128; 47],
    /// By the bits of some digits, the sets that have any of them.
    meeting: Vec<u128>,
}

static TABLES: LazyLock<[Table; 10]> = LazyLock::new(|| std::array::from_fn(Table::new));

fn sum(set: Digits) -> usize {
    set.iter().map(usize::from).sum()
}

impl Table {
    fn new(count: usize) -> Self {
        let mut sets: Vec<Digits> = (0..512).map(Digits).filter(|set| set.len() == count).collect();
        sets.sort_by_key(|&set| sum(set));
        let those = |test: &dyn Fn(Digits) -> bool| {
            sets.iter().rev().fold(0, |bits, &set| bits << 1 | u128::from(test(set)))
        };
        let below = std::array::from_fn(|limit| those(&|set| sum(set) < limit));
        let mut meeting = vec![0; 512];
        for digits in 1..512_usize {
            let (lowest, rest) = (digits & digits.wrapping_neg(), digits & (digits - 1));
            meeting[digits] = if rest == 0 {
                those(&|set| set.meets(Digits(lowest as u32)))
            } else {
                meeting[lowest] | meeting[rest]
            };
        }
        Self { sets, below, meeting }
    }
}

/// The sets of digits up to 9 that some cells could hold.
pub struct Combinations {
    table: &'static Table,
    live: u128,
}

impl Combinations {
    /// Those with a sum from `low` to `high` that use only the cells' digits, offer each cell one,
    /// and have all that are `needed`.
    #[inline]
    pub fn of(cells: &[Digits], available: Digits, needed: Digits, low: i32, high: i32) -> Option<Self> {
        let table = TABLES.get(cells.len()).filter(|_| available <= Digits::up_to(9))?;
        let in_range =
            table.below[(high + 1).clamp(0, 46) as usize] & !table.below[low.clamp(0, 46) as usize];
        let usable = in_range & !table.meeting[(Digits::up_to(9) - available).0 as usize];
        let usable =
            needed.iter().fold(usable, |live, digit| live & table.meeting[Digits::only(digit).0 as usize]);
        // A cell may still have a higher digit that another has just taken.
        Some(Self {
            table,
            live: cells
                .iter()
                .fold(usable, |live, digits| live & table.meeting[(*digits & available).0 as usize]),
        })
    }

    pub fn len(&self) -> usize {
        Cells(self.live).len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Digits> {
        Cells(self.live).iter().map(|index| self.table.sets[index])
    }

    /// The digits that some of them have, and those that all have.
    pub fn any_and_all(&self) -> (Digits, Digits) {
        let (mut any, mut all) = (0, 0);
        for bit in 0..9 {
            let having = self.live & self.table.meeting[1 << bit];
            any |= u32::from(having != 0) << bit;
            all |= u32::from(having == self.live) << bit;
        }
        (Digits(any), Digits(all))
    }
}

/// The same for higher digits, by search. `None` if that would take more than about `effort` steps.
pub fn search(
    count: usize,
    available: Digits,
    low: i32,
    high: i32,
    mut effort: usize,
) -> Option<Vec<Digits>> {
    fn extend(
        chosen: Digits,
        rest: Digits,
        count: usize,
        (low, high): (i32, i32),
        effort: &mut usize,
        found: &mut Vec<Digits>,
    ) -> Option<()> {
        *effort = effort.checked_sub(1)?;
        let total = |skipped: usize| rest.iter().skip(skipped).take(count).map(i32::from).sum::<i32>();
        if rest.len() < count || total(0) > high || total(rest.len() - count) < low {
            return Some(());
        }
        if count == 0 {
            found.push(chosen);
            return Some(());
        }
        let (next, value) = (Digits::only(rest.first()), i32::from(rest.first()));
        extend(chosen | next, rest - next, count - 1, (low - value, high - value), effort, found)?;
        extend(chosen, rest - next, count, (low, high), effort, found)
    }
    let mut found = Vec::new();
    extend(Digits::NONE, available, count, (low, high), &mut effort, &mut found).map(|()| found)
}
