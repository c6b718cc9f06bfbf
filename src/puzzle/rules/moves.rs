//! Anti-knight and anti-king: cells that are one chess move apart differ.

use super::{Group, Rule, RuleName};
use crate::puzzle::Cell;

pub struct Moves {
    rule: RuleName,
    /// Rows down and columns across. The opposite moves join the same cells.
    forward: [(usize, isize); 4],
}

impl Moves {
    pub const KNIGHT: Self = Self { rule: RuleName::AntiKnight, forward: [(1, -2), (1, 2), (2, -1), (2, 1)] };
    pub const KING: Self = Self { rule: RuleName::AntiKing, forward: [(0, 1), (1, -1), (1, 0), (1, 1)] };
}

impl Rule for Moves {
    fn groups(&self, size: usize) -> Vec<Group> {
        let pair = |from: usize, (down, across): (usize, isize)| {
            let to = Cell { row: from / size + down, col: (from % size).checked_add_signed(across)? }
                .index(size)?;
            Some(Group { rule: self.rule, cells: vec![from, to] })
        };
        (0..size * size)
            .flat_map(|from| self.forward.into_iter().filter_map(move |step| pair(from, step)))
            .collect()
    }
}
