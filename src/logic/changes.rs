//! Where a position has changed since a finder last looked in vain. One that looks at a single unit or clue at a
//! time can pass over the others.

use std::cell::Cell;

use super::cells::CellSet;

/// Such a finder. Those for subsets come with their size.
#[derive(Clone, Copy)]
pub enum Watcher {
    Forced,
    FilledCells,
    Candidates,
    DirectHidden(usize),
    Hidden(usize),
    Naked(usize),
}

#[derive(Clone)]
pub struct Changes<C: Copy> {
    /// Those that no watcher has been told of. Kept apart, since changes are far commoner than looks.
    latest: Cell<C>,
    unseen: [Cell<C>; 11],
}

impl<C: CellSet> Changes<C> {
    /// No watcher has seen `all` cells yet.
    pub fn new(all: C) -> Self {
        Self { latest: Cell::new(all), unseen: std::array::from_fn(|_| Cell::new(C::NONE)) }
    }

    pub fn add(&mut self, cells: C) {
        *self.latest.get_mut() |= cells;
    }

    /// Gives `find` the cells that have changed since it last found nothing.
    pub fn search<T>(&self, watcher: Watcher, find: impl FnOnce(C) -> Option<T>) -> Option<T> {
        let latest = self.latest.replace(C::NONE);
        for unseen in self.unseen.iter().filter(|_| !latest.is_empty()) {
            unseen.set(unseen.get() | latest);
        }
        let unseen = &self.unseen[match watcher {
            Watcher::Forced => 0,
            Watcher::FilledCells => 1,
            Watcher::Candidates => 2,
            Watcher::DirectHidden(size) => 1 + size,
            Watcher::Hidden(size) => 3 + size,
            Watcher::Naked(size) => 6 + size,
        }];
        find(unseen.get()).or_else(|| {
            unseen.set(C::NONE);
            None
        })
    }
}
