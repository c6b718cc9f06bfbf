use std::time::Duration;

use serde_json::{Value, json};
use sudokud::{Budget, ErrorKind, ops};

use crate::oracle;
use crate::support::*;

/// Arto Inkala's puzzle of 2012, which no chain here can crack.
const BEYOND_CHAINS: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Plays the steps, and checks each against the solution.
fn explained(puzzle: &str) -> Value {
    let rated = post("/rate?explain=true", puzzle.to_string()).ok();
    let solution = cells(&post("/solve", puzzle.to_string()).ok()["solution"]);
    let mut board = oracle::digits(puzzle);
    let steps = rated["steps"].as_array().unwrap();
    for step in steps {
        let marks =
            |name: &str| step[name].as_array().unwrap().iter().map(cell_and_digit).collect::<Vec<_>>();
        marks("placements").into_iter().for_each(|(cell, digit)| board[cell] = digit);
        assert!(marks("eliminations").into_iter().all(|(cell, digit)| solution[cell] != digit), "{step}");
        assert!(
            step["description"].as_str().unwrap().contains(", so r") && step["cells"][0].is_object(),
            "{step}"
        );
        assert_eq!(
            step["links"].is_array(),
            ["chain", "cycle", "nishio"]
                .iter()
                .any(|word| step["technique"].as_str().unwrap().contains(word))
        );
    }
    assert_eq!(board, solution);
    assert_eq!(
        rated["rating"],
        steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max)
    );
    assert_eq!(
        rated["techniques"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>(),
        steps.len() as u64
    );
    rated
}

#[test]
fn ratings_agree_with_the_explainer() {
    let mut near_misses = 0;
    for row in include_str!("../data/rated.tsv").lines() {
        let fields: Vec<&str> = row.split('\t').collect();
        let (theirs, rated) = (fields[1].parse::<f64>().unwrap(), explained(fields[0]));
        assert!(
            rated["exact"] == true && (rated["rating"] == theirs || theirs >= 5.0),
            "{row}: {}",
            rated["rating"]
        );
        near_misses += usize::from(rated["rating"] != theirs);
    }
    assert!(near_misses <= 6, "{near_misses}");
}

#[test]
fn past_the_chains_comes_a_trial() {
    let rated = explained(BEYOND_CHAINS);
    assert_eq!(
        [&rated["hardest"], &rated["exact"], &rated["difficulty"]],
        [&json!("trial"), &json!(false), &json!("diabolical")]
    );
}

/// A unit test in `src/http/routes/rate.rs` shows that the route's `time_limit_ms` ends the budget.
#[test]
fn a_rating_whose_budget_has_ended_is_an_error() {
    let budget = Budget::new(Duration::from_secs(3600));
    budget.cancel();
    let rated = ops::rate(&BEYOND_CHAINS.parse().unwrap(), &Default::default(), &budget);
    assert_eq!(rated.unwrap_err().kind(), ErrorKind::TimeLimitExceeded);
}

#[test]
fn only_proper_puzzles_are_rated() {
    for path in ["/rate", "/hint"] {
        post(path, ".".repeat(81)).problem(422, "multiple_solutions", &[]);
        post(path, PUZZLE.replacen("4.", "43", 1)).problem(422, "no_solution", &[]);
        post(path, PUZZLE.replacen("4.", "44", 1)).problem(422, "conflicting_givens", &[]);
        post(path, ".".repeat(256)).problem(422, "multiple_solutions", &[]);
    }
}

#[test]
fn the_command_prints_a_line_for_each_puzzle() {
    let (status, output, _) = run(&["rate"], format!("{PUZZLE}\n{}\n", ".".repeat(81)));
    assert!(
        status == 1 && output.starts_with(&format!("{PUZZLE} 2.0 medium direct_hidden_pair\n# multiple: ")),
        "{output}"
    );
}
