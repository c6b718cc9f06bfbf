//! Short chains on one digit: skyscrapers, kites, turbot fish, and their grouped and longer forms.
//!
//! A *strong link* is a unit whose places for the digit fall into two groups, one of which must hold it.
//! Links join where a group of one shares a unit with a group of the next, since those can't both hold it.

use super::cells::{CellSet, digits};
use super::position::Position;
use super::step::{Step, keep_easier};
use super::structure::{House, UnitKind};
use super::technique::{Rating, Technique};
use super::why::Why;
use crate::model::{Cells, Digits};
use crate::words::Joint::{And, Plain};
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Link<C> {
    pub house: House<C>,
    pub from: C,
    pub to: C,
    /// The cells that see all of `from`, and all of `to`.
    sees_from: C,
    sees_to: C,
}

/// Every strong link on `digit`, in both directions.
pub fn links<C: CellSet>(position: &Position<C>, digit: u8) -> Vec<Link<C>> {
    let mut links = Vec::new();
    // Lines first: two cells that share a line and a box are read along the line.
    for house in position.houses().rev() {
        let (unit, places) = (house.name, position.places_in(digit, house));
        let mut add = |from: C| {
            let to = places - from;
            let is_new = || !links.iter().any(|link: &Link<C>| (link.from, link.to) == (from, to));
            if !to.is_empty() && is_new() {
                let (sees_from, sees_to) = (position.seeing_all(from), position.seeing_all(to));
                links.push(Link { house, from, to, sees_from, sees_to });
                links.push(Link { house, from: to, to: from, sees_from: sees_to, sees_to: sees_from });
            }
        };
        if places.len() == 2 {
            add(C::only(places.first()));
        } else {
            // A group lies where the unit crosses another.
            let is_group =
                |cells: C| !cells.is_empty() && position.holding(cells).any(|other| other.name != unit);
            for crossing in places.iter().flat_map(|cell| position.houses_of(cell)) {
                let from = places & crossing.cells;
                if !(unit.kind.is_line() && crossing.name.kind.is_line()) && is_group(places - from) {
                    add(from);
                }
            }
        }
    }
    // Far more than a classic position has, and as many as a set of them has bits.
    links.truncate(128);
    links
}

/// The easiest chain of `length` links.
pub fn find<C: CellSet>(position: &Position<C>, length: usize) -> Option<Step<C>> {
    let mut best = None;
    for digit in digits::<C>().filter(|&digit| position.is_loose(digit)) {
        let links = links(position, digit);
        let joins = |a: &Link<C>, b: &Link<C>| {
            (b.from - a.sees_to).is_empty() && !(a.from | a.to).meets(b.from | b.to)
        };
        let joining = |a: &Link<C>| {
            links.iter().enumerate().filter(|(_, b)| joins(a, b)).fold(0, |set, (i, _)| set | 1 << i)
        };
        let next: Vec<u128> = links.iter().map(joining).collect();
        let mut search =
            Search { position, digit, length, links: &links, next: &next, chain: Vec::new(), best };
        for index in (0..links.len()).take_while(|_| !position.is_late()) {
            search.extend(index, C::NONE);
        }
        best = search.best;
    }
    best
}

struct Search<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    digit: u8,
    length: usize,
    links: &'a [Link<C>],
    /// For each link, a bit for each that can follow it.
    next: &'a [u128],
    chain: Vec<Link<C>>,
    best: Option<Step<C>>,
}

impl<C: CellSet> Search<'_, C> {
    fn extend(&mut self, index: usize, used: C) {
        let link = self.links[index];
        if used.meets(link.from | link.to) {
            return;
        }
        let used = used | link.from | link.to;
        self.chain.push(link);
        if self.chain.len() == self.length {
            self.conclude(used);
        } else {
            Cells(self.next[index]).iter().for_each(|next| self.extend(next, used));
        }
        self.chain.pop();
    }

    fn conclude(&mut self, used: C) {
        let (chain, digit) = (&self.chain, self.digit);
        let (first, last) = (chain[0], chain[chain.len() - 1]);
        let mut victims = first.sees_from & last.sees_to;
        // Where the ends join too, each joint is sure to hold the digit.
        let is_loop = (first.from - last.sees_to).is_empty();
        if is_loop {
            victims = chain
                .windows(2)
                .fold(victims, |victims, pair| victims | (pair[0].sees_to & pair[1].sees_from));
        }
        victims &= self.position.places[digit] - used;
        if victims.is_empty() {
            return;
        }
        let (technique, rating) = classify(chain, used);
        if self.best.as_ref().is_some_and(|best| best.rating <= Rating(rating)) {
            return;
        }
        let chain = chain.clone();
        let reason = move |at: &Position<C>| {
            let group = |cells: C| match cells.has_several() {
                true => Plain("").of(["(".into(), at.any_cell(cells), ")".into()]),
                false => at.any_cell(cells),
            };
            let link = |link: &Link<C>| {
                say::strong_link(link.house.name.into(), at.any_cell(link.from), at.any_cell(link.to))
            };
            let links = Plain("; ").of(chain.iter().map(link));
            let joints =
                And.of(chain.windows(2).map(|pair| say::sees(group(pair[0].to), group(pair[1].from))));
            let words = match is_loop {
                true => say::closed_links(
                    digit.into(),
                    links,
                    joints,
                    say::sees(group(last.to), group(first.from)),
                ),
                false => say::open_links(digit.into(), links, joints, at.any_cell(first.from | last.to)),
            };
            Why::new(words)
                .units(chain.iter().map(|link| link.house.name))
                .members(at.marks(Digits::only(digit), used))
                .counting(Digits::only(digit), chain.iter().fold(C::NONE, |all, link| all | link.house.cells))
        };
        let marks = self.position.marks(Digits::only(digit), victims);
        keep_easier(&mut self.best, Step::removing(technique, rating, marks, used, reason));
    }
}

/// Links along parallel lines are the easiest to spot, and groups the hardest.
fn classify<C: CellSet>(chain: &[Link<C>], used: C) -> (Technique, u8) {
    let has = |kind| chain.iter().any(|link| link.house.name.kind == kind);
    let (boxes, rows, columns) =
        (chain.iter().any(|link| !link.house.name.kind.is_line()), has(UnitKind::Row), has(UnitKind::Column));
    let mixture = match (boxes, rows && columns) {
        _ if used.len() > 2 * chain.len() => 3,
        (false, false) => 0,
        (true, true) => 2,
        _ => 1,
    };
    match (chain.len(), mixture) {
        (2, 0) => (Technique::Skyscraper, 40),
        (2, 3) => (Technique::GroupedStrongLinks, 43),
        (2, _) => (if boxes { Technique::TurbotFish } else { Technique::TwoStringKite }, 41),
        (3, _) => (Technique::ThreeStrongLinks, 54 + mixture),
        _ => (Technique::FourStrongLinks, 58 + mixture),
    }
}
