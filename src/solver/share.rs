//! Whether clause learning suits some rules, and how much of a search's time it gets.

use crate::rules::{CompiledRules, Primitive};

/// This leaves room for every flag about neighbours on the largest grid.
const MOST_CLAUSES_OF_RULES: usize = 230_000;
/// This is enough to spell out a rule about four cells of a 9×9 grid, or three of a 25×25.
const MOST_CLAUSES_EACH: usize = 750;
/// A classic puzzle with fewer masks than this searches much like one with none.
const FEW_MASKS: usize = 10;

/// The literals that clause learning may propagate for each guess of backtracking. About thirty take as long as a
/// guess of the general engine on a 9×9 grid.
#[derive(Clone, Copy)]
pub struct Share {
    per_guess: usize,
}

impl Share {
    /// Returns `None` if the rules can't be put as clauses, or only as so many that learning would never win.
    pub fn under(rules: &CompiledRules) -> Option<Self> {
        let mut clauses = 0;
        let mut cells_spelt_out = 0;
        for primitive in rules.primitives() {
            clauses += clause_count(primitive, rules.max_digit())?;
            if is_spelt_out(primitive) {
                cells_spelt_out += primitive.cells().len();
            }
        }
        if clauses > MOST_CLAUSES_OF_RULES || cells_spelt_out > rules.cell_count() / 8 {
            return None;
        }
        // On a small board, lanes always win among runs.
        let has_runs = rules.primitives().any(|primitive| matches!(primitive, Primitive::Run(_)));
        if has_runs && rules.max_digit() <= 9 && rules.cell_count() <= 81 {
            return None;
        }
        Some(Self { per_guess: propagations_per_guess(rules) })
    }

    /// The length of a turn of clause learning that follows a turn of so many `guesses`.
    pub fn propagations_for(self, guesses: usize) -> usize {
        guesses.saturating_mul(self.per_guess)
    }
}

/// The likelier clause learning is to win under these `rules`, and the slower a guess is, the more it gets.
fn propagations_per_guess(rules: &CompiledRules) -> usize {
    if rules.is_classic_but_for_masks() {
        // A classic search that stalls has a hidden contradiction, which learning nearly always finds first. But
        // guesses among many pencil marks are very cheap, and seldom lose.
        return if rules.masks().count() < FEW_MASKS { 120 } else { 2 };
    }
    match rules.cell_count() {
        // Backtracking thrashes on large grids, and on the largest a guess takes ten times as long.
        257.. => 5000,
        // Among groups alone it thrashes as badly, but it makes good use of other rules.
        82..=256 if rules.conditions().is_empty() => 5000,
        82..=256 => 500,
        _ => 24,
    }
}

/// Whether a primitive's clauses list what its cells may hold together, for want of a shorter way to say it.
pub fn is_spelt_out(primitive: &Primitive) -> bool {
    match primitive {
        Primitive::Mask(..) | Primitive::Pair(..) | Primitive::Run(_) => false,
        Primitive::Sum(sum) => sum.terms.len() > 2,
        Primitive::Holds(cells, _) => cells.len() > 4,
        _ => true,
    }
}

/// About how many clauses a primitive becomes, or `None` if spelling it out would take too many.
fn clause_count(primitive: &Primitive, max_digit: usize) -> Option<usize> {
    if is_spelt_out(primitive) {
        // There is a clause for each choice of digits for all cells but the last.
        let clauses = max_digit.checked_pow(primitive.cells().len().saturating_sub(1) as u32)?;
        return (clauses <= MOST_CLAUSES_EACH).then_some(clauses);
    }
    Some(match primitive {
        // A mask is already in the candidates.
        Primitive::Mask(..) => 0,
        Primitive::Holds(_, digits) => digits.len() * 8,
        Primitive::Run(cells) => cells.len() * max_digit * max_digit / 3,
        // What is left is about two cells, and takes a clause for each digit of each.
        _ => 2 * max_digit,
    })
}
