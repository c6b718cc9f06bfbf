//! Cells whose digits all differ, and form one of some sets: those with a sum, or runs.

use std::sync::LazyLock;

use wide::u16x8;

use crate::model::Digits;

/// The steps that a propagator may put into listing the sets of a sum, with digits above 12.
const STEPS_WHEN_PRUNING: usize = 200;
/// The steps that [`sets_with_sum`] may take. It isn't called in the search's inner loop.
const STEPS_WHEN_LISTING: usize = 5 * STEPS_WHEN_PRUNING;
/// The sets that are tried at once, as the lanes of a vector.
const LANES: usize = 8;

/// Sets of digits, one to a lane. A lane that isn't needed has the empty set.
type Lanes = [u16; LANES];

/// No sum has more than twelve of these sets.
static SETS_UP_TO_9: LazyLock<SetTable> = LazyLock::new(|| SetTable::up_to(9));
/// No sum has more than 58 of these sets. With higher digits, there are too many to try them all.
static SETS_UP_TO_12: LazyLock<SetTable> = LazyLock::new(|| SetTable::up_to(12));

/// All sets of the digits up to some highest one, by their number of digits and then by their total.
struct SetTable(Vec<Vec<Vec<Lanes>>>);

impl SetTable {
    fn up_to(highest: usize) -> Self {
        let all = Digits::up_to(highest);
        let totals = all.sum() as usize + 1;
        let mut sets: Vec<Vec<Vec<Lanes>>> = vec![vec![Vec::new(); totals]; highest + 1];
        for set in 1..=all.0 as u16 {
            let digits = Digits(set.into());
            let entry = &mut sets[digits.len()][digits.sum() as usize];
            match entry.as_flattened_mut().iter_mut().find(|lane| **lane == 0) {
                Some(free_lane) => *free_lane = set,
                None => {
                    let mut lanes = [0; LANES];
                    lanes[0] = set;
                    entry.push(lanes);
                }
            }
        }
        Self(sets)
    }

    /// The sets of `count` digits that add up to `total`, or `None` if either is out of the table's range.
    #[inline]
    fn sets(&self, count: usize, total: i32) -> Option<&[Lanes]> {
        Some(self.0.get(count)?.get(total as usize)?)
    }
}

/// The digits that at least one of the `cells` has.
#[inline]
pub fn union_of(cells: &[Digits]) -> Digits {
    cells.iter().fold(Digits::NONE, |all, &digits| all | digits)
}

/// Narrows `cells` to the sets of different digits that add up to `total` and have all `needed` digits. No digit is
/// above `N`. Returns the digits that all fitting sets have, or `None` if no set fits.
#[inline(always)]
pub fn narrow_distinct<const N: usize>(cells: &mut [Digits], total: i32, needed: Digits) -> Option<Digits> {
    if cells.is_empty() {
        return if total == 0 { Some(Digits::NONE) } else { None };
    }
    if N <= 9 || union_of(cells) <= Digits::up_to(9) {
        return narrow_to_sets_in_lanes::<9>(cells, SETS_UP_TO_9.sets(cells.len(), total)?, needed);
    }
    if union_of(cells) <= Digits::up_to(12) {
        return narrow_to_sets_in_lanes::<12>(cells, SETS_UP_TO_12.sets(cells.len(), total)?, needed);
    }
    let mut room = [Digits::NONE; STEPS_WHEN_PRUNING];
    let Some(sets) = list_sets(union_of(cells), cells.len(), total, &mut room) else {
        // With so many sets, little could be ruled out. The cells stay as they are, and no digit is required.
        return Some(Digits::NONE);
    };
    narrow_to_sets::<N>(cells, sets.iter().copied().filter(|&set| (needed - set).is_empty()))
}

/// Narrows `cells` to what a run of consecutive digits can give them. Returns the digits that all fitting runs have,
/// or `None` if no run fits.
#[inline]
pub fn narrow_run<const N: usize>(cells: &mut [Digits]) -> Option<Digits> {
    let run_from_one = Digits::up_to(cells.len());
    if N <= 9 && cells.len() > 1 {
        // Runs that reach above 9 have digits that no cell has, and so drop out.
        let runs: Lanes = std::array::from_fn(|shift| (run_from_one.0 << shift) as u16);
        return narrow_to_sets_in_lanes::<9>(cells, &[runs], Digits::NONE);
    }
    // A run can start at a digit if that digit is available, and so is each one up to the run's length.
    let available = union_of(cells);
    let mut starts = available;
    for step in 1..cells.len() {
        starts &= Digits(available.0 >> step);
    }
    let runs = starts.iter().map(|start| Digits(run_from_one.0 << (start - 1)));
    narrow_to_sets::<N>(cells, runs)
}

/// The sets of different digits that `cells` may hold to make `total`, unless they are too many to list.
pub fn sets_with_sum(cells: &[Digits], total: i32) -> Option<Vec<Digits>> {
    let mut room = [Digits::NONE; STEPS_WHEN_LISTING];
    let sets = list_sets(union_of(cells), cells.len(), total, &mut room)?;
    let fits_cells = |set: Digits| narrow_to_sets::<25>(&mut cells.to_vec(), std::iter::once(set)).is_some();
    Some(sets.iter().copied().filter(|&set| fits_cells(set)).collect())
}

/// Narrows up to `N` cells to what one of the `sets` can give them, where the cells hold each digit of a set once.
/// Returns the digits that all fitting sets have, or `None` if no set fits.
///
/// A set fits if each cell has a digit of it, each of its digits has a cell, and no two cells are left with the same
/// single digit. Within a set that fits, naked and hidden singles are applied once.
#[inline]
fn narrow_to_sets<const N: usize>(
    cells: &mut [Digits],
    sets: impl Iterator<Item = Digits>,
) -> Option<Digits> {
    let mut supported = [Digits::NONE; N];
    let mut required = None;
    for set in sets {
        // The digits of the set that at least one cell has, that at least two have, and that are a cell's only one.
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut naked = Digits::NONE;
        let mut fails = false;
        for &digits in &*cells {
            let fitting = digits & set;
            let single = if fitting.has_several() { Digits::NONE } else { fitting };
            fails |= fitting.is_empty() | naked.meets(single);
            twice |= once & fitting;
            once |= fitting;
            naked |= single;
        }
        if fails || once != set {
            continue;
        }
        required = Some(required.unwrap_or(set) & set);
        for (supported, &digits) in supported.iter_mut().zip(&*cells) {
            let fitting = digits & set;
            let hidden = fitting - twice;
            let free = if fitting.has_several() { fitting - naked } else { fitting };
            *supported |= if hidden.is_empty() { free } else { hidden };
        }
    }
    for (digits, supported) in cells.iter_mut().zip(supported) {
        *digits = supported;
    }
    if cells.contains(&Digits::NONE) { None } else { required }
}

/// Narrows up to `N` cells to what one of the `sets` that have all `needed` digits can give them. Returns the digits
/// that all fitting sets have, or `None` if no set fits.
///
/// This is [`narrow_to_sets`] for digits up to 16, with eight sets at a time and no branches. A condition is a mask
/// here: a lane has all its bits where the condition is true, and none where it is false.
#[inline]
fn narrow_to_sets_in_lanes<const N: usize>(
    cells: &mut [Digits],
    sets: &[Lanes],
    needed: Digits,
) -> Option<Digits> {
    let none = u16x8::ZERO;
    let is_empty = |digits: u16x8| digits.simd_eq(none);
    let is_single = |digits: u16x8| is_empty(digits & (digits - u16x8::ONE));
    let in_each_lane = |digits: Digits| u16x8::splat(digits.0 as u16);

    let mut supported = [none; N];
    let mut required = !none;
    for &lanes in sets {
        let set = u16x8::from(lanes);
        // The digits of the set that at least one cell has, that at least two have, and that are a cell's only one.
        let mut once = none;
        let mut twice = none;
        let mut naked = none;
        let mut failures = none;
        for &digits in &*cells {
            let fitting = in_each_lane(digits) & set;
            let single = fitting & is_single(fitting);
            failures |= is_empty(fitting) | (naked & single);
            twice |= once & fitting;
            once |= fitting;
            naked |= single;
        }
        let without_place = (set | in_each_lane(needed)) & !once;
        let set_fits = is_empty(failures | without_place);
        required &= set | !set_fits;
        for (&digits, supported) in cells.iter().zip(&mut supported) {
            let fitting = in_each_lane(digits) & set & set_fits;
            let hidden = fitting & !twice;
            let taken_by_others = naked & !is_single(fitting);
            *supported |= hidden | (fitting & !taken_by_others & is_empty(hidden));
        }
    }

    let mut is_possible = true;
    for (digits, &supported) in cells.iter_mut().zip(&supported) {
        *digits = Digits(in_any_lane(supported).into());
        is_possible &= !digits.is_empty();
    }
    if !is_possible {
        return None;
    }
    let in_all_lanes = !in_any_lane(!required);
    Some(Digits(in_all_lanes.into()))
}

/// The bits that are set in at least one lane. It folds the vector in half three times.
#[inline]
fn in_any_lane(lanes: u16x8) -> u16 {
    let [low, high]: [u64; 2] = bytemuck::cast(lanes);
    let four_lanes = low | high;
    let two_lanes = four_lanes as u32 | (four_lanes >> 32) as u32;
    (two_lanes | two_lanes >> 16) as u16
}

/// All sets of `count` of the `available` digits that add up to `total`, those with low digits first. `None` if finding
/// them takes more steps than the `room` for them has entries.
fn list_sets(available: Digits, count: usize, total: i32, room: &mut [Digits]) -> Option<&[Digits]> {
    let mut search = SetSearch { steps_left: room.len(), room, found: 0 };
    search.complete(Digits::NONE, available, count, total).ok()?;
    Some(&search.room[..search.found])
}

/// A depth-first search for the sets of digits that have a given size and total.
struct SetSearch<'a> {
    /// It starts with the sets that have been `found`. A step finds one at most, so there is room for all.
    room: &'a mut [Digits],
    found: usize,
    steps_left: usize,
}

/// A [`SetSearch`] has used up its steps.
struct OutOfSteps;

impl SetSearch<'_> {
    /// Finds each way to add to the `chosen` digits `count` more, out of the `available` ones, that add up to `total`.
    /// It first takes the lowest available digit, and then leaves that digit out.
    fn complete(
        &mut self,
        chosen: Digits,
        available: Digits,
        count: usize,
        total: i32,
    ) -> Result<(), OutOfSteps> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(OutOfSteps)?;
        if !is_within_reach(available, count, total) {
            return Ok(());
        }
        if count == 0 {
            self.room[self.found] = chosen;
            self.found += 1;
            return Ok(());
        }
        let lowest = Digits::only(available.first());
        let higher = available - lowest;
        self.complete(chosen | lowest, higher, count - 1, total - available.least())?;
        self.complete(chosen, higher, count, total)
    }
}

/// Whether `total` lies between the sum of the `count` lowest and the sum of the `count` highest `available` digits.
#[inline]
fn is_within_reach(available: Digits, count: usize, total: i32) -> bool {
    if available.len() < count {
        return false;
    }
    let sum_of_lowest: i32 = available.iter().take(count).map(i32::from).sum();
    if sum_of_lowest > total {
        return false;
    }
    let sum_of_highest: i32 = available.iter().skip(available.len() - count).map(i32::from).sum();
    sum_of_highest >= total
}
