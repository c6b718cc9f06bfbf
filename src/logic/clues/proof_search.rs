//! The search for moves by which a supposition comes to a dead end.

use super::attempt::{Attempt, DeadEnd, Move, Supposition};
use crate::logic::cells::CellSet;
use crate::logic::clue::{BoardClue, ClueId};
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::model::Digits;

/// With more candidates, supposing each of them would take too long.
const MOST_CANDIDATES: usize = 1024;
/// A rule that costs more to look at is left to the techniques that ask it less often.
const MOST_COST: usize = 2000;

/// A move that is open to a player, with the cells that it looks at.
pub struct OpenMove<C> {
    action: Move,
    cells: C,
}

/// Where a player begins to follow a supposition.
#[derive(Clone, Copy)]
pub enum Start {
    /// With the rules of the cell itself, which is where a player looks first. If they say nothing, that is the end.
    OwnRules,
    /// Also with whatever follows from the cell's peers losing its digit.
    Anywhere,
}

/// A move that was made, with the cells that it changed.
struct MadeMove<'a, C> {
    opening: &'a OpenMove<C>,
    changed: C,
}

/// Whether a position has few enough candidates to suppose each of them.
pub fn is_within_reach<C: CellSet>(position: &Position<C>) -> bool {
    position.candidates.iter().map(|digits| digits.len()).sum::<usize>() <= MOST_CANDIDATES
}

/// A move for each cage or constraint, and for each clue of a flag, that has an open cell and isn't too costly.
pub fn rule_moves<C: CellSet>(position: &Position<C>) -> Vec<OpenMove<C>> {
    let have_one_source =
        |a: &BoardClue<C>, b: &BoardClue<C>| a.rule.source().is_some() && a.rule.source() == b.rule.source();
    let mut openings = Vec::new();
    let mut start = 0;
    for clues in position.structure.clues.chunk_by(have_one_source) {
        let end = start + clues.len() as u32;
        let cells = clues.iter().fold(C::NONE, |all, clue| all | clue.set);
        let cost = || clues.iter().map(|clue| clue.rule.cost(position.rules)).sum::<usize>();
        if cells.meets(position.open) && cost() <= MOST_COST {
            openings.push(OpenMove { action: Move::Rule(start..end), cells });
        }
        start = end;
    }
    openings
}

/// A move for each of the `classes` in each unit.
pub fn count_moves<C: CellSet>(position: &Position<C>, classes: &[Digits]) -> Vec<OpenMove<C>> {
    let mut openings = Vec::new();
    for (place, house) in position.houses().enumerate() {
        for &class in classes {
            openings.push(OpenMove { action: Move::Count { house: place, class }, cells: house.cells });
        }
    }
    openings
}

/// A move for each constraint, each unit and each derived sum that has an open cell.
pub fn all_moves<C: CellSet>(position: &Position<C>) -> Vec<OpenMove<C>> {
    let mut openings = rule_moves(position);
    for (place, house) in position.houses().enumerate() {
        openings.push(OpenMove { action: Move::Unit(place), cells: house.cells });
    }
    for (number, clue) in position.numbered_clues().skip(position.structure.clues.len()) {
        openings.push(OpenMove { action: Move::Sum(ClueId::Numbered(number)), cells: clue.set });
    }
    for (place, clue) in position.structure.joined().iter().enumerate() {
        openings.push(OpenMove { action: Move::Sum(ClueId::Joined(place)), cells: clue.set });
    }
    openings.retain(|opening| (opening.cells & position.open).has_several());
    openings
}

/// Each supposition that an open cell holds one of some `sets` of digits, of which some are `suspects`, unless that is
/// certain. There are no more once time has run out.
pub fn suppositions<C: CellSet>(
    position: &Position<C>,
    sets: &[Digits],
    suspects: Marks<C>,
) -> impl Iterator<Item = Supposition> {
    let cells = suspects.cells().iter().take_while(|_| position.budget.check().is_ok());
    let all = cells.flat_map(move |cell| sets.iter().map(move |&digits| Supposition { cell, digits }));
    all.filter(move |&Supposition { cell, digits }| {
        // A class of which the cell has only one digit is no more than that digit.
        let count = digits.iter().filter(|&digit| suspects[digit].contains(cell)).count();
        let is_certain = (position.candidates[cell] - digits).is_empty();
        count >= digits.len().min(2) && !is_certain
    })
}

/// A set for each digit by itself.
pub fn each_digit<C: CellSet>(position: &Position<C>) -> Vec<Digits> {
    position.all_digits().iter().map(Digits::only).collect()
}

pub struct ProofSearch<'a, C: CellSet> {
    pub attempt: Attempt<'a, C>,
    /// The options of each cell before any supposition.
    pub base: Vec<Digits>,
    openings: &'a [OpenMove<C>],
    /// The moves that did something for the last supposition that was followed.
    made: Vec<MadeMove<'a, C>>,
    /// How many moves it has tried, for all suppositions.
    pub work: usize,
}

impl<'a, C: CellSet> ProofSearch<'a, C> {
    pub fn new(position: &'a Position<'a, C>, openings: &'a [OpenMove<C>]) -> Self {
        Self {
            attempt: Attempt::new(position),
            base: position.all_options(),
            openings,
            made: Vec::new(),
            work: 0,
        }
    }

    pub fn cells_with_rules(&self) -> C {
        let rules = self.openings.iter().filter(|opening| opening.action.is_rule());
        rules.fold(C::NONE, |all, opening| all | opening.cells)
    }

    /// The cells that the rules and the sums among some `moves` are about.
    pub fn cells_of(&self, moves: &[Move]) -> C {
        let mut cells = C::NONE;
        for opening in self.openings {
            if matches!(opening.action, Move::Rule(_) | Move::Sum(_)) && moves.contains(&opening.action) {
                cells |= opening.cells;
            }
        }
        cells
    }

    /// Adds to a supposition each other digit of its cell with which the same `proof` still holds.
    pub fn widened(&mut self, mut supposition: Supposition, proof: &[Move]) -> Supposition {
        for other in (self.base[supposition.cell] - supposition.digits).iter() {
            let wider = Supposition { digits: supposition.digits | Digits::only(other), ..supposition };
            if self.attempt.fails(&self.base, wider, proof) {
                supposition = wider;
            }
        }
        supposition
    }

    /// Follows a supposition for so many `rounds` at most. If it fails, returns moves by which it does, of which many
    /// may be needless. If it doesn't, the attempt is left as the moves made it.
    pub fn refute(&mut self, supposition: Supposition, start: Start, rounds: usize) -> Option<Vec<Move>> {
        self.made.clear();
        let outcome = self.attempt.suppose(&self.base, supposition).and_then(|()| match start {
            Start::OwnRules => self.follow_from(supposition.cell, rounds),
            Start::Anywhere => self.follow(rounds),
        });
        Some(self.moves_behind(outcome.err()?, supposition))
    }

    /// Goes on from the `options` that a supposition has left in an earlier position, and updates them. Returns whether
    /// it fails now.
    pub fn fails_from(&mut self, options: &mut Vec<Digits>, supposition: Supposition, rounds: usize) -> bool {
        self.made.clear();
        let fails = self
            .attempt
            .suppose_again(options, &self.base, supposition)
            .and_then(|()| self.follow(rounds))
            .is_err();
        options.clone_from(&self.attempt.board.digits);
        fails
    }

    /// All moves that did something for the last supposition that was followed.
    pub fn moves_made(&self) -> Vec<Move> {
        self.made.iter().map(|made| made.opening.action.clone()).collect()
    }

    /// A `proof` without the moves that it can do without, if that leaves at `most` so many.
    pub fn shortened(
        &mut self,
        supposition: Supposition,
        mut proof: Vec<Move>,
        most: usize,
    ) -> Option<Vec<Move>> {
        let mut kept = 0;
        while kept < proof.len() && kept <= most {
            let left_out = proof.remove(kept);
            if !self.attempt.fails(&self.base, supposition, &proof) {
                proof.insert(kept, left_out);
                kept += 1;
            }
        }
        (proof.len() <= most && self.attempt.fails(&self.base, supposition, &proof)).then_some(proof)
    }

    /// Makes a first round of the moves on one `cell`, and goes on only if those have changed something.
    fn follow_from(&mut self, cell: usize, rounds: usize) -> Result<(), DeadEnd> {
        let with_peers = std::mem::replace(&mut self.attempt.changed, C::only(cell));
        self.follow(1)?;
        if self.attempt.changed.is_empty() {
            return Ok(());
        }
        self.attempt.changed |= with_peers;
        self.follow(rounds - 1)
    }

    /// In each round, makes every move on the cells that the round before has changed.
    fn follow(&mut self, rounds: usize) -> Result<(), DeadEnd> {
        let attempt = &mut self.attempt;
        for _ in 0..rounds {
            let due = attempt.changed;
            if due.is_empty() {
                break;
            }
            let mut changed_in_round = C::NONE;
            for opening in self.openings.iter().filter(|opening| opening.cells.meets(due)) {
                self.work += 1;
                attempt.changed = C::NONE;
                if let Err(dead_end) = attempt.make(&opening.action) {
                    // This move is part of any proof, as if it had changed every cell.
                    self.made.push(MadeMove { opening, changed: attempt.position.structure.all });
                    return Err(dead_end);
                }
                if !attempt.changed.is_empty() {
                    self.made.push(MadeMove { opening, changed: attempt.changed });
                    changed_in_round |= attempt.changed;
                }
            }
            attempt.changed = changed_in_round;
            attempt.check_units()?;
        }
        Ok(())
    }

    /// Of the moves that were made, those that changed the cells of a dead end, those that changed the cells of
    /// these moves, and so on back.
    fn moves_behind(&self, dead_end: DeadEnd, supposition: Supposition) -> Vec<Move> {
        let mut cells = match dead_end {
            DeadEnd::Clue(_) => C::only(supposition.cell),
            DeadEnd::Cell(cell) => C::only(cell),
            DeadEnd::Crowded { house, digits } => {
                self.attempt.confined_to(digits, self.attempt.position.structure.houses[house].cells)
            }
        };
        let mut moves = Vec::new();
        for MadeMove { opening, changed } in self.made.iter().rev() {
            if changed.meets(cells) {
                cells |= opening.cells;
                moves.push(opening.action.clone());
            }
        }
        moves.reverse();
        moves
    }
}
