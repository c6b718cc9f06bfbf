//! Short chains on one digit: skyscrapers, kites, turbot fish, and their grouped and longer forms.
//!
//! A *strong link* is a unit whose places for the digit fall into two groups, one of which must hold it.
//! Links join where a group of one shares a unit with a group of the next, since those can't both hold it.

use super::cells::{CellSet, Cells, digits};
use super::descriptor::Category::Classic;
use super::descriptor::Repertoire::Ratings;
use super::descriptor::{Descriptor, Grade};
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Finder, FoundStep};
use super::unit::{House, ListedHouse};
use super::why::Why;
use crate::model::{Digits, UnitKind, order};
use crate::words::Joint::{And, Plain};
use crate::words::Phrase;

pub static SKYSCRAPER: Descriptor = Descriptor::new("skyscraper", Classic, Ratings, Rating(40));
pub static TWO_STRING_KITE: Descriptor = Descriptor::new("two_string_kite", Classic, Ratings, Rating(41));
pub static TURBOT_FISH: Descriptor = Descriptor::new("turbot_fish", Classic, Ratings, Rating(41));
pub static GROUPED_STRONG_LINKS: Descriptor =
    Descriptor::new("grouped_strong_links", Classic, Ratings, Rating(43));
pub static THREE_STRONG_LINKS: Descriptor =
    Descriptor::new("three_strong_links", Classic, Ratings, Rating(54)).up_to(Rating(57));
pub static FOUR_STRONG_LINKS: Descriptor =
    Descriptor::new("four_strong_links", Classic, Ratings, Rating(58)).up_to(Rating(61));

/// Far more than a classic position has for one digit, and few enough for a [`LinkSet`].
const MOST_LINKS: usize = LinkSet::CELLS;

/// Some of one digit's links, by their places in its list.
type LinkSet = Cells;

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        strong_link(unit, one, other)
        sees(one, other)
        open_links(digit, links, joints, cells)
        closed_links(digit, links, joints, last)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(SKYSCRAPER.grade(), |position, _| find(position, 2)),
        Finder::new(THREE_STRONG_LINKS.grade(), |position, _| find(position, 3)),
        Finder::new(FOUR_STRONG_LINKS.grade(), |position, _| find(position, 4)),
    ]
}

/// If the digit is in none of the cells `from`, it is in one of the cells `to`.
#[derive(Clone, Copy)]
pub struct StrongLink<C> {
    pub house: House<C>,
    pub from: C,
    pub to: C,
    /// The cells that see all of `from`.
    sees_from: C,
    /// The cells that see all of `to`.
    sees_to: C,
}

impl<C: CellSet> StrongLink<C> {
    fn cells(&self) -> C {
        self.from | self.to
    }

    fn can_precede(&self, next: &Self) -> bool {
        (next.from - self.sees_to).is_empty() && !self.cells().meets(next.cells())
    }
}

/// Every strong link on `digit`, in both directions.
pub fn links<C: CellSet>(position: &Position<C>, digit: u8) -> Vec<StrongLink<C>> {
    let mut links = Vec::new();
    // Lines first: two cells that share a line and a box are read along the line.
    for house in position.houses().rev() {
        let places = position.places_in(digit, house);
        if places.len() == 2 {
            let from = C::only(places.first());
            add_link(&mut links, position, house, from, places - from);
            continue;
        }
        // A group lies where the unit crosses another.
        let is_group =
            |cells: C| !cells.is_empty() && position.holding(cells).any(|other| other.name != house.name);
        for crossing in places.iter().flat_map(|cell| position.houses_of(cell)) {
            let from = places & crossing.cells;
            let are_both_lines = house.name.kind.is_line() && crossing.name.kind.is_line();
            if !are_both_lines && is_group(places - from) {
                add_link(&mut links, position, house, from, places - from);
            }
        }
    }
    links.truncate(MOST_LINKS);
    links
}

/// Adds a link in both directions, unless it is known already.
fn add_link<C: CellSet>(
    links: &mut Vec<StrongLink<C>>,
    position: &Position<C>,
    house: House<C>,
    from: C,
    to: C,
) {
    if links.iter().any(|link| link.from == from && link.to == to) {
        return;
    }
    let sees_from = position.seeing_all(from);
    let sees_to = position.seeing_all(to);
    links.push(StrongLink { house, from, to, sees_from, sees_to });
    links.push(StrongLink { house, from: to, to: from, sees_from: sees_to, sees_to: sees_from });
}

/// The easiest chain of `length` links.
fn find<C: CellSet>(position: &Position<C>, length: usize) -> Option<FoundStep<C>> {
    let mut best = None;
    for digit in digits::<C>().filter(|&digit| position.is_loose(digit)) {
        let links = links(position, digit);
        let followers = Vec::from_iter(links.iter().map(|link| followers_of(link, &links)));
        let mut search = ChainSearch {
            position,
            digit,
            length,
            links: &links,
            followers: &followers,
            chain: Vec::new(),
            best,
        };
        for first in 0..links.len() {
            if position.is_late() {
                break;
            }
            search.extend(first, C::NONE);
        }
        best = search.best;
    }
    best
}

/// Those of the `links` that can follow one `link`.
fn followers_of<C: CellSet>(link: &StrongLink<C>, links: &[StrongLink<C>]) -> LinkSet {
    (0..links.len()).filter(|&index| link.can_precede(&links[index])).collect()
}

/// A depth-first search for chains of one length on one digit.
struct ChainSearch<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    digit: u8,
    length: usize,
    links: &'a [StrongLink<C>],
    /// For each link, a bit for each that can follow it.
    followers: &'a [LinkSet],
    chain: Vec<StrongLink<C>>,
    best: Option<FoundStep<C>>,
}

impl<C: CellSet> ChainSearch<'_, C> {
    /// Tries each way for the chain to go on with the link at `index`. `used` are the cells of the chain so far.
    fn extend(&mut self, index: usize, used: C) {
        let link = self.links[index];
        if used.meets(link.cells()) {
            return;
        }
        let used = used | link.cells();
        self.chain.push(link);
        if self.chain.len() == self.length {
            self.conclude(used);
        } else {
            for next in self.followers[index].iter() {
                self.extend(next, used);
            }
        }
        self.chain.pop();
    }

    /// Keeps the step of a complete chain, if it removes something and is the easiest so far.
    fn conclude(&mut self, used: C) {
        let digit = self.digit;
        let first = self.chain[0];
        let last = self.chain[self.chain.len() - 1];
        let mut victims = first.sees_from & last.sees_to;
        // Where the ends join too, each joint is sure to hold the digit.
        let is_loop = (first.from - last.sees_to).is_empty();
        if is_loop {
            for pair in self.chain.windows(2) {
                victims |= pair[0].sees_to & pair[1].sees_from;
            }
        }
        victims &= self.position.places[digit] - used;
        if victims.is_empty() {
            return;
        }
        let grade = grade_of(&self.chain, used);
        if self.best.as_ref().is_some_and(|best| best.rating <= grade.rating) {
            return;
        }
        let chain = self.chain.clone();
        let marks = self.position.marks(Digits::only(digit), victims);
        self.best = FoundStep::removing(grade, marks, used, move |at| {
            let listed = |link: &StrongLink<C>| ListedLink {
                house: link.house.listed(),
                from: link.from.to_vec(),
                to: link.to.to_vec(),
            };
            why(at, digit, &Vec::from_iter(chain.iter().map(listed)), is_loop)
        });
    }
}

/// Links along parallel lines are the easiest to spot, and groups the hardest. `used` are the cells of the chain.
fn grade_of<C: CellSet>(chain: &[StrongLink<C>], used: C) -> Grade {
    let has = |kind| chain.iter().any(|link| link.house.name.kind == kind);
    let has_groups = used.len() > 2 * chain.len();
    let has_boxes = chain.iter().any(|link| !link.house.name.kind.is_line());
    let has_crossing_lines = has(UnitKind::Row) && has(UnitKind::Column);
    let tenths = if has_groups { 3 } else { u8::from(has_boxes) + u8::from(has_crossing_lines) };
    match chain.len() {
        2 if has_groups => GROUPED_STRONG_LINKS.grade(),
        2 if has_boxes => TURBOT_FISH.grade(),
        2 if has_crossing_lines => TWO_STRING_KITE.grade(),
        2 => SKYSCRAPER.grade(),
        3 => THREE_STRONG_LINKS.harder_by(tenths),
        _ => FOUR_STRONG_LINKS.harder_by(tenths),
    }
}

/// A strong link, as its reason needs it.
struct ListedLink {
    house: ListedHouse,
    from: Vec<usize>,
    to: Vec<usize>,
}

fn why(at: &dyn Scene, digit: u8, chain: &[ListedLink], is_loop: bool) -> Why {
    let first = &chain[0];
    let last = &chain[chain.len() - 1];
    let link = |link: &ListedLink| {
        say::strong_link(link.house.name.into(), at.any_cell(&link.from), at.any_cell(&link.to))
    };
    let joint =
        |before: &ListedLink, after: &ListedLink| say::sees(group(at, &before.to), group(at, &after.from));
    let links = Plain("; ").of(chain.iter().map(link));
    let joints = And.of(chain.windows(2).map(|pair| joint(&pair[0], &pair[1])));
    let words = if is_loop {
        say::closed_links(digit.into(), links, joints, joint(last, first))
    } else {
        let mut ends = [&first.from[..], &last.to].concat();
        order::sort(&mut ends);
        say::open_links(digit.into(), links, joints, at.any_cell(&ends))
    };
    let only = Digits::only(digit);
    let mut why = Why::new(words);
    for ListedLink { house, from, to } in chain {
        why = why
            .units(&[house.name])
            .members(at, only, from)
            .members(at, only, to)
            .counting(only, &house.cells);
    }
    why
}

/// Names one end of a link, in brackets if it has several cells.
fn group(at: &dyn Scene, cells: &[usize]) -> Phrase {
    if cells.len() > 1 {
        Plain("").of(["(".into(), at.any_cell(cells), ")".into()])
    } else {
        at.any_cell(cells)
    }
}
