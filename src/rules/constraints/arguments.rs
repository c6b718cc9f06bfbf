//! What a definition is given to compile a constraint from, and the helpers that definitions share.

use super::constraint::Constraint;
use super::form::Shape;
use crate::error::Error;
use crate::model::{Digits, Topology};
use crate::rules::compiler::Compiler;
use crate::rules::primitives::{Automaton, Primitive, Reading, Relation, Sum};

/// No sum of digits reaches a higher `value`, so all such mean the same. It keeps the arithmetic small.
const BEYOND_REACH: usize = 100_000;
/// Each cell of a count is charged to the allowance as this many transitions of an automaton.
const TRANSITIONS_PER_COUNTED_CELL: usize = 4;

/// The primitives of a constraint, or an error that points into it.
pub type Compiled = Result<Vec<Primitive>, Error>;

/// A constraint that is known to be well-formed.
pub struct Arguments<'a> {
    pub constraint: &'a Constraint,
    pub compiler: &'a Compiler,
    pub topology: &'a Topology,
    pub max_digit: usize,
    /// The indices of its cells, without the last if that closes a loop.
    pub cells: Vec<usize>,
    pub is_loop: bool,
    /// Its `value` or the default.
    pub value: usize,
}

impl<'a> Arguments<'a> {
    /// Checks the form of a constraint, and finds its cells on the board.
    pub fn new(constraint: &'a Constraint, compiler: &'a Compiler) -> Result<Self, Error> {
        let topology = &compiler.topology;
        let max_digit = topology.max_digit();
        let shape = constraint.rule.definition().shape;
        let mut cells = constraint.check_cells(compiler).map_err(|error| error.within("cells"))?;
        let is_loop = shape == Shape::Loop && cells.len() > 1 && cells.first() == cells.last();
        if is_loop {
            cells.pop();
        }
        if shape == Shape::Nested {
            // Cells off the board are refused later, when the inner constraints are compiled.
            cells.extend(constraint.all_cells().into_iter().filter_map(|cell| topology.extent().find(cell)));
        }
        if matches!(shape, Shape::Set(_) | Shape::Nested) {
            remove_repeats(&mut cells, topology);
        }
        constraint.check_fields(max_digit)?;
        let value = constraint.value_for(max_digit).unwrap_or(0).min(BEYOND_REACH);
        Ok(Self { constraint, compiler, topology, max_digit, cells, is_loop, value })
    }

    /// An error about one of its fields. The `fault` follows the rule's name.
    pub fn refuse<T>(&self, field: &str, fault: &str) -> Result<T, Error> {
        self.constraint.refuse(field, fault)
    }

    /// What a constraint compiles to if it is well-formed, but no digits can keep it.
    pub fn impossible(&self) -> Compiled {
        Ok(vec![Primitive::Mask(self.cells[0], Digits::NONE)])
    }

    /// The automaton of a rule that reads `cells` in order.
    pub fn reading(&self, cells: Vec<usize>, reading: Reading) -> Compiled {
        let automaton =
            Automaton::new(reading, cells.len(), self.topology.all_digits(), &self.compiler.allowance)?;
        Ok(vec![Primitive::Automaton(cells, automaton.into())])
    }

    /// A primitive that counts the cells of a `sum` that hold one of `digits`, each with its weight, and demands the
    /// sum's total.
    pub fn count(&self, sum: Sum, digits: Digits) -> Result<Primitive, Error> {
        self.compiler.allowance.spend(TRANSITIONS_PER_COUNTED_CELL * sum.terms.len())?;
        Ok(Primitive::Count(sum, digits))
    }

    /// The pairs of its cells that are so many `steps` apart. On a loop, they go on round the end.
    pub fn pairs(&self, steps: usize) -> impl Iterator<Item = [usize; 2]> {
        let length = self.cells.len();
        let wraps_round = self.is_loop && steps < length;
        let pair_count = if wraps_round { length } else { length.saturating_sub(steps) };
        (0..pair_count).map(move |start| [self.cells[start], self.cells[(start + steps) % length]])
    }

    /// The pairs of cells that are equally far from the middle.
    pub fn mirrored(&self) -> impl Iterator<Item = [usize; 2]> {
        let length = self.cells.len();
        (0..length / 2).map(move |place| [self.cells[place], self.cells[length - 1 - place]])
    }

    /// Relates each cell to the next.
    pub fn along(&self, relation: Relation) -> Compiled {
        Ok(self.pairs(1).map(|pair| Primitive::Pair(pair, relation)).collect())
    }
}

/// Keeps only the first mention of each cell.
fn remove_repeats(cells: &mut Vec<usize>, topology: &Topology) {
    let mut is_seen = vec![false; topology.cell_count()];
    cells.retain(|&cell| {
        let is_new = !is_seen[cell];
        is_seen[cell] = true;
        is_new
    });
}
