//! Where a position has changed since a finder last looked in vain. A finder that looks at a single unit or clue at a
//! time can pass over those in which nothing has changed.

use std::cell::Cell;

use super::cells::CellSet;

/// A finder that is told of changes.
#[derive(Clone, Copy)]
pub enum Watcher {
    Forced,
    FilledCells,
    TwoCells,
    Candidates,
    Combinations,
    KnownDigits,
    DirectHiddenPair,
    DirectHiddenTriple,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
    NakedPair,
    NakedTriple,
    NakedQuad,
}

const WATCHERS: usize = Watcher::NakedQuad as usize + 1;

#[derive(Clone)]
pub struct Changes<C: Copy> {
    /// The changed cells that no watcher has been told of. They are kept apart, since changes are far commoner than
    /// searches.
    latest: Cell<C>,
    /// For each watcher, the cells that have changed since it last found nothing.
    unseen: [Cell<C>; WATCHERS],
}

impl<C: CellSet> Changes<C> {
    /// At the start, `all` cells are new to every watcher.
    pub fn new(all: C) -> Self {
        Self { latest: Cell::new(all), unseen: std::array::from_fn(|_| Cell::new(C::NONE)) }
    }

    pub fn add(&mut self, cells: C) {
        *self.latest.get_mut() |= cells;
    }

    /// Calls `find` with the cells that have changed since the `watcher` last found nothing.
    pub fn search<T>(&self, watcher: Watcher, find: impl FnOnce(C) -> Option<T>) -> Option<T> {
        self.tell_watchers();
        let unseen = &self.unseen[watcher as usize];
        let found = find(unseen.get());
        if found.is_none() {
            unseen.set(C::NONE);
        }
        found
    }

    fn tell_watchers(&self) {
        let latest = self.latest.replace(C::NONE);
        if !latest.is_empty() {
            for unseen in &self.unseen {
                unseen.set(unseen.get() | latest);
            }
        }
    }
}
