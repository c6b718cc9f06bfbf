//! SudokuPad's own format, and the rules that are recovered from its drawings.

use serde_json::{Value, json};

use crate::oracle::FULL;
use crate::support::*;

const SHORT_LINK: &str = include_str!("../../docs/setting/short-link.txt");
const SOLUTION_OF_SHORT_LINK: &str = "1234341243212143";
const GREY: &str = "#cfcfcf";

/// A document without givens whose solution is [`FULL`], with some `words` and the members of `drawings`.
pub fn document(words: &str, drawings: Value) -> Value {
    let region = |index: usize| {
        Value::from_iter((0..9).map(|spot| json!([index / 3 * 3 + spot / 3, index % 3 * 3 + spot % 3])))
    };
    let mut document = json!({
        "id": "test",
        "cells": vec![vec![json!({}); 9]; 9],
        "regions": Value::from_iter((0..9).map(region)),
        "metadata": {"rules": words, "solution": FULL},
    });
    document.as_object_mut().unwrap().extend(drawings.as_object().unwrap().clone());
    document
}

/// The middle of a cell such as `r1c2`.
fn middle(cell: &str) -> Value {
    let [row, col] = [1, 3].map(|place| f64::from(cell.as_bytes()[place] - b'0') - 0.5);
    json!([row, col])
}

pub fn line(colour: &str, cells: &str) -> Value {
    json!({"wayPoints": Value::from_iter(cells.split(' ').map(middle)), "color": colour, "thickness": 10})
}

fn circle(centre: Value, width: f64, fill: &str) -> Value {
    json!({"center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#000000"})
}

fn shading(cell: &str) -> Value {
    json!({"center": middle(cell), "width": 1, "height": 1, "backgroundColor": GREY})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "text": text})
}

pub fn validate(document: &Value) -> Value {
    post("/validate?search=false", document.to_string()).ok()
}

/// Each constraint of an answer, as in `thermo r1c2 r1c3` or `xv 5 r1c1 r1c2`, and then each flag.
pub fn rules_in(answer: &Value) -> Vec<String> {
    let mut rules = Vec::new();
    for constraint in answer["rules"]["constraints"].as_array().into_iter().flatten() {
        let mut words = vec![constraint["rule"].as_str().unwrap().to_string()];
        words.extend(
            ["value", "bulb", "digits"].iter().filter_map(|key| constraint.get(key)).map(Value::to_string),
        );
        for cell in constraint["cells"].as_array().unwrap() {
            words.push(format!(
                "r{}c{}",
                cell["row"].as_u64().unwrap() + 1,
                cell["col"].as_u64().unwrap() + 1
            ));
        }
        rules.push(words.join(" "));
    }
    let flags = answer["rules"].as_object().into_iter().flatten().filter(|(_, value)| **value == true);
    rules.extend(flags.map(|(key, _)| key.clone()));
    rules
}

fn note(answer: &Value, code: &str) -> String {
    let notes = answer["notes"].as_array().into_iter().flatten().filter(|note| note["code"] == code);
    notes.map(|note| note["detail"].as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_recovers(words: &str, drawings: Value, expected: &[&str]) {
    let answer = validate(&document(words, drawings));
    assert_eq!(rules_in(&answer), expected, "{words}: {}", answer["notes"]);
    assert!(
        !note(&answer, "rules_inferred").is_empty() && !note(&answer, "rules_ignored").contains("drawings"),
        "{answer}"
    );
}

#[test]
fn lines_are_told_apart_by_colour_words_and_solution() {
    let lines =
        [line("#67f067", "r2c1 r3c1 r3c2"), line("#ffa600ff", "r1c1 r2c1"), line("#f067f0", "r1c1 r1c3")];
    assert_recovers(
        "Neighbours on a green line differ by at least 5. On an orange line they differ by at least four. \
         A purple line holds consecutive digits in any order.",
        json!({"lines": lines}),
        &["whisper r2c1 r3c1 r3c2", "whisper 4 r1c1 r2c1", "renban r1c1 r1c2 r1c3"],
    );
}

#[test]
fn strokes_are_joined_and_branches_lead_back_to_their_bulb() {
    let in_two_strokes = json!({"lines": [line("#f067f0", "r1c1 r1c2"), line("#f067f0", "r1c3 r1c2")]});
    assert_recovers("Lines are renbans.", in_two_strokes, &["renban r1c1 r1c2 r1c3"]);
    let branching = json!({
        "lines": [line(GREY, "r1c4 r1c2"), line(GREY, "r1c3 r3c3")],
        "underlays": [circle(middle("r1c2"), 0.8, GREY)],
    });
    assert_recovers(
        "Thermometers increase.",
        branching,
        &["thermo r1c2 r1c3 r1c4", "thermo r1c2 r1c3 r2c3 r3c3"],
    );
    let between = json!({
        "lines": [line(GREY, "r1c2 r1c4")],
        "overlays": [circle(middle("r1c2"), 0.8, "#ffffff"), circle(middle("r1c4"), 0.8, "#ffffff")],
    });
    assert_recovers(
        "Digits on a line lie between those in its circles.",
        between,
        &["between r1c2 r1c3 r1c4"],
    );
}

#[test]
fn arrows_start_in_circles_and_pills() {
    let arrow =
        |points: Value| json!({"wayPoints": points, "color": GREY, "thickness": 3, "headLength": 0.3});
    let pill = json!({"center": [1.5, 5], "width": 1.8, "height": 0.8, "rounded": true, "borderColor": GREY});
    assert_recovers(
        "Digits on an arrow sum to its circle or pill.",
        json!({
            "arrows": [arrow(json!([[1.85, 5.5], [2.5, 5.5], [2.5, 6.3]])), arrow(json!([[1.15, 2.5], [0.5, 2.5], [0.5, 1.7]]))],
            "overlays": [pill, circle(middle("r2c3"), 0.8, "#ffffff")],
        }),
        &["arrow 2 r2c5 r2c6 r3c6 r3c7", "arrow r2c3 r1c3 r1c2"],
    );
}

#[test]
fn marks_on_sides_and_corners_are_read() {
    let chevron =
        json!({"wayPoints": [[0.9, 3.38], [1.05, 3.5], [0.9, 3.62]], "color": "#000000", "thickness": 2});
    let overlays = [
        text([0.5, 1.0], ">"),
        circle(json!([0.5, 2]), 0.3, "#ffffff"),
        circle(json!([1.5, 5]), 0.3, "#000000"),
        text([2.0, 0.5], "X"),
        circle(json!([1, 1]), 0.6, "#ffffff"),
        text([0.88, 1.0], "4"),
        text([1.12, 1.0], "9"),
    ];
    assert_recovers(
        "Inequality signs point to the smaller digit. White dots join consecutive digits, and black dots those in a ratio \
         of 1:2. Digits joined by an X sum to 10. Quadruples apply.",
        json!({"overlays": overlays, "lines": [chevron]}),
        &[
            "greater r1c1 r1c2",
            "greater r1c4 r2c4",
            "difference r1c2 r1c3",
            "ratio r2c5 r2c6",
            "xv 10 r2c1 r3c1",
            "quad [4,9] r1c1 r1c2 r2c1 r2c2",
        ],
    );
}

#[test]
fn shapes_in_cells_and_clues_outside_are_read() {
    assert_recovers(
        "A grey cell is a minimum.",
        json!({"underlays": [shading("r1c8")]}),
        &["greater r1c7 r1c8", "greater r1c9 r1c8", "greater r2c8 r1c8"],
    );
    let bulb_and_odd = [circle(middle("r1c3"), 0.8, GREY), circle(middle("r2c1"), 0.8, GREY)];
    assert_recovers(
        "Thermometers increase. A grey circle is odd.",
        json!({"lines": [line(GREY, "r1c3 r1c4")], "underlays": bulb_and_odd}),
        &["thermo r1c3 r1c4", "odd r2c1"],
    );
    let arrow =
        json!({"wayPoints": [[-0.2, 5.8], [0, 6]], "color": "#000000", "thickness": 3, "headLength": 0.1});
    assert_recovers(
        "Sandwich clues are outside. A clue with an arrow is the sum of its diagonal.",
        json!({"overlays": [text([1.5, -0.5], "15"), text([-0.5, 5.5], "19")], "arrows": [arrow]}),
        &["sandwich 15 r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9", "little_killer 19 r1c7 r2c8 r3c9"],
    );
}

#[test]
fn a_margin_is_cut_off_and_one_diagonal_is_a_group() {
    let mut cells = vec![vec![json!({}); 6]; 6];
    cells[1][0] = json!({"value": 4});
    cells[1][1] = json!({"value": 1});
    let region = |index: usize| {
        Value::from_iter(
            (0..4).map(|spot| json!([1 + index / 2 * 2 + spot / 2, 1 + index % 2 * 2 + spot % 2])),
        )
    };
    let answer = validate(&json!({
        "cells": cells,
        "regions": Value::from_iter((0..4).map(region)),
        "lines": [{"wayPoints": [[1, 1], [5, 5]], "color": "#34bbe6", "thickness": 1}],
        "metadata": {"rules": "Skyscrapers.", "solution": ".......1234..3412..4321..2143......."},
    }));
    assert_eq!(answer["grid"][0], json!([1, 0, 0, 0]));
    assert_eq!(rules_in(&answer), ["group r1c1 r2c2 r3c3 r4c4", "skyscraper 4 r1c1 r1c2 r1c3 r1c4"]);
}

#[test]
fn a_rule_needs_the_look_the_words_and_the_solution() {
    let kept = json!({"lines": [line("#f067f0", "r1c1 r1c3")]});
    let one_is_broken = json!({"lines": [line("#f067f0", "r1c1 r1c3"), line("#f067f0", "r5c1 r5c3")]});
    let mut without_solution = document("Purple lines are renbans.", kept.clone());
    without_solution["metadata"]["solution"].take();
    for document in [
        document("Purple lines are snakes.", kept.clone()),
        document("Green lines are renbans.", kept),
        document("Purple lines are renbans. Cells a knight's move apart differ.", one_is_broken),
        without_solution,
    ] {
        let answer = validate(&document);
        assert_eq!((rules_in(&answer), note(&answer, "rules_inferred")), (vec![], "".into()), "{document}");
        post("/solve", document.to_string()).problem(422, "unsupported", &["pink line"]);
    }
}

#[test]
fn cages_are_killer_cages_only_where_they_can_be() {
    let cages = |first: u32, second: u32| json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": first}, {"cells": [[1, 0], [1, 1]], "value": second}]});
    assert_eq!(validate(&document("", cages(6, 16)))["rules"]["cages"].as_array().unwrap().len(), 2);
    assert_recovers(
        "Cages show their products.",
        cages(8, 63),
        &["product 8 r1c1 r1c2", "product 63 r2c1 r2c2"],
    );
    let mut impossible = document("", cages(8, 63));
    impossible["metadata"].take();
    post("/solve", impossible.to_string()).problem(422, "unsupported", &["2 cages"]);
}

#[test]
fn a_puzzle_without_words_or_a_solution_is_never_answered_for_another() {
    let mut document = document("", json!({}));
    document["metadata"].take();
    post("/solve", document.to_string()).problem(
        422,
        "unsupported",
        &["several solutions", "states no rules"],
    );
    document["cells"][0] = json!([{"value": 1}, {"value": 1}, {}, {}, {}, {}, {}, {}, {}]);
    post("/solve", document.to_string()).problem(422, "unsupported", &["no solution"]);
}

/// Draws a generated puzzle as SudokuPad would have it.
fn published(made: &Value, words: &str) -> Value {
    let centre = |cell: &Value| ["row", "col"].map(|key| cell[key].as_f64().unwrap() + 0.5);
    let mut lines = Vec::new();
    let mut arrows = Vec::new();
    let mut overlays = Vec::new();
    for constraint in made["rules"]["constraints"].as_array().unwrap() {
        let points: Vec<[f64; 2]> = constraint["cells"].as_array().unwrap().iter().map(centre).collect();
        let side = [0, 1].map(|axis| (points[0][axis] + points[1][axis]) / 2.0);
        let stroke = |colour: &str| json!({"wayPoints": points, "color": colour, "thickness": 8});
        match constraint["rule"].as_str().unwrap() {
            "thermo" => {
                lines.push(stroke(GREY));
                overlays.push(circle(json!(points[0]), 0.8, GREY));
            }
            "arrow" => {
                arrows.push(stroke(GREY));
                overlays.push(circle(json!(points[0]), 0.8, "#ffffff"));
            }
            "whisper" => lines.push(stroke("#67f067")),
            "renban" => lines.push(stroke("#f067f0")),
            "difference" => overlays.push(circle(json!(side), 0.3, "#ffffff")),
            "ratio" => overlays.push(circle(json!(side), 0.3, "#000000")),
            "xv" => overlays.push(text(side, if constraint["value"] == 5 { "V" } else { "X" })),
            other => panic!("{other}"),
        }
    }
    let mut document = document(words, json!({"lines": lines, "arrows": arrows, "overlays": overlays}));
    document["metadata"]["solution"] =
        String::from_iter(cells(&made["solution"]).iter().map(u8::to_string)).into();
    for (index, given) in cells(&made["grid"]).into_iter().enumerate().filter(|&(_, given)| given != 0) {
        document["cells"][index / 9][index % 9] = json!({"value": given});
    }
    document
}

#[test]
fn generated_puzzles_come_back_from_their_drawings() {
    let words = "Thermometers increase. Arrows sum to their circle. Green lines are whispers. Pink lines are renbans. \
                 Dots are Kropki dots. An X or a V shows a sum. All dots are given.";
    for variant in ["thermo", "arrow", "whisper", "renban", "kropki", "strict_kropki", "xv"] {
        for seed in 0..3 {
            let made = get(&format!("/generate?variant={variant}&seed={seed}")).ok();
            let link = format!(
                "https://sudokupad.app/scl{}",
                lz_str::compress_to_base64(&published(&made, words).to_string())
            );
            let solved = post("/solve", link.clone()).ok();
            assert_eq!(solved["solution"], made["solution"], "{variant} {seed}");
            assert_eq!(
                Vec::from_iter(solved["notes"].as_array().unwrap().iter().map(|note| &note["code"])),
                ["rules_inferred"]
            );
            assert_ne!(post("/hint", link).ok()["steps"], json!([]));
        }
    }
}

#[test]
fn the_shorthand_is_read_wherever_a_puzzle_may_stand() {
    let packed = lz_str::compress_to_base64(SHORT_LINK.trim());
    let forms = [
        SHORT_LINK.to_string(),
        format!("scl{packed}"),
        format!(
            "https://sudokupad.app/ctc{}?setting-nogrid=1",
            packed.replace('+', "%2B").replace('/', "%2F")
        ),
        packed,
    ];
    let expected = Some(crate::oracle::digits(SOLUTION_OF_SHORT_LINK));
    for form in &forms {
        assert_eq!(post("/solve", form.clone()).solution(), expected, "{form}");
        assert_eq!(post_json("/solve", json!({"grid": form})).solution(), expected, "{form}");
    }
    let file = forms.map(|form| format!("{}\n", form.trim())).concat();
    assert_eq!(post("/batch/solve", file.clone()).text().matches("unique").count(), 4);
    assert_eq!(run(&["solve"], file).1.matches(SOLUTION_OF_SHORT_LINK).count(), 4);
    let answer = post("/validate", SHORT_LINK).ok();
    assert_eq!(answer["title"], "Warm-up");
    assert!(
        note(&answer, "rules_inferred").ends_with("1 grey line as `thermo`; 3 edge clues as `xv`"),
        "{answer}"
    );
}

#[test]
fn the_manuals_command_gives_a_hint_for_a_short_link() {
    let command = include_str!("../../docs/links.md")
        .split("curl localhost:8080")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    let (route, file) = command.split_once(" --data-binary @").unwrap();
    assert_ne!(post(route, std::fs::read_to_string(file).unwrap()).ok()["steps"], json!([]));
    let game = json!({"givens": SHORT_LINK, "grid": "12343..........."});
    assert_ne!(post_json(route, game).ok()["steps"], json!([]));
}

#[test]
fn damage_never_panics_or_gives_another_solution() {
    let mut random = fastrand::Rng::with_seed(1);
    let expected = crate::oracle::digits(SOLUTION_OF_SHORT_LINK);
    let mut refused = 0;
    for _ in 0..1500 {
        let place = random.usize(1..SHORT_LINK.len() - 2);
        let damage = random.choice(["", "0", "9", "-", "99", "1e99", ",", "'", "]", "\\", "é"]).unwrap();
        let text = [&SHORT_LINK[..place], damage, &SHORT_LINK[place + 1..]].concat();
        let answer = post("/solve", text.clone());
        assert!(answer.status < 500, "{text}");
        let has_its_solution = text.contains(&format!("{{v:'solution: {SOLUTION_OF_SHORT_LINK}'}}"));
        assert!(
            answer.status != 200 || !has_its_solution || answer.solution() == Some(expected.clone()),
            "{text}"
        );
        refused += usize::from(answer.status != 200);
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn too_many_drawings_are_refused() {
    let lines = vec![line(GREY, &["r1c1 r1c2"; 600].join(" ")); 10];
    post("/solve", document("Lines are renbans.", json!({"lines": lines})).to_string()).problem(
        422,
        "invalid_rules",
        &["10000"],
    );
}

#[test]
fn a_line_with_too_many_points_to_read_is_named_as_left_aside() {
    let lines = [line(GREY, &["r1c1 r1c2"; 6000].join(" "))];
    post("/solve", document("Lines are renbans.", json!({"lines": lines})).to_string()).problem(
        422,
        "unsupported",
        &["drawings were left aside"],
    );
}

/// A 4×4 document with this `metadata`. Its `givens` have a space between rows, and a dot for a blank.
pub fn small_document(givens: &str, metadata: Value) -> Value {
    let cell = |sign: char| if sign == '.' { json!({}) } else { json!({"value": sign}) };
    let cells = Vec::from_iter(givens.split(' ').map(|row| Value::from_iter(row.chars().map(cell))));
    let region =
        |[row, col]: [usize; 2]| json!([[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]]);
    let regions = [[0, 0], [0, 2], [2, 0], [2, 2]].map(region);
    json!({"cells": cells, "regions": regions, "metadata": metadata})
}

#[test]
fn a_document_is_read_from_a_file_and_in_a_batch() {
    let document = small_document("1.3. 3..2 .1.3 2..1", json!({"title": "Small"}));
    for file in [format!("{document}"), format!("{document:#}"), format!("[{document}]")] {
        let output = run(&["solve", "--format", "line"], file).1;
        assert!(output.starts_with("1234341241232341"), "{output}");
    }
    for body in [json!({"grids": [document]}), document] {
        assert_eq!(post_json("/batch/solve", body).ok()["results"][0]["status"], "unique");
    }
}
