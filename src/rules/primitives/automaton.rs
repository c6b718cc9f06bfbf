//! A layered automaton, or MDD: the readings that a line of cells may have, as paths from its first layer to its last.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::propagator::{Candidates, Contradiction, Propagator, Surroundings};
use crate::error::Error;
use crate::model::{Digits, order};
use crate::rules::allowance::Allowance;

/// An automaton for so few cells, with so few paths, is rebuilt without those that repeat a digit where none may.
const FEW_CELLS: usize = 9;
const FEW_PATHS: usize = 1500;

/// What a rule must remember of the digits so far.
pub type State = [usize; 2];

/// A rule that reads its cells one by one.
pub struct Reading<'a> {
    pub starts: &'a [State],
    /// The state after a digit at a place, unless that breaks the rule.
    pub step: &'a dyn Fn(State, usize, u8) -> Option<State>,
    pub accepts: &'a dyn Fn(State) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge {
    digits: Digits,
    to: u32,
}

/// Each node is on a path, and no two of a layer have the same edges. Node 0 is the end of all paths.
#[derive(Debug)]
pub struct Automaton {
    /// The nodes before each cell.
    layers: Vec<Range<usize>>,
    /// The nodes' edges end to end, and where each node's start.
    edges: Vec<Edge>,
    starts: Vec<u32>,
}

impl Automaton {
    pub fn new(
        reading: Reading,
        length: usize,
        digits: Digits,
        allowance: &Allowance,
    ) -> Result<Self, Error> {
        // By layer and by state, each digit's next state.
        let (mut states, mut layers) = (reading.starts.to_vec(), Vec::new());
        for place in 0..length {
            let (mut next, mut numbers, mut layer) = (Vec::new(), HashMap::new(), Vec::new());
            for &state in &states {
                let edge = |digit: u8| {
                    let to =
                        *numbers.entry((reading.step)(state, place, digit)?).or_insert_with_key(|&state| {
                            next.push(state);
                            next.len() as u32 - 1
                        });
                    Some(Edge { digits: Digits::only(digit), to })
                };
                let edges: Vec<Edge> = digits.iter().filter_map(edge).collect();
                allowance.spend(edges.len() + 2)?;
                layer.push(edges);
            }
            layers.push(layer);
            states = next;
        }
        let ends = states.into_iter().map(|state| (reading.accepts)(state).then_some(0)).collect();
        Self::reduced(layers, ends, allowance)
    }

    /// For some `tuples` of one length, which it sorts. A state is the range of those that begin with what was read.
    pub fn of_tuples(tuples: &mut [&[u8]], length: usize, allowance: &Allowance) -> Result<Self, Error> {
        order::sort(tuples);
        let step = |[start, end]: State, place: usize, digit: u8| {
            let after = |digit: u8| start + tuples[start..end].partition_point(|tuple| tuple[place] <= digit);
            Some([after(digit - 1), after(digit)]).filter(|[start, end]| start < end)
        };
        let digits = tuples.iter().flat_map(|tuple| tuple.iter().copied()).collect();
        Self::new(
            Reading { starts: &[[0, tuples.len()]], step: &step, accepts: &|_| true },
            length,
            digits,
            allowance,
        )
    }

    /// From the last layer back, drops the states that lead nowhere, and merges those that lead the same ways.
    /// `nodes` has the node, if any, of each state of the layer after.
    fn reduced(
        layers: Vec<Vec<Vec<Edge>>>,
        mut nodes: Vec<Option<u32>>,
        allowance: &Allowance,
    ) -> Result<Self, Error> {
        let mut automaton = Self { layers: Vec::new(), edges: Vec::new(), starts: vec![0, 0] };
        for layer in layers.into_iter().rev() {
            let (first, mut known) = (automaton.node_count(), HashMap::new());
            allowance.check(layer.len())?;
            let node = |steps: Vec<Edge>| {
                let mut edges: Vec<Edge> = Vec::new();
                for (digits, to) in
                    steps.iter().filter_map(|step| Some((step.digits, nodes[step.to as usize]?)))
                {
                    match edges.iter_mut().find(|edge| edge.to == to) {
                        Some(edge) => edge.digits |= digits,
                        None => edges.push(Edge { digits, to }),
                    }
                }
                (!edges.is_empty())
                    .then(|| *known.entry(edges).or_insert_with_key(|edges| automaton.add_node(edges)))
            };
            nodes = layer.into_iter().map(node).collect();
            automaton.layers.push(first..automaton.node_count());
        }
        automaton.layers.reverse();
        Ok(automaton)
    }

    fn add_node(&mut self, edges: &[Edge]) -> u32 {
        self.edges.extend(edges);
        self.starts.push(self.edges.len() as u32);
        self.node_count() as u32 - 1
    }

    fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn edges_of(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    fn path_count(&self) -> usize {
        let mut counts = vec![1_usize];
        for node in 1..self.node_count() {
            let through = |edge: &Edge| counts[edge.to as usize].saturating_mul(edge.digits.len());
            counts.push(self.edges_of(node).iter().map(through).fold(0, usize::saturating_add));
        }
        counts[self.layers[0].clone()].iter().copied().fold(0, usize::saturating_add)
    }

    /// The same without the paths that `cells` can't have, as two of them see each other or are one.
    fn on_board(&self, cells: &[usize], surroundings: &Surroundings) -> Option<Self> {
        let is_bound = |a: usize, b: usize| cells[a] == cells[b] || surroundings.differ(cells[a], cells[b]);
        (cells.len() <= FEW_CELLS && self.path_count() <= FEW_PATHS).then_some(())?;
        (0..cells.len()).any(|later| (0..later).any(|earlier| is_bound(earlier, later))).then_some(())?;
        let mut paths: Vec<(usize, [u8; FEW_CELLS])> =
            self.layers[0].clone().map(|node| (node, [0; _])).collect();
        for place in 0..cells.len() {
            for (node, mut path) in std::mem::take(&mut paths) {
                let allowed = (0..place).filter(|&earlier| is_bound(earlier, place)).fold(
                    Digits(!0),
                    |left, earlier| {
                        let digit = Digits::only(path[earlier]);
                        if cells[earlier] == cells[place] { left & digit } else { left - digit }
                    },
                );
                for edge in self.edges_of(node) {
                    for digit in (edge.digits & allowed).iter() {
                        path[place] = digit;
                        paths.push((edge.to as usize, path));
                    }
                }
            }
        }
        let mut tuples: Vec<&[u8]> = paths.iter().map(|(_, path)| &path[..cells.len()]).collect();
        let rebuilt = Self::of_tuples(&mut tuples, cells.len(), &Allowance::unlimited()).ok()?;
        // Its memory was allowed for as that of the first.
        (rebuilt.edges.len() <= 4 * self.edges.len() + 64).then_some(rebuilt)
    }
}

pub struct Paths {
    cells: Vec<usize>,
    automaton: Arc<Automaton>,
}

impl Paths {
    pub fn new(cells: &[usize], automaton: &Arc<Automaton>, surroundings: &Surroundings) -> Self {
        let automaton = automaton.on_board(cells, surroundings).map_or_else(|| automaton.clone(), Arc::new);
        Self { cells: cells.into(), automaton }
    }
}

impl Propagator for Paths {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> usize {
        self.cells.len() + self.automaton.edges.len() / 2
    }

    /// Marks the nodes that the candidates reach, and then keeps the digits of the edges that go on to the end.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let (automaton, mut is_live) = (&*self.automaton, vec![false; self.automaton.node_count()]);
        is_live[automaton.layers[0].clone()].fill(true);
        for (layer, &cell) in automaton.layers.iter().zip(&self.cells) {
            let digits = board.of(cell);
            for node in layer.clone() {
                for edge in if is_live[node] { automaton.edges_of(node) } else { &[] } {
                    is_live[edge.to as usize] |= edge.digits.meets(digits);
                }
            }
        }
        for (layer, &cell) in automaton.layers.iter().zip(&self.cells).rev() {
            let (digits, mut supported) = (board.of(cell), Digits::NONE);
            for node in layer.clone() {
                let onward = |edge: &Edge| Digits(edge.digits.0 * u32::from(is_live[edge.to as usize]));
                let edges = if is_live[node] { automaton.edges_of(node) } else { continue };
                let usable = edges.iter().map(onward).fold(Digits::NONE, |all, digits| all | digits) & digits;
                (is_live[node], supported) = (!usable.is_empty(), supported | usable);
            }
            board.keep(cell, supported)?;
        }
        Ok(())
    }
}
