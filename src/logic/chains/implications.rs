//! All that follows from one assumption, and why.

use crate::logic::cells::{CellSet, Marks};
use crate::logic::position::Position;
use crate::logic::step::Statement;
use crate::logic::structure::House;
use crate::logic::why::Why;
use crate::model::Digits;
use crate::words::Joint::Plain;
use crate::words::{Phrase, say};

/// With more, following each of them would take too long and too much memory.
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

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// It clashes with this true candidate.
    Clash(u16, u8),
    LastInCell,
    /// By its place among the units of its cell.
    LastIn(u8),
    /// A clue rules it out, given the statements about the clue's cells among the first so many.
    Clue(u32, u16),
}

pub struct Implications<'a, C: CellSet> {
    pub position: &'a Position<'a, C>,
    numbering: &'a Numbering,
    pub assumption: Statement,
    pub truths: Marks<C>,
    pub falsehoods: Marks<C>,
    /// A candidate that came out both true and false.
    pub contradiction: Option<Statement>,
    /// For each statement that follows, in the order found.
    causes: Vec<(Statement, Cause)>,
    /// The place in `causes` of each statement that follows, by its slot.
    places: Vec<u16>,
}

/// Numbers the candidates of a position, cell by cell.
pub struct Numbering {
    size: usize,
    numbers: Vec<u16>,
    count: usize,
}

impl Numbering {
    /// `None` if there are too many.
    pub fn new<C: CellSet>(position: &Position<C>) -> Option<Self> {
        let size = position.rules.max_digit();
        let mut numbering = Self { size, numbers: vec![0; size * position.board.len()], count: 0 };
        for (cell, digits) in position.candidates.iter().enumerate() {
            for digit in digits.iter() {
                numbering.numbers[cell * size + usize::from(digit) - 1] = numbering.count as u16;
                numbering.count += 1;
            }
        }
        (numbering.count <= MOST_CANDIDATES).then_some(numbering)
    }

    pub fn of(&self, cell: usize, digit: u8) -> usize {
        self.numbers[cell * self.size + usize::from(digit) - 1].into()
    }

    fn slot(&self, statement: Statement) -> usize {
        self.of(statement.cell, statement.digit) * 2 + usize::from(statement.holds)
    }
}

impl<'a, C: CellSet> Implications<'a, C> {
    /// Breadth first, so that each statement gets a short proof.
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
            causes: Vec::with_capacity(64),
            places: vec![0; 2 * numbering.count],
        };
        found.add(assumption, Cause::Assumed);
        found.follow(reach);
        found
    }

    fn follow(&mut self, reach: Reach) {
        let position = self.position;
        let has_clues = reach != Reach::OneDigit && !position.structure.clues.is_empty();
        // The falsehoods whose turn has come, by digit and by cell. Only they may support a truth.
        let (mut gone, mut gone_from) = (Marks::<C>::NONE, vec![Digits::NONE; position.candidates.len()]);
        let (mut next, mut changed) = (0, C::NONE);
        while self.contradiction.is_none() || reach == Reach::Linear {
            if next == self.causes.len() && has_clues && reach == Reach::Dynamic {
                self.ask_clues(std::mem::replace(&mut changed, C::NONE), &gone_from);
            }
            let Some(&(Statement { cell, digit, holds }, _)) = self.causes.get(next) else { return };
            next += 1;
            if holds {
                let cause = Cause::Clash(cell as u16, digit);
                let others = if reach == Reach::OneDigit {
                    Digits::NONE
                } else {
                    position.candidates[cell] - Digits::only(digit)
                };
                others.iter().for_each(|digit| self.add(Statement { cell, digit, holds: false }, cause));
                let peers = (position.places[digit] & position.peers(cell)) - self.falsehoods[digit];
                peers.iter().for_each(|cell| self.add(Statement { cell, digit, holds: false }, cause));
                for clash in if has_clues { position.clashes().of(cell, digit) } else { &[] } {
                    self.add(Statement { cell: clash.cell.into(), digit: clash.digit, holds: false }, cause);
                }
                continue;
            }
            if reach == Reach::Linear {
                (gone[digit], gone_from[cell]) = (C::NONE, Digits::NONE);
            }
            gone[digit] |= C::only(cell);
            gone_from[cell] |= Digits::only(digit);
            changed |= C::only(cell);
            let left = position.candidates[cell] - gone_from[cell];
            if reach != Reach::OneDigit && !left.is_empty() && !left.has_several() {
                self.add(Statement { cell, digit: left.first(), holds: true }, Cause::LastInCell);
            }
            for &house in position.houses_of(cell) {
                let left = position.places_in(digit, house) - gone[digit];
                if left.is_single() {
                    let (cell, is_it) = (left.first(), |other: &House<C>| other.name == house.name);
                    let place = position.houses_of(cell).iter().position(is_it).unwrap_or_default();
                    self.add(Statement { cell, digit, holds: true }, Cause::LastIn(place as u8));
                }
            }
        }
    }

    /// Adds what the clues on the `changed` cells rule out, now that those have lost some candidates.
    fn ask_clues(&mut self, changed: C, gone_from: &[Digits]) {
        let (position, count) = (self.position, self.causes.len() as u16);
        let options = |cell: usize| position.options(cell) - gone_from[cell];
        for (clue, number) in position
            .all_clues()
            .zip(0..)
            .filter(|(clue, _)| clue.set.meets(changed) && clue.is_near(position))
        {
            // Where it can't be kept at all, one of its cells is left without digits.
            let lost = clue.rules_out(position, options).unwrap_or_else(|| {
                let cell = (clue.set & position.open).first();
                position.marks(options(cell), C::only(cell))
            });
            for (cell, digit) in lost.iter() {
                self.add(Statement { cell, digit, holds: false }, Cause::Clue(number, count));
            }
        }
    }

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
        self.places[self.numbering.slot(statement)] = self.causes.len() as u16;
        self.causes.push((statement, cause));
    }

    fn place(&self, statement: Statement) -> usize {
        self.places[self.numbering.slot(statement)].into()
    }

    /// Visits the statements from which the one at `place` follows directly.
    fn premises(&self, place: usize, mut visit: impl FnMut(Statement)) {
        let (Statement { cell, digit, .. }, cause) = self.causes[place];
        match cause {
            Cause::Assumed => {}
            Cause::Clash(cell, digit) => visit(Statement { cell: cell.into(), digit, holds: true }),
            Cause::LastInCell => {
                let others = self.position.candidates[cell] - Digits::only(digit);
                others.iter().for_each(|digit| visit(Statement { cell, digit, holds: false }));
            }
            Cause::LastIn(house) => {
                let house = self.position.houses_of(cell)[usize::from(house)];
                let others = self.position.places_in(digit, house) - C::only(cell);
                others.iter().for_each(|cell| visit(Statement { cell, digit, holds: false }));
            }
            Cause::Clue(clue, count) => {
                let cells = self.position.clue(clue).set;
                let earlier = || {
                    self.causes[..count.into()]
                        .iter()
                        .map(|cause| cause.0)
                        .filter(|known| cells.contains(known.cell))
                };
                // A cell's digit says all that its falsehoods do.
                let settled: C = earlier().filter(|known| known.holds).map(|known| known.cell).collect();
                earlier().filter(|known| known.holds || !settled.contains(known.cell)).for_each(visit);
            }
        }
    }

    /// Visits the place of each statement in the proof of `goal`, last first, while `visit` returns true.
    fn walk(&self, goal: Statement, mut visit: impl FnMut(usize) -> bool) {
        let mut needed = [0_u64; 2 * MOST_CANDIDATES / 64];
        let last = self.place(goal);
        needed[last / 64] |= 1 << (last % 64);
        for word in (0..=last / 64).rev() {
            while needed[word] != 0 {
                let place = word * 64 + needed[word].ilog2() as usize;
                needed[word] ^= 1 << (place % 64);
                if !visit(place) {
                    return;
                }
                self.premises(place, |premise| {
                    needed[self.place(premise) / 64] |= 1 << (self.place(premise) % 64)
                });
            }
        }
    }

    /// The number of statements in the proof of `goal`, or `most` if it has as many.
    pub fn proof_length(&self, goal: Statement, most: usize) -> usize {
        let mut length = 0;
        self.walk(goal, |_| {
            length += 1;
            length < most
        });
        length
    }

    /// The proof of some goals in words, with its links.
    pub fn proof(&self, goals: &[Statement], links: &mut Vec<(Statement, Statement)>) -> Proof {
        let mut places = std::collections::BTreeSet::new();
        goals.iter().for_each(|&goal| self.walk(goal, |place| places.insert(place) | true));
        for &place in &places {
            self.premises(place, |premise| links.push((premise, self.causes[place].0)));
        }
        Proof(places.into_iter().map(|place| self.causes[place]).collect())
    }
}

/// Statements in the order in which they follow, the assumption first.
pub struct Proof(Vec<(Statement, Cause)>);

impl Proof {
    pub fn words<C: CellSet>(&self, at: &Position<C>) -> Phrase {
        let follows = |pair: &[(Statement, Cause)]| {
            let ((before, _), (statement, cause)) = (pair[0], pair[1]);
            let grounds = match cause {
                Cause::Assumed => Vec::new(),
                Cause::Clash(cell, digit) => {
                    let truth = Statement { cell: cell.into(), digit, holds: true };
                    let is_news = (before.cell, before.digit) != (truth.cell, digit);
                    let clue = at.clue_between(truth, statement.cell, statement.digit);
                    let by_clue = clue.map(|clue| say::ground_rule(clue.title(at)));
                    is_news.then(|| say::ground_statement(at.say(truth))).into_iter().chain(by_clue).collect()
                }
                Cause::LastInCell => vec![say::ground_last_candidate()],
                Cause::LastIn(house) => {
                    vec![say::ground_last_place(at.houses_of(statement.cell)[usize::from(house)].name.into())]
                }
                Cause::Clue(clue, _) => vec![say::ground_rule(at.clue(clue).title(at))],
            };
            if grounds.is_empty() {
                at.say(statement)
            } else {
                say::because(at.say(statement), Plain(", ").of(grounds))
            }
        };
        match self.0.len() {
            1 => say::supposing_alone(at.say(self.0[0].0)),
            _ => say::supposing(at.say(self.0[0].0), Plain(", ").of(self.0.windows(2).map(follows))),
        }
    }

    /// Adds the candidates that its statements count on.
    pub fn counted<C: CellSet>(&self, at: &Position<C>, why: Why) -> Why {
        self.0.iter().fold(why, |why, &(Statement { cell, digit, .. }, cause)| match cause {
            Cause::Assumed => why,
            Cause::Clash(truth, its_digit) => {
                let clue = at.clue_between(
                    Statement { cell: truth.into(), digit: its_digit, holds: true },
                    cell,
                    digit,
                );
                why.counting(at.all_digits(), clue.map_or(C::NONE, |clue| clue.set))
            }
            Cause::LastInCell => why.counting(at.all_digits(), C::only(cell)),
            Cause::LastIn(house) => {
                why.counting(Digits::only(digit), at.houses_of(cell)[usize::from(house)].cells)
            }
            Cause::Clue(clue, _) => why.counting(at.all_digits(), at.clue(clue).set),
        })
    }
}
