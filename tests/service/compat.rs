//! Replays what the first release answered; see `tests/compat/`.

use serde_json::Value;

use crate::support::*;

/// Whether `found` has all that `recorded` has. Objects may have gained fields, and an unrated puzzle its rating.
fn keeps(recorded: &Value, found: &Value) -> bool {
    match (recorded, found) {
        (Value::Object(old), Value::Object(new)) => {
            let is_now_rated = |name: &str, old: &Value| name == "rating" && old.is_null();
            old.iter().all(|(name, old)| {
                new.get(name).is_some_and(|new| keeps(old, new) || is_now_rated(name, old))
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => recorded == found,
    }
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

/// The order in which steps are found decides ratings, and through them the puzzles of seeds.
#[test]
fn explanations_keep_their_steps() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for puzzle in TYPICAL.lines() {
        for step in post("/rate?explain=true", puzzle).ok()["steps"].as_array().unwrap() {
            let text = |name: &str| step[name].as_str().unwrap();
            for byte in format!("{} {} {}\n", text("technique"), step["rating"], text("description")).bytes()
            {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    assert_eq!(hash, 0xf67baa69747dd9c3);
}
