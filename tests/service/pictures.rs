//! Pictures and pages to print.

use quick_xml::events::Event;
use serde_json::{Value, json};

use crate::support::*;

/// The text of each element of a name, in a picture that must be well-formed.
fn texts(svg: &str, name: &str) -> Vec<String> {
    let (mut reader, mut found) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == name => {
                let span = reader.read_to_end(tag.name()).unwrap();
                found.push(
                    quick_xml::escape::unescape(&svg[span.start as usize..span.end as usize]).unwrap().into(),
                );
            }
            Event::Eof => return found,
            _ => {}
        }
    }
}

fn drawn(body: Value) -> String {
    let answer = post_json("/render", body);
    assert!(
        answer.status == 200 && answer.header("content-type").starts_with("image/svg+xml"),
        "{}",
        answer.text()
    );
    answer.text()
}

fn count_of_digits(svg: &str) -> usize {
    texts(svg, "text").iter().filter(|text| text.parse::<u8>().is_ok()).count()
}

#[test]
fn a_solution_is_drawn_only_if_asked_for() {
    let plain = drawn(json!({"grid": PUZZLE}));
    assert_eq!(count_of_digits(&plain), PUZZLE.bytes().filter(|cell| matches!(cell, b'1'..=b'9')).count());
    assert_eq!(count_of_digits(&drawn(json!({"grid": PUZZLE, "show_solution": true}))), 81);
    assert!(count_of_digits(&drawn(json!({"grid": PUZZLE, "show_candidates": true}))) > 81);
    assert_ne!(drawn(json!({"grid": SOLUTION, "givens": PUZZLE})), drawn(json!({"grid": SOLUTION})));
    assert_eq!(run(&["render"], PUZZLE).1, plain);
    let clash = format!("11{}", ".".repeat(79));
    assert_eq!(count_of_digits(&drawn(json!({"grid": clash}))), 2);
    post_json("/render", json!({"grid": clash, "show_solution": true})).problem(
        422,
        "conflicting_givens",
        &[],
    );
}

#[test]
fn a_title_stays_text() {
    let title = "</title><script>\"&]]>";
    let svg = drawn(json!({"grid": PUZZLE, "title": format!("{title}\u{1}")}));
    assert_eq!(texts(&svg, "title")[0].trim(), title);
    let page = post_json("/batch/render", json!({"grids": [PUZZLE, "<script>"], "title": title})).text();
    assert!(!svg.contains("<script") && !page.contains("<script") && page.contains("&lt;script"));
}

#[test]
fn every_documented_rule_changes_the_picture_and_its_words() {
    let bodies = include_str!("../../docs/rules.md").split("/solve -d '").skip(1);
    let mut count = 0;
    for body in bodies.map(|rest| serde_json::from_str::<Value>(rest.split('\'').next().unwrap()).unwrap()) {
        let rules = body["rules"].as_object().unwrap();
        // A grid of prime size can't be drawn without its regions.
        if cells(&post_json("/validate?search=false", body.clone()).ok()["grid"]).len() == 25 {
            continue;
        }
        let (with, without) = (drawn(body.clone()), drawn(json!({"grid": body["grid"]})));
        let grid_of = |svg: &str| {
            svg.split("</desc>")
                .nth(1)
                .unwrap()
                .split("<tspan")
                .next()
                .unwrap()
                .rsplit_once("<text")
                .unwrap()
                .0
                .to_string()
        };
        if !rules.contains_key("box") && !rules.contains_key("regions") {
            assert_ne!(texts(&with, "desc"), texts(&without, "desc"), "{body}");
            assert_ne!(texts(&with, "tspan"), texts(&without, "tspan"), "{body}");
        }
        // The other flags hold everywhere, and are only worded.
        if ["box", "regions", "diagonals", "windows", "cages", "constraints"]
            .iter()
            .any(|&rule| rules.contains_key(rule))
        {
            assert_ne!(grid_of(&with), grid_of(&without), "{body}");
            count += 1;
        }
    }
    assert!(count > 25, "{count}");
}

#[test]
fn a_constraint_without_its_usual_shape_is_lettered() {
    let dot = |other| {
        drawn(
            json!({"grid": ".".repeat(81), "rules": {"constraints": [{"rule": "ratio", "cells": ["r1c1", other]}]}}),
        )
    };
    let (near, far) = (dot("r1c2"), dot("r9c9"));
    assert!(near.contains("<circle") && !far.contains("<circle"));
    let sentence = texts(&far, "tspan").into_iter().find(|line| line.contains("r1c1 and r9c9")).unwrap();
    assert_eq!(texts(&far, "text").iter().filter(|&text| text == &sentence[..1]).count(), 2);
}

#[test]
fn a_page_has_the_puzzles_and_then_their_solutions() {
    let file = format!("{}\n{}\n{}\n", PUZZLES[0], &PUZZLE[1..], PUZZLES[1]);
    let page = post("/batch/render?per_page=2&show_solution=true", file.clone()).text();
    assert_eq!(run(&["render", "--per-page", "2", "--show-solution"], &file).1, page);
    let (puzzles, solutions) = page.split_once("<main class=\"solutions\">").unwrap();
    assert!(puzzles.contains("Puzzle 1") && puzzles.contains("80 cells") && puzzles.contains("Puzzle 3"));
    assert!(
        solutions.contains("Solution 1")
            && solutions.contains("Solution 3")
            && solutions.ends_with("</html>\n")
    );
    assert!(!post("/batch/render", file.clone()).text().contains("Solution"));
    for option in ["per_page=3", "solutions_per_page=13", "solutions_per_page=0", "paper=a3"] {
        let name = option.split('=').next().unwrap();
        post(&format!("/batch/render?{option}"), file.clone()).problem(400, "invalid_request", &[name]);
    }
}

#[test]
fn a_book_labels_its_puzzles_and_states_shared_rules_once() {
    let record =
        |variant: &str| get(&format!("/generate?size=6&difficulty=easy&seed=1&variant={variant}")).ok();
    let mut records = ["thermo", "thermo,diagonals", "kropki", "strict_kropki", "arrow"].map(record);
    (records[0]["title"], records[0]["author"]) = ("<Dawn>".into(), "A & B".into());
    let file = records.map(|record| format!("{record}\n")).concat();
    let book = post("/batch/render?per_page=2&solutions_per_page=4&page_numbers=true&paper=a5", file).text();
    // What is left is what a reader sees.
    let is_words = |part: &&str| !part.contains("<svg");
    let book = String::from_iter(
        book.split_inclusive("</svg>").map(|part| part.split("<svg").find(is_words).unwrap()),
    );
    let pages = Vec::from_iter(book.split("<section "));
    assert!(pages.len() == 6 && pages[0].contains("size: A5"));
    assert!((1..6).all(|number| pages[number].contains(&format!("<footer>{number}</footer>"))));
    assert!(pages[1].contains("1. &lt;Dawn&gt;") && pages[1].contains("A &amp; B · Easy"), "{}", pages[1]);
    let (own, shared) = pages[1].rsplit_once("</figure>").unwrap();
    assert!(shared.matches("bulb").count() == 1 && !own.contains("bulb"), "{}", pages[1]);
    assert!(own.contains("diagonal") && !shared.contains("diagonal"), "{}", pages[1]);
    assert!(!pages[3].contains("pill") && !pages[2].contains("its number"), "{book}");
    assert!(pages[2].contains("page 4") && pages[3].contains("page 5") && pages[5].contains("Solution 5"));
}

#[test]
fn a_book_is_whole_or_an_error() {
    let grids = vec![".".repeat(625); 2000];
    let book =
        json!({"grids": grids, "rules": {"anti_knight": true}, "show_solution": true, "time_limit_ms": 1});
    post_json("/batch/render", book).problem_or_busy(422, "time_limit_exceeded");
    let record = json!({"size": 25, "rules": {"anti_knight": true, "non_consecutive": true}});
    let (status, pages, errors) =
        run(&["render", "--show-solution", "--time-limit-ms", "1"], format!("{record}\n{record}\n"));
    assert!(
        status == 2 && !pages.contains("</html>") && errors.contains("time ran out at puzzle"),
        "{errors}"
    );
}

#[test]
fn a_users_text_keeps_what_looks_like_a_korean_particle() {
    for (lang, text) in [("en", "민수(이)"), ("ko", "민수(이)"), ("ko", "사과을(를) 3은(는)")] {
        let label = json!({"constraints": [{"rule": "same", "cells": ["r1c1", "r3c3"], "label": text}]});
        for field in [json!({"author": text}), json!({"title": text}), json!({"rules": label})] {
            let mut request = field;
            request["grid"] = PUZZLE.into();
            request["lang"] = lang.into();
            assert!(post_json("/render", request.clone()).text().contains(text), "{request}");
        }
    }
}

/// A book of the puzzles that some queries generate, one for each.
fn book_of(queries: &[&str], options: &str) -> String {
    let records = queries
        .iter()
        .map(|query| get(&format!("/generate?{query}&seed=1&time_limit_ms=30000")).ok().to_string());
    let book = post(&format!("/batch/render?{options}"), Vec::from_iter(records).join("\n"));
    assert_eq!(book.status, 200);
    book.text()
}

fn figures_on_each_page(book: &str) -> Vec<usize> {
    book.split("<section").skip(1).map(|page| page.matches("<figure>").count()).collect()
}

#[test]
fn headings_name_the_kind() {
    let kinds = [
        "size=6",
        "size=6&variant=killer,diagonals",
        "size=6&variant=calcudoku",
        "size=6&variant=strict_kropki",
    ];
    let book = book_of(&kinds, "lang=en");
    for name in ["Puzzle 1", "Killer + Sudoku X 2", "Calcudoku 3", "Strict Kropki 4"] {
        assert!(book.contains(&format!("<b>{name}</b>")), "{name}");
    }
    assert!(
        book_of(&["size=6&variant=arrow"], "title=Montag&lang=de").contains("<b>Montag 1</b> <span>Pfeil · ")
    );
    let named_by_title = book_of(&["size=6&variant=arrow"], "title=More+arrows&lang=en");
    assert!(named_by_title.contains("<b>More arrows 1</b> <span>Medium"), "{named_by_title}");
    let unnamed = book_of(&["size=6&variant=arrow"], "title=Sparrows&lang=en");
    assert!(unnamed.contains("<b>Sparrows 1</b> <span>Arrow · "), "{unnamed}");
}

#[test]
fn a_page_has_fewer_puzzles_where_sums_or_digits_would_be_too_small() {
    let kinds = ["size=9", "size=9", "variant=killer", "size=9", "size=9", "size=9", "size=9", "size=9"];
    let book = book_of(&kinds, "paper=a5&per_page=4&solutions_per_page=6&page_numbers=true");
    assert_eq!(figures_on_each_page(&book), [2, 1, 4, 1, 2, 2, 4]);
    let references = book.split("Solution on page ").skip(1).map(|rest| &rest[..1]);
    assert_eq!(String::from_iter(references), "55667777");
    assert_eq!(figures_on_each_page(&book_of(&["variant=killer"; 4], "paper=a4")), [4]);

    let samurai =
        book_of(&["variant=samurai&difficulty=easy"; 3], "paper=a5&per_page=1&solutions_per_page=6");
    assert_eq!(figures_on_each_page(&samurai), [1, 1, 1, 2, 1]);
    assert!(
        samurai
            .contains("<li>In each of the five 9×9 grids, every row, column and box holds 1 to 9 once.</li>")
    );
}

#[test]
fn a_thick_book_has_a_wider_inner_margin() {
    for (pages, margin) in [(150, "12"), (151, "12.7"), (300, "12.7"), (301, "15.9")] {
        let book = post("/batch/render?per_page=1&paper=a5", "1.3....24..1.2..\n".repeat(pages)).text();
        assert!(book.contains(&format!("@page :right {{ margin-left: {margin}mm }}")), "{pages}");
        assert!(book.contains(&format!("@page :left {{ margin-right: {margin}mm }}")), "{pages}");
    }
}

#[test]
fn a_book_can_be_black_only() {
    let has_colour = |book: &str| {
        let mut colours = book.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next());
        colours.any(|colour| colour.len() == 6 && colour != colour[..2].repeat(3))
    };
    let kinds = ["size=6&variant=whisper", "size=6&variant=renban"];
    assert!(has_colour(&book_of(&kinds, "show_solution=true")));
    let black = book_of(&kinds, "show_solution=true&black_only=true");
    assert!(!has_colour(&black) && black.contains("font-style=\"italic\" fill=\"#000000\""));
}
