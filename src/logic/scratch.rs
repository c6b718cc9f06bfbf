//! What the finders of clues keep between their calls.

use std::mem::take;

use crate::model::{Digits, Peers};
use crate::rules::{Candidates, Contradiction, Propagator, Workspace, sweep};

/// What a finder asks of a clue.
#[derive(Clone, Copy)]
pub enum Inquiry {
    Forced,
    FilledCells,
    TwoCells,
    Candidates,
    Combinations,
    KnownDigits,
    NeededDigit,
    Innies,
    Joined,
}

const INQUIRIES: usize = Inquiry::Joined as usize + 1;

#[derive(Clone, Default)]
pub struct Scratch {
    /// A board for a clue to narrow. Only the entries of that clue's cells mean anything.
    pub digits: Vec<Digits>,
    /// The cells that the clue has narrowed.
    pub changed: Vec<usize>,
    workspace: Workspace,
    /// For each inquiry and each clue, a fingerprint of the clue's cells when it last had nothing to say.
    quiet: [Vec<u64>; INQUIRIES],
    /// What becomes of each candidate if it is supposed. It is empty until a long supposition is first looked for.
    pub fates: Vec<Fate>,
}

/// What becomes of a candidate that is supposed, and followed as far as it goes.
#[derive(Clone)]
pub struct Fate {
    pub cell: usize,
    pub digit: u8,
    /// What it leaves each cell, unless it has failed.
    pub options: Option<Vec<Digits>>,
}

impl Scratch {
    /// Runs a clue's `propagators` on `digits`, and adds the cells that they narrow to `changed`.
    pub fn propagate(
        &mut self,
        propagators: &[Box<dyn Propagator>],
        peers: &Peers,
    ) -> Result<(), Contradiction> {
        let mut board = Candidates {
            digits: take(&mut self.digits),
            changed: take(&mut self.changed),
            workspace: take(&mut self.workspace),
            peers,
        };
        let outcome = sweep(propagators, &mut board);
        self.digits = board.digits;
        self.changed = board.changed;
        self.workspace = board.workspace;
        outcome
    }

    /// Whether a clue had nothing to say when its cells last had this `fingerprint`.
    #[inline]
    pub fn was_quiet(&self, inquiry: Inquiry, clue: usize, fingerprint: u64) -> bool {
        self.quiet[inquiry as usize].get(clue) == Some(&fingerprint)
    }

    pub fn note_quiet(&mut self, inquiry: Inquiry, clue: usize, fingerprint: u64) {
        let quiet = &mut self.quiet[inquiry as usize];
        if quiet.len() <= clue {
            quiet.resize(clue + 1, 0);
        }
        quiet[clue] = fingerprint;
    }

    /// Forgets all that may not hold in a position with more candidates.
    pub fn forget(&mut self) {
        self.fates.clear();
        for quiet in &mut self.quiet {
            quiet.clear();
        }
    }
}
