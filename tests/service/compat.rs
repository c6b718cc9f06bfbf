//! Replays what the first release answered; see `tests/compat/`.

use serde_json::Value;

use crate::support::*;

/// Whether `found` has all that `recorded` has. Objects may have gained fields, and an unrated puzzle its rating.
fn keeps(recorded: &Value, found: &Value) -> bool {
    match (recorded, found) {
        (Value::Object(old), Value::Object(new)) => {
            let is_now_rated = |name: &str, old: &Value| name == "rating" && old.is_null();
            old.iter().all(|(name, old)| {
                let has_same_notes = |new: &Value| name == "notes" && codes_of(old) == codes_of(new);
                new.get(name)
                    .is_some_and(|new| keeps(old, new) || is_now_rated(name, old) || has_same_notes(new))
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        // The JSON in a link may have gained fields too.
        _ => match (unpacked(recorded), unpacked(found)) {
            (Some(old), Some(new)) => site_of(recorded) == site_of(found) && keeps(&old, &new),
            _ => recorded == found,
        },
    }
}

/// The codes of some notes, without repeats in a row: what two notes said may now be said in one.
fn codes_of(notes: &Value) -> Vec<&Value> {
    let mut codes: Vec<&Value> = notes.as_array().into_iter().flatten().map(|note| &note["code"]).collect();
    codes.dedup();
    codes
}

/// All of a link that comes before its packed puzzle.
fn site_of(link: &Value) -> Option<&str> {
    link.as_str()?.split("N4I").next()
}

fn replay(transcript: &str) {
    for case in transcript.replace("\r\n", "\n").split("\n\n") {
        let marked = |sign: char| -> String {
            let lines = case.lines().filter_map(|line| line.strip_prefix(sign));
            lines.map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(line))).collect()
        };
        let (input, recorded) = (marked('>'), marked('<'));
        let (status, output) = match case.lines().next().unwrap().split(' ').collect::<Vec<_>>()[..] {
            ["sudokud", ref arguments @ ..] => {
                let (status, output, _) = run(arguments, input);
                (status.to_string(), output)
            }
            [method, path, ref accept @ ..] => {
                let headers: Vec<_> = accept.iter().map(|&accept| ("accept", accept)).collect();
                let answer = send(&ROUTER, method, path, &headers, input.trim_end().to_string());
                (answer.status.to_string(), answer.text())
            }
            _ => panic!("{case}"),
        };
        let (recorded_status, recorded) = recorded.split_once('\n').unwrap();
        let is_kept = match (serde_json::from_str(recorded), serde_json::from_str(&output)) {
            (Ok(recorded), Ok(found)) => keeps(&recorded, &found),
            _ => recorded == output,
        };
        assert!(status == recorded_status && is_kept, "{case}\nnow gives {status}\n{output}");
    }
}

#[test]
fn routes_keep_their_answers() {
    replay(include_str!("../compat/routes.txt"));
}

#[test]
fn errors_keep_their_codes_and_pointers() {
    replay(include_str!("../compat/errors.txt"));
}

#[test]
fn commands_keep_their_output() {
    replay(include_str!("../compat/commands.txt"));
}

#[test]
fn constraints_keep_their_solutions_and_conflicts() {
    replay(include_str!("../compat/constraints.txt"));
}

#[test]
fn boards_keep_their_solutions_and_conflicts() {
    replay(include_str!("../compat/boards.txt"));
}

#[test]
fn links_are_written_and_read_the_same() {
    replay(include_str!("../compat/links.txt"));
}

#[test]
fn canonical_forms_and_disguises_stay_the_same() {
    replay(include_str!("../compat/canonical.txt"));
}

/// So many puzzles of `explanations.txt` have their steps' sentences.
const EXPLAINED_IN_FULL: usize = 25;

/// A puzzle and its steps, as `explanations.txt` has them.
fn explanation_lines(puzzle: &str, is_in_full: bool) -> Vec<String> {
    let mut lines = vec![puzzle.to_string()];
    for step in post("/rate?explain=true", puzzle.to_string()).ok()["steps"].as_array().unwrap() {
        let kind = format!("  {} {}:", step["technique"].as_str().unwrap(), step["rating"]);
        if is_in_full {
            lines.push(format!("{kind} {}", step["description"].as_str().unwrap()));
            continue;
        }
        if !lines.last().unwrap().starts_with(&kind) {
            lines.push(kind);
        }
        let (cell, _) = cell_and_digit(step["placements"].get(0).unwrap_or(&step["eliminations"][0]));
        *lines.last_mut().unwrap() += &format!(" r{}c{}", cell / 9 + 1, cell % 9 + 1);
    }
    lines
}

#[test]
fn explanations_keep_their_steps() {
    let mut recorded = include_str!("../compat/explanations.txt").lines();
    for (index, puzzle) in TYPICAL.lines().enumerate() {
        for line in explanation_lines(puzzle, index < EXPLAINED_IN_FULL) {
            assert_eq!(Some(&*line), recorded.next(), "{puzzle}");
        }
    }
    assert_eq!(recorded.next(), None);
}
