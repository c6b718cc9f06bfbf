//! A board with pencil marks.

use std::cell::{OnceCell, RefCell};

use super::cells::{CellSet, digits};
use super::changes::Changes;
use super::clashes::Clashes;
use super::clue::{BoardClue, ClueId, ClueRule, Origin};
use super::marks::Marks;
use super::scene::Scene;
use super::scratch::Scratch;
use super::statement::Statement;
use super::structure::Structure;
use super::templates::Templates;
use super::unit::{House, ListedHouse, Unit};
use crate::budget::Budget;
use crate::model::{Digits, Grid, Treatment};
use crate::rules::{CompiledRules, Contradiction};

/// A derived sum with more open cells than this takes no part in chains.
const MOST_OPEN_IN_DERIVED_LINK: usize = 4;
/// A stated clue with more open cells than this takes no part in chains.
const MOST_OPEN_IN_STATED_LINK: usize = 9;
/// Before a clue that costs more than this is run, the budget is checked.
const COSTLY_CLUE: usize = 4096;

/// The candidates of the open cells, by cell and by digit.
#[derive(Clone)]
pub struct Position<'a, C: CellSet> {
    pub rules: &'a CompiledRules,
    pub structure: &'a Structure<C>,
    pub budget: &'a Budget,
    /// The digits of the filled cells, with 0 for the open ones.
    pub board: Vec<u8>,
    /// For each cell, its candidates. A filled cell has none.
    pub candidates: Vec<Digits>,
    /// For each digit, the cells in which it is a candidate.
    pub places: Marks<C>,
    pub open: C,
    pub changes: Changes<C>,
    pub scratch: RefCell<Scratch>,
    templates: RefCell<Templates<C>>,
    clashes: OnceCell<Clashes>,
}

impl<'a, C: CellSet> Position<'a, C> {
    /// The position in which each open cell has the digits that none of its peers holds.
    pub fn new(
        board: &Grid,
        rules: &'a CompiledRules,
        structure: &'a Structure<C>,
        budget: &'a Budget,
    ) -> Self {
        let mut open = structure.all;
        let mut seen = Marks::NONE;
        for (cell, digit) in board.entries() {
            open -= C::only(cell);
            seen[digit] |= structure.peers[cell];
        }
        let places = Marks::from_fn(|digit| {
            if usize::from(digit) <= rules.max_digit() { open - seen[digit] } else { C::NONE }
        });
        let mut candidates = vec![Digits::NONE; board.cells().len()];
        for digit in digits::<C>() {
            for cell in places[digit].iter() {
                candidates[cell] |= Digits::only(digit);
            }
        }
        let mut position = Self {
            rules,
            structure,
            budget,
            board: board.cells().into(),
            candidates,
            places,
            open,
            changes: Changes::new(structure.all),
            scratch: RefCell::default(),
            templates: RefCell::new(Templates::new()),
            clashes: OnceCell::new(),
        };
        position.keep_given_candidates();
        position
    }

    /// Given candidates are there for the player to see, so the others go without a step.
    fn keep_given_candidates(&mut self) {
        for condition in self.rules.conditions() {
            if condition.rule.treatment != Treatment::GivenCandidates {
                continue;
            }
            for (cell, allowed) in condition.masks() {
                for digit in (self.candidates[cell] - allowed).iter() {
                    self.remove(digit, C::only(cell));
                }
            }
        }
    }

    /// Takes the digits and the candidates of an `other` position under the same rules.
    pub fn reset_to(&mut self, other: &Self) {
        self.board.clone_from(&other.board);
        self.candidates.clone_from(&other.candidates);
        self.places = other.places;
        self.open = other.open;
        self.changes.add(self.structure.all);
        self.scratch.get_mut().forget();
        self.clashes.take();
    }

    /// Fills a cell, and takes its digit from its peers.
    pub fn place(&mut self, cell: usize, digit: u8) {
        self.remove(digit, self.peers(cell));
        for other in std::mem::take(&mut self.candidates[cell]).iter() {
            self.places[other] -= C::only(cell);
        }
        self.open -= C::only(cell);
        self.changes.add(C::only(cell));
        self.board[cell] = digit;
    }

    /// Rules a digit out in some cells.
    pub fn remove(&mut self, digit: u8, cells: C) {
        for cell in (cells & self.places[digit]).iter() {
            self.candidates[cell] -= Digits::only(digit);
        }
        self.changes.add(cells & self.places[digit]);
        self.places[digit] -= cells;
        self.clashes.take();
    }

    pub fn all_digits(&self) -> Digits {
        self.rules.all_digits()
    }

    pub fn peers(&self, cell: usize) -> C {
        self.structure.peers[cell]
    }

    /// The cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: C) -> C {
        cells.iter().fold(self.structure.all, |seeing, cell| seeing & self.peers(cell))
    }

    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House<C>> + Clone + use<'a, C> {
        self.structure.houses.iter().copied()
    }

    pub fn boxes(&self) -> &'a [House<C>] {
        &self.structure.houses[..self.structure.boxes]
    }

    /// The units that are no boxes or regions.
    pub fn other_houses(&self) -> &'a [House<C>] {
        &self.structure.houses[self.structure.boxes..]
    }

    /// The units that a cell lies in. On a regular board they start with its box, row and column.
    pub fn houses_of(&self, cell: usize) -> &'a [House<C>] {
        &self.structure.houses_of[cell]
    }

    /// The units that hold all of some cells.
    pub fn holding(&self, cells: C) -> impl Iterator<Item = House<C>> + use<'a, C> {
        self.houses_of(cells.first()).iter().copied().filter(move |house| (cells - house.cells).is_empty())
    }

    pub fn places_in(&self, digit: u8, house: House<C>) -> C {
        self.places[digit] & house.cells
    }

    /// The candidates among `digits` in `cells`.
    pub fn marks(&self, digits: Digits, cells: C) -> Marks<C> {
        Marks::from_fn(|digit| if digits.contains(digit) { self.places[digit] & cells } else { C::NONE })
    }

    /// The digits that are candidates in any of the `cells`.
    pub fn digits_in(&self, cells: C) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.candidates[cell])
    }

    /// A filled cell's digit, or an open cell's candidates.
    pub fn options(&self, cell: usize) -> Digits {
        if self.board[cell] == 0 { self.candidates[cell] } else { Digits::only(self.board[cell]) }
    }

    /// A filled cell's digit, or every digit: what a player without pencil marks sees.
    pub fn unmarked(&self, cell: usize) -> Digits {
        if self.board[cell] == 0 { self.all_digits() } else { self.options(cell) }
    }

    /// The options of every cell.
    pub fn all_options(&self) -> Vec<Digits> {
        (0..self.board.len()).map(|cell| self.options(cell)).collect()
    }

    /// Those of `cells` that have every one of the `digits` as a candidate.
    pub fn having_all(&self, digits: Digits, cells: C) -> C {
        digits.iter().fold(cells, |cells, digit| cells & self.places[digit])
    }

    /// The cells with only one candidate.
    pub fn singles(&self) -> C {
        let mut at_least_one = C::NONE;
        let mut at_least_two = C::NONE;
        for digit in digits::<C>() {
            at_least_two |= at_least_one & self.places[digit];
            at_least_one |= self.places[digit];
        }
        at_least_one - at_least_two
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> C {
        let mut at_least_one = C::NONE;
        let mut at_least_two = C::NONE;
        let mut at_least_three = C::NONE;
        for digit in digits::<C>() {
            let cells = self.places[digit];
            at_least_three |= at_least_two & cells;
            at_least_two |= at_least_one & cells;
            at_least_one |= cells;
        }
        at_least_two - at_least_three
    }

    /// Whether time has run out on a large board. Finders that can be slow there ask this, and then give up: what
    /// they return afterwards is never used.
    pub fn is_late(&self) -> bool {
        C::IS_LARGE && self.budget.check().is_err()
    }

    /// Whether some place of `digit` may fit no way of putting it once in every unit. If every place fits one, no
    /// technique on that digit alone can remove anything, and the search for one can be skipped.
    pub fn is_loose(&self, digit: u8) -> bool {
        let places = self.places[digit];
        // A large grid has too many ways to try.
        if C::IS_LARGE || !self.structure.is_regular {
            return !places.is_empty();
        }
        self.templates.borrow_mut().is_loose(self.structure, digit, places)
    }

    /// The stated clues and then the derived sums, each with its number.
    pub fn numbered_clues(&self) -> impl Iterator<Item = (u32, &'a BoardClue<C>)> + use<'a, C> {
        (0..).zip(self.structure.clues.iter().chain(self.structure.innies(self.rules, self.budget)))
    }

    /// The clue that has this number in [`Self::numbered_clues`].
    pub fn clue(&self, number: u32) -> &'a BoardClue<C> {
        let place = number as usize;
        let stated = &self.structure.clues;
        match stated.get(place) {
            Some(clue) => clue,
            None => &self.structure.innies(self.rules, self.budget)[place - stated.len()],
        }
    }

    pub fn clue_by_id(&self, id: ClueId) -> &'a BoardClue<C> {
        match id {
            ClueId::Numbered(number) => self.clue(number),
            ClueId::Joined(place) => &self.structure.joined()[place],
        }
    }

    /// Whether a clue has several open cells, and few enough for a chain to pass through it.
    pub fn can_link(&self, clue: &BoardClue<C>) -> bool {
        let most = match clue.rule.origin {
            Origin::Area { .. } => MOST_OPEN_IN_DERIVED_LINK,
            _ => MOST_OPEN_IN_STATED_LINK,
        };
        (2..=most).contains(&(clue.set & self.open).len())
    }

    /// Runs a clue by itself, with each of its cells limited to its `options`. Calls `visit` with each cell that the
    /// clue narrows, and the digits that are left there.
    pub fn narrow(
        &self,
        clue: &ClueRule,
        options: impl Fn(usize) -> Digits,
        mut visit: impl FnMut(usize, Digits),
    ) -> Result<(), Contradiction> {
        let propagators = clue.propagators(self.rules);
        if clue.cost(self.rules) > COSTLY_CLUE && self.budget.check().is_err() {
            // Saying nothing is sound, and the steps end at their next check of the budget.
            return Ok(());
        }
        let scratch = &mut *self.scratch.borrow_mut();
        scratch.digits.resize(self.board.len(), Digits::NONE);
        scratch.changed.clear();
        for &cell in &clue.cells {
            let digits = options(cell);
            if digits.is_empty() {
                return Err(Contradiction);
            }
            scratch.digits[cell] = digits;
        }
        scratch.propagate(propagators, &self.structure.no_peers)?;
        for &cell in &scratch.changed {
            visit(cell, scratch.digits[cell]);
        }
        Ok(())
    }

    /// Whether a clue can be kept with each of its cells limited to its `options`, as far as its propagators can tell.
    pub fn allows(&self, clue: &ClueRule, options: impl Fn(usize) -> Digits) -> bool {
        self.narrow(clue, options, |_, _| {}).is_ok()
    }

    /// The candidates that a clue rules out, with each of its cells limited to its `options`.
    pub fn ruled_out_by(
        &self,
        clue: &ClueRule,
        options: impl Fn(usize) -> Digits,
    ) -> Result<Marks<C>, Contradiction> {
        let mut marks = Marks::NONE;
        self.narrow(clue, &options, |cell, left| {
            marks.add(cell, (self.candidates[cell] & options(cell)) - left)
        })?;
        Ok(marks)
    }

    pub fn clashes(&self) -> &Clashes {
        self.clashes.get_or_init(|| self.find_clashes())
    }

    /// Tries each candidate of each clue, and records what the clue then rules out.
    fn find_clashes(&self) -> Clashes {
        let mut clashes = Clashes::new(self.board.len(), self.rules.max_digit());
        for (number, clue) in self.numbered_clues().filter(|(_, clue)| self.can_link(clue)) {
            if clashes.is_full() || self.budget.check().is_err() {
                break;
            }
            for (cell, digit) in self.marks(self.all_digits(), clue.set).iter() {
                let tried = Digits::only(digit);
                let options = |other: usize| if other == cell { tried } else { self.options(other) };
                // A candidate that breaks the clue by itself narrows nothing, and so gets no clashes.
                let _ = self.narrow(&clue.rule, options, |other, left| {
                    let mut lost = self.candidates[other] - left;
                    if self.peers(cell).contains(other) {
                        lost -= tried;
                    }
                    for lost_digit in lost.iter() {
                        clashes.add((cell, digit), (other, lost_digit), number);
                    }
                });
            }
        }
        clashes.tidy();
        clashes
    }
}

impl<C: CellSet> Scene for Position<'_, C> {
    fn rules(&self) -> &CompiledRules {
        self.rules
    }

    fn board(&self) -> &[u8] {
        &self.board
    }

    fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    fn cells(&self) -> Vec<usize> {
        self.structure.all.to_vec()
    }

    fn house_of(&self, cell: usize, place: usize) -> Option<ListedHouse> {
        self.houses_of(cell).get(place).map(House::listed)
    }

    fn cells_of_units(&self, units: &[Unit]) -> Vec<usize> {
        let named = self.houses().filter(|house| units.contains(&house.name));
        named.fold(C::NONE, |all, house| all | house.cells).to_vec()
    }

    fn clue_rule(&self, id: ClueId) -> &ClueRule {
        &self.clue_by_id(id).rule
    }

    fn find_stated(&self, is_wanted: &dyn Fn(&ClueRule) -> bool) -> Option<&ClueRule> {
        self.structure.clues.iter().map(|clue| &clue.rule).find(|rule| is_wanted(rule))
    }

    fn clue_between(&self, truth: Statement, cell: usize, digit: u8) -> Option<&ClueRule> {
        if !truth.holds || self.structure.clues.is_empty() {
            return None;
        }
        let clashes = self.clashes().of(truth.cell, truth.digit);
        let clash = clashes.iter().find(|clash| usize::from(clash.cell) == cell && clash.digit == digit)?;
        Some(&self.clue(clash.clue).rule)
    }
}
