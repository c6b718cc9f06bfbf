//! Cells whose digits all differ, and form one of some sets: those with a sum, or runs.

use std::sync::LazyLock;

use wide::u16x8;

use crate::model::Digits;

/// The steps that may go into listing the sets of a sum, with digits above 9.
const SEARCH_EFFORT: usize = 200;
/// The sets that are tried at once, as the lanes of a vector.
const LANES: usize = 8;

/// The sets of digits up to 9, by their number of digits and their sum. None has more than twelve.
static SETS: LazyLock<Vec<[Vec<[u16; LANES]>; 46]>> = LazyLock::new(|| {
    let mut sets: Vec<[Vec<[u16; LANES]>; 46]> = vec![std::array::from_fn(|_| Vec::new()); 10];
    for set in 1..512 {
        let digits = Digits(set.into());
        let alike = &mut sets[digits.len()][digits.sum() as usize];
        match alike.as_flattened_mut().iter_mut().find(|lane| **lane == 0) {
            Some(lane) => *lane = set,
            None => alike.push(std::array::from_fn(|lane| if lane == 0 { set } else { 0 })),
        }
    }
    sets
});

/// Narrows `cells` to what adds up to `total` and has all `needed` digits, none of which is above `N`.
/// Returns the digits that they must have, unless none fit.
#[inline(always)]
pub fn narrow_distinct<const N: usize>(cells: &mut [Digits], total: i32, needed: Digits) -> Option<Digits> {
    if cells.is_empty() {
        return (total == 0).then_some(Digits::NONE);
    }
    let available = || cells.iter().fold(Digits::NONE, |all, &digits| all | digits);
    if N <= 9 || (cells.len() <= 9 && available() <= Digits::up_to(9)) {
        return support_in_lanes::<9>(cells, SETS[cells.len()].get(total as usize)?, needed);
    }
    let (mut sets, mut effort) = (Vec::new(), SEARCH_EFFORT);
    match list_sets(Digits::NONE, available(), cells.len(), total, &mut effort, &mut sets) {
        Some(()) => support::<N>(cells, sets.into_iter().filter(|&set| (needed - set).is_empty())),
        None => Some(Digits::NONE),
    }
}

/// Narrows `cells` to what a run of consecutive digits can give them. Returns the digits that all such runs have.
#[inline]
pub fn narrow_run<const N: usize>(cells: &mut [Digits]) -> Option<Digits> {
    let lowest = Digits::up_to(cells.len());
    if N <= 9 && cells.len() > 1 {
        // Runs that reach above 9 have digits that no cell has, and so drop out.
        return support_in_lanes::<9>(
            cells,
            &[std::array::from_fn(|start| (lowest.0 << start) as u16)],
            Digits::NONE,
        );
    }
    let available = cells.iter().fold(Digits::NONE, |all, &digits| all | digits);
    let starts = (1..cells.len()).fold(available.0, |starts, step| starts & available.0 >> step);
    let runs = Digits(starts).iter().map(|start| Digits(lowest.0 << (start - 1)));
    support::<N>(cells, runs)
}

/// The sets of different digits that `cells` may hold to make `total`, unless they are too many to list.
pub fn sets_with_sum(cells: &[Digits], total: i32) -> Option<Vec<Digits>> {
    let (available, mut sets) = (cells.iter().fold(Digits::NONE, |all, &digits| all | digits), Vec::new());
    list_sets(Digits::NONE, available, cells.len(), total, &mut { 5 * SEARCH_EFFORT }, &mut sets)?;
    sets.retain(|&set| support::<25>(&mut cells.to_vec(), std::iter::once(set)).is_some());
    Some(sets)
}

/// Narrows up to `N` cells to what one of the `sets` can give them. Returns the digits that all of those have.
#[inline]
fn support<const N: usize>(cells: &mut [Digits], sets: impl Iterator<Item = Digits>) -> Option<Digits> {
    let mut supported = [Digits::NONE; N];
    let mut required = None;
    for set in sets {
        let (mut once, mut twice, mut forced, mut fails) = (Digits::NONE, Digits::NONE, Digits::NONE, false);
        for fitting in cells.iter().map(|&digits| digits & set) {
            let only = if fitting.has_several() { Digits::NONE } else { fitting };
            fails |= fitting.is_empty() | forced.meets(only);
            (once, twice, forced) = (once | fitting, twice | (once & fitting), forced | only);
        }
        if fails || once != set {
            continue;
        }
        required = Some(required.unwrap_or(set) & set);
        for (supported, fitting) in supported.iter_mut().zip(cells.iter().map(|&digits| digits & set)) {
            let hidden = fitting - twice;
            let free = if fitting.has_several() { fitting - forced } else { fitting };
            *supported |= if hidden.is_empty() { free } else { hidden };
        }
    }
    cells.iter_mut().zip(supported).for_each(|(digits, supported)| *digits = supported);
    required.filter(|_| !cells.contains(&Digits::NONE))
}

/// [`support`] without branches, for digits up to 16.
#[inline]
fn support_in_lanes<const N: usize>(
    cells: &mut [Digits],
    sets: &[[u16; LANES]],
    needed: Digits,
) -> Option<Digits> {
    let none = u16x8::ZERO;
    let is_empty = |digits: u16x8| digits.simd_eq(none);
    let is_single = |digits: u16x8| is_empty(digits & (digits - u16x8::ONE));
    let in_each = |digits: Digits| u16x8::splat(digits.0 as u16);
    let (mut supported, mut required) = ([none; N], !none);
    for sets in sets.iter().map(|&sets| u16x8::from(sets)) {
        let [mut once, mut twice, mut forced, mut fails] = [none; 4];
        for &digits in &*cells {
            let fitting = in_each(digits) & sets;
            let only = fitting & is_single(fitting);
            fails |= is_empty(fitting) | (forced & only);
            (once, twice, forced) = (once | fitting, twice | (once & fitting), forced | only);
        }
        let is_live = is_empty(fails | ((sets | in_each(needed)) & !once));
        required &= sets | !is_live;
        for (&digits, supported) in cells.iter().zip(&mut supported) {
            let fitting = in_each(digits) & sets & is_live;
            let (hidden, taken) = (fitting & !twice, forced & !is_single(fitting));
            *supported |= hidden | (fitting & !taken & is_empty(hidden));
        }
    }
    let in_any = |lanes: u16x8| {
        let [low, high]: [u64; 2] = bytemuck::cast(lanes);
        let half = (low | high) as u32 | ((low | high) >> 32) as u32;
        (half | half >> 16) as u16
    };
    let mut is_possible = true;
    for (digits, &supported) in cells.iter_mut().zip(&supported) {
        *digits = Digits(in_any(supported).into());
        is_possible &= !digits.is_empty();
    }
    is_possible.then(|| Digits((!in_any(!required)).into()))
}

/// Adds each set of `chosen` and `count` digits of the `rest` that make `total`. `None` once `effort` is spent.
fn list_sets(
    chosen: Digits,
    rest: Digits,
    count: usize,
    total: i32,
    effort: &mut usize,
    sets: &mut Vec<Digits>,
) -> Option<()> {
    *effort = effort.checked_sub(1)?;
    let sum = |skipped: usize| rest.iter().skip(skipped).take(count).map(i32::from).sum::<i32>();
    if rest.len() < count || sum(0) > total || sum(rest.len() - count) < total {
        return Some(());
    }
    if count == 0 {
        sets.push(chosen);
        return Some(());
    }
    let next = Digits::only(rest.first());
    list_sets(chosen | next, rest - next, count - 1, total - rest.least(), effort, sets)?;
    list_sets(chosen, rest - next, count, total, effort, sets)
}
