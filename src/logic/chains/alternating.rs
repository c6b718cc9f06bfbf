//! Cycles and plain forcing chains, whose links alternate: if this is false then that is true, and if that is
//! true then the next is false. One of the two ends must be true, so whatever clashes with both is false.

use crate::logic::cells::{CellSet, digits};
use crate::logic::clue::ClueRule;
use crate::logic::descriptor::Category::Classic;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::descriptor::{Descriptor, Grade};
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::statement::Statement;
use crate::logic::step::{Effect, Finder, FoundStep, keep_easier};
use crate::logic::unit::House;
use crate::logic::why::{Scope, Why};
use crate::model::Digits;
use crate::words::Joint::And;
use crate::words::Phrase;

pub static X_CYCLE: Descriptor = Descriptor::new("x_cycle", Classic, Ratings, Rating(65)).or_harder();
pub static Y_CYCLE: Descriptor = Descriptor::new("y_cycle", Classic, Ratings, Rating(65)).or_harder();
pub static X_CHAIN: Descriptor = Descriptor::new("x_chain", Classic, Ratings, Rating(66)).or_harder();
pub static XY_CYCLE: Descriptor = Descriptor::new("xy_cycle", Classic, Ratings, Rating(70)).or_harder();
pub static FORCING_CHAIN: Descriptor =
    Descriptor::new("forcing_chain", Classic, Ratings, Rating(70)).or_harder();

/// The sentences that only this file says. The catalogues have their words.
mod say {
    pub use crate::words::say::{because, chain_ends, ground_rule, supposing};

    crate::words::messages! {
        chain_closes()
        ends_agree(rules)
    }
}

/// The finders of X-Cycles and of XY-Cycles also find the open chains of their links.
pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(X_CYCLE.grade(), |position, ceiling| find(position, Links::X, ceiling)),
        Finder::new(Y_CYCLE.grade(), |position, ceiling| find(position, Links::Y, ceiling)),
        Finder::new(XY_CYCLE.grade(), |position, ceiling| find(position, Links::Both, ceiling)),
    ]
}

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Links {
    /// Units with two places for one digit.
    X,
    /// Cells with two candidates.
    Y,
    Both,
}

#[derive(Clone, Copy)]
enum ChainShape {
    /// The two ends have the same digit, and see each other.
    Cycle,
    Open,
}

/// Grades a chain of `length` statements. An open one counts with its victim at both ends.
fn grade_of(links: Links, shape: ChainShape, length: usize) -> Grade {
    let technique = match (links, shape) {
        (Links::X, ChainShape::Cycle) => &X_CYCLE,
        (Links::X, ChainShape::Open) => &X_CHAIN,
        (Links::Y, _) => &Y_CYCLE,
        (Links::Both, ChainShape::Cycle) => &XY_CYCLE,
        (Links::Both, ChainShape::Open) => &FORCING_CHAIN,
    };
    let statements = match shape {
        ChainShape::Cycle => length,
        ChainShape::Open => length + 2,
    };
    technique.rated(Rating::of_chain(technique.lowest, statements))
}

/// The easiest chain that is rated below `ceiling`.
fn find<C: CellSet>(position: &Position<C>, links: Links, mut ceiling: Rating) -> Option<FoundStep<C>> {
    let graph = LinkGraph::new(position, links);
    let mut levels = Vec::new();
    let mut best = None;
    for (cell, digit) in graph.linked.iter() {
        if position.is_late() {
            break;
        }
        if let Some(step) = graph.search(Statement::is_not(cell, digit), ceiling, &mut levels) {
            ceiling = step.rating;
            best = Some(step);
        }
    }
    best
}

/// The links of a position that one kind of chain may use.
struct LinkGraph<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    links: Links,
    /// The cells whose two candidates make a strong link.
    pairs: C,
    /// For each digit and cell, the other place in each of the cell's units that has two. See [`first_of`].
    partners: Vec<C>,
    /// Whether clues make candidates clash, as cells and peers do.
    has_clues: bool,
    /// The candidates that have a strong link.
    linked: Marks<C>,
}

impl<'a, C: CellSet> LinkGraph<'a, C> {
    fn new(position: &'a Position<'a, C>, links: Links) -> Self {
        let pairs = match links {
            Links::X => C::NONE,
            Links::Y => pairs_on_cycles(position),
            Links::Both => position.pairs(),
        };
        let mut linked = Marks::from_fn(|digit| position.places[digit] & pairs);
        let mut partners = vec![C::NONE; usize::from(C::DIGITS) * C::CELLS];
        let has_links_in_units = |&digit: &u8| match links {
            Links::X => position.is_loose(digit),
            Links::Y => false,
            Links::Both => true,
        };
        for digit in digits::<C>().filter(has_links_in_units) {
            for house in position.houses() {
                let places = position.places_in(digit, house);
                if places.len() == 2 {
                    linked[digit] |= places;
                    for cell in places.iter() {
                        partners[first_of::<C>(digit) + cell] |= places - C::only(cell);
                    }
                }
            }
        }
        let has_clues = links == Links::Both && !position.structure.clues.is_empty();
        Self { position, links, pairs, partners, has_clues, linked }
    }

    /// What is true if all of `falsehoods` are false.
    fn made_true(&self, falsehoods: &Marks<C>) -> Marks<C> {
        let in_other_digit = elsewhere_in_cell(falsehoods);
        Marks::from_fn(|digit| {
            let partners = &self.partners[first_of::<C>(digit)..];
            let last_in_cell = self.position.places[digit] & self.pairs & in_other_digit[digit];
            falsehoods[digit].iter().fold(last_in_cell, |all, cell| all | partners[cell])
        })
    }

    /// The candidates among `within` that a weak link of this kind of chain makes false, if all `truths` are true.
    fn made_false(&self, truths: &Marks<C>, within: &Marks<C>) -> Marks<C> {
        let in_same_cells = if self.links == Links::Both { elsewhere_in_cell(truths) } else { Marks::NONE };
        self.with_clashes(in_same_cells, truths, within)
    }

    /// All candidates that clash with one candidate.
    fn clashing(&self, cell: usize, digit: u8) -> Marks<C> {
        let truth = Marks::only(cell, digit);
        self.with_clashes(elsewhere_in_cell(&truth), &truth, &self.position.places)
    }

    /// Adds to `marks` what the `truths` rule out in their peers and by clues, and keeps those among `within`.
    fn with_clashes(&self, mut marks: Marks<C>, truths: &Marks<C>, within: &Marks<C>) -> Marks<C> {
        if self.has_clues {
            for (cell, digit) in truths.iter() {
                for clash in self.position.clashes().of(cell, digit) {
                    marks[clash.digit] |= C::only(clash.cell.into());
                }
            }
        }
        Marks::from_fn(|digit| {
            let clashing =
                truths[digit].iter().fold(marks[digit], |all, cell| all | self.position.peers(cell));
            clashing & within[digit]
        })
    }

    /// The easiest chain below `ceiling` among the shortest that begin with the falsehood `start`. The search is
    /// breadth first, and `levels` gets what is false, and then what is true, at each distance.
    fn search(&self, start: Statement, ceiling: Rating, levels: &mut Vec<Marks<C>>) -> Option<FoundStep<C>> {
        let clashes_with_start = self.clashing(start.cell, start.digit);
        // A chain is of use only if its end clashes with something that its start clashes with.
        let useful_ends = match self.links {
            Links::Y => {
                Marks::from_fn(|digit| if digit == start.digit { clashes_with_start[digit] } else { C::NONE })
            }
            Links::X | Links::Both => self.made_false(&clashes_with_start, &self.linked),
        };
        let mut not_yet_false = self.linked;
        let mut not_yet_true = self.linked;
        let mut falsehoods = Marks::only(start.cell, start.digit);
        levels.clear();
        while grade_of(self.links, ChainShape::Cycle, levels.len() + 2).rating < ceiling {
            let truths = self.made_true(&falsehoods).among(&not_yet_true);
            if truths.is_empty() {
                return None;
            }
            for digit in digits::<C>() {
                not_yet_false[digit] -= falsehoods[digit];
                not_yet_true[digit] -= truths[digit];
            }
            levels.extend([falsehoods, truths]);
            let mut best = None;
            for (cell, digit) in truths.among(&useful_ends).iter() {
                let end = Statement::is(cell, digit);
                if end != start.negated() {
                    keep_easier(&mut best, self.conclude(start, end, &clashes_with_start, ceiling, levels));
                }
            }
            if best.is_some() {
                return best;
            }
            falsehoods = self.made_false(&truths, &not_yet_false);
        }
        None
    }

    /// The step of the chain from `start` to `end`, if it is rated below `ceiling` and removes something.
    fn conclude(
        &self,
        start: Statement,
        end: Statement,
        clashes_with_start: &Marks<C>,
        ceiling: Rating,
        levels: &[Marks<C>],
    ) -> Option<FoundStep<C>> {
        let position = self.position;
        let is_cycle = start.digit == end.digit && position.peers(start.cell).contains(end.cell);
        let shape = if is_cycle { ChainShape::Cycle } else { ChainShape::Open };
        let grade = grade_of(self.links, shape, levels.len());
        if grade.rating >= ceiling {
            return None;
        }
        let mut victims = self.clashing(end.cell, end.digit).among(clashes_with_start);
        if victims.is_empty() {
            return None;
        }
        let chain = self.trace(end, levels)?;
        if is_cycle {
            // One side of every weak link of a cycle is true.
            for (from, to) in weak_links(&chain) {
                if from.digit == to.digit && position.peers(from.cell).contains(to.cell) {
                    victims[from.digit] |=
                        position.places[from.digit] & position.peers(from.cell) & position.peers(to.cell);
                }
            }
        }
        let cells = chain.iter().map(|statement| statement.cell).collect();
        let mut scope = self.scope_of_strong_links(&chain);
        if self.has_clues {
            scope.extend(scope_of_clues(position, &chain, &victims.to_vec()));
        }
        Some(FoundStep::new(grade, Effect::Remove(victims), cells, move |at| Why {
            scope: scope.clone(),
            ..why(at, &chain, shape, &victims.to_vec())
        }))
    }

    /// The candidates whose absence makes the strong links of a `chain` strong.
    fn scope_of_strong_links(&self, chain: &[Statement]) -> Scope {
        let position = self.position;
        let mut scope = Vec::new();
        for link in chain.chunks_exact(2) {
            let ends = C::only(link[0].cell) | C::only(link[1].cell);
            let digit = link[0].digit;
            let has_only_ends =
                |&house: &House<C>| ends.has_several() && position.places_in(digit, house) == ends;
            let (digits, cells) = match position.holding(ends).find(has_only_ends) {
                Some(house) => (Digits::only(digit), house.cells),
                None => (position.all_digits(), ends),
            };
            scope.extend(cells.iter().map(|cell| (cell, digits)));
        }
        scope
    }

    /// The chain to an `end`, found by walking back through the `levels`. Both kinds of link work in both directions.
    fn trace(&self, end: Statement, levels: &[Marks<C>]) -> Option<Vec<Statement>> {
        let mut chain = vec![end];
        for level in levels.iter().rev().skip(1) {
            let effect = chain[chain.len() - 1];
            let here = Marks::only(effect.cell, effect.digit);
            let causes =
                if effect.holds { self.made_true(&here).among(level) } else { self.made_false(&here, level) };
            let (cell, digit) = causes.iter().next()?;
            chain.push(Statement { cell, digit, holds: !effect.holds });
        }
        chain.reverse();
        Some(chain)
    }
}

/// The two-candidate cells that could be on a Y-cycle: each of their digits leads on to another such cell.
fn pairs_on_cycles<C: CellSet>(position: &Position<C>) -> C {
    let mut cells = position.pairs();
    loop {
        let leads_on = |&cell: &usize| {
            position.candidates[cell]
                .iter()
                .all(|digit| position.peers(cell).meets(cells & position.places[digit]))
        };
        let kept: C = cells.iter().filter(leads_on).collect();
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
}

/// Where a digit's cells start in a list by digit and cell.
fn first_of<C: CellSet>(digit: u8) -> usize {
    (usize::from(digit) - 1) * C::CELLS
}

/// For each digit, the cells in which `marks` has another digit.
fn elsewhere_in_cell<C: CellSet>(marks: &Marks<C>) -> Marks<C> {
    let mut at_least_once = C::NONE;
    let mut at_least_twice = C::NONE;
    for digit in digits::<C>() {
        at_least_twice |= at_least_once & marks[digit];
        at_least_once |= marks[digit];
    }
    Marks::from_fn(|digit| at_least_twice | (at_least_once - marks[digit]))
}

/// Each truth of a `chain` but the last, with the falsehood that follows from it.
fn weak_links(chain: &[Statement]) -> impl Iterator<Item = (Statement, Statement)> {
    chain[1..].chunks_exact(2).map(|link| (link[0], link[1]))
}

/// The clues by which either end of a `chain` rules out one of its `victims`. A clue may come several times.
fn clues_at_ends<'a>(at: &'a dyn Scene, chain: &[Statement], victims: &[(usize, u8)]) -> Vec<&'a ClueRule> {
    let mut clues = Vec::new();
    for &(cell, digit) in victims {
        for end in [chain[0].negated(), chain[chain.len() - 1]] {
            clues.extend(at.clue_between(end, cell, digit));
        }
    }
    clues
}

/// The candidates of the clues that make a `chain`'s weak links, or that rule out its `victims`.
fn scope_of_clues(at: &dyn Scene, chain: &[Statement], victims: &[(usize, u8)]) -> Scope {
    let in_links = weak_links(chain).filter_map(|(from, to)| at.clue_between(from, to.cell, to.digit));
    let mut scope = Vec::new();
    for clue in in_links.chain(clues_at_ends(at, chain, victims)) {
        scope.extend(clue.cells.iter().map(|&cell| (cell, at.all_digits())));
    }
    scope
}

fn why(at: &dyn Scene, chain: &[Statement], shape: ChainShape, victims: &[(usize, u8)]) -> Why {
    let start = chain[0];
    let end = chain[chain.len() - 1];
    let mut outcome = vec![match shape {
        ChainShape::Cycle => say::chain_closes(),
        ChainShape::Open => say::chain_ends(at.say(start.negated()), at.say(end)),
    }];
    let mut titles: Vec<Phrase> = Vec::new();
    for clue in clues_at_ends(at, chain, victims) {
        let title = clue.title(at);
        if !titles.contains(&title) {
            titles.push(title);
        }
    }
    if !titles.is_empty() {
        outcome.push(say::ends_agree(And.of(titles)));
    }

    let links = Vec::from_iter(chain.windows(2).map(|link| (link[0], link[1])));
    let consequences = links.iter().map(|&(from, to)| match at.clue_between(from, to.cell, to.digit) {
        Some(clue) => say::because(at.say(to), say::ground_rule(clue.title(at))),
        None => at.say(to),
    });
    let with_outcome = |opening: Phrase| Phrase::sentences([vec![opening], outcome.clone()].concat());
    let words = with_outcome(say::supposing(at.say(start), And.of(consequences)));
    let brief = with_outcome(at.say_briefly(chain));
    Why::new(words).briefly(brief).chain(links)
}
