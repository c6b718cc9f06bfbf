//! The single clues that bring a setter's draft closest to one solution.
//!
//! Nearly every clue only takes solutions away. So the draft's solutions are listed once, and what a clue leaves is
//! the number of those that keep it. Two kinds of clues get a search of their own instead: those that lift a negative
//! rule, and where the solutions are too many to list, those that are rarest in a sample.

mod draft;
mod figures;
mod line_judge;
mod patterns;
mod proposer;
mod ratings;
mod shortlist;
mod source;
mod tally;

pub use self::draft::{NewClue, OpenDraft};
use self::figures::Shape;
use self::proposer::{Proposer, proposers};
use self::ratings::rate_easiest;
use self::shortlist::Shortlist;
pub use self::shortlist::Weighed;
pub use self::source::ClueSource;
use self::tally::tally;
use super::random::Random;
use crate::budget::{Budget, Instant, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::model::{Digits, Grid};
use crate::solver::{self, Listing};

const MOST_SUGGESTED: usize = 10;
/// A draft with this many solutions has too many to list, and no clue's solutions are counted further.
const MOST_LISTED: usize = 20_000;
/// On the largest boards, fewer are listed, so that they have no more digits than this.
const MOST_LISTED_DIGITS: usize = 10_000_000;
/// How many solutions a sample takes from those that were listed, which are all much alike.
const SAMPLED_FROM_LIST: usize = 20;
/// How many searches at random add to a sample.
const RANDOM_SEARCHES: usize = 300;
/// How many of the rarest clues in a sample have their solutions counted.
const MOST_RECOUNTED: usize = 30;

/// What is suggested for a draft.
pub struct Suggested {
    /// The best first.
    pub clues: Vec<Weighed>,
    /// Whether every clue on offer was compared with these.
    pub are_best: bool,
}

/// Finds the best clues of some `sources`. Each stage gets a part of the time that is left, and if that runs out, the
/// next goes on with what there is.
pub fn suggest(draft: OpenDraft, sources: &[ClueSource], budget: &Budget) -> Result<Suggested, Error> {
    let mut proposers = proposers(sources, draft, budget)?;
    let most_listed = MOST_LISTED.min(MOST_LISTED_DIGITS / draft.compiled.cell_count());
    let mut listing = Listing::of_first(most_listed);
    let found = solver::list(draft.grid, draft.compiled, most_listed as u64, &mut listing, &part(budget, 3));
    let is_whole_list = !found.out_of_time && found.count < most_listed as u64;

    let mut finder =
        Finder { draft, shortlist: Shortlist::of(MOST_SUGGESTED), is_whole_list, limit: most_listed as u64 };
    if is_whole_list {
        finder.limit = found.count;
        let outcome = tally(
            draft,
            listing.solutions(),
            &Shape::ALL,
            &mut proposers,
            &mut finder.shortlist,
            &part(budget, 2),
        );
        finder.go_on_if_late(outcome)?;
    } else {
        finder.weigh_by_sample(listing.solutions(), &mut proposers, budget)?;
    }
    let outcome = finder.weigh_lifting_clues(&mut proposers, &part(budget, 2));
    finder.go_on_if_late(outcome)?;
    let outcome = rate_easiest(draft, &mut finder.shortlist, budget);
    finder.go_on_if_late(outcome)?;

    Ok(Suggested { are_best: !finder.shortlist.may_lack_better, clues: finder.shortlist.chosen() })
}

/// One of so many equal `parts` of the time that is left.
fn part(budget: &Budget, parts: u32) -> Budget {
    budget.since(Instant::now(), budget.remaining() / parts)
}

/// The search for a draft's best clues.
struct Finder<'a> {
    draft: OpenDraft<'a>,
    shortlist: Shortlist,
    /// Whether all the draft's solutions were listed.
    is_whole_list: bool,
    /// Where the count of a clue's solutions stops. With a whole list, it is the number that the draft has.
    limit: u64,
}

impl Finder<'_> {
    /// Passes on the error of a stage, unless that only ran out of its time.
    fn go_on_if_late(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        match outcome {
            Err(error) if error.kind == ErrorKind::TimeLimitExceeded => {
                self.shortlist.may_lack_better = true;
                Ok(())
            }
            other => other,
        }
    }

    /// Counts the solutions of the clues that are rarest in a sample. `listed` has some of the draft's solutions.
    fn weigh_by_sample(
        &mut self,
        listed: &[Grid],
        proposers: &mut [Proposer],
        budget: &Budget,
    ) -> Result<(), Error> {
        self.shortlist.may_lack_better = true;
        let sample = sample(self.draft, listed, &part(budget, 4));
        if sample.is_empty() {
            return Err(OutOfTime.into());
        }
        let mut rarest = Shortlist::of(MOST_RECOUNTED);
        // Many clues come just once in a sample. Of those, the more elaborate ones tend to leave fewer solutions.
        let mut shapes = Shape::ALL;
        shapes.reverse();
        let outcome = tally(self.draft, &sample, &shapes, proposers, &mut rarest, &part(budget, 3));
        self.go_on_if_late(outcome)?;
        let for_counts = part(budget, 2);
        for rare in rarest.chosen() {
            let outcome = self.weigh_by_search(rare.clue, Some(rare.solution), &part(&for_counts, 4));
            self.go_on_if_late(outcome)?;
        }
        Ok(())
    }

    /// Counts the solutions of each clue that lifts a negative rule. All of those are between two neighbours.
    fn weigh_lifting_clues(&mut self, proposers: &mut [Proposer], budget: &Budget) -> Result<(), Error> {
        for proposer in proposers.iter_mut().filter(|proposer| proposer.lifts_rule) {
            let values = proposer.values_of_pairs(budget)?;
            for pair in proposer.shape.figures(self.draft).iter().filter(|figure| figure.len() == 2) {
                for &value in &values {
                    budget.check()?;
                    self.weigh_by_search(proposer.clue(pair, value), None, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Counts the solutions of the draft with a `clue`, of which one may be `known`, and shortlists it if it has any.
    fn weigh_by_search(&mut self, clue: NewClue, known: Option<Grid>, budget: &Budget) -> Result<(), Error> {
        let limit = self.limit.min(self.shortlist.count_to_beat());
        let puzzle = self.draft.with(&clue, budget)?;
        let found = solver::count(&puzzle.grid, &puzzle.compiled, limit, budget);
        let is_exact = !found.out_of_time && found.count < limit;
        // Beside a draft whose own count is known, a clue must be known to leave fewer.
        if let Some(solution) = found.first.or(known)
            && (is_exact || !self.is_whole_list)
        {
            self.shortlist.add(Weighed { clue, count: found.count.max(1), is_exact, solution, rating: None });
        }
        if found.out_of_time { Err(OutOfTime.into()) } else { Ok(()) }
    }
}

/// Solutions of all sorts: some of those `listed`, and as many as short searches from random digits find in time.
fn sample(draft: OpenDraft, listed: &[Grid], budget: &Budget) -> Vec<Grid> {
    let stride = listed.len().div_ceil(SAMPLED_FROM_LIST).max(1);
    let mut sample = Vec::from_iter(listed.iter().step_by(stride).cloned());
    let rules = draft.compiled;
    let guesses = 2 * rules.cell_count();
    let mut random = Random::new(draft.grid.cells());
    for _ in 0..RANDOM_SEARCHES {
        if budget.check().is_err() {
            break;
        }
        let favoured =
            Vec::from_iter((0..rules.cell_count()).map(|_| Digits::only(random.digit(rules.max_digit()))));
        if let Ok(Some(solution)) = solver::quick_solution(draft.grid, &favoured, guesses, rules, budget) {
            sample.push(solution);
        }
    }
    sample
}
