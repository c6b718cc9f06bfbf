//! A chain of groups or almost locked sets, in words.

use crate::logic::scene::Scene;
use crate::logic::statement::Statement;
use crate::logic::unit::Unit;
use crate::logic::why::{Role, Why};
use crate::model::{Digits, order};
use crate::words::Joint::And;
use crate::words::Phrase;

/// The sentences that only this file says. The catalogues have their words.
mod say {
    pub use crate::words::say::{
        because, chain_ends, ground_last_candidate, ground_last_place, is, is_not, supposing,
    };

    crate::words::messages! {
        is_nowhere(cells, digit)
        ground_set(cells, digits, lost)
        chain_holds(cells, digit)
    }
}

/// Why one of two nodes is true.
#[derive(Clone, Copy)]
pub enum LinkGround<C> {
    /// They are all the places of their digit in this unit.
    Unit(Unit),
    /// They are two digits of this almost locked set.
    Set(C),
}

/// Says that a digit is in one of some cells.
pub struct ListedNode {
    pub digit: u8,
    pub cells: Vec<usize>,
}

/// If the node `from` is false, the node `to` is true.
pub struct ListedNodeLink {
    pub from: ListedNode,
    pub to: ListedNode,
    pub ground: LinkGround<Vec<usize>>,
}

impl ListedNode {
    fn affirmed(&self, at: &dyn Scene) -> Phrase {
        say::is(at.any_cell(&self.cells), self.digit.into())
    }

    fn denied(&self, at: &dyn Scene) -> Phrase {
        let cells = at.any_cell(&self.cells);
        if self.cells.len() == 1 {
            say::is_not(cells, self.digit.into())
        } else {
            say::is_nowhere(cells, self.digit.into())
        }
    }
}

impl ListedNodeLink {
    /// Says that its second node is true, and why.
    fn words(&self, at: &dyn Scene) -> Phrase {
        let ground = match &self.ground {
            LinkGround::Unit(unit) => say::ground_last_place((*unit).into()),
            LinkGround::Set(cells) if cells.len() == 1 => say::ground_last_candidate(),
            LinkGround::Set(cells) => {
                let digits = cells.iter().fold(Digits::NONE, |all, &cell| all | at.candidates()[cell]);
                let left = digits - Digits::only(self.from.digit);
                say::ground_set(at.all_cells(cells), Phrase::all_of(left), self.from.digit.into())
            }
        };
        say::because(self.to.affirmed(at), ground)
    }

    /// Adds its candidates to the pattern and to the scope of a `why`.
    fn add_to(&self, at: &dyn Scene, why: Why) -> Why {
        let from_digit = Digits::only(self.from.digit);
        let to_digit = Digits::only(self.to.digit);
        let why = why.marking(Role::Off, at, from_digit, &self.from.cells).marking(
            Role::On,
            at,
            to_digit,
            &self.to.cells,
        );
        match &self.ground {
            LinkGround::Unit(unit) => why.counting(from_digit, &at.cells_of_units(&[*unit])),
            LinkGround::Set(cells) => why
                .members(at, at.all_digits() - from_digit - to_digit, cells)
                .counting(at.all_digits(), cells),
        }
    }
}

pub fn why(at: &dyn Scene, chain: &[ListedNodeLink]) -> Why {
    let first = &chain[0].from;
    let last = &chain[chain.len() - 1].to;
    let ending = if first.digit == last.digit {
        let mut cells = [&first.cells[..], &last.cells].concat();
        order::sort(&mut cells);
        cells.dedup();
        say::chain_holds(at.any_cell(&cells), first.digit.into())
    } else {
        say::chain_ends(first.affirmed(at), last.affirmed(at))
    };
    let told = |consequences: Phrase| {
        Phrase::sentences(vec![say::supposing(first.denied(at), consequences), ending.clone()])
    };
    let words = told(And.of(chain.iter().map(|link| link.words(at))));
    let brief = told(And.of(chain.iter().map(|link| link.to.affirmed(at))));
    let mut why = Why::new(words).briefly(brief);
    for link in chain {
        why = link.add_to(at, why);
    }
    Why { links: links_between_candidates(chain), ..why }
}

/// The implications of a chain, for a page to draw. Each joins two candidates, so a chain that has a node of several
/// cells gets none.
fn links_between_candidates(chain: &[ListedNodeLink]) -> Vec<(Statement, Statement)> {
    let mut statements = Vec::new();
    for ListedNodeLink { from, to, .. } in chain {
        if from.cells.len() > 1 || to.cells.len() > 1 {
            return Vec::new();
        }
        statements.push(Statement::is_not(from.cells[0], from.digit));
        statements.push(Statement::is(to.cells[0], to.digit));
    }
    statements.windows(2).map(|pair| (pair[0], pair[1])).collect()
}
