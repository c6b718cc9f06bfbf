//! The boards that have yet to be searched.

use super::layout::LANES;

/// The stack grows to about this size. Once it is full, a round takes so few boards that it can't grow much further.
const MOST_BYTES: usize = 8 << 20;
/// A board leaves at most this many more on the stack than it took off.
const MOST_GROWTH: usize = 8;

/// How a board came about.
#[derive(Clone, Copy)]
pub struct Origin {
    /// The cell of the last guess.
    pub cell: u16,
    /// The part of the whole tree that lies under the board, if all branches of a guess were equally large.
    pub share: f32,
}

impl Origin {
    pub const ROOT: Self = Self { cell: 0, share: 1.0 };
}

pub struct Stack {
    /// The boards' rows, end to end.
    pub rows: Vec<u64>,
    pub origins: Vec<Origin>,
    words_per_row: usize,
}

impl Stack {
    pub fn new(words_per_row: usize) -> Self {
        Self { rows: Vec::new(), origins: Vec::new(), words_per_row }
    }

    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.origins.clear();
    }

    /// Pushes a copy of a `row`, and returns that copy.
    #[inline]
    pub fn push(&mut self, row: &[u64], origin: Origin) -> &mut [u64] {
        let start = self.rows.len();
        self.rows.extend_from_slice(row);
        self.origins.push(origin);
        &mut self.rows[start..]
    }

    /// Moves the boards of the next round from the top of the stack to `taken`, in their order.
    ///
    /// With one board a round, the search is a plain depth-first one. The stack then grows by no more than one path's
    /// branches, and that is all by which it can pass [`MOST_BYTES`].
    pub fn take_round(&mut self, taken: &mut Self) {
        let most_boards = MOST_BYTES / (self.words_per_row * size_of::<u64>() + size_of::<Origin>());
        let count = (most_boards.saturating_sub(self.len()) / MOST_GROWTH).clamp(1, LANES);
        let first = self.len().saturating_sub(count);
        taken.clear();
        taken.rows.extend_from_slice(&self.rows[first * self.words_per_row..]);
        taken.origins.extend_from_slice(&self.origins[first..]);
        self.rows.truncate(first * self.words_per_row);
        self.origins.truncate(first);
    }
}

#[test]
fn a_search_that_never_ends_a_branch_takes_fewer_boards_as_the_stack_fills() {
    let row = [0; 12];
    let mut stack = Stack::new(row.len());
    let mut taken = Stack::new(row.len());
    stack.push(&row, Origin::ROOT);
    // A path has no more guesses than a board has candidates.
    for _ in 0..729 {
        stack.take_round(&mut taken);
        for _ in 0..9 * taken.len() {
            stack.push(&row, Origin::ROOT);
        }
    }
    assert_eq!(taken.len(), 1);
    assert!(size_of_val(&stack.rows[..]) + size_of_val(&stack.origins[..]) < MOST_BYTES + (1 << 20));
}
