//! A layered automaton, or MDD: the readings that a line of cells may have, as paths from its first layer to its last.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::propagator::Surroundings;
use crate::error::Error;
use crate::model::{Digits, order};
use crate::rules::allowance::Allowance;

/// An automaton for so few cells, with so few paths, is rebuilt without those that repeat a digit where none may.
const FEW_CELLS: usize = 9;
const FEW_PATHS: usize = 1500;
/// What a state is charged beside its edges, in transitions.
const COST_OF_STATE: usize = 2;

/// What a rule must remember of the digits so far.
pub type State = [usize; 2];

/// A rule that reads its cells one by one.
pub struct Reading<'a> {
    /// The states that it may be in before the first cell.
    pub starts: &'a [State],
    /// The state after a digit at a place, unless that breaks the rule.
    pub step: &'a dyn Fn(State, usize, u8) -> Option<State>,
    /// Whether the rule holds if this is the state after the last cell.
    pub accepts: &'a dyn Fn(State) -> bool,
}

/// Any of the `digits` leads `to` a node of the next layer. Until the automaton is reduced, `to` is a state's index in
/// that layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub digits: Digits,
    pub to: u32,
}

/// The edges of each state before one cell, one edge for each digit.
type UnreducedLayer = Vec<Vec<Edge>>;

/// Each node is on a path, and no two of a layer have the same edges. Nodes are numbered from [`Self::END`] backwards, so an
/// edge always leads to a lower number.
#[derive(Debug)]
pub struct Automaton {
    /// The nodes before each cell.
    layers: Vec<Range<usize>>,
    /// The nodes' edges, end to end.
    edges: Vec<Edge>,
    /// Where each node's edges start, and at last where those of the last node end.
    starts: Vec<u32>,
}

/// The beginning of a path.
#[derive(Clone, Copy)]
struct PartialPath {
    digits: [u8; FEW_CELLS],
    /// The node that the digits so far lead to.
    node: usize,
}

impl Automaton {
    /// The node at which all paths end.
    pub const END: usize = 0;

    /// The automaton of a `reading` of `length` cells that hold some of `digits`. It tries every digit in every state
    /// that can be reached, cell by cell, and then reduces the result.
    pub fn new(
        reading: Reading,
        length: usize,
        digits: Digits,
        allowance: &Allowance,
    ) -> Result<Self, Error> {
        let mut states = reading.starts.to_vec();
        let mut layers: Vec<UnreducedLayer> = Vec::new();
        for place in 0..length {
            let mut next_states = Vec::new();
            let mut index_of_state = FxHashMap::default();
            let mut layer = Vec::new();
            for &state in &states {
                let mut edges = Vec::new();
                for digit in digits.iter() {
                    let Some(next_state) = (reading.step)(state, place, digit) else { continue };
                    let to = *index_of_state.entry(next_state).or_insert_with(|| {
                        next_states.push(next_state);
                        next_states.len() as u32 - 1
                    });
                    edges.push(Edge { digits: Digits::only(digit), to });
                }
                allowance.spend(edges.len() + COST_OF_STATE)?;
                layer.push(edges);
            }
            layers.push(layer);
            states = next_states;
        }
        let final_nodes =
            states.into_iter().map(|state| (reading.accepts)(state).then_some(Self::END as u32)).collect();
        Self::reduced(layers, final_nodes, allowance)
    }

    /// The automaton whose paths are exactly the `tuples`, which all have that `length`. It sorts them, so that a state
    /// can be the range of the tuples that begin with the digits read so far.
    pub fn of_tuples(tuples: &mut [&[u8]], length: usize, allowance: &Allowance) -> Result<Self, Error> {
        order::sort(tuples);
        let step = |[start, end]: State, place: usize, digit: u8| {
            let matching = &tuples[start..end];
            let next_start = start + matching.partition_point(|tuple| tuple[place] < digit);
            let next_end = start + matching.partition_point(|tuple| tuple[place] <= digit);
            if next_start < next_end { Some([next_start, next_end]) } else { None }
        };
        let digits = tuples.iter().flat_map(|tuple| tuple.iter().copied()).collect();
        let reading = Reading { starts: &[[0, tuples.len()]], step: &step, accepts: &|_| true };
        Self::new(reading, length, digits, allowance)
    }

    /// Turns states into nodes, from the last layer back. A state that leads nowhere gets no node, and states with the
    /// same edges share one. `final_nodes` has [`Self::END`] for each state after the last cell that is accepted.
    fn reduced(
        layers: Vec<UnreducedLayer>,
        final_nodes: Vec<Option<u32>>,
        allowance: &Allowance,
    ) -> Result<Self, Error> {
        // It starts with the end node, which has no edges.
        let mut automaton = Self { layers: Vec::new(), edges: Vec::new(), starts: vec![0, 0] };
        let mut next_nodes = final_nodes;
        for layer in layers.into_iter().rev() {
            allowance.check(layer.len())?;
            let first_node = automaton.node_count();
            let mut node_with_edges = FxHashMap::default();
            let mut nodes = Vec::with_capacity(layer.len());
            for edges_to_states in layer {
                let edges = edges_to_nodes(&edges_to_states, &next_nodes);
                if edges.is_empty() {
                    nodes.push(None);
                } else {
                    let node =
                        node_with_edges.entry(edges).or_insert_with_key(|edges| automaton.add_node(edges));
                    nodes.push(Some(*node));
                }
            }
            automaton.layers.push(first_node..automaton.node_count());
            next_nodes = nodes;
        }
        automaton.layers.reverse();
        Ok(automaton)
    }

    /// Adds a node with these `edges`, and returns its number.
    fn add_node(&mut self, edges: &[Edge]) -> u32 {
        self.edges.extend(edges);
        self.starts.push(self.edges.len() as u32);
        self.node_count() as u32 - 1
    }

    /// The nodes before each cell.
    pub fn layers(&self) -> &[Range<usize>] {
        &self.layers
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn edges_of(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    /// How many sequences of digits lead from the first layer to the end, up to `usize::MAX`.
    fn path_count(&self) -> usize {
        // The end node has one path, which is empty. Each other node's edges lead to nodes that are counted already.
        let mut paths_from = vec![1_usize];
        for node in 1..self.node_count() {
            let mut paths = 0_usize;
            for edge in self.edges_of(node) {
                paths = paths.saturating_add(paths_from[edge.to as usize].saturating_mul(edge.digits.len()));
            }
            paths_from.push(paths);
        }
        paths_from[self.layers[0].clone()].iter().copied().fold(0, usize::saturating_add)
    }

    /// A copy without the paths that `cells` can't have, as two of them must differ or are the same cell. `None` if
    /// no two cells are like that, or if the automaton or the copy is too large.
    pub fn restricted_to(&self, cells: &[usize], surroundings: &Surroundings) -> Option<Self> {
        let is_small = cells.len() <= FEW_CELLS && self.path_count() <= FEW_PATHS;
        if !is_small || !has_linked_cells(cells, surroundings) {
            return None;
        }
        let paths = self.paths_that_fit(cells, surroundings);
        let mut tuples: Vec<&[u8]> = paths.iter().map(|path| &path.digits[..cells.len()]).collect();
        let copy = Self::of_tuples(&mut tuples, cells.len(), &Allowance::unlimited()).ok()?;
        // Only the original was charged to the rules' allowance, so the copy mustn't be far larger.
        let most_edges = 4 * self.edges.len() + 64;
        if copy.edges.len() <= most_edges { Some(copy) } else { None }
    }

    /// Lists the paths that give different digits to `cells` that must differ, and one digit to a cell that is listed
    /// twice. It extends all paths by one cell at a time.
    fn paths_that_fit(&self, cells: &[usize], surroundings: &Surroundings) -> Vec<PartialPath> {
        let mut paths: Vec<PartialPath> =
            self.layers[0].clone().map(|node| PartialPath { digits: [0; FEW_CELLS], node }).collect();
        for (place, &cell) in cells.iter().enumerate() {
            for path in std::mem::take(&mut paths) {
                let mut allowed = Digits(u32::MAX);
                for (&earlier_cell, &earlier_digit) in cells[..place].iter().zip(&path.digits) {
                    if earlier_cell == cell {
                        allowed &= Digits::only(earlier_digit);
                    } else if surroundings.differ(earlier_cell, cell) {
                        allowed -= Digits::only(earlier_digit);
                    }
                }
                for edge in self.edges_of(path.node) {
                    for digit in (edge.digits & allowed).iter() {
                        let mut digits = path.digits;
                        digits[place] = digit;
                        paths.push(PartialPath { digits, node: edge.to as usize });
                    }
                }
            }
        }
        paths
    }
}

/// Redirects a state's edges to the nodes of the states that they lead to, which `next_nodes` has. An edge to a state
/// without a node is dropped, and edges to the same node are merged.
fn edges_to_nodes(edges_to_states: &[Edge], next_nodes: &[Option<u32>]) -> Vec<Edge> {
    let mut edges: Vec<Edge> = Vec::new();
    for &Edge { digits, to: state } in edges_to_states {
        let Some(node) = next_nodes[state as usize] else { continue };
        match edges.iter_mut().find(|edge| edge.to == node) {
            Some(edge) => edge.digits |= digits,
            None => edges.push(Edge { digits, to: node }),
        }
    }
    edges
}

/// Whether any two of the `cells` must differ, or are the same cell.
fn has_linked_cells(cells: &[usize], surroundings: &Surroundings) -> bool {
    for (place, &cell) in cells.iter().enumerate() {
        if cells[..place].iter().any(|&earlier| earlier == cell || surroundings.differ(earlier, cell)) {
            return true;
        }
    }
    false
}
