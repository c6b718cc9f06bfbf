//! Sorting, compiled once. The standard sorts are compiled anew for each use, and came to a tenth of the WebAssembly module.

use std::cmp::Ordering;

/// Sorts the `items`. The sort is stable, and so gives the same order on every platform.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|a, b| compare(a, b).is_le()) {
        return;
    }
    let sources = sorted_indices(items.len(), &|a, b| compare(&items[a], &items[b]));
    permute(items, sources);
}

/// Moves to each place the item that is now at `sources[place]`, by following each cycle of the permutation.
fn permute<T>(items: &mut [T], mut sources: Vec<usize>) {
    for start in 0..items.len() {
        let mut place = start;
        loop {
            // A place that is done becomes its own source, so that no cycle is followed twice.
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

/// The numbers below `count`, sorted by `compare`. This is the one copy of the standard library's sort.
#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let mut items: Vec<(u8, usize)> = (0..length).map(|index| (random.u8(..20), index)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        sort_by_key(&mut items, |item| item.0);
        assert_eq!(items, expected);
    }
}
