//! All that follows from one assumption, and why.

use crate::logic::position::{Marks, Position, Unit, name};
use crate::logic::step::Statement;
use crate::model::{Cells, Digits, PEERS};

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
    Clash(u8, u8),
    LastInCell,
    LastIn(Unit),
}

pub struct Implications<'a> {
    position: &'a Position,
    pub assumption: Statement,
    pub truths: Marks,
    pub falsehoods: Marks,
    /// A candidate that came out both true and false.
    pub contradiction: Option<Statement>,
    /// For each statement that follows, in the order found.
    causes: Vec<(Statement, Cause)>,
    /// The place in `causes` of each statement that follows, by [`slot`].
    places: Box<[u16; SLOTS]>,
}

const SLOTS: usize = 81 * 9 * 2;

fn slot(statement: Statement) -> usize {
    (statement.cell * 9 + usize::from(statement.digit) - 1) * 2 + usize::from(statement.holds)
}

impl<'a> Implications<'a> {
    /// Breadth first, so that each statement gets a short proof.
    pub fn of(position: &'a Position, assumption: Statement, reach: Reach) -> Self {
        let mut found = Self {
            position,
            assumption,
            truths: Marks::default(),
            falsehoods: Marks::default(),
            contradiction: None,
            causes: Vec::with_capacity(64),
            places: Box::new([0; SLOTS]),
        };
        // The falsehoods whose turn has come, by digit and by cell. Only they may support a truth.
        let (mut gone, mut gone_from) = (Marks::default(), [Digits::NONE; 81]);
        found.add(assumption, Cause::Assumed);
        let mut next = 0;
        while let Some(&(Statement { cell, digit, holds }, _)) = found.causes.get(next) {
            next += 1;
            if found.contradiction.is_some() && reach != Reach::Linear {
                break;
            }
            if holds {
                let cause = Cause::Clash(cell as u8, digit);
                let others = if reach == Reach::OneDigit {
                    Digits::NONE
                } else {
                    position.candidates[cell] - Digits::only(digit)
                };
                others.iter().for_each(|digit| found.add(Statement { cell, digit, holds: false }, cause));
                let peers = (position.places[digit] & PEERS[cell]) - found.falsehoods[digit];
                peers.iter().for_each(|cell| found.add(Statement { cell, digit, holds: false }, cause));
                continue;
            }
            if reach == Reach::Linear {
                (gone[digit], gone_from[cell]) = (Cells::NONE, Digits::NONE);
            }
            gone[digit] |= Cells::only(cell);
            gone_from[cell] |= Digits::only(digit);
            let left = position.candidates[cell] - gone_from[cell];
            if reach != Reach::OneDigit && !left.is_empty() && !left.has_several() {
                found.add(Statement { cell, digit: left.first(), holds: true }, Cause::LastInCell);
            }
            for unit in Unit::of(cell) {
                let left = position.places_in(digit, unit) - gone[digit];
                if !left.is_empty() && !left.has_several() {
                    found.add(Statement { cell: left.first(), digit, holds: true }, Cause::LastIn(unit));
                }
            }
        }
        found
    }

    #[inline]
    fn add(&mut self, statement: Statement, cause: Cause) {
        let Statement { cell, digit, holds } = statement;
        let (same, opposite) =
            if holds { (&mut self.truths, &self.falsehoods) } else { (&mut self.falsehoods, &self.truths) };
        if same[digit].contains(cell) {
            return;
        }
        same[digit] |= Cells::only(cell);
        if opposite[digit].contains(cell) {
            self.contradiction.get_or_insert(statement);
        }
        self.places[slot(statement)] = self.causes.len() as u16;
        self.causes.push((statement, cause));
    }

    fn place(&self, statement: Statement) -> usize {
        self.places[slot(statement)].into()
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
            Cause::LastIn(unit) => {
                let others = self.position.places_in(digit, unit) - Cells::only(cell);
                others.iter().for_each(|cell| visit(Statement { cell, digit, holds: false }));
            }
        }
    }

    /// Visits the place of each statement in the proof of `goal`, last first, while `visit` returns true.
    fn walk(&self, goal: Statement, mut visit: impl FnMut(usize) -> bool) {
        let mut needed = [0_u64; SLOTS.div_ceil(64)];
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

impl std::fmt::Display for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "If {}", self.0[0].0)?;
        if self.0.len() == 1 {
            return f.write_str(", that is so at once");
        }
        for (i, pair) in self.0.windows(2).enumerate() {
            let ((before, _), (statement, cause)) = (pair[0], pair[1]);
            write!(f, "{} {statement}", if i == 0 { ", then" } else { "," })?;
            match cause {
                Cause::Clash(cell, digit) if (before.cell, before.digit) != (cell.into(), digit) => {
                    write!(f, " (as {} is {digit})", name(cell.into()))?;
                }
                Cause::LastInCell => f.write_str(" (its last candidate)")?,
                Cause::LastIn(unit) => write!(f, " (last place in {unit})")?,
                Cause::Assumed | Cause::Clash(..) => {}
            }
        }
        Ok(())
    }
}
