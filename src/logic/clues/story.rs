//! A failed supposition in words: what each rule makes of it, and where it ends.

use super::suppose::{Attempt, DeadEnd, Move, classes};
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::structure::Unit;
use crate::logic::why::{Role, Why};
use crate::model::Digits;
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, say};

/// `cells` are those of the rules among the `moves`.
pub fn why<C: CellSet>(at: &Position<C>, supposed: (usize, Digits), moves: &[Move], cells: C) -> Why {
    let base = Vec::from_iter((0..at.board.len()).map(|cell| at.options(cell)));
    let (mut attempt, classes) = (Attempt::new(at), classes(at.rules));
    // The shortest way to say that a cell has only some digits left.
    let left = |cell: usize, digits: Digits| {
        let named = |wanted: Digits| {
            let class =
                classes.iter().find(|class| base[cell] & class.0 == wanted && wanted.has_several())?;
            class.1.clone()
        };
        let lost = base[cell] - digits;
        match (named(digits), named(lost)) {
            (Some(class), _) => (true, class),
            (_, Some(class)) if digits.has_several() => (false, class),
            _ if lost.len() + 1 < digits.len() => (false, Phrase::range_of(lost)),
            _ => (true, Phrase::range_of(digits)),
        }
    };
    let state = |cell: usize, digits: Digits| match left(cell, digits) {
        (true, digits) => say::is(at.name(cell), digits),
        (false, digits) => say::is_not(at.name(cell), digits.denied()),
    };
    let ground = |step: &Move| match *step {
        Move::Rule(ref clues) => say::ground_rule(at.clue(clues.start).title(at)),
        Move::Count(house, class) => {
            say::ground_class_count(at.structure.houses[house].name.into(), Phrase::all_of(class))
        }
    };

    // Each change is undone in turn, and told only if the supposition then survives.
    let (mut clauses, mut outcome) = (Vec::new(), attempt.suppose(&base, supposed));
    for (place, step) in moves.iter().enumerate() {
        let before = attempt.board.digits.clone();
        outcome = outcome.and_then(|()| attempt.narrow(step));
        let (mut told, changed): (_, C) = (Vec::new(), attempt.board.changed.iter().copied().collect());
        for cell in changed.iter().filter(|_| outcome.is_ok()) {
            let digits = std::mem::replace(&mut attempt.board.digits[cell], before[cell]);
            if attempt.clone().ends(&moves[place + 1..]).is_none() {
                attempt.board.digits[cell] = digits;
                told.push(state(cell, digits));
            }
        }
        clauses.extend((!told.is_empty()).then(|| say::because(And.of(told), ground(step))));
        outcome = outcome.and_then(|()| attempt.settle());
    }
    let end = outcome.and_then(|()| attempt.crowded()).err();
    let (end, unit) =
        end.map_or((say::dead_end_cell(at.name(supposed.0)), None), |end| dead_end(at, &attempt, end));

    let premise = state(supposed.0, base[supposed.0] & supposed.1);
    let mut rules: Vec<Phrase> = Vec::new();
    for step in moves {
        let title = if let Move::Rule(clues) = step { Some(at.clue(clues.start).title(at)) } else { None };
        rules.extend(title.filter(|title| !rules.contains(title)));
    }
    let start = say::through_rules(premise.clone(), And.of(rules));
    let story = if clauses.is_empty() {
        say::suppose(premise)
    } else {
        say::supposing(premise, Plain("; ").of(clauses))
    };
    let marks = at.marks(supposed.1, C::only(supposed.0));
    let mut why = Why::new(Phrase::sentences(vec![story, end.clone()]))
        .briefly(Phrase::sentences(vec![start, end]))
        .units(unit)
        .with(Role::On, marks)
        .members(at.marks(at.all_digits(), cells - C::only(supposed.0)));
    why.scope = scope(at, base, supposed, moves);
    why
}

fn dead_end<C: CellSet>(at: &Position<C>, attempt: &Attempt<C>, end: DeadEnd) -> (Phrase, Option<Unit>) {
    let (house, digits) = match end {
        DeadEnd::Rule(number) => return (say::dead_end_rule(at.clue(number).title(at)), None),
        DeadEnd::Cell(cell) => return (say::dead_end_cell(at.name(cell)), None),
        DeadEnd::Crowded(house, digits) => (at.structure.houses[house], digits),
    };
    let (open, unit) = (house.cells & at.open, house.name.into());
    let digits_in = |cells: C| cells.iter().fold(Digits::NONE, |all, cell| all | attempt.board.of(cell));
    let missing = (house.cells - open).iter().fold(at.all_digits(), |left, cell| left - at.options(cell));
    let crowd: C = open.iter().filter(|&cell| (attempt.board.of(cell) - digits).is_empty()).collect();
    let words = match (missing - digits_in(open)).iter().next() {
        Some(digit) => say::dead_end_digit(unit, digit.into()),
        None if 2 * crowd.len() <= open.len() + 1 => {
            say::dead_end_crowded(unit, at.all_cells(crowd), Phrase::all_of(digits_in(crowd)))
        }
        None => {
            let homeless = missing - digits_in(crowd);
            let homes = open.iter().filter(|&cell| attempt.board.of(cell).meets(homeless)).collect();
            say::dead_end_homeless(unit, Phrase::all_of(homeless), at.all_cells(homes))
        }
    };
    (words, Some(house.name))
}

/// The candidates that must stay gone for the supposition to fail. The others are put back, a cell at a time if that will do.
fn scope<C: CellSet>(
    at: &Position<C>,
    mut base: Vec<Digits>,
    supposed: (usize, Digits),
    moves: &[Move],
) -> Vec<(usize, Digits)> {
    let (mut attempt, all) = (Attempt::new(at), at.all_digits());
    for cell in at.structure.all.iter() {
        for more in [all].into_iter().chain(all.iter().map(Digits::only)) {
            let before = base[cell];
            base[cell] |= more;
            if base[cell] != before && attempt.play(&base, supposed, moves).is_none() {
                base[cell] = before;
            }
        }
    }
    at.structure.all.iter().map(|cell| (cell, all - base[cell])).collect()
}
