//! The commands on input that pauses, breaks off or never ends.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc::channel;
use std::time::Duration;

use serde_json::json;

use crate::oracle;
use crate::support::*;

#[test]
fn each_answer_comes_once_input_pauses() {
    let nested = json!(oracle::digits(PUZZLE).chunks(9).collect::<Vec<_>>());
    for (start, question, lines) in [
        ("", format!("{PUZZLE}\n").repeat(150), 150),
        ("", format!("{{\"grid\": \"{PUZZLE}\"}}\n"), 1),
        ("", format!("{nested}\n"), 1),
        ("", format!("\"{PUZZLE}\"\n"), 1),
        ("[", format!("\"{PUZZLE}\",\n"), 1),
        ("{\"grids\": [", format!("{nested},\n"), 1),
        ("", "1.3....22..3.3..\n".into(), 1),
        ("", "1234341221434321\n".into(), 1),
        ("", rows(PUZZLE, " "), 1),
        ("", rows(PUZZLE, "") + "\n", 1),
    ] {
        for threads in ["1", "2"] {
            let mut child = command(&["validate", "--threads", threads]).spawn().unwrap();
            let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
            let (sender, answers) = channel();
            std::thread::spawn(move || {
                BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
            });
            stdin.write_all(start.as_bytes()).unwrap();
            for _ in 0..2 {
                stdin.write_all(question.as_bytes()).unwrap();
                for _ in 0..lines {
                    // The limit only keeps a failing test from hanging.
                    let answer = answers.recv_timeout(Duration::from_secs(30)).expect(&question);
                    assert!(
                        answer.ends_with(" unique") || answer.ends_with(" multiple"),
                        "{question}: {answer}"
                    );
                }
            }
            drop(stdin);
            child.wait().unwrap();
        }
    }
}

#[test]
fn an_endless_value_or_line_is_an_error_at_a_stated_limit() {
    for (start, filler, limit) in [
        ("{\"grid\": \"", "1", "1048576"),
        ("{\"grids\": [[", "1,", "1048576"),
        ("[[", "1,", "1048576"),
        ("[", "[", "1048576"),
        ("\"", "1", "1048576"),
        ("grid=", "1", "1048576"),
        ("<opensudoku><game data=\"", "1", "1048576"),
        ("", "1,", "67108864"),
    ] {
        let mut child = command(&["solve"]).spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), filler.repeat(50_000));
        stdin.write_all(start.as_bytes()).unwrap();
        let is_cut_off = (0..2000).any(|_| stdin.write_all(block.as_bytes()).is_err());
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            is_cut_off && output.status.code() == Some(2) && complaint.contains(limit),
            "{start}: {complaint}"
        );
    }
}

#[test]
fn a_cut_off_gzip_gives_its_whole_lines_and_then_the_error() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder
        .write_all(format!("{TYPICAL}{}", &PUZZLE[..36]).as_bytes())
        .and_then(|()| encoder.flush())
        .unwrap();
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("cut-off.gz");
    std::fs::write(&file, encoder.get_ref()).unwrap();
    for source in ["-", file.to_str().unwrap()] {
        let (status, output, complaint) = run(&["validate", source], encoder.get_ref());
        assert!(status == 2 && complaint.contains("broken gzip"), "{complaint}");
        assert!(output == TYPICAL.replace('\n', " unique\n"));
    }
}

#[test]
fn a_forms_own_size_and_symbols_are_used_and_rate_writes_symbols() {
    assert_eq!(
        run(&["solve"], "grid=a.c....bb..c.c..&symbols=abcd").1.split(' ').next(),
        Some("abcdcdabbadcdcba")
    );
    assert!(run(&["validate"], format!("size=8&grid={}", ".".repeat(64))).1.ends_with(" multiple\n"));
    let lettered = |grid: &str| {
        grid.bytes()
            .map(|byte| char::from(if byte == b'.' { byte } else { byte - b'1' + b'a' }))
            .collect::<String>()
    };
    let (several, unique) = (lettered(&PUZZLE.replace('4', ".")), lettered(PUZZLE));
    let (_, output, _) = run(&["rate", "--symbols", "abcdefghi"], format!("{unique}\n{several}\n"));
    assert_eq!(
        output,
        format!(
            "{unique} 2.0 medium direct_hidden_pair\n# multiple: the puzzle has several solutions: {several}\n"
        )
    );
}
