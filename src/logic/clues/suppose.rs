//! How setters reason: suppose a digit, or a class of digits, follow a few rules, and find that a unit has no room.
//!
//! One rule is enough for cells that it makes equal or different, and for a sum that would crowd its unit. Classes, such
//! as low and high, are followed further, since a player colours them in without keeping digits in mind.

use std::ops::Range;

use super::story;
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::structure::House;
use crate::logic::technique::Technique;
use crate::model::Digits;
use crate::rules::{Candidates, CompiledRules, Primitive, Relation, sweep};
use crate::words::{Phrase, say};

const MOST_CANDIDATES: usize = 1024;
/// A rule that costs more to look at is left to the techniques that ask it less often.
const MOST_COST: usize = 2000;
const MOST_MOVES: usize = 4;
const MOST_MOVES_OF_CLASSES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supposition {
    /// It is followed through the rules on the cells that have changed, so many times.
    Digit {
        rounds: usize,
    },
    Class,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Move {
    /// The clues of one constraint narrow their cells. A cell that is settled takes its digit from its peers.
    Rule(Range<u32>),
    /// A unit, by its place, has as many cells of a class as that has digits.
    Count(usize, Digits),
}

#[derive(Clone, Copy)]
pub enum DeadEnd {
    Rule(u32),
    Cell(usize),
    /// These digits are all that more cells of a unit have.
    Crowded(usize, Digits),
}

/// A position, as a supposition changes it.
#[derive(Clone)]
pub struct Attempt<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    pub board: Candidates<'a>,
    /// The cells that have changed since it was last cleared.
    changed: C,
}

/// The classes that the rules tell apart, each with its name if it has one.
pub fn classes(rules: &CompiledRules) -> Vec<(Digits, Option<Phrase>)> {
    let (size, mut classes) = (rules.max_digit() as i32, Vec::new());
    let remainders = |modulus: u8| {
        (0..modulus)
            .map(move |rest| rules.all_digits().iter().filter(|digit| digit % modulus == rest).collect())
    };
    let thirds = || (0..3).map(|third| Digits::between(third * size / 3 + 1, (third + 1) * size / 3));
    let named_thirds =
        || thirds().zip([say::class_low(), say::class_middle(), say::class_high()].map(Some)).collect();
    let mut seen = Vec::new();
    for condition in rules.conditions() {
        let relation =
            if let Primitive::Pair(_, relation) = condition.primitives[0] { Some(relation) } else { None };
        if seen.contains(&(relation, condition.rule.id)) {
            continue;
        }
        seen.push((relation, condition.rule.id));
        let found: Vec<(Digits, _)> = match relation {
            Some(Relation::Bands { .. }) => named_thirds(),
            None if condition.rule.id == "global_entropy" => named_thirds(),
            Some(Relation::Apart(gap)) if 2 * gap as i32 >= size - 1 => {
                let halves = [Digits::between(1, size / 2), Digits::between((size + 3) / 2, size)];
                halves.into_iter().zip([say::class_low(), say::class_high()].map(Some)).collect()
            }
            Some(Relation::Difference(1) | Relation::Remainders { modulus: 2, .. }) => {
                remainders(2).zip([say::class_even(), say::class_odd()].map(Some)).collect()
            }
            Some(Relation::Remainders { modulus: modulus @ 3..=5, .. }) => {
                remainders(modulus as u8).map(|class| (class, None)).collect()
            }
            _ => Vec::new(),
        };
        classes.extend(Vec::from_iter(
            found.into_iter().filter(|class| class.0.has_several() && !classes.contains(class)),
        ));
    }
    // Where halves and thirds are both about, "low" would be ambiguous.
    let names = Vec::from_iter(classes.iter().map(|class| class.1.clone()));
    for class in &mut classes {
        class.1.take_if(|own| names.iter().flatten().filter(|&name| name == own).count() > 1);
    }
    classes
}

/// The supposition that fails in the fewest moves.
pub fn find<C: CellSet>(position: &Position<C>, kind: Supposition) -> Option<Step<C>> {
    let clues = &position.structure.clues;
    if clues.is_empty()
        || position.candidates.iter().map(|digits| digits.len()).sum::<usize>() > MOST_CANDIDATES
    {
        return None;
    }
    let (mut moves, mut start) = (Vec::new(), 0);
    for alike in clues.chunk_by(|a, b| a.source().is_some() && a.source() == b.source()) {
        let (cells, end) =
            (alike.iter().fold(C::NONE, |all, clue| all | clue.set), start + alike.len() as u32);
        if cells.meets(position.open)
            && alike.iter().map(|clue| clue.cost(position)).sum::<usize>() <= MOST_COST
        {
            moves.push((Move::Rule(start..end), cells));
        }
        start = end;
    }
    let (supposed, rounds, least, mut most): (Vec<Digits>, _, _, _) = match kind {
        Supposition::Digit { rounds: 1 } => {
            (position.all_digits().iter().map(Digits::only).collect(), 1, 1, 1)
        }
        Supposition::Digit { rounds } => {
            (position.all_digits().iter().map(Digits::only).collect(), rounds, 2, MOST_MOVES)
        }
        Supposition::Class => {
            (classes(position.rules).into_iter().map(|class| class.0).collect(), 4, 2, MOST_MOVES_OF_CLASSES)
        }
    };
    for (index, house) in position.houses().enumerate().filter(|_| kind == Supposition::Class) {
        moves.extend(supposed.iter().map(|&class| (Move::Count(index, class), house.cells)));
    }
    let (base, mut best) =
        (Vec::from_iter((0..position.board.len()).map(|cell| position.options(cell))), None);
    let mut attempt = Attempt::new(position);
    'cells: for cell in position.open.iter().take_while(|_| position.budget.check().is_ok()) {
        for &digits in supposed.iter().filter(|&&digits| {
            (base[cell] & digits).len() >= digits.len().min(2) && !(base[cell] - digits).is_empty()
        }) {
            if let Some(proof) = attempt.refute(&base, (cell, digits), &moves, rounds.min(most), most) {
                most = proof.len() - 1;
                best = Some((cell, digits, proof));
                if most < least {
                    break 'cells;
                }
            }
        }
    }
    let (cell, mut digits, proof) = best?;
    for other in (base[cell] - digits).iter().map(Digits::only).filter(|_| kind != Supposition::Class) {
        if attempt.play(&base, (cell, digits | other), &proof).is_some() {
            digits |= other;
        }
    }
    let (technique, rating) = match (kind, proof.len() as u8) {
        (Supposition::Class, moves) => (Technique::DigitClasses, 51 + 2 * moves),
        (_, 1) => (Technique::RuleClash, 52),
        (_, moves) => (Technique::LinkedRules, 52 + 4 * moves),
    };
    let cells = moves.iter().filter(|each| proof.contains(&each.0) && matches!(each.0, Move::Rule(_)));
    let cells = cells.fold(C::only(cell), |all, each| all | each.1);
    let marks = position.marks(digits, C::only(cell));
    Step::removing(technique, rating, marks, cells, move |at: &Position<C>| {
        story::why(at, (cell, digits), &proof, cells)
    })
}

impl<'a, C: CellSet> Attempt<'a, C> {
    pub fn new(position: &'a Position<'a, C>) -> Self {
        Self { position, board: Candidates::new(Vec::new(), position.rules.peers()), changed: C::NONE }
    }

    /// Starts again from the digits of a `base`, where a cell has only some.
    pub fn suppose(&mut self, base: &[Digits], (cell, digits): (usize, Digits)) -> Result<(), DeadEnd> {
        base.clone_into(&mut self.board.digits);
        self.board.changed.clear();
        self.changed = C::NONE;
        self.board.keep(cell, digits).or(Err(DeadEnd::Cell(cell)))?;
        self.settle()
    }

    /// Narrows cells, and leaves them in the board's `changed`.
    pub fn narrow(&mut self, step: &Move) -> Result<(), DeadEnd> {
        match *step {
            Move::Rule(Range { start, end }) => {
                (start..end).chain((start..end).rev().skip(1)).try_for_each(|number| {
                    sweep(self.position.clue(number).propagators(self.position), &mut self.board)
                        .or(Err(DeadEnd::Rule(start)))
                })
            }
            Move::Count(house, class) => {
                let cells = self.position.structure.houses[house].cells;
                // A unit that has its share of a class, or of the other digits, has no more of them.
                for digits in [class, self.position.all_digits() - class] {
                    let held: C =
                        cells.iter().filter(|&cell| (self.board.of(cell) - digits).is_empty()).collect();
                    for cell in (cells - held).iter().filter(|_| held.len() == digits.len()) {
                        self.board.keep(cell, self.board.of(cell) - digits).or(Err(DeadEnd::Cell(cell)))?;
                    }
                }
                Ok(())
            }
        }
    }

    /// The cells that were just settled take their digits from their peers.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        let settled: C =
            self.board.changed.iter().copied().filter(|&cell| !self.board.of(cell).has_several()).collect();
        for cell in settled.iter() {
            let others = self.position.all_digits() - self.board.of(cell);
            for peer in self.position.peers(cell).iter() {
                self.board.keep(peer, others).or(Err(DeadEnd::Cell(peer)))?;
            }
        }
        self.changed |= self.board.changed.drain(..).collect();
        Ok(())
    }

    /// Of the units in which something has changed, one whose cells can't all get a digit.
    pub fn crowded(&self) -> Result<(), DeadEnd> {
        let houses = self.position.houses().enumerate().filter(|(_, house)| house.cells.meets(self.changed));
        let crowded = |(index, house): (usize, House<C>)| {
            // No other cell has a filled one's digit, so that it takes no part.
            let (mut cells, open) = ([Digits::NONE; 25], house.cells & self.position.open);
            let count =
                cells.iter_mut().zip(open.iter()).map(|(digits, cell)| *digits = self.board.of(cell)).count();
            too_few(&cells[..count]).map(|digits| DeadEnd::Crowded(index, digits))
        };
        { houses }.find_map(crowded).map_or(Ok(()), Err)
    }

    /// Where some `moves` take a supposition, unless it survives them.
    pub fn play(&mut self, base: &[Digits], supposed: (usize, Digits), moves: &[Move]) -> Option<DeadEnd> {
        self.suppose(base, supposed).err().or_else(|| self.ends(moves))
    }

    /// The same from where it stands.
    pub fn ends(&mut self, moves: &[Move]) -> Option<DeadEnd> {
        let played = self
            .settle()
            .and_then(|()| moves.iter().try_for_each(|step| self.narrow(step).and_then(|()| self.settle())));
        played.and_then(|()| self.crowded()).err()
    }

    /// Up to `most` of the `moves`, a rule among them, by which a supposition fails.
    fn refute(
        &mut self,
        base: &[Digits],
        supposed: (usize, Digits),
        moves: &[(Move, C)],
        rounds: usize,
        most: usize,
    ) -> Option<Vec<Move>> {
        self.suppose(base, supposed).ok()?;
        // Each move that has done something, with the cells that it changed.
        let mut made: Vec<(&(Move, C), C)> = Vec::new();
        let end = (0..rounds).find_map(|_| {
            let (due, mut all) = (self.changed, C::NONE);
            for each in moves.iter().filter(|each| each.1.meets(due)) {
                self.changed = C::NONE;
                if let Err(end) = self.narrow(&each.0).and_then(|()| self.settle()) {
                    made.push((each, self.position.structure.all));
                    return Some(end);
                }
                made.extend((!self.changed.is_empty()).then_some((each, self.changed)));
                all |= self.changed;
            }
            self.changed = all;
            self.crowded().err()
        })?;
        let mut cells = match end {
            DeadEnd::Rule(_) => C::only(supposed.0),
            DeadEnd::Cell(cell) => C::only(cell),
            DeadEnd::Crowded(house, digits) => {
                let cells = self.position.structure.houses[house].cells.iter();
                cells.filter(|&cell| (self.board.of(cell) - digits).is_empty()).collect()
            }
        };
        let mut proof = Vec::new();
        for (each, changed) in made.into_iter().rev() {
            if changed.meets(cells) {
                cells |= each.1;
                proof.push(each.0.clone());
            }
        }
        proof.reverse();
        if proof.len() > 3 * most + 2 {
            return None;
        }
        let mut kept = 0;
        while kept < proof.len() && kept <= most {
            let left_out = proof.remove(kept);
            if self.play(base, supposed, &proof).is_none() {
                proof.insert(kept, left_out);
                kept += 1;
            }
        }
        let has_rule = proof.iter().any(|step| matches!(step, Move::Rule(_)));
        (proof.len() <= most && has_rule && self.play(base, supposed, &proof).is_some()).then_some(proof)
    }
}

/// Some digits that are all that more of the `cells` have, if those can't each get a digit of their own.
fn too_few(cells: &[Digits]) -> Option<Digits> {
    /// Finds a cell a digit, by moving the holders of others along. `tried` gets the digits that it looks at.
    fn seat(
        cell: usize,
        cells: &[Digits],
        holders: &mut [usize; 26],
        free: &mut Digits,
        tried: &mut Digits,
    ) -> bool {
        let digit = match (cells[cell] & *free).iter().next() {
            Some(digit) => Some(digit).inspect(|&digit| *free -= Digits::only(digit)),
            None => {
                let untried = cells[cell] - *tried;
                *tried |= untried;
                untried.iter().find(|&digit| seat(holders[usize::from(digit)], cells, holders, free, tried))
            }
        };
        digit.map(|digit| holders[usize::from(digit)] = cell).is_some()
    }
    let (mut holders, mut free) = ([0; 26], Digits::up_to(25));
    (0..cells.len()).find_map(|cell| {
        let mut tried = Digits::NONE;
        (!seat(cell, cells, &mut holders, &mut free, &mut tried)).then_some(tried)
    })
}
