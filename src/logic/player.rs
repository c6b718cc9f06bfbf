//! The reasoner for sets of cells of one width, and the choice of that width.

use std::sync::{Arc, OnceLock};

use super::cells::{CellBits, CellSet, Cells};
use super::descriptor::Repertoire;
use super::explanation::Explanation;
use super::game;
use super::hint::{self, PlayedPuzzle};
use super::position::Position;
use super::rating::Rating;
use super::reasoner::{Assessment, Board, Limit, Practice, Progress, Reasoner, Solutions};
use super::singles::{self, NAKED_SINGLE};
use super::step::Finder;
use super::steps::Steps;
use super::structure::Structure;
use super::technique::{self, Technique};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Candidate, Cell, Digits, Grid};
use crate::rules::CompiledRules;
use crate::solver::{self, Rival};

/// A reasoner with the narrowest sets that hold the cells of a board under these `rules`.
pub fn reasoner<'a>(
    rules: &'a CompiledRules,
    repertoire: Repertoire,
    budget: &'a Budget,
) -> Result<Box<dyn Reasoner + 'a>, OutOfTime> {
    static CLASSIC: OnceLock<Arc<Toolkit<Cells>>> = OnceLock::new();
    if rules.is_classic()
        && let Some(toolkit) = CLASSIC.get()
    {
        return Ok(Box::new(Player { rules, toolkit: toolkit.clone(), repertoire, budget }));
    }
    Ok(match (rules.cell_count(), rules.max_digit()) {
        (..=128, ..=9) => {
            let player = Player::<Cells>::new(rules, repertoire, budget)?;
            if rules.is_classic() {
                CLASSIC.get_or_init(|| player.toolkit.clone());
            }
            Box::new(player)
        }
        // More copies of every technique aren't worth a browser's time to download, or the unit tests' time to build.
        #[cfg(any(target_family = "wasm", test))]
        _ => Box::new(Player::<CellBits<19, 25>>::new(rules, repertoire, budget)?),
        #[cfg(not(any(target_family = "wasm", test)))]
        size => match size {
            (..=256, ..=16) => Box::new(Player::<CellBits<2, 16>>::new(rules, repertoire, budget)?),
            (..=640, _) => Box::new(Player::<CellBits<5, 25>>::new(rules, repertoire, budget)?),
            _ => Box::new(Player::<CellBits<19, 9>>::new(rules, repertoire, budget)?),
        },
    })
}

/// What a player sets up once for some rules. All classic puzzles share one.
struct Toolkit<C: CellSet> {
    structure: Structure<C>,
    finders: Vec<Finder<C>>,
}

/// The techniques, for sets of cells of one width.
pub struct Player<'a, C: CellSet> {
    rules: &'a CompiledRules,
    toolkit: Arc<Toolkit<C>>,
    repertoire: Repertoire,
    budget: &'a Budget,
}

impl<'a, C: CellSet> Player<'a, C> {
    pub fn new(
        rules: &'a CompiledRules,
        repertoire: Repertoire,
        budget: &'a Budget,
    ) -> Result<Self, OutOfTime> {
        let structure = Structure::new(rules, budget)?;
        let mut finders = technique::finders();
        if structure.clues.is_empty() {
            finders.retain(|finder| !finder.category.needs_clues());
        }
        let toolkit = Toolkit { structure, finders };
        Ok(Self { rules, toolkit: Arc::new(toolkit), repertoire, budget })
    }

    fn position(&self, grid: &Grid) -> Position<'_, C> {
        Position::new(grid, self.rules, &self.toolkit.structure, self.budget)
    }

    /// The steps from a board, in the player's own repertoire.
    pub fn steps<'b>(&'b self, board: Board<'b>, ceiling: Rating) -> Steps<'b, C> {
        let mut position = self.position(board.grid);
        for &Candidate { row, col, digit } in board.eliminated {
            position.remove(digit, C::only(self.rules.extent().index(Cell { row, col })));
        }
        Steps::new(position, board.only_solution(), ceiling, &self.toolkit.finders, self.repertoire)
    }

    /// The steps from a position of a `puzzle`, with no ceiling, in any repertoire.
    fn steps_from<'b>(
        &'b self,
        position: Position<'b, C>,
        puzzle: Board<'b>,
        repertoire: Repertoire,
    ) -> Steps<'b, C> {
        Steps::new(position, puzzle.only_solution(), Rating::UNLIMITED, &self.toolkit.finders, repertoire)
    }

    /// Writes a position down as its digits, and the candidates that steps have ruled out.
    fn written_down(&self, position: &Position<C>, width: usize) -> Practice {
        let grid = Grid::new(width, position.board.clone());
        let before_steps = self.position(&grid).candidates;
        let mut eliminated = Vec::new();
        for cell in position.open.iter() {
            for digit in (before_steps[cell] - position.candidates[cell]).iter() {
                eliminated.push(grid.extent().candidate(cell, digit));
            }
        }
        Practice { grid, eliminated }
    }
}

impl<C: CellSet> Reasoner for Player<'_, C> {
    fn rate(
        &self,
        board: Board,
        limit: Limit,
        explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime> {
        let mut steps = self.steps(board, limit.rating);
        // Under rules, most steps only tidy the pencil marks. A draft's steps are all told, as they show where it stalls.
        let has_rules = !self.rules.is_plain() && !self.rules.is_classic_but_for_masks();
        match explained {
            Some(explained) if has_rules && board.solutions == Solutions::One => {
                let Some(assessment) = steps.rate(limit.effort, None)? else { return Ok(None) };
                let from_givens = || self.steps(board, Rating::UNLIMITED);
                explained.extend(game::play(PlayedPuzzle::new(&from_givens, steps))?);
                Ok(Some(assessment))
            }
            explained => steps.rate(limit.effort, explained),
        }
    }

    fn hint(&self, board: Board, givens: &Grid, cell: Option<usize>) -> Result<Vec<Explanation>, OutOfTime> {
        let from_givens = || self.steps_from(self.position(givens), board, Repertoire::Ratings);
        let has_progress = board.grid != givens || !board.eliminated.is_empty();
        let mut puzzle = has_progress.then(|| PlayedPuzzle::new(&from_givens, from_givens()));
        hint::hint(self.steps(board, Rating::UNLIMITED), puzzle.as_mut(), cell)
    }

    fn candidates(&self, board: Board) -> Vec<Digits> {
        self.steps(board, Rating::UNLIMITED).position.candidates
    }

    fn opens_with(&self, board: Board, technique: Technique) -> Result<bool, OutOfTime> {
        let wanted = technique.descriptor();
        let mut steps = self.steps(board, wanted.highest);
        loop {
            while singles::sweep(&mut steps.position, NAKED_SINGLE.highest) {}
            let Some(step) = steps.peek()? else { return Ok(false) };
            if step.technique == wanted {
                return Ok(true);
            }
            steps.take(&step);
        }
    }

    fn practice(&self, puzzle: Board, technique: Technique) -> Result<Option<Practice>, OutOfTime> {
        let wanted = technique.descriptor();
        let mut steps = self.steps_from(self.position(puzzle.grid), puzzle, wanted.repertoire);
        while let Some(mut step) = steps.peek()? {
            // A hint may know an easier step. If so, that is taken first, and the pattern may outlast it.
            if step.technique == wanted {
                let as_in_hints = self.steps_from(steps.position.clone(), puzzle, self.repertoire);
                step = as_in_hints.peek()?.unwrap_or(step);
            }
            if step.technique == wanted {
                let practice = self.written_down(&steps.position, puzzle.grid.width());
                // A hint leaves out a step that no placement rests on.
                let board = Board { grid: &practice.grid, eliminated: &practice.eliminated, ..puzzle };
                let hint = self.hint(board, puzzle.grid, None)?;
                if hint.first().is_some_and(|first| first.technique == technique) {
                    return Ok(Some(practice));
                }
            }
            steps.take(&step);
        }
        Ok(None)
    }

    fn progress(&self, board: Board, goals: &[usize], limit: Limit) -> Result<Progress, OutOfTime> {
        let ceiling = limit.rating;
        let mut steps = self.steps(board, ceiling);
        let goals: C = goals.iter().copied().collect();
        let cheap = hardest_cheap_step(self.rules);
        // Sweeps of singles leave no rating behind, so they count as the hardest single.
        let done = |steps: &Steps<C>| Progress::Done {
            hardest: steps.hardest.max(NAKED_SINGLE.highest),
            effort: steps.effort,
        };
        if steps.advance(goals, Limit { rating: ceiling.min(cheap), ..limit }, Solutions::MaybeSeveral)? {
            return Ok(done(&steps));
        }

        // Harder steps, and those that rest on uniqueness, are tried only once a solver has found no other solution.
        let position = &steps.position;
        let has_room_for_rectangle = (position.open & position.structure.free).len() >= 4;
        let may_use_uniqueness =
            has_room_for_rectangle && ceiling >= Technique::UniqueRectangle.descriptor().lowest;
        if ceiling > cheap || may_use_uniqueness {
            let options = position.all_options();
            let goals_left = (goals & position.open).to_vec();
            // What takes a search long is beyond the steps too. The frozen seeds rest on the whole answer.
            let may_give_up = !self.rules.is_plain() && ceiling < Rating::UNLIMITED;
            let most_guesses = may_give_up.then_some(2 * options.len());
            match solver::rival(options, board.solution, &goals_left, most_guesses, self.rules, self.budget)?
            {
                Rival::Found(other) => {
                    let differs = |&cell: &usize| other.cells()[cell] != board.solution.cells()[cell];
                    return Ok(Progress::Stuck(position.open.iter().filter(differs).collect()));
                }
                Rival::None if ceiling == Rating::UNLIMITED => {
                    return Ok(Progress::Done { hardest: ceiling, effort: steps.effort });
                }
                Rival::None => {
                    if steps.advance(goals, limit, Solutions::One)? {
                        return Ok(done(&steps));
                    }
                }
                Rival::Undecided => {}
            }
        }
        Ok(Progress::Stuck(steps.position.open.to_vec()))
    }
}

/// Up to this rating, looking for steps costs less than asking a solver whether there is any use in looking.
fn hardest_cheap_step(rules: &CompiledRules) -> Rating {
    if rules.is_plain() {
        Rating(30)
    } else if rules.sums().count() > rules.max_digit() || rules.max_digit() > 9 {
        // A solver takes longer to set up for cages, and on large boards.
        Rating(32)
    } else {
        // Each step costs more where there are more units or clues.
        Rating(24)
    }
}
