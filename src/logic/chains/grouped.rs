//! Alternating chains whose nodes may be several cells: grouped chains, and those of almost locked sets.
//!
//! A *node* says that a digit is in one of some cells. An *almost locked set* (ALS) is some cells of a unit with one
//! more digit than cells: if it lacks one of them it holds all the others, which is a strong link between any two.

use crate::logic::cells::{CellSet, Marks, digits};
use crate::logic::choices::Wanted;
use crate::logic::position::Position;
use crate::logic::step::{Statement, Step};
use crate::logic::strong_links;
use crate::logic::structure::House;
use crate::logic::technique::{Rating, Technique};
use crate::logic::why::{Role, Why};
use crate::model::Digits;
use crate::words::Joint::And;
use crate::words::{Phrase, say};

const LARGEST_SET: usize = 6;
const MOST_LINKS: usize = 8;
/// Far more than a classic position has.
const MOST_NODES: usize = 1500;

/// Which strong links a chain may use, beside cells with two candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nodes {
    Sets,
    /// Units whose places for a digit fall into two groups.
    Groups,
    Both,
}

#[derive(Clone, Copy)]
struct Node<C> {
    digit: u8,
    cells: C,
    /// The cells that see all of those.
    seen: C,
}

/// Why one of two nodes is true.
#[derive(Clone, Copy)]
enum Ground<C> {
    Unit(House<C>),
    Set(C),
}

/// If the first node is false, the second is true.
type Link<C> = (Node<C>, Node<C>, Ground<C>);

struct Graph<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    nodes: Vec<Node<C>>,
    /// For each node, those that are true if it is false, and those that are false if it is true.
    strong: Vec<Vec<(usize, Ground<C>)>>,
    weak: Vec<Vec<usize>>,
}

/// The shortest chain, if it is rated below `ceiling`.
pub fn find<C: CellSet>(position: &Position<C>, kind: Nodes, ceiling: Rating) -> Option<Step<C>> {
    let graph = Graph::new(position, kind);
    let size =
        |chain: &[Link<C>]| (chain.len(), chain.iter().map(|link| cells_of(link).len()).sum::<usize>());
    let mut best: Option<Vec<Link<C>>> = None;
    for start in (0..graph.nodes.len()).take_while(|_| !position.is_late()) {
        let found = graph.search(start, best.as_ref().map_or(MOST_LINKS, Vec::len), kind);
        best = best.into_iter().chain(found).min_by_key(|chain| size(chain));
    }
    let chain = best?;
    // Two sets that are tied by two digits make a chain that passes one of them twice.
    let is_new = |(place, link): &(usize, &Link<C>)| {
        chain[..*place].iter().all(|other| cells_of(other) != cells_of(link))
    };
    let (technique, rating) = match (kind, chain.iter().enumerate().filter(is_new).count()) {
        (Nodes::Sets, ..=2) => (Technique::AlsXz, 71),
        (Nodes::Sets, 3) => (Technique::AlsXyWing, 72),
        (Nodes::Sets, _) => (Technique::AlsChain, 74),
        (Nodes::Groups, links) => (Technique::GroupedChain, Rating::of_chain(71, 2 * links + 2).0.min(74)),
        (Nodes::Both, _) => (Technique::GroupedChain, 74),
    };
    let victims =
        graph.victims(chain[0].0, chain[chain.len() - 1].1, kind).filter(|_| Rating(rating) < ceiling)?;
    let cells = chain.iter().fold(C::NONE, |all, link| all | cells_of(link));
    Step::removing(technique, rating, victims, cells, move |at: &Position<C>| why(at, &chain))
}

fn cells_of<C: CellSet>((from, to, ground): &Link<C>) -> C {
    if let Ground::Set(cells) = ground { *cells } else { from.cells | to.cells }
}

impl<'a, C: CellSet> Graph<'a, C> {
    fn new(position: &'a Position<'a, C>, kind: Nodes) -> Self {
        let mut graph = Self { position, nodes: Vec::new(), strong: Vec::new(), weak: Vec::new() };
        for digit in digits::<C>().filter(|_| kind != Nodes::Sets) {
            for link in strong_links::links(position, digit) {
                let [from, to] = [link.from, link.to].map(|cells| graph.node(digit, cells));
                graph.strong[from].push((to, Ground::Unit(link.house)));
            }
        }
        let mut sets = Vec::new();
        for size in 1..=if kind == Nodes::Groups { 1 } else { LARGEST_SET } {
            for house in position.houses().take_while(|_| !position.is_late()) {
                position.choose_cells(
                    house.cells,
                    Wanted::new(size, size + 1),
                    Digits::NONE,
                    |cells, digits| {
                        if !sets.contains(&cells) {
                            sets.push(cells);
                            graph.add_set(cells, digits);
                        }
                        (graph.nodes.len().max(sets.len()) > MOST_NODES).then_some(())
                    },
                );
            }
        }
        let clash = |a: &Node<C>, b: &Node<C>| match a.digit == b.digit {
            true => (b.cells - a.seen).is_empty(),
            false => kind != Nodes::Sets && a.cells == b.cells && a.cells.is_single(),
        };
        let clashing =
            |a| graph.nodes.iter().enumerate().filter(|(_, b)| clash(a, b)).map(|(index, _)| index).collect();
        graph.weak = graph.nodes.iter().map(clashing).collect();
        graph
    }

    fn node(&mut self, digit: u8, cells: C) -> usize {
        self.nodes.iter().position(|node| node.digit == digit && node.cells == cells).unwrap_or_else(|| {
            self.nodes.push(Node { digit, cells, seen: self.position.seeing_all(cells) });
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    fn add_set(&mut self, cells: C, digits: Digits) {
        let nodes =
            Vec::from_iter(digits.iter().map(|digit| self.node(digit, self.position.places[digit] & cells)));
        for &from in &nodes {
            self.strong[from]
                .extend(nodes.iter().filter(|&&to| to != from).map(|&to| (to, Ground::Set(cells))));
        }
    }

    /// What clashes with both of two nodes, if anything does.
    fn victims(&self, a: Node<C>, b: Node<C>, kind: Nodes) -> Option<Marks<C>> {
        let places = &self.position.places;
        let within = |own: Node<C>, other: Node<C>| match own.cells.is_single() && kind != Nodes::Sets {
            true => places[other.digit] & own.cells & other.seen,
            false => C::NONE,
        };
        let lost = match a.digit == b.digit {
            true => [places[a.digit] & a.seen & b.seen; 2],
            false => [within(b, a), within(a, b)],
        };
        (!(lost[0] | lost[1]).is_empty()).then(|| {
            let mut marks = Marks::NONE;
            (marks[a.digit], marks[b.digit]) = (lost[0], lost[1]);
            marks
        })
    }

    /// Breadth first from "`start` is false", through up to `most` strong links.
    fn search(&self, start: usize, most: usize, kind: Nodes) -> Option<Vec<Link<C>>> {
        // For a true node, the false one before it; and for a false one, the true one.
        let mut made_true: Vec<Option<(usize, Ground<C>)>> = vec![None; self.nodes.len()];
        let mut made_false = vec![None; self.nodes.len()];
        let mut falsehoods = vec![start];
        for _ in 0..most {
            let mut truths = Vec::new();
            for (from, &(to, ground)) in
                falsehoods.iter().flat_map(|&from| self.strong[from].iter().map(move |link| (from, link)))
            {
                if made_true[to].is_none() {
                    made_true[to] = Some((from, ground));
                    truths.push(to);
                }
            }
            if let Some(&end) =
                truths.iter().find(|&&end| self.victims(self.nodes[start], self.nodes[end], kind).is_some())
            {
                let ends = std::iter::successors(Some(end), |&to| made_false[made_true[to]?.0]);
                let link = |to: usize| {
                    made_true[to].map(|(from, ground)| (self.nodes[from], self.nodes[to], ground))
                };
                let mut chain = Vec::from_iter(ends.filter_map(link));
                chain.reverse();
                return Some(chain);
            }
            falsehoods.clear();
            for (from, &to) in
                truths.iter().flat_map(|&from| self.weak[from].iter().map(move |to| (from, to)))
            {
                if made_false[to].is_none() && to != start {
                    made_false[to] = Some(from);
                    falsehoods.push(to);
                }
            }
        }
        None
    }
}

fn why<C: CellSet>(at: &Position<C>, chain: &[Link<C>]) -> Why {
    let is = |node: Node<C>| say::is(at.any_cell(node.cells), node.digit.into());
    let follows = |&(from, to, ground): &Link<C>| {
        let ground = match ground {
            Ground::Unit(house) => say::ground_last_place(house.name.into()),
            Ground::Set(cells) if cells.is_single() => say::ground_last_candidate(),
            Ground::Set(cells) => say::ground_set(
                at.all_cells(cells),
                Phrase::all_of(at.digits_in(cells) - Digits::only(from.digit)),
                from.digit.into(),
            ),
        };
        say::because(is(to), ground)
    };
    let (first, last) = (chain[0].0, chain[chain.len() - 1].1);
    let premise = match first.cells.is_single() {
        true => say::is_not(at.any_cell(first.cells), first.digit.into()),
        false => say::is_nowhere(at.any_cell(first.cells), first.digit.into()),
    };
    let end = match first.digit == last.digit {
        true => say::chain_holds(at.any_cell(first.cells | last.cells), first.digit.into()),
        false => say::chain_ends(is(first), is(last)),
    };
    let told = |rest: Phrase| Phrase::sentences(vec![say::supposing(premise.clone(), rest), end.clone()]);
    let mut why = Why::new(told(And.of(chain.iter().map(follows))))
        .briefly(told(And.of(chain.iter().map(|link| is(link.1)))));
    for &(from, to, ground) in chain {
        let marks = |node: Node<C>| at.marks(Digits::only(node.digit), node.cells);
        why = why.with(Role::Off, marks(from)).with(Role::On, marks(to));
        why = match ground {
            Ground::Unit(house) => why.counting(Digits::only(from.digit), house.cells),
            Ground::Set(cells) => {
                let others = at.all_digits() - Digits::only(from.digit) - Digits::only(to.digit);
                why.members(at.marks(others, cells)).counting(at.all_digits(), cells)
            }
        };
    }
    // A link joins two candidates, and so has no room for a node of several.
    if chain.iter().all(|link| link.0.cells.is_single() && link.1.cells.is_single()) {
        let statement =
            |node: Node<C>, holds| Statement { cell: node.cells.first(), digit: node.digit, holds };
        let all =
            Vec::from_iter(chain.iter().flat_map(|link| [statement(link.0, false), statement(link.1, true)]));
        why.links = all.windows(2).map(|pair| (pair[0], pair[1])).collect();
    }
    why
}
