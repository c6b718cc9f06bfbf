//! Each technique where it applies and where it nearly does, and the soundness of all of them.

use super::step::{Effect, Step};
use super::*;
use crate::fields::Named;
use crate::oracle;

fn grid(text: &str) -> Grid {
    Grid::new(9, oracle::digits(text))
}

fn solution(board: &Grid) -> Grid {
    solver::solve(board, CompiledRules::classic(), true, &Budget::unlimited()).solution.unwrap()
}

/// What each finder offers, checked against the solution.
fn all_steps(position: &Position<Cells>, solution: &Grid) -> Vec<Step<Cells>> {
    let (finders, solution) = (Steps::<Cells>::FINDERS, solution.cells());
    let steps: Vec<_> = finders.iter().filter_map(|(_, find)| find(position, Rating::UNLIMITED)).collect();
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
        assert!(is_sound, "{}", step.explain(position).description);
    }
    steps
}

#[test]
fn each_technique_applies_to_its_position_and_not_to_a_near_miss() {
    let budget = Budget::unlimited();
    let classic = Player::<Cells>::new(CompiledRules::classic(), &budget).unwrap();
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
                .steps(Board { grid, eliminated: &eliminated, solution: &solution }, Rating::UNLIMITED);
            all_steps(&steps.position, &solution)
                .iter()
                .map(|step| step.explain(&steps.position))
                .collect::<Vec<_>>()
        };

        let step = steps_on(&board).into_iter().find(|step| step.technique == *technique).expect(row);
        assert_eq!((step.rating.to_string(), step.description), (rating.into(), description.into()));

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
    let classic = Player::<Cells>::new(CompiledRules::classic(), &budget).unwrap();
    for puzzle in include_str!("../../tests/data/typical.txt").lines().take(150).map(grid) {
        ask_all_finders(&classic, &puzzle, &solution(&puzzle), Rating(20));
    }
}

/// At each step that is rated `from` so much.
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
fn nor_under_other_rules() {
    let budget = Budget::unlimited();
    for &variant in crate::Variant::ALL {
        let (variant, seed) = (vec![variant], Some("finders".into()));
        let options = crate::ops::GenerateOptions {
            variant,
            seed,
            difficulty: Some(Difficulty::Hard),
            ..Default::default()
        };
        let made = crate::ops::generate(&options, &budget).unwrap();
        let rules = made.rules.unwrap().compile(made.grid.extent(), &Budget::unlimited()).unwrap();
        ask_all_finders(&Player::new(&rules, &budget).unwrap(), &made.grid, &made.solution, Rating(25));
    }
}

#[test]
fn chains_are_rated_by_length() {
    let ratings = [6, 7, 8, 10, 11, 14, 15, 18, 26, 27].map(|statements| Rating::of_chain(70, statements).0);
    assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 74, 75, 76]);
}
