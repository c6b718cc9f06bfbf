//! All that follows from one assumption, and why.

use std::collections::BTreeSet;

use super::proof::{Cause, Fact, Proof};
use crate::logic::cells::CellSet;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::statement::Statement;
use crate::model::Digits;

/// With more candidates, following each of them would take too long and too much memory.
const MOST_CANDIDATES: usize = 1024;

/// How far an assumption is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// On its own digit only, where each step may build on all those before it.
    OneDigit,
    /// Each step builds on the one before it alone.
    Linear,
    /// Each step may build on all those before it.
    Dynamic,
}

/// Numbers the candidates of a position, cell by cell.
pub struct Numbering {
    max_digit: usize,
    numbers: Vec<u16>,
    count: usize,
}

impl Numbering {
    /// Numbers the `candidates` of each cell, or returns `None` if there are too many.
    pub fn new(candidates: &[Digits], max_digit: usize) -> Option<Self> {
        let mut numbers = vec![0; max_digit * candidates.len()];
        let mut count = 0;
        for (cell, digits) in candidates.iter().enumerate() {
            for digit in digits.iter() {
                numbers[cell * max_digit + usize::from(digit) - 1] = count as u16;
                count += 1;
            }
        }
        (count <= MOST_CANDIDATES).then_some(Self { max_digit, numbers, count })
    }

    pub fn of(&self, cell: usize, digit: u8) -> usize {
        self.numbers[cell * self.max_digit + usize::from(digit) - 1].into()
    }

    /// Numbers the statements too: each candidate has two.
    fn slot(&self, statement: Statement) -> usize {
        self.of(statement.cell, statement.digit) * 2 + usize::from(statement.holds)
    }
}

/// All that follows from one assumption.
pub struct Implications<'a, C: CellSet> {
    pub position: &'a Position<'a, C>,
    numbering: &'a Numbering,
    pub assumption: Statement,
    pub truths: Marks<C>,
    pub falsehoods: Marks<C>,
    /// A candidate that came out both true and false.
    pub contradiction: Option<Statement>,
    /// What follows, in the order found.
    facts: Vec<Fact>,
    /// The place in `facts` of each statement that follows, by its slot.
    places: Vec<u16>,
}

/// The falsehoods whose consequences have been drawn. Only they may support a truth.
struct Gone<C: CellSet> {
    by_digit: Marks<C>,
    by_cell: Vec<Digits>,
    /// The cells that have lost a candidate since the clues were last asked.
    changed: C,
}

impl<'a, C: CellSet> Implications<'a, C> {
    /// Follows an `assumption` breadth first, so that each statement gets a short proof.
    pub fn of(
        position: &'a Position<'a, C>,
        numbering: &'a Numbering,
        assumption: Statement,
        reach: Reach,
    ) -> Self {
        let mut found = Self {
            position,
            numbering,
            assumption,
            truths: Marks::NONE,
            falsehoods: Marks::NONE,
            contradiction: None,
            facts: Vec::with_capacity(64),
            places: vec![0; 2 * numbering.count],
        };
        found.add(assumption, Cause::Assumed);
        found.follow(reach);
        found
    }

    /// Draws the consequences of each fact in turn, until there are no more. Where steps build on each other,
    /// anything would follow from a contradiction, so there it stops at the first.
    fn follow(&mut self, reach: Reach) {
        let asks_clues = reach == Reach::Dynamic && !self.position.structure.clues.is_empty();
        let mut gone = Gone {
            by_digit: Marks::NONE,
            by_cell: vec![Digits::NONE; self.position.candidates.len()],
            changed: C::NONE,
        };
        let mut next = 0;
        while self.contradiction.is_none() || reach == Reach::Linear {
            if asks_clues && next == self.facts.len() {
                self.ask_clues(&gone);
                gone.changed = C::NONE;
            }
            let Some(&Fact { statement, .. }) = self.facts.get(next) else { return };
            next += 1;
            if statement.holds {
                self.follow_truth(statement.cell, statement.digit, reach);
            } else {
                self.follow_falsehood(statement.cell, statement.digit, reach, &mut gone);
            }
        }
    }

    /// Adds the candidates that clash with a true one.
    #[inline]
    fn follow_truth(&mut self, cell: usize, digit: u8, reach: Reach) {
        let position = self.position;
        let cause = Cause::Clash { cell: cell as u16, digit };
        if reach != Reach::OneDigit {
            for other in (position.candidates[cell] - Digits::only(digit)).iter() {
                self.add(Statement::is_not(cell, other), cause);
            }
        }
        for peer in ((position.places[digit] & position.peers(cell)) - self.falsehoods[digit]).iter() {
            self.add(Statement::is_not(peer, digit), cause);
        }
        if reach != Reach::OneDigit && !position.structure.clues.is_empty() {
            for clash in position.clashes().of(cell, digit) {
                self.add(Statement::is_not(clash.cell.into(), clash.digit), cause);
            }
        }
    }

    /// Adds the singles that a false candidate leaves in its cell and in its units.
    #[inline]
    fn follow_falsehood(&mut self, cell: usize, digit: u8, reach: Reach, gone: &mut Gone<C>) {
        let position = self.position;
        if reach == Reach::Linear {
            // No earlier falsehood may help this one.
            gone.by_digit[digit] = C::NONE;
            gone.by_cell[cell] = Digits::NONE;
        }
        gone.by_digit[digit] |= C::only(cell);
        gone.by_cell[cell] |= Digits::only(digit);
        gone.changed |= C::only(cell);
        let digits_left = position.candidates[cell] - gone.by_cell[cell];
        if reach != Reach::OneDigit && !digits_left.is_empty() && !digits_left.has_several() {
            self.add(Statement::is(cell, digits_left.first()), Cause::LastInCell);
        }
        for &house in position.houses_of(cell) {
            let places_left = position.places_in(digit, house) - gone.by_digit[digit];
            if places_left.is_single() {
                let last = places_left.first();
                let place = position.houses_of(last).iter().position(|other| other.name == house.name);
                self.add(Statement::is(last, digit), Cause::LastInUnit(place.unwrap_or_default() as u8));
            }
        }
    }

    /// Adds what the clues rule out, now that some of their cells have lost candidates.
    fn ask_clues(&mut self, gone: &Gone<C>) {
        let position = self.position;
        let known = self.facts.len() as u16;
        let options = |cell: usize| position.options(cell) - gone.by_cell[cell];
        for (number, clue) in position.numbered_clues() {
            if !clue.set.meets(gone.changed) || !position.can_link(clue) {
                continue;
            }
            // Where it can't be kept at all, one of its cells is left without digits.
            let lost = position.ruled_out_by(&clue.rule, options).unwrap_or_else(|_| {
                let cell = (clue.set & position.open).first();
                position.marks(options(cell), C::only(cell))
            });
            for (cell, digit) in lost.iter() {
                self.add(Statement::is_not(cell, digit), Cause::Clue { number, known });
            }
        }
    }

    /// Adds a fact, unless it is known.
    #[inline]
    fn add(&mut self, statement: Statement, cause: Cause) {
        let Statement { cell, digit, holds } = statement;
        let (same, opposite) =
            if holds { (&mut self.truths, &self.falsehoods) } else { (&mut self.falsehoods, &self.truths) };
        if same[digit].contains(cell) {
            return;
        }
        same[digit] |= C::only(cell);
        if opposite[digit].contains(cell) {
            self.contradiction.get_or_insert(statement);
        }
        self.places[self.numbering.slot(statement)] = self.facts.len() as u16;
        self.facts.push(Fact { statement, cause });
    }

    /// The place among the facts of a statement that follows.
    fn place(&self, statement: Statement) -> usize {
        self.places[self.numbering.slot(statement)].into()
    }

    /// Visits the statements from which the fact at `place` follows directly.
    fn premises(&self, place: usize, mut visit: impl FnMut(Statement)) {
        let position = self.position;
        let Fact { statement: Statement { cell, digit, .. }, cause } = self.facts[place];
        match cause {
            Cause::Assumed => {}
            Cause::Clash { cell, digit } => visit(Statement::is(cell.into(), digit)),
            Cause::LastInCell => {
                for other in (position.candidates[cell] - Digits::only(digit)).iter() {
                    visit(Statement::is_not(cell, other));
                }
            }
            Cause::LastInUnit(house) => {
                let house = position.houses_of(cell)[usize::from(house)];
                for other in (position.places_in(digit, house) - C::only(cell)).iter() {
                    visit(Statement::is_not(other, digit));
                }
            }
            Cause::Clue { number, known } => {
                let cells = position.clue(number).set;
                let earlier = self.facts[..known.into()].iter().map(|fact| fact.statement);
                let about_clue = earlier.filter(|statement| cells.contains(statement.cell));
                // A cell's digit says all that its falsehoods do.
                let settled: C =
                    about_clue.clone().filter(|each| each.holds).map(|truth| truth.cell).collect();
                for statement in about_clue {
                    if statement.holds || !settled.contains(statement.cell) {
                        visit(statement);
                    }
                }
            }
        }
    }

    /// Visits the place of each fact in the proof of `goal`, last first, for as long as `visit` returns true.
    fn walk(&self, goal: Statement, mut visit: impl FnMut(usize) -> bool) {
        // A bit for each place that is still to be visited. A premise always has a lower place than its consequence.
        let mut needed = [0_u64; 2 * MOST_CANDIDATES / 64];
        let last = self.place(goal);
        needed[last / 64] |= 1 << (last % 64);
        for word in (0..=last / 64).rev() {
            while needed[word] != 0 {
                let highest_bit = needed[word].ilog2() as usize;
                needed[word] ^= 1 << highest_bit;
                let place = word * 64 + highest_bit;
                if !visit(place) {
                    return;
                }
                self.premises(place, |premise| {
                    let earlier = self.place(premise);
                    needed[earlier / 64] |= 1 << (earlier % 64);
                });
            }
        }
    }

    /// The number of statements in the proof of `goal`. The count stops at `most`.
    pub fn proof_length(&self, goal: Statement, most: usize) -> usize {
        let mut length = 0;
        self.walk(goal, |_| {
            length += 1;
            length < most
        });
        length
    }

    /// The proof of some `goals`. Each of its implications is added to `links`.
    pub fn proof(&self, goals: &[Statement], links: &mut Vec<(Statement, Statement)>) -> Proof {
        let mut places = BTreeSet::new();
        for &goal in goals {
            self.walk(goal, |place| {
                places.insert(place);
                true
            });
        }
        let mut facts = Vec::new();
        for place in places {
            let fact = self.facts[place];
            self.premises(place, |premise| links.push((premise, fact.statement)));
            facts.push(fact);
        }
        Proof { facts }
    }
}
