//! The circuits of sums and counts.
//!
//! Both are cut into parts whose cells all differ. Each part gets a node for each amount that it can come to, and then
//! the parts are added up, one by one.

use rustc_hash::FxHashMap;

use super::circuit::{Builder, Circuit, Node, TooLarge};
use super::layout::DIGITS;
use crate::model::{Digits, order};
use crate::rules::{Clique, Sum, Surroundings};

/// A part of a sum with up to this many cells always knows that its digits differ.
const SHORT_PART: usize = 3;
/// A longer part knows it only if that takes no more links than this.
const MOST_LINKS_OF_LONG_PART: usize = 600;
/// No sum may take more links than this.
const MOST_LINKS: usize = 200_000;

/// The least and the most that something can come to.
#[derive(Clone, Copy)]
struct Bounds {
    least: i32,
    most: i32,
}

impl Bounds {
    const ZERO: Self = Self { least: 0, most: 0 };

    fn times(self, weight: i32) -> Self {
        let at_least = self.least * weight;
        let at_most = self.most * weight;
        // A negative weight swaps the two.
        Self { least: at_least.min(at_most), most: at_least.max(at_most) }
    }

    fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    /// What is left of these bounds of a whole for its other parts, once a `part` is taken out.
    fn without(self, part: Self) -> Self {
        Self { least: self.least - part.least, most: self.most - part.most }
    }

    /// What something else must come to, if together with this it is to be within the `wanted` bounds.
    fn complement(self, wanted: Self) -> Self {
        Self { least: wanted.least - self.most, most: wanted.most - self.least }
    }

    fn meets(self, other: Self) -> bool {
        self.least <= other.most && other.least <= self.most
    }

    fn exactly(amount: i32) -> Self {
        Self { least: amount, most: amount }
    }
}

/// What some cells can come to, with a node for each amount.
#[derive(Default)]
struct Amounts {
    nodes: Vec<(i32, Node)>,
    /// The index of each amount in `nodes`.
    indices: FxHashMap<i32, usize>,
}

impl Amounts {
    /// The amounts of no cells at all.
    fn nothing(builder: &Builder) -> Self {
        Self::of([(0, builder.always())])
    }

    fn of(nodes: impl IntoIterator<Item = (i32, Node)>) -> Self {
        Self { nodes: nodes.into_iter().collect(), indices: FxHashMap::default() }
    }

    /// The node of an `amount`, which is made when it is first asked for.
    fn node(&mut self, amount: i32, builder: &mut Builder) -> Result<Node, TooLarge> {
        let index = *self.indices.entry(amount).or_insert(self.nodes.len());
        if index == self.nodes.len() {
            self.nodes.push((amount, builder.node()?));
        }
        Ok(self.nodes[index].1)
    }

    fn bounds(&self) -> Bounds {
        let amounts = self.nodes.iter().map(|&(amount, _)| amount);
        Bounds { least: amounts.clone().min().unwrap_or(0), most: amounts.max().unwrap_or(0) }
    }

    /// What these and some `other` cells can come to together, within the `wanted` bounds.
    fn plus(&self, other: &Self, wanted: Bounds, builder: &mut Builder) -> Result<Self, TooLarge> {
        let mut sums = Self::default();
        for &(amount, node) in &self.nodes {
            for &(other_amount, other_node) in &other.nodes {
                if wanted.meets(Bounds::exactly(amount + other_amount)) {
                    let sum = sums.node(amount + other_amount, builder)?;
                    builder.link(node, other_node, sum);
                }
            }
            if builder.link_count() > MOST_LINKS {
                return Err(TooLarge);
            }
        }
        Ok(sums)
    }
}

/// What is known of a set of digits that the first cells of a part may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SetNode {
    Unknown,
    /// It leads to no amount that is wanted.
    Useless,
    Useful(Node),
}

/// Cells of a sum that all differ and have the same weight, by their places in the circuit.
struct Part {
    places: Vec<usize>,
    weight: i32,
}

impl Part {
    fn all_of(sum: &Sum, surroundings: &Surroundings) -> Vec<Self> {
        let place_of = |cell: &usize| sum.terms.partition_point(|(other, _)| other < cell);
        let part = |clique: Clique| Self {
            places: clique.cells.iter().map(place_of).collect(),
            weight: clique.weight,
        };
        sum.cliques(surroundings).into_iter().map(part).collect()
    }

    /// The bounds on what the other cells add up to, unweighted, if the first ones hold the `used` digits.
    fn bounds_of_rest(&self, used: Digits, builder: &Builder) -> Bounds {
        let rest = &self.places[used.len()..];
        let mut by_cell = Bounds::ZERO;
        let mut available = Digits::NONE;
        for &place in rest {
            let digits = builder.candidates(place) - used;
            by_cell = by_cell.plus(Bounds { least: digits.least(), most: digits.most() });
            available |= digits;
        }
        let count = rest.len();
        let lowest: i32 = available.iter().take(count).map(i32::from).sum();
        let highest: i32 = available.iter().skip(available.len().saturating_sub(count)).map(i32::from).sum();
        Bounds { least: by_cell.least.max(lowest), most: by_cell.most.min(highest) }
    }

    fn bounds(&self, builder: &Builder) -> Bounds {
        self.bounds_of_rest(Digits::NONE, builder).times(self.weight)
    }

    /// The `wanted` amounts that different digits give the part, or `None` if that takes more than `most_links`. On the
    /// way there is a node for each set of digits that its first cells can hold.
    fn amounts(
        &self,
        wanted: Bounds,
        most_links: usize,
        builder: &mut Builder,
    ) -> Result<Option<Amounts>, TooLarge> {
        let last_link = builder.link_count().saturating_add(most_links);
        let mut amounts = Amounts::default();
        let mut sets = vec![(Digits::NONE, builder.always())];
        let mut known_sets = [SetNode::Unknown; 1 << DIGITS];
        for &place in &self.places {
            for (set, node) in std::mem::take(&mut sets) {
                for digit in (builder.candidates(place) - set).iter() {
                    let larger = set | Digits::only(digit);
                    let known = &mut known_sets[larger.0 as usize];
                    if *known == SetNode::Unknown {
                        *known = self.node_of_set(larger, wanted, &mut amounts, builder)?;
                        if let SetNode::Useful(next) = *known {
                            sets.push((larger, next));
                        }
                    }
                    if let SetNode::Useful(next) = *known {
                        builder.link(node, builder.input(place, digit), next);
                    }
                }
                if builder.link_count() > last_link {
                    return Ok(None);
                }
            }
        }
        Ok(Some(amounts))
    }

    /// Makes the node for the part's first cells holding a `set` of digits. If those are all its cells, that is the
    /// node of their total among the `amounts`.
    fn node_of_set(
        &self,
        set: Digits,
        wanted: Bounds,
        amounts: &mut Amounts,
        builder: &mut Builder,
    ) -> Result<SetNode, TooLarge> {
        let whole = self.bounds_of_rest(set, builder).plus(Bounds::exactly(set.sum()));
        if !wanted.meets(whole.times(self.weight)) {
            return Ok(SetNode::Useless);
        }
        let is_whole_part = set.len() == self.places.len();
        let node =
            if is_whole_part { amounts.node(set.sum() * self.weight, builder)? } else { builder.node()? };
        Ok(SetNode::Useful(node))
    }

    /// The `wanted` amounts of the part. If it is long and has many, it is cut into short ones, which don't know that
    /// their digits differ from each other's.
    fn amounts_of_any_length(&self, wanted: Bounds, builder: &mut Builder) -> Result<Amounts, TooLarge> {
        if let [place] = self.places[..] {
            let amount = |digit: u8| (i32::from(digit) * self.weight, builder.input(place, digit));
            return Ok(Amounts::of(builder.candidates(place).iter().map(amount)));
        }
        let most_links = if self.places.len() <= SHORT_PART { usize::MAX } else { MOST_LINKS_OF_LONG_PART };
        if let Some(amounts) = self.amounts(wanted, most_links, builder)? {
            return Ok(amounts);
        }
        let (first, second) = self.places.split_at(self.places.len() / 2);
        let [first, second] =
            [first, second].map(|places| Self { places: places.into(), weight: self.weight });
        let own = self.bounds(builder);
        let wanted = Bounds { least: wanted.least.max(own.least), most: wanted.most.min(own.most) };
        let first_amounts =
            first.amounts_of_any_length(second.bounds(builder).complement(wanted), builder)?;
        let second_amounts =
            second.amounts_of_any_length(first.bounds(builder).complement(wanted), builder)?;
        first_amounts.plus(&second_amounts, wanted, builder)
    }

    /// The amounts of the part if each cell with one of the `counted` digits counts for its weight.
    fn counts(&self, counted: Digits, builder: &mut Builder) -> Result<Amounts, TooLarge> {
        // As the cells differ, each digit can fill only one of them.
        let available = self.places.iter().fold(Digits::NONE, |all, &place| all | builder.candidates(place));
        let most = (available & counted).len() as i32;
        let most_uncounted = (available - counted).len() as i32;
        let mut counts = Amounts::nothing(builder);
        for (&place, cells_so_far) in self.places.iter().zip(1..) {
            let if_uncounted = builder.one_of(place, available - counted)?.map(|node| (0, node));
            let if_counted = builder.one_of(place, counted)?.map(|node| (self.weight, node));
            let of_cell = Amounts::of(if_uncounted.into_iter().chain(if_counted));
            let least = (cells_so_far - most_uncounted).min(most);
            counts = counts.plus(&of_cell, Bounds { least, most }.times(self.weight), builder)?;
        }
        Ok(counts)
    }
}

/// The circuit of a `sum` on a board that has these `candidates`.
pub fn sum_circuit(
    sum: &Sum,
    candidates: &[Digits],
    surroundings: &Surroundings,
) -> Result<Circuit, TooLarge> {
    let mut builder = Builder::new(&sum.cells(), candidates)?;
    let parts = Part::all_of(sum, surroundings);
    let whole = parts.iter().fold(Bounds::ZERO, |whole, part| whole.plus(part.bounds(&builder)));
    let mut amounts = Vec::new();
    for part in &parts {
        let wanted = whole.without(part.bounds(&builder)).complement(Bounds::exactly(sum.total));
        amounts.push(part.amounts_of_any_length(wanted, &mut builder)?);
    }
    add_up(amounts, sum.total, builder)
}

/// The circuit of a `sum` that adds the weights of the cells with one of the `counted` digits.
pub fn count_circuit(
    sum: &Sum,
    counted: Digits,
    candidates: &[Digits],
    surroundings: &Surroundings,
) -> Result<Circuit, TooLarge> {
    let mut builder = Builder::new(&sum.cells(), candidates)?;
    let mut amounts = Vec::new();
    for part in Part::all_of(sum, surroundings) {
        amounts.push(part.counts(counted, &mut builder)?);
    }
    add_up(amounts, sum.total, builder)
}

/// Finishes a circuit whose root says that some `parts` come to a `total`.
fn add_up(mut parts: Vec<Amounts>, total: i32, mut builder: Builder) -> Result<Circuit, TooLarge> {
    // The last part takes just one link for each of its amounts, so the one with the most goes last.
    order::sort_by_key(&mut parts, |part| part.nodes.len());
    let mut to_come = parts.iter().fold(Bounds::ZERO, |all, part| all.plus(part.bounds()));
    let mut so_far: Option<Amounts> = None;
    for part in parts {
        to_come = to_come.without(part.bounds());
        so_far = Some(match so_far {
            Some(earlier) => earlier.plus(&part, to_come.complement(Bounds::exactly(total)), &mut builder)?,
            None => part,
        });
    }
    let whole = so_far.unwrap_or(Amounts::nothing(&builder));
    let root = match whole.nodes.iter().find(|&&(amount, _)| amount == total) {
        Some(&(_, node)) => node,
        None => builder.node()?,
    };
    Ok(builder.finish(root))
}
