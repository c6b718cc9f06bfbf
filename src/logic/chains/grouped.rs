//! Alternating chains whose nodes may be several cells: grouped chains, and those of almost locked sets.
//!
//! A *node* says that a digit is in one of some cells. An *almost locked set* (ALS) is some cells of a unit with one
//! more digit than cells: if it lacks one of them it holds all the others, which is a strong link between any two.

use super::grouped_words::{LinkGround, ListedNode, ListedNodeLink, why};
use crate::logic::cells::{CellSet, digits};
use crate::logic::choices::Wanted;
use crate::logic::descriptor::Category::Classic;
use crate::logic::descriptor::Repertoire::Hints;
use crate::logic::descriptor::{Descriptor, Grade};
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::strong_links;
use crate::model::Digits;

pub static GROUPED_CHAIN: Descriptor =
    Descriptor::new("grouped_chain", Classic, Hints, Rating(71)).up_to(Rating(74));
pub static ALS_XZ: Descriptor = Descriptor::new("als_xz", Classic, Hints, Rating(71));
pub static ALS_XY_WING: Descriptor = Descriptor::new("als_xy_wing", Classic, Hints, Rating(72));
pub static ALS_CHAIN: Descriptor = Descriptor::new("als_chain", Classic, Hints, Rating(74));

/// The most cells of an almost locked set.
const LARGEST_SET: usize = 6;
/// The most strong links of a chain.
const MOST_LINKS: usize = 8;
/// Far more than a classic position has.
const MOST_NODES: usize = 1500;

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(ALS_XZ.grade(), |position, ceiling| find(position, Nodes::Sets, ceiling)),
        Finder::new(GROUPED_CHAIN.grade(), |position, ceiling| find(position, Nodes::Groups, ceiling)),
        Finder::new(GROUPED_CHAIN.rated(GROUPED_CHAIN.highest), |position, ceiling| {
            find(position, Nodes::Both, ceiling)
        }),
    ]
}

/// Which strong links a chain may use, beside cells with two candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nodes {
    /// Almost locked sets.
    Sets,
    /// Units whose places for a digit fall into two groups.
    Groups,
    Both,
}

/// Grades a chain with so many different strong `links`.
fn grade_of(kind: Nodes, links: usize) -> Grade {
    match kind {
        Nodes::Sets if links <= 2 => ALS_XZ.grade(),
        Nodes::Sets if links == 3 => ALS_XY_WING.grade(),
        Nodes::Sets => ALS_CHAIN.grade(),
        Nodes::Groups => {
            // Each link has two statements, and the victim counts at both ends.
            let by_length = Rating::of_chain(GROUPED_CHAIN.lowest, 2 * links + 2);
            GROUPED_CHAIN.rated(by_length.min(GROUPED_CHAIN.highest))
        }
        Nodes::Both => GROUPED_CHAIN.rated(GROUPED_CHAIN.highest),
    }
}

#[derive(Clone, Copy)]
struct Node<C> {
    digit: u8,
    cells: C,
    /// The cells that see all of its cells.
    seen_by: C,
}

/// A strong link to the node that has this index.
#[derive(Clone, Copy)]
struct StrongEdge<C> {
    node: usize,
    ground: LinkGround<C>,
}

/// If the node `from` is false, the node `to` is true.
#[derive(Clone, Copy)]
struct NodeLink<C> {
    from: Node<C>,
    to: Node<C>,
    ground: LinkGround<C>,
}

impl<C: CellSet> NodeLink<C> {
    fn cells(&self) -> C {
        match self.ground {
            LinkGround::Set(cells) => cells,
            LinkGround::Unit(_) => self.from.cells | self.to.cells,
        }
    }

    fn listed(&self) -> ListedNodeLink {
        let listed = |node: Node<C>| ListedNode { digit: node.digit, cells: node.cells.to_vec() };
        let ground = match self.ground {
            LinkGround::Unit(unit) => LinkGround::Unit(unit),
            LinkGround::Set(cells) => LinkGround::Set(cells.to_vec()),
        };
        ListedNodeLink { from: listed(self.from), to: listed(self.to), ground }
    }
}

/// The shortest chain, if it is rated below `ceiling`.
fn find<C: CellSet>(position: &Position<C>, kind: Nodes, ceiling: Rating) -> Option<FoundStep<C>> {
    let graph = NodeGraph::new(position, kind);
    let chain = graph.shortest_chain()?;
    // Two sets that are tied by two digits make a chain that passes one of them twice.
    let is_new =
        |&place: &usize| chain[..place].iter().all(|earlier| earlier.cells() != chain[place].cells());
    let grade = grade_of(kind, (0..chain.len()).filter(is_new).count());
    if grade.rating >= ceiling {
        return None;
    }
    let victims = graph.victims(chain[0].from, chain[chain.len() - 1].to)?;
    let cells = chain.iter().fold(C::NONE, |all, link| all | link.cells());
    FoundStep::removing(grade, victims, cells, move |at| {
        why(at, &Vec::from_iter(chain.iter().map(NodeLink::listed)))
    })
}

/// The nodes of a position, and the links between them.
struct NodeGraph<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    kind: Nodes,
    nodes: Vec<Node<C>>,
    /// For each node, those that are true if it is false.
    strong: Vec<Vec<StrongEdge<C>>>,
    /// For each node, those that are false if it is true.
    weak: Vec<Vec<usize>>,
}

impl<'a, C: CellSet> NodeGraph<'a, C> {
    fn new(position: &'a Position<'a, C>, kind: Nodes) -> Self {
        let mut graph = Self { position, kind, nodes: Vec::new(), strong: Vec::new(), weak: Vec::new() };
        if kind != Nodes::Sets {
            graph.add_groups();
        }
        // A cell with two candidates is an almost locked set of one cell.
        graph.add_sets(if kind == Nodes::Groups { 1 } else { LARGEST_SET });
        graph.weak = graph.nodes.iter().map(|node| graph.clashing_with(node)).collect();
        graph
    }

    /// Adds the strong links within units.
    fn add_groups(&mut self) {
        for digit in digits::<C>() {
            for link in strong_links::links(self.position, digit) {
                let from = self.node(digit, link.from);
                let to = self.node(digit, link.to);
                self.strong[from].push(StrongEdge { node: to, ground: LinkGround::Unit(link.house.name) });
            }
        }
    }

    /// Adds the almost locked sets of up to so many cells, smallest first.
    fn add_sets(&mut self, largest: usize) {
        let position = self.position;
        let mut known = Vec::new();
        for size in 1..=largest {
            for house in position.houses() {
                if position.is_late() {
                    break;
                }
                position.choose_cells(
                    house.cells,
                    Wanted::new(size, size + 1),
                    Digits::NONE,
                    |cells, digits| {
                        if !known.contains(&cells) {
                            known.push(cells);
                            self.add_set(cells, digits);
                        }
                        // Returning something ends the search of this unit.
                        let is_full = self.nodes.len() > MOST_NODES || known.len() > MOST_NODES;
                        if is_full { Some(()) } else { None }
                    },
                );
            }
        }
    }

    /// Adds a strong link between any two `digits` of an almost locked set.
    fn add_set(&mut self, cells: C, digits: Digits) {
        let nodes =
            Vec::from_iter(digits.iter().map(|digit| self.node(digit, self.position.places[digit] & cells)));
        for &from in &nodes {
            for &to in &nodes {
                if to != from {
                    self.strong[from].push(StrongEdge { node: to, ground: LinkGround::Set(cells) });
                }
            }
        }
    }

    /// The index of a node, which is added if it is new.
    fn node(&mut self, digit: u8, cells: C) -> usize {
        if let Some(index) = self.nodes.iter().position(|node| node.digit == digit && node.cells == cells) {
            return index;
        }
        self.nodes.push(Node { digit, cells, seen_by: self.position.seeing_all(cells) });
        self.strong.push(Vec::new());
        self.nodes.len() - 1
    }

    /// Whether a true `node` rules out the other digits of its cell. Chains of sets alone make no use of that.
    fn fills_cell(&self, node: &Node<C>) -> bool {
        self.kind != Nodes::Sets && node.cells.is_single()
    }

    /// The indices of the nodes that are false if a `node` is true.
    fn clashing_with(&self, node: &Node<C>) -> Vec<usize> {
        let mut clashing = Vec::new();
        for (index, other) in self.nodes.iter().enumerate() {
            let clashes = if other.digit == node.digit {
                (other.cells - node.seen_by).is_empty()
            } else {
                other.cells == node.cells && self.fills_cell(node)
            };
            if clashes {
                clashing.push(index);
            }
        }
        clashing
    }

    /// The candidates that clash with both of two nodes, if there are any.
    fn victims(&self, a: Node<C>, b: Node<C>) -> Option<Marks<C>> {
        // The places of a node's digit that clash with it and with the `other` node.
        let lost = |node: Node<C>, other: Node<C>| {
            let seeing_node = self.position.places[node.digit] & node.seen_by;
            if node.digit == other.digit {
                seeing_node & other.seen_by
            } else if self.fills_cell(&other) {
                seeing_node & other.cells
            } else {
                C::NONE
            }
        };
        let lost_of_a = lost(a, b);
        let lost_of_b = lost(b, a);
        if (lost_of_a | lost_of_b).is_empty() {
            return None;
        }
        let mut marks = Marks::NONE;
        marks[a.digit] = lost_of_a;
        marks[b.digit] = lost_of_b;
        Some(marks)
    }

    /// The chain with the fewest links, and of equals the first with the fewest cells.
    fn shortest_chain(&self) -> Option<Vec<NodeLink<C>>> {
        let size =
            |chain: &[NodeLink<C>]| (chain.len(), chain.iter().map(|link| link.cells().len()).sum::<usize>());
        let mut best: Option<Vec<NodeLink<C>>> = None;
        for start in 0..self.nodes.len() {
            if self.position.is_late() {
                break;
            }
            let most_links = best.as_ref().map_or(MOST_LINKS, Vec::len);
            if let Some(chain) = self.search(start, most_links)
                && best.as_ref().is_none_or(|best| size(&chain) < size(best))
            {
                best = Some(chain);
            }
        }
        best
    }

    /// Searches breadth first from "`start` is false" for a chain that has victims.
    fn search(&self, start: usize, most_links: usize) -> Option<Vec<NodeLink<C>>> {
        // For each node that has come out true, the link back to the false node that it follows from.
        let mut made_true: Vec<Option<StrongEdge<C>>> = vec![None; self.nodes.len()];
        // For each node that has come out false, the true node that it follows from.
        let mut made_false: Vec<Option<usize>> = vec![None; self.nodes.len()];
        let mut falsehoods = vec![start];
        for _ in 0..most_links {
            let mut truths = Vec::new();
            for &from in &falsehoods {
                for &StrongEdge { node: to, ground } in &self.strong[from] {
                    if made_true[to].is_none() {
                        made_true[to] = Some(StrongEdge { node: from, ground });
                        truths.push(to);
                    }
                }
            }
            let has_victims = |&&end: &&usize| self.victims(self.nodes[start], self.nodes[end]).is_some();
            if let Some(&end) = truths.iter().find(has_victims) {
                return Some(self.trace(end, &made_true, &made_false));
            }
            falsehoods.clear();
            for &from in &truths {
                for &to in &self.weak[from] {
                    if made_false[to].is_none() && to != start {
                        made_false[to] = Some(from);
                        falsehoods.push(to);
                    }
                }
            }
        }
        None
    }

    /// The chain by which a search has come to the true node `end`.
    fn trace(
        &self,
        end: usize,
        made_true: &[Option<StrongEdge<C>>],
        made_false: &[Option<usize>],
    ) -> Vec<NodeLink<C>> {
        let mut chain = Vec::new();
        let mut truth = Some(end);
        while let Some(to) = truth
            && let Some(StrongEdge { node: from, ground }) = made_true[to]
        {
            chain.push(NodeLink { from: self.nodes[from], to: self.nodes[to], ground });
            truth = made_false[from];
        }
        chain.reverse();
        chain
    }
}
