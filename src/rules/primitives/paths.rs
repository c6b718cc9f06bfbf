//! The propagator of an automaton.

use std::ops::Range;
use std::sync::Arc;

use super::automaton::Automaton;
use super::propagator::{Candidates, Contradiction, Propagator, Surroundings};
use crate::model::{Digits, ones};

/// A layer's nodes are held as a list of words, each with a bit for this many.
const WORD_BITS: usize = 64;
/// What is unavoidable after a node from which there is no way to the end. It has more digits than any board.
const NO_WAY: Digits = Digits(u32::MAX);

/// Holds the digits of some cells, read in order, to the paths of an automaton.
pub struct Paths {
    cells: Vec<usize>,
    automaton: Arc<Automaton>,
    /// How many words it takes to have a bit for each node of the widest layer.
    words_per_layer: usize,
}

impl Paths {
    pub fn new(cells: &[usize], automaton: &Arc<Automaton>, surroundings: &Surroundings) -> Self {
        let automaton = match automaton.restricted_to(cells, surroundings) {
            Some(restricted) => Arc::new(restricted),
            None => Arc::clone(automaton),
        };
        let widest = automaton.layers().iter().map(Range::len).max().unwrap_or(0);
        Self { cells: cells.into(), automaton, words_per_layer: widest.div_ceil(WORD_BITS).max(1) }
    }

    /// Goes forward, and marks in the board's workspace the nodes that the candidates lead to from the first layer.
    #[inline]
    fn mark_reached_nodes(&self, board: &mut Candidates) {
        let layers = self.automaton.layers();
        let reached = &mut board.workspace.reached;
        reached.clear();
        reached.resize(layers.len() * self.words_per_layer, 0);
        for node in 0..layers[0].len() {
            reached[node / WORD_BITS] |= 1 << (node % WORD_BITS);
        }
        for place in 1..layers.len() {
            let digits = board.digits[self.cells[place - 1]];
            let (earlier, this_layer) = reached.split_at_mut(place * self.words_per_layer);
            let layer_before = &earlier[(place - 1) * self.words_per_layer..];
            for (word, &bits) in layer_before.iter().enumerate() {
                for bit in ones(bits) {
                    let node = layers[place - 1].start + word * WORD_BITS + bit;
                    for edge in self.automaton.edges_of(node) {
                        let is_usable = edge.digits.meets(digits);
                        let place_in_layer = edge.to as usize - layers[place].start;
                        // An `if` here would be a branch that the CPU can't predict.
                        this_layer[place_in_layer / WORD_BITS] |=
                            u64::from(is_usable) << (place_in_layer % WORD_BITS);
                    }
                }
            }
        }
    }

    /// Works out what is unavoidable after each reached node before the cell at a `place`, given that for the nodes
    /// after it. Returns the cell's candidates that lead from a reached node on to the end.
    #[inline]
    fn digits_on_paths(&self, place: usize, board: &mut Candidates) -> Digits {
        let digits = board.of(self.cells[place]);
        let first_node = self.automaton.layers()[place].start;
        let reached = &board.workspace.reached[place * self.words_per_layer..][..self.words_per_layer];
        let unavoidable = &mut board.workspace.unavoidable;
        let mut on_paths = Digits::NONE;
        for (word, &bits) in reached.iter().enumerate() {
            for bit in ones(bits) {
                let node = first_node + word * WORD_BITS + bit;
                let mut on_every_way = NO_WAY;
                // These are selections and not branches, which would be unpredictable.
                for edge in self.automaton.edges_of(node) {
                    let usable = edge.digits & digits;
                    let later = if usable.is_empty() { NO_WAY } else { unavoidable[edge.to as usize] };
                    on_paths |= if later == NO_WAY { Digits::NONE } else { usable };
                    on_every_way &= later | if usable.has_several() { Digits::NONE } else { usable };
                }
                unavoidable[node] = on_every_way;
            }
        }
        on_paths
    }
}

impl Propagator for Paths {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> usize {
        self.cells.len() + self.automaton.edge_count() / 2
    }

    /// Keeps the digits that lie on a whole path through the cells' candidates. A digit that all those paths have is
    /// reserved for the cells.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.mark_reached_nodes(board);
        let unavoidable = &mut board.workspace.unavoidable;
        unavoidable.resize(unavoidable.len().max(self.automaton.node_count()), NO_WAY);
        unavoidable[Automaton::END] = Digits::NONE;

        let mut placed = Digits::NONE;
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let digits = self.digits_on_paths(place, board);
            board.keep(cell, digits)?;
            placed |= if digits.has_several() { Digits::NONE } else { digits };
        }
        let after_starts = &board.workspace.unavoidable[self.automaton.layers()[0].clone()];
        let on_every_path = after_starts.iter().fold(NO_WAY, |common, &digits| common & digits);
        board.reserve(on_every_path - placed, &self.cells)
    }
}
