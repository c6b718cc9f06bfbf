//! Each technique where it applies and where it nearly does, and the soundness of all of them.

use std::time::Duration;

use super::*;
use crate::fields::Named;
use crate::model::Grid;
use crate::oracle;
use crate::rules::CompiledRules;

fn line(text: &str) -> ClassicGrid {
    oracle::digits(text).try_into().unwrap()
}

fn solution(board: &ClassicGrid, budget: &Budget) -> ClassicGrid {
    *crate::solver::solve(&Grid::from_classic(board), CompiledRules::classic(), true, budget)
        .solution
        .unwrap()
        .as_classic()
        .unwrap()
}

/// What each finder offers, checked against the solution.
fn all_steps(position: &Position, solution: &ClassicGrid) -> Vec<Step> {
    let steps: Vec<Step> = FINDERS.iter().filter_map(|(_, find)| find(position, Rating::UNLIMITED)).collect();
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
        assert!(is_sound, "{}", step.description());
    }
    steps
}

#[test]
fn each_technique_applies_to_its_position_and_not_to_a_near_miss() {
    let budget = Budget::new(Duration::from_secs(600));
    let rows: Vec<&str> = include_str!("../../tests/data/techniques.tsv").lines().skip(1).collect();
    for technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::Trial) {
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
        let mut board = line(board);
        let solution = solution(&board, &budget);
        let steps_on = |board: &ClassicGrid| {
            all_steps(&Steps::new(board, &eliminated, &solution, &budget).position, &solution)
        };

        let step = steps_on(&board).into_iter().find(|step| step.technique == *technique).expect(row);
        assert_eq!((step.rating.to_string(), step.description()), (rating.into(), description.into()));

        board[(0..81).find(|&cell| name(cell).to_string() == spoiler).unwrap()] = 0;
        assert!(
            steps_on(&board).iter().all(|other| (other.technique, other.cells) != (*technique, step.cells)),
            "{row}"
        );
    }
}

/// Hard techniques are also asked where easier ones apply, which reaches far more of their patterns.
#[test]
fn no_finder_is_ever_wrong() {
    let budget = Budget::new(Duration::from_secs(600));
    for puzzle in include_str!("../../tests/data/typical.txt").lines().take(150).map(line) {
        let solution = solution(&puzzle, &budget);
        let mut steps = Steps::new(&puzzle, &[], &solution, &budget);
        loop {
            let before = steps.position.clone();
            let Some(step) = steps.next().unwrap() else { break };
            if step.rating >= Rating(20) {
                assert!(all_steps(&before, &solution).iter().any(|found| found.effect == step.effect));
            }
        }
        assert!(steps.position.open.is_empty());
    }
}

#[test]
fn chains_are_rated_by_length() {
    let ratings = [6, 7, 8, 10, 11, 14, 15, 18, 26, 27].map(|statements| Rating::of_chain(70, statements).0);
    assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 74, 75, 76]);
}
