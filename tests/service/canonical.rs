//! The same puzzle in disguise.

use serde_json::json;

use crate::oracle::{classic_fits, digits, is_valid, shuffled};
use crate::support::*;

/// Every order of the nine rows that keeps each band together.
fn orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let pick = |place: u32| THREE[number / 6usize.pow(place) % 6];
        std::array::from_fn(|row| pick(3)[row / 3] * 3 + pick(row as u32 / 3)[row % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 rearrangements. Naming the digits in the order met is the smallest of all relabellings.
fn by_brute_force(cells: &[u8]) -> String {
    let (orders, mut best) = (orders(), [10; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, cols) in orders.iter().flat_map(|rows| orders.iter().map(move |cols| (rows, cols))) {
            let (mut names, mut named, mut is_smaller) = ([0; 10], 0, false);
            for index in 0..81 {
                let digit = usize::from(cells[rows[index / 9] * down + cols[index % 9] * across]);
                if digit != 0 && names[digit] == 0 {
                    named += 1;
                    names[digit] = named;
                }
                is_smaller |= names[digit] < best[index];
                if is_smaller {
                    best[index] = names[digit];
                } else if names[digit] > best[index] {
                    break;
                }
            }
        }
    }
    line(&best).replace('0', ".")
}

fn forms_of(grids: &[Vec<u8>]) -> Vec<String> {
    let lines: Vec<String> = grids.iter().map(|grid| line(grid)).collect();
    let answer = post_json("/batch/canonical", json!({"grids": lines, "time_limit_ms": 30000})).ok();
    answer["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each["canonical"].as_str().unwrap().into())
        .collect()
}

/// From empty to full, with the most symmetrical of full grids, and with digits that repeat.
fn sample(random: &mut fastrand::Rng) -> Vec<Vec<u8>> {
    let regular: Vec<u8> = (0..81u8).map(|cell| (cell / 9 * 3 + cell / 27 + cell % 9) % 9 + 1).collect();
    let mut grids = vec![regular.clone()];
    for (number, kept) in [0, 1, 2, 3, 4, 6, 9, 12, 17, 25, 40, 70, 80, 81].into_iter().enumerate() {
        let noise = (0..81).map(|_| random.u8(1..=3)).collect();
        for mut grid in [digits(SOLUTIONS[number % 3]), if number % 2 == 0 { regular.clone() } else { noise }]
        {
            let mut order: Vec<usize> = (0..81).collect();
            random.shuffle(&mut order);
            order[kept..].iter().for_each(|&cell| grid[cell] = 0);
            grids.push(grid);
        }
    }
    grids
}

#[test]
fn the_form_is_the_smallest_of_all_rearrangements() {
    // Brute force takes half a second a grid, so it gets every third, which still come in all sorts.
    let sample = sample(&mut fastrand::Rng::with_seed(1)).into_iter().step_by(3);
    let grids: Vec<Vec<u8>> = sample.chain([vec![7; 81]]).collect();
    for (grid, form) in grids.iter().zip(forms_of(&grids)) {
        assert_eq!(form, by_brute_force(grid), "{}", line(grid));
    }
}

#[test]
fn every_disguise_has_the_same_form() {
    let random = &mut fastrand::Rng::with_seed(2);
    let mut grids: Vec<Vec<u8>> = (0..4).flat_map(|_| sample(random)).collect();
    grids.extend(TYPICAL.lines().take(300).map(digits));
    let disguised: Vec<Vec<u8>> = grids.iter().map(|grid| shuffled(grid, random)).collect();
    assert_eq!(forms_of(&disguised), forms_of(&grids));
}

#[test]
fn a_shuffle_changes_the_solution_to_match_and_distinct_undoes_it() {
    let file: String = (0..3).map(|id| format!("{id},{},{}\n", PUZZLES[id], SOLUTIONS[id])).collect();
    let shuffle =
        |seed| run(&["shuffle", "--count", "20", "--seed", seed], format!("id,puzzle,solution\n{file}")).1;
    let many = shuffle("a");
    assert!(many == shuffle("a") && many != shuffle("b"));
    let rows: Vec<Vec<&str>> = many.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[1]).collect::<std::collections::HashSet<_>>().len(), 60);
    for row in &rows {
        let (puzzle, solution) = (digits(row[1]), digits(row[2]));
        assert!(is_valid(&solution, &classic_fits) && !solution.contains(&0));
        assert!(puzzle.iter().zip(&solution).all(|(&clue, &digit)| clue == 0 || clue == digit));
    }
    let (status, kept, _) = run(&["canonical", "--distinct", "--format", "csv"], &many);
    let kept: Vec<&str> = kept.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!((status, kept), (0, vec![rows[0][1], rows[20][1], rows[40][1]]));
}

#[test]
fn other_sizes_and_rules_get_no_form() {
    let records = json!([{"grid": "1.3....24..1.2.."}, {"grid": PUZZLE, "rules": {"diagonals": true}}]);
    for result in post_json("/batch/canonical", records).ok()["results"].as_array().unwrap() {
        assert!(
            result["canonical"].is_null() && result["detail"].as_str().unwrap().contains("classic 9×9"),
            "{result}"
        );
    }
}
