//! A variant's level is what a solver would believe, and its explanation is short.

use serde_json::{Value, json};

use crate::sheet::indices;
use crate::steps::explained;
use crate::support::*;

/// The puzzles of the first so many seeds.
fn made(query: &str, count: usize) -> Vec<Value> {
    (0..count).map(|seed| get(&format!("/generate?{query}&seed={seed}&time_limit_ms=30000")).ok()).collect()
}

fn puzzle(made: &Value) -> Value {
    json!({"grid": made["grid"], "rules": made["rules"]})
}

fn clues(made: &Value) -> Vec<&Value> {
    ["cages", "constraints"].iter().filter_map(|key| made["rules"][key].as_array()).flatten().collect()
}

#[test]
fn easy_cages_need_no_givens_and_few_have_one_cell() {
    for (variant, size) in
        [("killer", 6), ("killer", 9), ("calcudoku", 4), ("calcudoku", 7), ("calcudoku", 9)]
    {
        for made in made(&format!("variant={variant}&size={size}&difficulty=easy"), 4) {
            let lone_cells = clues(&made).iter().filter(|cage| cage["cells"][1].is_null()).count();
            let most_lone_cells = if variant == "killer" { 1 } else { size / 2 };
            assert!(made["filled"] == 0 && lone_cells <= most_lone_cells, "{made}");
        }
    }
}

#[test]
fn cages_get_givens_where_no_step_that_is_allowed_could_start_without() {
    for variant in ["killer", "calcudoku"] {
        for made in made(&format!("variant={variant}&size=6&max_rating=1.3"), 2) {
            assert!(made["filled"].as_u64() > Some(0) && made["rating"].as_f64() <= Some(1.3), "{made}");
        }
    }
}

#[test]
fn an_easy_futoshiki_is_made_of_signs() {
    for made in made("variant=futoshiki&size=7&difficulty=easy", 4) {
        assert!(made["filled"].as_u64() <= Some(10) && clues(&made).len() > 10, "{made}");
    }
    // This seed's first draft has twelve.
    let made = get("/generate?variant=futoshiki&size=7&difficulty=easy&seed=qf106").ok();
    assert!(made["filled"].as_u64() <= Some(10), "{made}");
}

#[test]
fn most_lines_of_an_easy_puzzle_are_needed_and_no_shaft_crosses_a_given() {
    let kinds = [("thermo", 9), ("arrow", 9), ("whisper", 9), ("renban", 9), ("renban", 12), ("arrow", 16)];
    for (variant, size) in kinds {
        for made in made(&format!("variant={variant}&size={size}&difficulty=easy"), 2) {
            let spare =
                post_json("/validate?redundant=true", puzzle(&made)).ok()["redundant"]["constraints"].take();
            assert!(3 * spare.as_array().unwrap().len() <= clues(&made).len(), "{made}");
            let grid = cells(&made["grid"]);
            for arrow in clues(&made).iter().filter(|line| line["rule"] == "arrow") {
                assert!(indices(&arrow["cells"], size)[1..].iter().all(|&cell| grid[cell] == 0), "{made}");
            }
        }
    }
}

#[test]
fn kropki_dots_are_placed_symmetrically() {
    for made in made("variant=kropki", 3) {
        let dots =
            Vec::from_iter(clues(&made).iter().map(|dot| (dot["rule"].clone(), indices(&dot["cells"], 9))));
        for (rule, cells) in &dots {
            assert!(dots.contains(&(rule.clone(), vec![80 - cells[1], 80 - cells[0]])), "{made}");
        }
    }
}

#[test]
fn the_puzzles_of_one_kind_and_level_take_a_like_effort() {
    for kind in ["thermo&size=6", "diagonals", "calcudoku&size=6"] {
        for level in ["easy", "medium", "hard", "diabolical"] {
            let made = made(&format!("variant={kind}&difficulty={level}"), 5);
            let efforts = Vec::from_iter(made.iter().map(|made| made["effort"].as_u64().unwrap()));
            assert!(
                2 * efforts.iter().max().unwrap() <= 5 * efforts.iter().min().unwrap(),
                "{kind} {level} {efforts:?}"
            );
            let rated = post_json("/rate", puzzle(&made[0])).ok();
            assert_eq!([&rated["effort"], &rated["rating"]], [&made[0]["effort"], &made[0]["rating"]]);
        }
    }
}

#[test]
fn effort_follows_its_formula() {
    for row in include_str!("../data/rated.tsv").lines().step_by(5) {
        let rated = post_json("/rate?explain=true", json!({"grid": row.split('\t').next()})).ok();
        let of_step = |step: &Value| 2_f64.powf(step["rating"].as_f64().unwrap().floor() - 1.0);
        assert_eq!(
            rated["effort"].as_f64(),
            Some(rated["steps"].as_array().unwrap().iter().map(of_step).sum())
        );
    }
}

#[test]
fn a_technique_arrives_under_any_ceiling_above_it() {
    for ceiling in ["4.7", "6.0", "6.1", "6.9"] {
        let made =
            made(&format!("variant=arrow&size=6&technique=linked_rules&max_rating={ceiling}"), 1).remove(0);
        assert!(post_json("/rate", puzzle(&made)).ok()["techniques"]["linked_rules"].is_u64(), "{made}");
    }
}

#[test]
fn an_explanation_has_few_steps_beside_its_placements_and_none_above_the_rating() {
    for variant in ["killer", "thermo", "arrow"] {
        let mut steps_per_blank = Vec::new();
        for made in made(&format!("variant={variant}&difficulty=medium"), 5) {
            let rated = explained(&puzzle(&made));
            let steps = rated["steps"].as_array().unwrap();
            assert!(steps.iter().all(|step| step["rating"].as_f64() <= rated["rating"].as_f64()), "{made}");
            steps_per_blank.push(steps.len() as f64 / (81.0 - made["filled"].as_f64().unwrap()));
        }
        steps_per_blank.sort_by(f64::total_cmp);
        assert!(steps_per_blank[2] <= 1.35, "{variant}: {steps_per_blank:?}");
    }
}

#[test]
fn a_cell_with_one_candidate_gets_one_step() {
    let mut singles = 0;
    for made in
        [made("difficulty=easy&min_clues=36", 3), made("variant=jigsaw&difficulty=easy&min_clues=36", 2)]
            .concat()
    {
        let candidates = post_json("/hint?stages=true", puzzle(&made)).ok()["candidates"].take();
        for (row, col) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            if candidates[row][col].as_array().unwrap().len() == 1 {
                let hint = post_json(&format!("/hint?cell=r{}c{}", row + 1, col + 1), puzzle(&made)).ok();
                assert_eq!(hint["steps"].as_array().unwrap().len(), 1, "{hint}");
                singles += 1;
            }
        }
    }
    assert!(singles > 5, "{singles}");
}

#[test]
fn a_samurais_rows_go_by_the_boards_numbers() {
    let rated =
        post_json("/rate?explain=true&time_limit_ms=30000", puzzle(&made("variant=samurai", 1)[0])).ok();
    let mut checked = 0;
    for step in rated["steps"].as_array().unwrap().iter().filter(|step| step["technique"] == "hidden_single")
    {
        if step["units"][0]["kind"] == "row" {
            let row = step["placements"][0]["row"].as_u64().unwrap() + 1;
            assert!(step["nudge"].as_str().unwrap().contains(&format!("row {row} of grid")), "{step}");
            checked += usize::from(row > 9);
        }
    }
    assert!(checked > 0);
}

/// Suppositions are the only steps that use every rule, sum and unit at once, so they get puzzles that need them.
#[test]
fn long_suppositions_are_sound() {
    for variant in ["arrow", "thermo", "kropki", "renban"] {
        let made =
            made(&format!("size=6&symmetry=none&technique=supposition&variant={variant}"), 1).remove(0);
        assert!(explained(&puzzle(&made))["techniques"]["supposition"].is_u64(), "{made}");
    }
}
