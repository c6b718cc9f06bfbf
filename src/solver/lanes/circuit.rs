//! Any rule, as a circuit of AND and OR over its cells' candidates.
//!
//! A *node* is a claim about some of the cells, such as "the first three add up to 12". The first nodes are the
//! inputs, "this cell holds this digit". Each other node is true if both sides of one of its *links* are, and those two
//! sides are about different cells. The root claims the whole rule.
//!
//! A pass forward finds the nodes that the candidates make possible. A pass back finds those that could help to make
//! the root true. An input that can't help is a candidate that the rule forbids.

use super::layout::{DIGITS, Slot};
use crate::model::Digits;
use crate::solver::vector::Vector;

/// Each node takes two vectors while its circuit runs. This many take 4 MiB.
const MOST_NODES: usize = 1 << 15;
/// No rule is worth searching for the classes of digits that it needs if they have more digits than this.
const LARGEST_CLASS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node(u16);

/// The rules would take too much memory in lanes, or too long to set up.
pub struct TooLarge;

/// Links that have the same first side.
struct Fan {
    from: Node,
    link_count: u16,
}

/// The node `to` is true if the node `with` is, and the one that the link's fan starts from.
#[derive(Clone, Copy)]
struct Link {
    with: Node,
    to: Node,
}

pub struct Circuit {
    cells: Vec<Slot>,
    /// All links into a node come before the first that it is a side of.
    fans: Vec<Fan>,
    /// The fans' links, end to end.
    links: Vec<Link>,
    node_count: usize,
    root: Node,
}

impl Circuit {
    /// How many vectors [`Self::narrow`] needs to work in.
    pub fn room(&self) -> usize {
        2 * self.node_count
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// Keeps the candidates that are part of some way to make the root true. Returns the lanes that have no such way.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, planes: &mut [V], room: &mut [V]) -> V {
        let (is_possible, rest) = room.split_at_mut(self.node_count);
        let is_helpful = &mut rest[..self.node_count];
        let input_count = self.cells.len() * DIGITS;
        for (inputs, cell) in is_possible.as_chunks_mut().0.iter_mut().zip(&self.cells) {
            *inputs = *cell.planes(planes);
        }
        is_possible[input_count..].fill(V::NONE);
        is_possible[input_count] = V::ALL;
        is_helpful.fill(V::NONE);
        is_helpful[usize::from(self.root.0)] = V::ALL;

        let mut links = &self.links[..];
        for fan in &self.fans {
            let (of_fan, later) = links.split_at(fan.link_count.into());
            links = later;
            let from = is_possible[usize::from(fan.from.0)];
            for link in of_fan {
                let with = is_possible[usize::from(link.with.0)];
                is_possible[usize::from(link.to.0)] |= from & with;
            }
        }

        let mut links = &self.links[..];
        for fan in self.fans.iter().rev() {
            let (earlier, of_fan) = links.split_at(links.len() - usize::from(fan.link_count));
            links = earlier;
            let from = is_possible[usize::from(fan.from.0)];
            let mut from_helps = V::NONE;
            for link in of_fan.iter().rev() {
                let to_helps = is_helpful[usize::from(link.to.0)];
                from_helps |= to_helps & is_possible[usize::from(link.with.0)];
                is_helpful[usize::from(link.with.0)] |= to_helps & from;
            }
            is_helpful[usize::from(fan.from.0)] |= from_helps;
        }

        for (inputs, cell) in is_helpful.as_chunks::<DIGITS>().0.iter().zip(&self.cells) {
            for (plane, &helps) in cell.planes_mut(planes).iter_mut().zip(inputs) {
                *plane &= helps;
            }
        }
        !is_possible[usize::from(self.root.0)]
    }

    /// The smallest sets of digits, up to [`LARGEST_CLASS`], of which the cells must hold one to keep the rule.
    pub fn needed_classes(&self, all_digits: Digits) -> Vec<Digits> {
        let mut needed: Vec<Digits> = Vec::new();
        for size in 1..=LARGEST_CLASS {
            let is_new = |class: &Digits| needed.iter().all(|&smaller| !(smaller - *class).is_empty());
            let of_size = (1..=all_digits.0).map(Digits).filter(|class| class.len() == size);
            let classes: Vec<Digits> = of_size.filter(is_new).collect();
            let avoidable = self.can_do_without(&classes);
            let unavoidable = classes.iter().enumerate().filter(|(index, _)| avoidable >> index & 1 == 0);
            needed.extend(unavoidable.map(|(_, &class)| class));
        }
        needed
    }

    /// A bit for each of up to 128 `classes`, which is set if the rule can be kept with none of its digits.
    fn can_do_without(&self, classes: &[Digits]) -> u128 {
        let mut lacking = [0_u128; DIGITS];
        for (index, class) in classes.iter().enumerate() {
            for digit in class.iter() {
                lacking[usize::from(digit) - 1] |= 1 << index;
            }
        }
        let mut is_possible = lacking.map(|lacking| !lacking).repeat(self.cells.len());
        is_possible.push(u128::MAX);
        is_possible.resize(self.node_count, 0);
        let mut links = self.links.iter();
        for fan in &self.fans {
            for link in links.by_ref().take(fan.link_count.into()) {
                let both = is_possible[usize::from(fan.from.0)] & is_possible[usize::from(link.with.0)];
                is_possible[usize::from(link.to.0)] |= both;
            }
        }
        is_possible[usize::from(self.root.0)]
    }
}

/// A circuit that is being built.
pub struct Builder {
    cells: Vec<usize>,
    /// The candidates of each of the `cells`. No lane will have others.
    candidates: Vec<Digits>,
    /// Each link, after the node that it starts from.
    links: Vec<(Node, Link)>,
    node_count: usize,
    /// For each of the `cells`, the nodes that have been made for its holding one of several digits.
    choices: Vec<Vec<(Digits, Node)>>,
}

impl Builder {
    /// Starts a circuit over some `cells` of a board that has these `candidates`. A cell's *place* is its index in them.
    pub fn new(cells: &[usize], candidates: &[Digits]) -> Result<Self, TooLarge> {
        let node_count = cells.len() * DIGITS + 1;
        if node_count > MOST_NODES {
            return Err(TooLarge);
        }
        Ok(Self {
            cells: cells.into(),
            candidates: cells.iter().map(|&cell| candidates[cell]).collect(),
            links: Vec::new(),
            node_count,
            choices: vec![Vec::new(); cells.len()],
        })
    }

    pub fn candidates(&self, place: usize) -> Digits {
        self.candidates[place]
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// The node that is always true.
    pub fn always(&self) -> Node {
        Node((self.cells.len() * DIGITS) as u16)
    }

    /// A node that is false until something is linked to it.
    pub fn node(&mut self) -> Result<Node, TooLarge> {
        if self.node_count == MOST_NODES {
            return Err(TooLarge);
        }
        self.node_count += 1;
        Ok(Node(self.node_count as u16 - 1))
    }

    /// Makes the node `to` true where both `from` and `with` are. Those two must have all their links by now.
    pub fn link(&mut self, from: Node, with: Node, to: Node) {
        self.links.push((from, Link { with, to }));
    }

    /// The node for the cell at a `place` holding a `digit`.
    pub fn input(&self, place: usize, digit: u8) -> Node {
        Node((place * DIGITS + usize::from(digit) - 1) as u16)
    }

    /// The node for the cell at a `place` holding one of some `digits`, or `None` if it has none of them.
    pub fn one_of(&mut self, place: usize, digits: Digits) -> Result<Option<Node>, TooLarge> {
        let digits = digits & self.candidates[place];
        if !digits.has_several() {
            return Ok(digits.iter().next().map(|digit| self.input(place, digit)));
        }
        if let Some(&(_, node)) = self.choices[place].iter().find(|(known, _)| *known == digits) {
            return Ok(Some(node));
        }
        let node = self.node()?;
        for digit in digits.iter() {
            self.link(self.always(), self.input(place, digit), node);
        }
        self.choices[place].push((digits, node));
        Ok(Some(node))
    }

    /// The circuit with this `root`. It leaves out the nodes that don't lead there, and numbers the others anew.
    pub fn finish(self, root: Node) -> Circuit {
        let mut leads_to_root = vec![false; self.node_count];
        leads_to_root[..=usize::from(self.always().0)].fill(true);
        leads_to_root[usize::from(root.0)] = true;
        for (from, link) in self.links.iter().rev() {
            if leads_to_root[usize::from(link.to.0)] {
                leads_to_root[usize::from(from.0)] = true;
                leads_to_root[usize::from(link.with.0)] = true;
            }
        }
        let mut node_count = 0;
        let mut new_numbers = Vec::with_capacity(self.node_count);
        for &is_kept in &leads_to_root {
            new_numbers.push(Node(node_count));
            node_count += u16::from(is_kept);
        }
        let renumber = |node: Node| new_numbers[usize::from(node.0)];

        let mut fans: Vec<Fan> = Vec::new();
        let mut links = Vec::new();
        for &(from, link) in self.links.iter().filter(|(_, link)| leads_to_root[usize::from(link.to.0)]) {
            match fans.last_mut() {
                Some(fan) if fan.from == renumber(from) && fan.link_count < u16::MAX => fan.link_count += 1,
                _ => fans.push(Fan { from: renumber(from), link_count: 1 }),
            }
            links.push(Link { with: renumber(link.with), to: renumber(link.to) });
        }
        let cells = Slot::of_each(&self.cells);
        Circuit { cells, fans, links, node_count: node_count.into(), root: renumber(root) }
    }
}
