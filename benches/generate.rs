//! Milliseconds for each kind of generated puzzle, on one thread and within the service's default limit.
//!
//! `cargo bench --bench generate` makes 20 puzzles of each kind on offer, and checks that each has one solution and its
//! level. Arguments such as `'{"max_clues": 20}'` are bodies for `/generate`, to time in place of those.

use std::process::ExitCode;
use std::time::Instant;

use serde_json::{Value, json};

const SEEDS: usize = 20;

fn main() -> ExitCode {
    let arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let mut bodies: Vec<Value> =
        arguments.map(|body| serde_json::from_str(&body).expect("a body is JSON")).collect();
    if bodies.is_empty() {
        for offer in sudokud::ops::offers().offers {
            let body = |level| json!({"variant": offer.variant, "size": offer.size, "difficulty": level});
            bodies.extend(offer.difficulties.iter().map(body));
        }
    }
    println!("made\tmedian\tworst\tkind");
    let misses = bodies.iter().filter(|body| !measure(body)).count();
    println!("{misses} of {} kinds missed a seed", bodies.len());
    ExitCode::from(u8::from(misses > 0))
}

/// Returns whether all seeds gave a puzzle. It gives up on a kind after the third that doesn't.
fn measure(kind: &Value) -> bool {
    let (mut times, mut made) = (Vec::new(), 0);
    while times.len() < SEEDS && times.len() < made + 3 {
        let (mut body, start) = (kind.clone(), Instant::now());
        body["seed"] = times.len().to_string().into();
        let answer = sudokud::answer("generate", &body.to_string());
        times.push(start.elapsed().as_secs_f64() * 1e3);
        made += usize::from(answer.is_ok_and(|puzzle| is_as_asked(&puzzle, kind)));
    }
    times.sort_by(f64::total_cmp);
    println!("{made}/{}\t{:.1}\t{:.0}\t{kind}", times.len(), times[times.len() / 2], times[times.len() - 1]);
    made == SEEDS
}

/// `/rate` refuses a puzzle that hasn't exactly one solution.
fn is_as_asked(puzzle: &str, kind: &Value) -> bool {
    let parsed = |json: &str| serde_json::from_str::<Value>(json).expect("answers are JSON");
    let (made, rated) =
        (parsed(puzzle), parsed(&sudokud::answer("rate", puzzle).expect("it has one solution")));
    let has_level = kind.get("difficulty").is_none_or(|level| *level == rated["difficulty"]);
    rated["rating"] == made["rating"] && (has_level || made["notes"][0]["code"] == json!("easier_than_asked"))
}
