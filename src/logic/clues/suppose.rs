//! How setters reason: suppose a digit, or a class of digits, follow a few rules, and find that a unit has no room.
//!
//! One rule is enough for cells that it makes equal or different, and for a sum that would crowd its unit. Classes, such
//! as low and high, are followed further, since a player colours them in without keeping digits in mind.

use super::attempt::{Attempt, DeadEnd, Move, Supposition};
use super::classes::classes;
use super::story;
use crate::logic::cells::CellSet;
use crate::logic::clue::BoardClue;
use crate::logic::descriptor::Category::Clue;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::descriptor::{Descriptor, Grade};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::step::{Finder, FoundStep};
use crate::logic::wings::VWXYZ_WING;
use crate::model::Digits;

pub static RULE_CLASH: Descriptor = Descriptor::new("rule_clash", Clue, Ratings, Rating(52));
pub static DIGIT_CLASSES: Descriptor =
    Descriptor::new("digit_classes", Clue, Ratings, Rating(53)).up_to(Rating(69));
pub static LINKED_RULES: Descriptor =
    Descriptor::new("linked_rules", Clue, Ratings, Rating(60)).up_to(Rating(69));

/// With more candidates, supposing each of them would take too long.
const MOST_CANDIDATES: usize = 1024;
/// A rule that costs more to look at is left to the techniques that ask it less often.
const MOST_COST: usize = 2000;

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(RULE_CLASH.grade(), |position, _| find(position, Method::OneRule)),
        Finder::new(DIGIT_CLASSES.grade(), |position, _| find(position, Method::Classes)),
        Finder::new(LINKED_RULES.grade(), |position, _| find(position, Method::LinkedRules))
            .tried_at(VWXYZ_WING.lowest),
    ]
}

/// What is supposed, and how far it is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// A digit is followed through one rule.
    OneRule,
    /// A digit is followed through several rules.
    LinkedRules,
    /// A class of digits is followed through rules and units.
    Classes,
}

#[derive(Clone, Copy)]
struct ProofLimits {
    /// How many times the moves on the cells that have changed are made.
    rounds: usize,
    /// A proof of so few moves ends the search for a shorter one.
    short_enough: usize,
    most_moves: usize,
}

impl Method {
    fn limits(self) -> ProofLimits {
        match self {
            Self::OneRule => ProofLimits { rounds: 1, short_enough: 1, most_moves: 1 },
            Self::LinkedRules => ProofLimits { rounds: 3, short_enough: 2, most_moves: 4 },
            Self::Classes => ProofLimits { rounds: 4, short_enough: 2, most_moves: 8 },
        }
    }

    /// Grades a proof of so many `moves`.
    fn grade(self, moves: usize) -> Grade {
        let moves = moves as u8;
        if self == Self::Classes {
            DIGIT_CLASSES.harder_by(2 * (moves - 1))
        } else if moves == 1 {
            RULE_CLASH.grade()
        } else {
            LINKED_RULES.harder_by(4 * (moves - 2))
        }
    }
}

/// A move that is open to a player, with the cells that it looks at.
struct OpenMove<C> {
    action: Move,
    cells: C,
}

/// A move that was made, with the cells that it changed.
struct MadeMove<'a, C> {
    opening: &'a OpenMove<C>,
    changed: C,
}

/// Rules out the supposition that fails in the fewest moves.
fn find<C: CellSet>(position: &Position<C>, method: Method) -> Option<FoundStep<C>> {
    let candidate_count = || position.candidates.iter().map(|digits| digits.len()).sum::<usize>();
    if position.structure.clues.is_empty() || candidate_count() > MOST_CANDIDATES {
        return None;
    }
    let mut openings = rule_moves(position);
    let supposed_sets: Vec<Digits>;
    if method == Method::Classes {
        supposed_sets = classes(position.rules).iter().map(|class| class.digits).collect();
        openings.extend(count_moves(position, &supposed_sets));
    } else {
        supposed_sets = position.all_digits().iter().map(Digits::only).collect();
    }
    let mut search =
        ProofSearch { attempt: Attempt::new(position), base: position.all_options(), openings: &openings };
    let (mut supposition, proof) = search.shortest_refutation(&supposed_sets, method.limits())?;
    if method != Method::Classes {
        supposition = search.widened(supposition, &proof);
    }

    let mut cells = C::only(supposition.cell);
    for opening in &openings {
        if opening.action.is_rule() && proof.contains(&opening.action) {
            cells |= opening.cells;
        }
    }
    let marks = position.marks(supposition.digits, C::only(supposition.cell));
    FoundStep::removing(method.grade(proof.len()), marks, cells, move |at| {
        story::why(at, supposition, &proof, cells)
    })
}

/// A move for each cage or constraint, and for each clue of a flag, that has an open cell and isn't too costly.
fn rule_moves<C: CellSet>(position: &Position<C>) -> Vec<OpenMove<C>> {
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
fn count_moves<C: CellSet>(position: &Position<C>, classes: &[Digits]) -> Vec<OpenMove<C>> {
    let mut openings = Vec::new();
    for (place, house) in position.houses().enumerate() {
        for &class in classes {
            openings.push(OpenMove { action: Move::Count { house: place, class }, cells: house.cells });
        }
    }
    openings
}

struct ProofSearch<'a, C: CellSet> {
    attempt: Attempt<'a, C>,
    /// The options of each cell before any supposition.
    base: Vec<Digits>,
    openings: &'a [OpenMove<C>],
}

impl<'a, C: CellSet> ProofSearch<'a, C> {
    /// Supposes each of some `sets` of digits in each open cell. Returns the supposition that fails in the fewest
    /// moves, with those moves.
    fn shortest_refutation(
        &mut self,
        sets: &[Digits],
        mut limits: ProofLimits,
    ) -> Option<(Supposition, Vec<Move>)> {
        let position = self.attempt.position;
        let mut best = None;
        for cell in position.open.iter() {
            if position.budget.check().is_err() {
                break;
            }
            let options = self.base[cell];
            for &digits in sets {
                // A class of which the cell has only one digit is no more than that digit.
                let is_possible = (options & digits).len() >= digits.len().min(2);
                let is_certain = (options - digits).is_empty();
                if !is_possible || is_certain {
                    continue;
                }
                let supposition = Supposition { cell, digits };
                let Some(proof) = self.refute(supposition, limits) else { continue };
                if proof.len() <= limits.short_enough {
                    return Some((supposition, proof));
                }
                limits.most_moves = proof.len() - 1;
                best = Some((supposition, proof));
            }
        }
        best
    }

    /// Adds to a supposition each other digit of its cell with which the same `proof` still holds.
    fn widened(&mut self, mut supposition: Supposition, proof: &[Move]) -> Supposition {
        for other in (self.base[supposition.cell] - supposition.digits).iter() {
            let wider = Supposition { digits: supposition.digits | Digits::only(other), ..supposition };
            if self.attempt.fails(&self.base, wider, proof) {
                supposition = wider;
            }
        }
        supposition
    }

    /// Some moves within the `limits`, a rule among them, by which a supposition fails.
    fn refute(&mut self, supposition: Supposition, limits: ProofLimits) -> Option<Vec<Move>> {
        let ProofLimits { rounds, most_moves, .. } = limits;
        self.attempt.suppose(&self.base, supposition).ok()?;
        let mut made = Vec::new();
        let dead_end = self.follow(rounds.min(most_moves), &mut made).err()?;
        let mut proof = self.moves_behind(dead_end, supposition, &made);
        // Leaving moves out is slow, and isn't likely to make so long a proof short enough.
        if proof.len() > 3 * most_moves + 2 {
            return None;
        }
        let mut kept = 0;
        while kept < proof.len() && kept <= most_moves {
            let left_out = proof.remove(kept);
            if !self.attempt.fails(&self.base, supposition, &proof) {
                proof.insert(kept, left_out);
                kept += 1;
            }
        }
        let is_wanted = proof.len() <= most_moves && proof.iter().any(Move::is_rule);
        (is_wanted && self.attempt.fails(&self.base, supposition, &proof)).then_some(proof)
    }

    /// In each round, makes every move on the cells that the round before has changed. Each move that does something
    /// is added to `made`.
    fn follow(&mut self, rounds: usize, made: &mut Vec<MadeMove<'a, C>>) -> Result<(), DeadEnd> {
        let attempt = &mut self.attempt;
        for _ in 0..rounds {
            let due = attempt.changed;
            let mut changed_in_round = C::NONE;
            for opening in self.openings.iter().filter(|opening| opening.cells.meets(due)) {
                attempt.changed = C::NONE;
                if let Err(dead_end) = attempt.make(&opening.action) {
                    // This move is part of any proof, as if it had changed every cell.
                    made.push(MadeMove { opening, changed: attempt.position.structure.all });
                    return Err(dead_end);
                }
                if !attempt.changed.is_empty() {
                    made.push(MadeMove { opening, changed: attempt.changed });
                    changed_in_round |= attempt.changed;
                }
            }
            attempt.changed = changed_in_round;
            attempt.check_units()?;
        }
        Ok(())
    }

    /// Of the moves that were `made`, those that changed the cells of a dead end, those that changed the cells of
    /// these moves, and so on back.
    fn moves_behind(&self, dead_end: DeadEnd, supposition: Supposition, made: &[MadeMove<C>]) -> Vec<Move> {
        let mut cells = match dead_end {
            DeadEnd::Rule(_) => C::only(supposition.cell),
            DeadEnd::Cell(cell) => C::only(cell),
            DeadEnd::Crowded { house, digits } => {
                self.attempt.confined_to(digits, self.attempt.position.structure.houses[house].cells)
            }
        };
        let mut moves = Vec::new();
        for MadeMove { opening, changed } in made.iter().rev() {
            if changed.meets(cells) {
                cells |= opening.cells;
                moves.push(opening.action.clone());
            }
        }
        moves.reverse();
        moves
    }
}
