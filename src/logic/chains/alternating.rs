//! Cycles and plain forcing chains, whose links alternate: if this is false then that is true, and if that is
//! true then the next is false. One of the two ends must be true, so whatever clashes with both is false.

use crate::logic::cells::{CellSet, Marks, digits};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Statement, Step};
use crate::logic::technique::{Rating, Technique};
use crate::logic::why::Why;
use crate::model::Digits;
use crate::words::Joint::And;
use crate::words::{Phrase, say};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Units with two places for one digit.
    X,
    /// Cells with two candidates.
    Y,
    Both,
}

type Candidate = (usize, u8);

struct Graph<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    links: Links,
    /// The cells whose two candidates make a strong link.
    pairs: C,
    /// By digit and cell, the other places of units that have two.
    partners: Vec<C>,
    /// Whether clues make candidates clash, beside cells and peers.
    has_clues: bool,
    /// The candidates that have a strong link.
    linked: Marks<C>,
}

/// The easiest chain that is rated below `ceiling`.
pub fn find<C: CellSet>(position: &Position<C>, links: Links, mut ceiling: Rating) -> Option<Step<C>> {
    let graph = Graph::new(position, links);
    let mut levels = Vec::new();
    let mut best = None;
    for start in graph.linked.iter().take_while(|_| !position.is_late()) {
        if let Some(step) = graph.search(start, ceiling, &mut levels) {
            ceiling = step.rating;
            best = Some(step);
        }
    }
    best
}

impl<'a, C: CellSet> Graph<'a, C> {
    fn new(position: &'a Position<'a, C>, links: Links) -> Self {
        let pairs = match links {
            Links::X => C::NONE,
            Links::Y => on_cycles(position),
            Links::Both => position.pairs(),
        };
        let mut linked = Marks::from_fn(|digit| position.places[digit] & pairs);
        let is_followed =
            |&digit: &u8| links == Links::Both || (links == Links::X && position.is_loose(digit));
        let mut partners = vec![C::NONE; usize::from(C::DIGITS) * C::CELLS];
        for (digit, unit) in digits::<C>()
            .filter(is_followed)
            .flat_map(|digit| position.houses().map(move |unit| (digit, unit)))
        {
            let places = position.places_in(digit, unit);
            if places.len() == 2 {
                linked[digit] |= places;
                places
                    .iter()
                    .for_each(|cell| partners[first_of::<C>(digit) + cell] |= places - C::only(cell));
            }
        }
        Self {
            position,
            links,
            pairs,
            partners,
            has_clues: links == Links::Both && !position.structure.clues.is_empty(),
            linked,
        }
    }

    /// What is true if all of `falsehoods` are false.
    fn made_true(&self, falsehoods: &Marks<C>) -> Marks<C> {
        let in_other_digit = elsewhere_in_cell(falsehoods);
        Marks::from_fn(|digit| {
            let partners = &self.partners[first_of::<C>(digit)..];
            let in_cells = self.position.places[digit] & self.pairs & in_other_digit[digit];
            falsehoods[digit].iter().fold(in_cells, |all, cell| all | partners[cell])
        })
    }

    /// The candidates among `within` that clash with any of `truths`.
    fn made_false(&self, truths: &Marks<C>, within: &Marks<C>, in_cells: bool) -> Marks<C> {
        let mut in_other_digit = if in_cells { elsewhere_in_cell(truths) } else { Marks::NONE };
        if self.has_clues {
            for clash in truths.iter().flat_map(|(cell, digit)| self.position.clashes().of(cell, digit)) {
                in_other_digit[clash.digit] |= C::only(clash.cell.into());
            }
        }
        Marks::from_fn(|digit| {
            truths[digit].iter().fold(in_other_digit[digit], |all, cell| all | self.position.peers(cell))
                & within[digit]
        })
    }

    fn clashing(&self, candidate: Candidate) -> Marks<C> {
        self.made_false(&Marks::only(candidate.0, candidate.1), &self.position.places, true)
    }

    /// Breadth first from "`start` is false". `levels` gets what is false, then true, at each distance.
    fn search(&self, start: Candidate, ceiling: Rating, levels: &mut Vec<Marks<C>>) -> Option<Step<C>> {
        let clashes_with_start = self.clashing(start);
        let far_ends = match self.links {
            Links::Y => {
                Marks::from_fn(|digit| if digit == start.1 { clashes_with_start[digit] } else { C::NONE })
            }
            _ => self.made_false(&clashes_with_start, &self.linked, self.links == Links::Both),
        };
        let (mut new_false, mut new_true) = (self.linked, self.linked);
        let mut falsehoods = Marks::only(start.0, start.1);
        levels.clear();
        while self.classify(true, levels.len() + 2).1 < ceiling {
            let truths = self.made_true(&falsehoods);
            let truths = Marks::from_fn(|digit| truths[digit] & new_true[digit]);
            if truths.is_empty() {
                return None;
            }
            for digit in digits::<C>() {
                new_false[digit] -= falsehoods[digit];
                new_true[digit] -= truths[digit];
            }
            levels.extend([falsehoods, truths]);
            let ends =
                Marks::from_fn(|digit| truths[digit] & far_ends[digit]).iter().filter(|&end| end != start);
            let steps =
                ends.filter_map(|end| self.conclude(start, end, &clashes_with_start, ceiling, levels));
            if let Some(step) = steps.min_by_key(|step| step.rating) {
                return Some(step);
            }
            falsehoods = self.made_false(&truths, &new_false, self.links == Links::Both);
        }
        None
    }

    /// For a chain of `length` statements. Unless it is a cycle, it counts with its victim at both ends.
    fn classify(&self, is_cycle: bool, length: usize) -> (Technique, Rating) {
        let (technique, base) = match (self.links, is_cycle) {
            (Links::X, true) => (Technique::XCycle, 65),
            (Links::X, false) => (Technique::XChain, 66),
            (Links::Y, _) => (Technique::YCycle, 65),
            (Links::Both, true) => (Technique::XyCycle, 70),
            (Links::Both, false) => (Technique::ForcingChain, 70),
        };
        (technique, Rating::of_chain(base, if is_cycle { length } else { length + 2 }))
    }

    fn conclude(
        &self,
        start: Candidate,
        end: Candidate,
        clashes_with_start: &Marks<C>,
        ceiling: Rating,
        levels: &[Marks<C>],
    ) -> Option<Step<C>> {
        let is_cycle = start.1 == end.1 && self.position.peers(start.0).contains(end.0);
        let (technique, rating) = self.classify(is_cycle, levels.len());
        if rating >= ceiling {
            return None;
        }
        let clashes_with_end = self.clashing(end);
        let mut victims = Marks::from_fn(|digit| clashes_with_start[digit] & clashes_with_end[digit]);
        if victims.is_empty() {
            return None;
        }
        let chain = self.trace(end, levels)?;
        if is_cycle {
            // One side of every weak link of a cycle is true.
            for link in chain[1..].chunks_exact(2).filter(|link| {
                link[0].digit == link[1].digit && self.position.peers(link[0].cell).contains(link[1].cell)
            }) {
                victims[link[0].digit] |= self.position.places[link[0].digit]
                    & self.position.peers(link[0].cell)
                    & self.position.peers(link[1].cell);
            }
        }
        let cells = chain.iter().map(|statement| statement.cell).collect();
        let scope = self.scope(&chain, victims);
        let reason =
            move |at: &Position<C>| Why { scope: scope.clone(), ..why(at, &chain, is_cycle, victims) };
        Some(Step::new(technique, rating.0, Effect::Remove(victims), cells, reason))
    }

    /// What makes its strong links strong, and what its clues look at.
    fn scope(&self, chain: &[Statement], victims: Marks<C>) -> Vec<(usize, Digits)> {
        let (at, mut scope) = (self.position, Vec::new());
        let mut add = |digits: Digits, cells: C| scope.extend(cells.iter().map(|cell| (cell, digits)));
        for link in chain.chunks_exact(2) {
            let (ends, digit) = (C::only(link[0].cell) | C::only(link[1].cell), link[0].digit);
            match at.holding(ends).find(|&house| at.places_in(digit, house) == ends && ends.has_several()) {
                Some(house) => add(Digits::only(digit), house.cells),
                None => add(at.all_digits(), ends),
            }
        }
        let inner = chain[1..].chunks_exact(2).map(|link| (link[0], (link[1].cell, link[1].digit)));
        let ends = victims
            .iter()
            .flat_map(|victim| [(chain[0].negated(), victim), (chain[chain.len() - 1], victim)]);
        for (truth, (cell, digit)) in inner.chain(ends).filter(|_| self.has_clues) {
            add(at.all_digits(), at.clue_between(truth, cell, digit).map_or(C::NONE, |clue| clue.set));
        }
        scope
    }

    /// Walks back through the levels. Both kinds of link work in both directions.
    fn trace(&self, end: Candidate, levels: &[Marks<C>]) -> Option<Vec<Statement>> {
        let mut chain = vec![Statement { cell: end.0, digit: end.1, holds: true }];
        for level in levels.iter().rev().skip(1) {
            let Statement { cell, digit, holds } = chain[chain.len() - 1];
            let here = Marks::only(cell, digit);
            let causes = if holds {
                self.made_true(&here)
            } else {
                self.made_false(&here, level, self.links == Links::Both)
            };
            let (cell, digit) = Marks::from_fn(|digit| causes[digit] & level[digit]).iter().next()?;
            chain.push(Statement { cell, digit, holds: !holds });
        }
        chain.reverse();
        Some(chain)
    }
}

/// The two-candidate cells that could be on a Y-cycle: each digit leads on to another such cell.
fn on_cycles<C: CellSet>(position: &Position<C>) -> C {
    let mut cells = position.pairs();
    loop {
        let leads_on = |&cell: &usize| {
            position.candidates[cell]
                .iter()
                .all(|digit| position.peers(cell).meets(cells & position.places[digit]))
        };
        let kept = cells.iter().filter(leads_on).collect();
        if kept == std::mem::replace(&mut cells, kept) {
            return cells;
        }
    }
}

/// Where a digit's cells start in a list by digit and cell.
fn first_of<C: CellSet>(digit: u8) -> usize {
    (usize::from(digit) - 1) * C::CELLS
}

fn why<C: CellSet>(at: &Position<C>, chain: &[Statement], is_cycle: bool, victims: Marks<C>) -> Why {
    let (first, last) = (chain[0].negated(), chain[chain.len() - 1]);
    let follows = |link: &[Statement]| match at.clue_between(link[0], link[1].cell, link[1].digit) {
        Some(clue) => say::because(at.say(link[1]), say::ground_rule(clue.title(at))),
        None => at.say(link[1]),
    };
    let mut outcome =
        vec![if is_cycle { say::chain_closes() } else { say::chain_ends(at.say(first), at.say(last)) }];
    let mut clues: Vec<Phrase> = Vec::new();
    for (end, (cell, digit)) in victims.iter().flat_map(|victim| [(first, victim), (last, victim)]) {
        let title = at.clue_between(end, cell, digit).map(|clue| clue.title(at));
        clues.extend(title.filter(|title| !clues.contains(title)));
    }
    outcome.extend((!clues.is_empty()).then(|| say::ends_agree(And.of(clues))));
    let told = |chain: Phrase| Phrase::sentences([vec![chain], outcome.clone()].concat());
    Why::new(told(say::supposing(at.say(chain[0]), And.of(chain.windows(2).map(follows)))))
        .briefly(told(say::by_links(at.say(chain[0]), at.say(last))))
        .chain(chain.windows(2).map(|link| (link[0], link[1])).collect())
}

/// For each digit, the cells in which `marks` has another digit.
fn elsewhere_in_cell<C: CellSet>(marks: &Marks<C>) -> Marks<C> {
    let (mut once, mut twice) = (C::NONE, C::NONE);
    for digit in digits::<C>() {
        (once, twice) = (once | marks[digit], twice | (once & marks[digit]));
    }
    Marks::from_fn(|digit| twice | (once - marks[digit]))
}
