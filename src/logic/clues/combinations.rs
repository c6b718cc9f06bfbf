//! Trying the ways to fill a small clue. Its propagators alone may miss that a digit needs the same partner twice in
//! one row, which a player who lists the combinations sees at once.

use crate::logic::cells::CellSet;
use crate::logic::clue::BoardClue;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::model::Digits;

/// No player lists the combinations of more open cells than this.
pub const MOST_OPEN_CELLS: usize = 4;

/// The candidates of a `clue` that are in no way of filling it from each cell's `options`.
pub fn in_none<C: CellSet>(
    position: &Position<C>,
    clue: &BoardClue<C>,
    options: &dyn Fn(usize) -> Digits,
) -> Marks<C> {
    let open = clue.set & position.open;
    if open.len() > MOST_OPEN_CELLS {
        return Marks::NONE;
    }
    let mut unused = position.marks(position.all_digits(), open);
    let mut chosen = Vec::new();
    for (cell, digit) in unused.iter() {
        if !unused[digit].contains(cell) || position.is_late() {
            continue;
        }
        chosen.clear();
        chosen.push(Choice { cell, digit });
        if can_finish(position, clue, options, open - C::only(cell), &mut chosen) {
            for used in &chosen {
                unused[used.digit] -= C::only(used.cell);
            }
        }
    }
    // A search that was cut short proves nothing.
    if position.is_late() { Marks::NONE } else { unused }
}

struct Choice {
    cell: usize,
    digit: u8,
}

/// Whether the `rest` of a clue's open cells can be filled beside those `chosen`. If so, they are added to those.
fn can_finish<C: CellSet>(
    position: &Position<C>,
    clue: &BoardClue<C>,
    options: &dyn Fn(usize) -> Digits,
    rest: C,
    chosen: &mut Vec<Choice>,
) -> bool {
    let options_now = |cell: usize| {
        let mut digits = options(cell);
        for choice in chosen.iter() {
            if choice.cell == cell {
                digits &= Digits::only(choice.digit);
            } else if position.peers(cell).contains(choice.cell) {
                digits -= Digits::only(choice.digit);
            }
        }
        digits
    };
    if rest.is_empty() {
        return position.allows(&clue.rule, options_now);
    }
    let next = rest.first();
    let mut digits = options_now(next);
    let keep_for_next = |cell, left| {
        if cell == next {
            digits = left;
        }
    };
    if position.narrow(&clue.rule, options_now, keep_for_next).is_err() {
        return false;
    }
    for digit in digits.iter() {
        chosen.push(Choice { cell: next, digit });
        if can_finish(position, clue, options, rest - C::only(next), chosen) {
            return true;
        }
        chosen.pop();
    }
    false
}
