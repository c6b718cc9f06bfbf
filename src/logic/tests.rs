//! Each technique where it applies and where it nearly does, and the soundness of all of them.

use super::cells::{CellSet, Cells};
use super::player::Player;
use super::position::Position;
use super::step::{Effect, FoundStep};
use super::technique::finders;
use super::{Board, Difficulty, Explanation, Rating, Repertoire, Technique};
use crate::budget::Budget;
use crate::fields::Named;
use crate::model::{Candidate, Cell, Digits, Grid};
use crate::rules::CompiledRules;
use crate::words::{Language, Wording};
use crate::{oracle, solver};

fn words(step: &Explanation) -> String {
    step.description(Wording { language: Language::english(), symbols: &[] })
}

fn grid(text: &str) -> Grid {
    Grid::new(9, oracle::digits(text))
}

fn solution(board: &Grid) -> Grid {
    solver::solve(board, CompiledRules::classic(), true, &Budget::unlimited()).solution.unwrap()
}

/// What each finder offers, checked against the solution.
fn all_steps(position: &Position<Cells>, solution: &Grid) -> Vec<FoundStep<Cells>> {
    let solution = solution.cells();
    let steps: Vec<_> =
        finders().iter().filter_map(|finder| (finder.find)(position, Rating::UNLIMITED)).collect();
    for step in &steps {
        let is_sound = match step.effect {
            Effect::Place(cell, digit) => solution[cell] == digit && position.open.contains(cell),
            Effect::Remove(marks) => {
                !marks.is_empty()
                    && marks
                        .iter()
                        .all(|(cell, digit)| solution[cell] != digit && position.places[digit].contains(cell))
            }
        };
        assert!(is_sound, "{}", words(&step.explain(position)));
        assert!(words(&step.explain(position)).chars().count() <= 400);
    }
    steps
}

#[test]
fn each_technique_applies_to_its_position_and_not_to_a_near_miss() {
    let budget = Budget::unlimited();
    let classic = Player::<Cells>::new(CompiledRules::classic(), Repertoire::Hints, &budget).unwrap();
    let rows: Vec<&str> = include_str!("../../tests/data/techniques.tsv").lines().skip(1).collect();
    for technique in
        Technique::ALL.iter().filter(|&&technique| technique.is_classic() && technique != Technique::Trial)
    {
        let row = rows
            .iter()
            .find(|row| row.split('\t').next() == Some(technique.id()))
            .unwrap_or_else(|| panic!("no position for {technique:?}"));
        let [_, rating, board, eliminated, spoiler, description] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let candidate = |rcd: Vec<u8>| Candidate {
            row: usize::from(rcd[0]) - 1,
            col: usize::from(rcd[1]) - 1,
            digit: rcd[2],
        };
        let eliminated: Vec<Candidate> =
            eliminated.split(' ').filter(|&word| word != "-").map(oracle::digits).map(candidate).collect();
        let mut board = grid(board);
        let solution = solution(&board);
        let steps_on = |grid: &Grid| {
            let steps = classic
                .steps(Board { eliminated: &eliminated, ..Board::new(grid, &solution) }, Rating::UNLIMITED);
            all_steps(&steps.position, &solution)
                .iter()
                .map(|step| step.explain(&steps.position))
                .collect::<Vec<_>>()
        };

        let step = steps_on(&board).into_iter().find(|step| step.technique == *technique).expect(row);
        assert_eq!((step.rating.to_string(), words(&step)), (rating.into(), description.into()));

        board.set((0..81).find(|&cell| board.cell(cell).to_string() == spoiler).unwrap(), 0);
        assert!(
            steps_on(&board).iter().all(|other| other.technique != *technique || other.cells != step.cells),
            "{row}"
        );
    }
}

/// Hard techniques are also asked where easier ones apply, which reaches far more of their patterns.
#[test]
fn no_finder_is_ever_wrong() {
    let budget = Budget::unlimited();
    let classic = Player::<Cells>::new(CompiledRules::classic(), Repertoire::Hints, &budget).unwrap();
    for puzzle in include_str!("../../tests/data/typical.txt").lines().take(30).map(grid) {
        ask_all_finders(&classic, &puzzle, &solution(&puzzle), Rating(20));
    }
}

/// Solves a puzzle, and checks what all finders offer before each step that is rated `from` or higher.
fn ask_all_finders(player: &Player<Cells>, puzzle: &Grid, solution: &Grid, from: Rating) {
    let mut steps = player.steps(Board::new(puzzle, solution), Rating::UNLIMITED);
    while let Some(step) = steps.peek().unwrap() {
        if step.rating >= from {
            // What the finders remember of their last look must change nothing.
            steps.position.scratch.take();
            assert!(all_steps(&steps.position, solution).iter().any(|found| found.effect == step.effect));
        }
        steps.take(&step);
    }
    assert!(steps.position.open.is_empty());
}

#[test]
fn no_finder_is_wrong_under_other_rules() {
    let budget = Budget::unlimited();
    // A Samurai has more cells than these sets hold.
    for &variant in crate::Variant::ALL.iter().filter(|&&variant| variant != crate::Variant::Samurai) {
        let (variant, seed) = (vec![variant], Some("finders".into()));
        let options = crate::ops::GenerateOptions {
            variant,
            seed,
            difficulty: Some(Difficulty::Hard),
            ..Default::default()
        };
        let made = crate::ops::generate(&options, &budget).unwrap();
        let rules = made.rules.unwrap().compile(made.grid.extent(), &Budget::unlimited()).unwrap();
        ask_all_finders(
            &Player::new(&rules, Repertoire::Hints, &budget).unwrap(),
            &made.grid,
            &made.solution,
            Rating(25),
        );
    }
}

/// Classic seeds depend on this order, apart from the finders for variants, which find nothing there.
#[test]
fn the_finders_for_ratings_keep_their_order() {
    let for_seeds = finders::<Cells>().into_iter().filter(|finder| finder.repertoire == Repertoire::Ratings);
    let lowest = Vec::from_iter(for_seeds.map(|finder| finder.lowest.0));
    assert_eq!(
        lowest,
        [
            10, 12, 11, 13, 14, 14, 14, 15, 17, 19, 20, 22, 23, 24, 24, 25, 26, 27, 28, 29, 29, 30, 31, 32,
            33, 34, 35, 36, 37, 38, 39, 40, 40, 42, 44, 45, 46, 47, 50, 52, 53, 54, 54, 55, 56, 58, 59, 60,
            62, 65, 65, 66, 70, 75, 78, 80, 85, 90, 100
        ]
    );
}

#[test]
fn chains_are_rated_by_length() {
    let ratings =
        [6, 7, 8, 10, 11, 14, 15, 18, 26, 27].map(|statements| Rating::of_chain(Rating(70), statements).0);
    assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 74, 75, 76]);
}

/// With all other candidates put back, no grid disagrees with a step. Those that rest
/// on there being one solution can't be tried so.
#[test]
fn a_step_holds_by_the_candidates_that_it_counts_on() {
    const MOST_STEPS_OF_A_TECHNIQUE: usize = 8;
    let budget = Budget::unlimited();
    let rules = CompiledRules::classic();
    let rows = include_str!("../../tests/data/techniques.tsv").lines().skip(1);
    let mut tried = std::collections::BTreeMap::new();
    let classic = Player::<Cells>::new(rules, Repertoire::Hints, &budget).unwrap();
    for board in rows.map(|row| grid(row.split('\t').nth(2).unwrap())) {
        let solution = solution(&board);
        let position = classic.steps(Board::new(&board, &solution), Rating::UNLIMITED).position;
        for step in &all_steps(&position, &solution) {
            let times_tried = tried.entry(step.technique.id).or_insert(0);
            if Technique::described_by(step.technique).needs_uniqueness()
                || *times_tried == MOST_STEPS_OF_A_TECHNIQUE
            {
                continue;
            }
            *times_tried += 1;
            let mut options = vec![rules.all_digits(); 81];
            (step.reason)(&position)
                .scope
                .iter()
                .for_each(|&(cell, digits)| options[cell] -= digits - position.options(cell));
            match step.effect {
                Effect::Place(cell, digit) => options[cell] -= Digits::only(digit),
                Effect::Remove(marks) => {
                    marks.iter().take(1).for_each(|(cell, digit)| options[cell] &= Digits::only(digit))
                }
            }
            let allowed = |(cell, digits): (usize, &Digits)| crate::Constraint {
                digits: digits.iter().collect(),
                ..crate::Constraint::new(crate::ConstraintKind::Digits, [Cell::at(cell, 9)])
            };
            if !options.contains(&Digits::NONE) {
                let marked = crate::Rules {
                    constraints: options.iter().enumerate().map(allowed).collect(),
                    ..Default::default()
                };
                let marked = marked.compile(board.extent(), &budget).unwrap();
                let answer = solver::solve(&Grid::new(9, vec![0; 81]), &marked, false, &budget);
                assert!(answer.solution.is_none(), "{}", words(&step.explain(&position)));
            }
        }
    }
    tried.retain(|_, times| *times > 0);
    assert!(tried.len() > 35, "{tried:?}");
}
