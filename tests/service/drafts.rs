//! What a setter asks of a draft with several solutions. The answers agree with plain backtracking.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::agreement::full_grid;
use crate::checker::{Clue, GAP, KINDS, Ruleset};
use crate::oracle;
use crate::support::*;

/// Drafts with this many solutions or more are passed over, as backtracking would take long on them.
const TOO_MANY: usize = 300;
const SOURCES: [&str; 13] = [
    "given",
    "killer",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "xv",
    "whisper",
    "renban",
    "little_killer",
    "strict_kropki",
    "calcudoku",
    "futoshiki",
];

#[derive(Clone)]
struct Draft {
    grid: Vec<u8>,
    rules: Ruleset,
}

impl Draft {
    fn solutions(&self) -> Vec<Vec<u8>> {
        let cells = self.grid.iter().zip(&self.rules.is_gap);
        let grid = Vec::from_iter(cells.map(|(&digit, &is_gap)| if is_gap { GAP } else { digit }));
        // The only 9×9 drafts here are classic ones, on which the general check would be slow.
        let fits = |cells: &[u8], cell, digit| match cells.len() {
            81 => oracle::classic_fits(cells, cell, digit),
            _ => self.rules.fits(cells, cell, digit),
        };
        let mut solutions = oracle::solutions_up_to(self.rules.size as u8, &grid, TOO_MANY, &fits);
        for digit in solutions.iter_mut().flatten().filter(|digit| **digit == GAP) {
            *digit = 0;
        }
        solutions
    }

    fn request(&self) -> Value {
        json!({"grid": Vec::from_iter(self.grid.chunks(self.rules.width)), "rules": self.rules.json()})
    }

    fn ask(&self, path: &str) -> Value {
        let answer = post_json(path, self.request());
        assert_eq!(answer.status, 200, "{path} {}\n{}", self.request(), answer.text());
        answer.ok()
    }

    fn index(&self, cell: &Value) -> usize {
        number(&cell["row"]) * self.rules.width + number(&cell["col"])
    }

    fn with_given(&self, cell: usize, digit: u8) -> Self {
        let mut draft = self.clone();
        draft.grid[cell] = digit;
        draft
    }

    fn with_clue(&self, rule: &'static str, cells: Vec<usize>, value: Option<usize>) -> Self {
        let mut draft = self.clone();
        draft.rules.clues.push(Clue { rule, cells, value, ..Clue::default() });
        draft
    }

    fn with_suggestion(&self, suggestion: &Value) -> Self {
        if let Some(given) = suggestion.get("given") {
            return self.with_given(self.index(given), number(&given["digit"]) as u8);
        }
        let constraint = &suggestion["constraint"];
        let rule = KINDS.iter().find(|&&kind| constraint["rule"] == kind).unwrap();
        let cells = list(&constraint["cells"]).iter().map(|cell| self.index(cell)).collect();
        self.with_clue(rule, cells, constraint.get("value").map(number))
    }

    /// Checks that each placement of some steps is in all `solutions`, and each elimination in none.
    fn check_steps(&self, steps: &Value, solutions: &[Vec<u8>]) {
        for step in list(steps) {
            let technique = step["technique"].as_str().unwrap();
            let unsound = ["trial", "unique_rectangle", "unique_loop", "hidden_rectangle", "bug"];
            assert!(!unsound.contains(&technique), "{}\n{step}", self.request());
            for solution in solutions {
                let is_true = |mark: &Value| mark["digit"] == solution[self.index(mark)];
                let holds = list(&step["placements"]).iter().all(is_true)
                    && !list(&step["eliminations"]).iter().any(is_true);
                assert!(holds, "{}\n{step}", self.request());
            }
        }
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn sides(rules: &Ruleset) -> Vec<[usize; 2]> {
    let mut sides = Vec::new();
    for cell in rules.cells() {
        if (cell + 1) % rules.width != 0 {
            sides.push([cell, cell + 1]);
        }
        sides.push([cell, cell + rules.width]);
    }
    sides.retain(|&[_, other]| rules.is_gap.get(other) == Some(&false));
    sides
}

/// Sets a negative rule, with all the marks that a `full` grid needs to keep it.
fn add_negative_rule(rules: &mut Ruleset, full: &[u8], random: &mut Rng) {
    let flag = ["non_consecutive", "non_ratio", "non_xv"][random.usize(..3)];
    rules.flags.push(flag);
    for [a, b] in sides(rules) {
        let low = usize::from(full[a].min(full[b]));
        let high = usize::from(full[a].max(full[b]));
        let (rule, value) = match flag {
            "non_consecutive" if high == low + 1 => ("difference", None),
            "non_ratio" if high == 2 * low => ("ratio", None),
            "non_xv" if [5, 10].contains(&(low + high)) => ("xv", Some(low + high)),
            _ => continue,
        };
        rules.clues.push(Clue { rule, cells: vec![a, b], value, ..Clue::default() });
    }
}

/// Drafts on several small boards, under random rules.
fn random_drafts(seed: u64, count: usize) -> Vec<Draft> {
    let mut random = Rng::with_seed(seed);
    let latin =
        |extent, size| Ruleset::on(extent, size, None, &[], json!({"latin": true, "max_digit": size}));
    let boards =
        [(Ruleset::plain(4), 13), (Ruleset::plain(6), 25), (latin([4, 6], 6), 13), (latin([4, 4], 6), 5)];
    let mut drafts = Vec::new();
    while drafts.len() < count {
        let (board, blanks) = &boards[random.usize(..boards.len())];
        let whole = full_grid(board.size, &mut random);
        let rows = whole.chunks(board.size).take(board.is_gap.len() / board.width);
        let mut grid = Vec::from_iter(rows.flat_map(|row| &row[..board.width]).copied());
        let kinds = Vec::from_iter((0..random.usize(..3)).map(|_| KINDS[random.usize(..KINDS.len())]));
        let mut rules = board.clone().with_clues(&grid, &kinds, &mut random);
        let mut blanks = *blanks;
        if board.size == 4 && random.bool() {
            add_negative_rule(&mut rules, &grid, &mut random);
            blanks = grid.len();
        }
        for cell in random.choose_multiple(0..grid.len(), blanks) {
            grid[cell] = 0;
        }
        let draft = Draft { grid, rules };
        if draft.solutions().len() < TOO_MANY {
            drafts.push(draft);
        }
    }
    drafts
}

/// Two overlapping grids with gaps beside them, and a few dozen solutions.
fn draft_with_gaps() -> Draft {
    let rules =
        Ruleset::on([12, 15], 9, Some([3, 3]), &[(0, 0), (3, 6)], json!({"layout": ["r1c1", "r4c7"]}));
    let mut draft = Draft { grid: vec![0; 180], rules };
    draft.grid = cells(&draft.ask("/solve?check_unique=false")["solution"]);
    for digit in draft.grid.iter_mut().filter(|digit| **digit <= 2) {
        *digit = 0;
    }
    assert!((2..TOO_MANY).contains(&draft.solutions().len()));
    draft
}

#[test]
fn solutions_and_counts_are_those_of_backtracking() {
    for draft in random_drafts(1, 150).into_iter().chain([draft_with_gaps()]) {
        let expected = draft.solutions();
        let answer = draft.ask("/validate?solutions=1000&counts=true");
        let mut listed = Vec::from_iter(list(&answer["solutions"]).iter().map(cells));
        listed.sort();
        assert_eq!(listed, expected, "{}", draft.request());

        let mut counts = vec![Vec::new(); draft.grid.len()];
        for cell in draft.rules.cells() {
            for digit in 1..=draft.rules.size as u8 {
                counts[cell].push(expected.iter().filter(|solution| solution[cell] == digit).count());
            }
        }
        assert_eq!(answer["counts"], json!(Vec::from_iter(counts.chunks(draft.rules.width))));

        let answer = draft.ask("/validate?solutions=5&counts=true&candidates=true");
        let few = BTreeSet::from_iter(list(&answer["solutions"]).iter().map(cells));
        assert_eq!(few.len(), expected.len().min(5));
        assert!(few.iter().all(|solution| expected.contains(solution)));
        assert_eq!(answer.get("counts").is_some(), expected.len() < 5);
    }
}

#[test]
fn each_suggestion_leaves_what_it_says_and_is_rated_as_the_puzzle_would_be() {
    let mut seen = BTreeMap::<String, usize>::new();
    let mut drafts = random_drafts(2, 10 * SOURCES.len());
    drafts.extend(vec![draft_with_gaps(); SOURCES.len()]);
    for (draft, source) in drafts.iter().zip(SOURCES.iter().cycle()) {
        let count_before = draft.solutions().len();
        let answer = draft.ask(&format!("/validate?suggest={source}"));
        let suggestions = list(&answer["suggestions"]);
        let mut ranks = Vec::new();
        for suggestion in suggestions {
            let extended = draft.with_suggestion(suggestion);
            let count = extended.solutions().len();
            assert_eq!(suggestion["solution_count"], count, "{}\n{suggestion}", draft.request());
            assert!((1..count_before).contains(&count) && suggestion["count_is_exact"] == true);
            let rating = if count == 1 { extended.ask("/rate")["rating"].clone() } else { Value::Null };
            assert_eq!(suggestion["rating"], rating, "{}\n{suggestion}", draft.request());
            ranks.push((count, rating.as_f64()));
            *seen.entry(source.to_string()).or_default() += 1;
        }
        assert!(ranks.is_sorted() && ranks.len() <= 10, "{answer}");
        assert_eq!(BTreeSet::from_iter(suggestions.iter().map(Value::to_string)).len(), ranks.len());
    }
    assert!(seen.len() == SOURCES.len() && seen.values().all(|&count| count >= 10), "{seen:?}");
}

/// The draft with each given, and with each dot, numeral and sign on a side that has no mark yet.
fn with_each_simple_clue(draft: &Draft) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for cell in draft.rules.cells().filter(|&cell| draft.grid[cell] == 0) {
        drafts.extend((1..=draft.rules.size as u8).map(|digit| draft.with_given(cell, digit)));
    }
    for [a, b] in sides(&draft.rules) {
        let is_mark_here = |clue: &Clue| {
            ["difference", "ratio", "xv", "greater"].contains(&clue.rule)
                && (clue.cells == [a, b] || clue.cells == [b, a])
        };
        if draft.rules.clues.iter().any(is_mark_here) {
            continue;
        }
        for (rule, value) in
            [("difference", None), ("ratio", None), ("xv", Some(5)), ("xv", Some(10)), ("greater", None)]
        {
            drafts.push(draft.with_clue(rule, vec![a, b], value));
        }
        drafts.push(draft.with_clue("greater", vec![b, a], None));
    }
    drafts
}

#[test]
fn no_clue_is_better_than_those_suggested_even_where_a_dot_lifts_a_rule() {
    let mut gained_solutions = 0;
    let mut drafts = random_drafts(3, 100);
    drafts.retain(|draft| draft.grid.len() == 16);
    for (flag, givens) in [
        ("non_consecutive", "13.............."),
        ("non_ratio", "13...1.........."),
        ("non_xv", "13...12........."),
    ] {
        let mut rules = Ruleset::on([4, 4], 5, None, &[], json!({"latin": true, "max_digit": 5}));
        rules.flags.push(flag);
        drafts.push(Draft { grid: oracle::digits(givens), rules });
    }
    for draft in &drafts {
        let solutions = draft.solutions();
        assert!(solutions.len() < TOO_MANY);
        let mut ranks = Vec::new();
        for extended in with_each_simple_clue(draft) {
            let left = extended.solutions();
            if (1..solutions.len()).contains(&left.len()) {
                let rating = (left.len() == 1).then(|| extended.ask("/rate")["rating"].as_f64().unwrap());
                ranks.push((left.len(), rating));
                gained_solutions += usize::from(left.iter().any(|solution| !solutions.contains(solution)));
            }
        }
        ranks.sort_by(|a, b| a.partial_cmp(b).unwrap());
        ranks.truncate(10);
        let answer = draft.ask("/validate?suggest=given,kropki,xv,futoshiki");
        let rank =
            |suggestion: &Value| (number(&suggestion["solution_count"]), suggestion["rating"].as_f64());
        assert_eq!(
            Vec::from_iter(list(&answer["suggestions"]).iter().map(rank)),
            ranks,
            "{}",
            draft.request()
        );
        assert_eq!(answer["suggestions_are_best"], true);
    }
    assert!(gained_solutions >= 3, "{gained_solutions}");
}

#[test]
fn a_draft_with_too_many_solutions_gets_clues_that_are_possible_and_says_what_it_does_not_know() {
    // The first has 28,200,960 solutions, and the second 39,168.
    for (first_row, has_exact_counts) in [([0; 6], false), ([1, 2, 3, 4, 5, 6], true)] {
        let draft = Draft { grid: [&first_row[..], &[0; 30]].concat(), rules: Ruleset::plain(6) };
        let answer = draft.ask("/validate?suggest=given,xv");
        assert_eq!(
            (list(&answer["suggestions"]).len(), &answer["suggestions_are_best"]),
            (10, &json!(false))
        );
        for suggestion in list(&answer["suggestions"]) {
            assert_eq!(suggestion["count_is_exact"], has_exact_counts, "{suggestion}");
            let counted = draft.with_suggestion(suggestion).ask("/validate?max_solutions=20000");
            assert_eq!(suggestion["solution_count"], counted["solution_count"]);
        }
    }
}

#[test]
fn the_steps_of_a_draft_hold_in_all_its_solutions() {
    let mut random = Rng::with_seed(4);
    let mut drafts = random_drafts(4, 100);
    drafts.push(draft_with_gaps());
    // A hard puzzle that lacks a given has the patterns that would prove a proper one's digits.
    for seed in 0..25 {
        let mut grid = cells(&get(&format!("/generate?difficulty=hard&seed={seed}")).ok()["grid"]);
        let givens = Vec::from_iter((0..81).filter(|&cell| grid[cell] != 0));
        grid[givens[random.usize(..givens.len())]] = 0;
        drafts.push(Draft { grid, rules: Ruleset::plain(9) });
    }
    let mut techniques = BTreeSet::new();
    for draft in drafts {
        let solutions = draft.solutions();
        if solutions.len() == 1 {
            assert_eq!(draft.ask("/rate?draft=true&explain=true"), draft.ask("/rate?explain=true"));
        }
        if !(2..TOO_MANY).contains(&solutions.len()) {
            continue;
        }
        let rated = draft.ask("/rate?draft=true&stages=true");
        draft.check_steps(&rated["steps"], &solutions);
        draft.check_steps(&draft.ask("/hint?draft=true")["steps"], &solutions);
        techniques.extend(rated["techniques"].as_object().unwrap().keys().cloned());

        // Playing the steps leads to where they are said to stall.
        let mut grid = draft.grid.clone();
        let mut candidates =
            serde_json::from_value::<Vec<Vec<Vec<u8>>>>(rated["candidates"].clone()).unwrap().concat();
        for step in list(&rated["steps"]) {
            for placed in list(&step["placements"]) {
                grid[draft.index(placed)] = number(&placed["digit"]) as u8;
                candidates[draft.index(placed)].clear();
            }
            for gone in
                list(&step["eliminations"]).iter().chain(step["cleared"].as_array().into_iter().flatten())
            {
                candidates[draft.index(gone)].retain(|&digit| gone["digit"] != digit);
            }
        }
        assert_eq!(cells(&rated["stalled"]["grid"]), grid);
        assert_eq!(
            rated["stalled"]["candidates"],
            json!(Vec::from_iter(candidates.chunks(draft.rules.width)))
        );
    }
    assert!(techniques.len() >= 15, "{techniques:?}");
}

#[test]
fn a_player_of_a_draft_may_head_for_any_solution() {
    let givens = "12..34..........";
    let hint = |grid: &str, eliminated: Value| {
        post_json("/hint", json!({"grid": grid, "givens": givens, "eliminated": eliminated, "draft": true}))
            .ok()
    };
    assert_eq!(hint(givens, json!([])), json!({"steps": [], "mistakes": []}));
    for (grid, digit) in [("123.34..........", 4), ("124.34..........", 3)] {
        assert_eq!(
            hint(grid, json!([]))["steps"][0]["placements"],
            json!([{"row": 0, "col": 3, "digit": digit}])
        );
    }
    // Each of the two entries is in some solution, but none has both.
    let mistakes = json!([{"row": 0, "col": 3, "digit": 3, "kind": "entry"}]);
    assert_eq!(hint("123334..........", json!([])), json!({"steps": [], "mistakes": mistakes}));
    let both = json!([{"row": 0, "col": 2, "digit": 3}, {"row": 0, "col": 2, "digit": 4}]);
    assert_eq!(
        hint(givens, both)["mistakes"],
        json!([{"row": 0, "col": 2, "digit": 4, "kind": "elimination"}])
    );
}

#[test]
fn a_draft_that_may_have_lost_a_rule_is_answered_with_the_note() {
    let text = format!("Anti-knight Sudoku\n{}", rows(&PUZZLE.replacen('4', ".", 1), ""));
    for path in ["/hint?draft=true", "/rate?draft=true", "/validate?suggest=given"] {
        assert_eq!(post(path, text.clone()).ok()["notes"][0]["code"], "rules_ignored", "{path}");
    }
    let unsolvable = format!("Anti-knight Sudoku\n{}", rows(&PUZZLE.replacen("4.", "43", 1), ""));
    post("/rate?draft=true", unsolvable).problem(422, "unsupported", &["knight"]);
}

#[test]
fn batches_commands_and_bindings_give_what_the_routes_do() {
    let grid = PUZZLE.replacen('4', ".", 1);
    let validating = json!({"max_solutions": 999, "solutions": 2, "counts": true, "suggest": "given,xv"});
    let validation_fields = ["solution_count", "solutions", "counts", "suggestions", "suggestions_are_best"];
    let rating = json!({"draft": true, "explain": true});
    for (route, options, fields) in
        [("validate", validating, &validation_fields[..]), ("rate", rating, &["rating", "steps", "stalled"])]
    {
        let mut request = options.clone();
        request["grid"] = grid.clone().into();
        let expected = post_json(&format!("/{route}"), request.clone()).ok();
        assert_eq!(sudokud::answer(route, &request.to_string()).unwrap().parse::<Value>().unwrap(), expected);

        let mut batch = options.clone();
        batch["grids"] = json!([grid]);
        let result = post_json(&format!("/batch/{route}"), batch).ok()["results"][0].clone();
        let mut words = vec![route.to_string()];
        for (name, value) in options.as_object().unwrap() {
            words.push(format!("--{}={}", name.replace('_', "-"), value.to_string().trim_matches('"')));
        }
        let (status, output, _) = run(&Vec::from_iter(words.iter().map(String::as_str)), &grid);
        let printed: Value = output.parse().unwrap();
        assert_eq!(
            (status, &result["status"], &printed["status"]),
            (0, &json!("multiple"), &json!("multiple"))
        );
        for &field in fields {
            assert!(
                !expected[field].is_null()
                    && result[field] == expected[field]
                    && printed[field] == expected[field],
                "{field}"
            );
        }
    }
    assert!(run(&["rate", "--draft", "--format", "line"], &grid).1.ends_with(" stalled\n"));
}

#[test]
fn what_cannot_be_listed_or_suggested_is_refused() {
    post("/validate?solutions=1001", PUZZLE).problem(400, "invalid_request", &["1 to 1000"]);
    post_json("/validate", json!({"grid": PUZZLE, "suggest": ["given", "diagonals"]})).problem(
        400,
        "invalid_request",
        &["suggest", "given, killer, thermo"],
    );
    post("/hint", ".".repeat(81)).problem(422, "multiple_solutions", &[]);

    let mut options = sudokud::ops::ValidateOptions::default();
    options.suggest = vec![sudokud::ClueSource::Variant(sudokud::Variant::Jigsaw)];
    let budget = sudokud::Budget::new(std::time::Duration::from_secs(30));
    let error = sudokud::ops::validate(&PUZZLE.parse().unwrap(), &options, &budget).unwrap_err();
    assert!(error.to_string().contains("not jigsaw"), "{error}");
}
