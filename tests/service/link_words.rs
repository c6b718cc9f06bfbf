//! What the words of a SudokuPad link add to its rules, deny, or put in doubt.

use serde_json::json;

use crate::sudokupad::{assert_recovers, document, line, rules_in, small_document, validate};
use crate::support::*;

#[test]
fn digits_from_zero_get_no_other_solution() {
    let metadata = json!({"rules": "Place the digits 0 to 3.", "solution": "1230301201232301"});
    let document = small_document("1.3. 3..2 .1.3 2..1", metadata);
    post("/solve", document.to_string()).problem(422, "unsupported", &["digits start at 0"]);
    for words in [
        "Use 0-3 in each row.",
        "Normal rules apply, using 0-3.",
        "Digits go from zero up to three.",
        "Zero is a digit: place 0..3.",
        "Each box has 0, 1, 2 and 3.",
    ] {
        let document = small_document("1.3. 3..2 .1.3 2..1", json!({"rules": words}));
        post("/solve", document.to_string()).problem(422, "unsupported", &["digits start at 0"]);
    }
    let document = small_document("1.30 3..2 .1.3 2..1", json!({}));
    post("/solve", document.to_string()).problem(422, "unsupported", &["as a given shows"]);
    let document = small_document("1.3. 3..2 .1.3 2..1", json!({"rules": "A ? is any digit from 0 to 4."}));
    post("/solve", document.to_string()).ok();
    // A solution with a few cells left open still stands.
    let document = small_document("1.3. 3..2 .1.3 2..1", json!({"solution": "1234341241232300"}));
    post("/solve", document.to_string()).ok();
}

#[test]
fn without_a_solution_cages_are_no_sums_if_the_words_say_otherwise() {
    let with_words = |words: &str| {
        let mut document = small_document(".2.. .12. ..1. ....", json!({"rules": words}));
        document["cages"] = json!([{"cells": [[0, 0], [0, 1]], "value": "6"}]);
        post("/solve", document.to_string())
    };
    for words in [
        "The digits in a cage don't repeat, and add up to its number.",
        "Standard cage rules apply. Good luck!",
        "Normal killer rules apply. Some cages have no clue.",
        "Each cage is marked off by a dashed line and sums to its clue.",
        "Digits in a cage sum to its number, and none appears more than once or multiple times.",
        "Digits may not repeat in a cage. They sum to its number. Cages with no total have any sum.",
        "虚线框内数字之和等于左上角的数。",
        "Killer sudoku. Neighbours on a line differ by at least 2.",
        "Die Zahl im Käfig ist die Summe seiner Ziffern.",
    ] {
        with_words(words).ok();
    }
    for words in [
        "The digits in a cage multiply to its number.",
        "The number of a cage is the result of multiplication. Arrows add up to their circle.",
        "Die Zahl im Käfig ist das Produkt seiner Ziffern.",
        "The digits in a cage do not sum to its number.",
        "The digits in a cage sum to at most its number.",
        "The number of a cage is twice its largest digit.",
        "Cages show sums. Every clue is off by one.",
        "Digits may not repeat in a cage. The small number is their product.",
        "Killer cages show the difference of their digits.",
        "The digits in a cage sum to one more or one less than its clue.",
    ] {
        with_words(words).problem(422, "unsupported", &["left aside"]);
    }
}

#[test]
fn examples_and_denials_in_the_words_give_no_rule() {
    for words in [
        "Neighbours on a green line differ by at least 3, so 1 may be next to 4 or 5.",
        "Neighbours on each of the 4 or 5 green lines differ by at least 3.",
        "On a green line, of at least two cells, neighbours have a difference of 3 or more.",
    ] {
        let drawings = json!({"lines": [line("#67f067", "r2c1 r3c1 r3c2")]});
        assert_recovers(words, drawings, &["whisper 3 r2c1 r3c1 r3c2"]);
    }
    let flags_for = |words: &str| {
        let metadata = json!({"rules": words, "solution": "1243342143122134"});
        rules_in(&validate(&small_document(".... .... .... ....", metadata)))
    };
    assert_eq!(flags_for("Cells a knight's move apart differ."), ["anti_knight"]);
    for words in [
        "Cells a knight's move apart can't hold the same digit.",
        "Neither of two cells a knight's move apart may hold the same digit.",
        "Cells a knight's move apart cannot match (this does not apply to kings).",
        "Anti-knight rules apply, and digits may repeat along arrows.",
    ] {
        assert_eq!(flags_for(words), ["anti_knight"], "{words}");
    }
    for words in [
        "There is no anti-knight rule.",
        "The anti-knight rule doesn't apply.",
        "A sudoku without anti-knight.",
        "This is not an anti-knight puzzle.",
        "Cells a knight's move apart may hold the same digit.",
    ] {
        assert_eq!(flags_for(words), [""; 0], "{words}");
    }
}

#[test]
fn a_refusal_quotes_the_words_that_were_not_understood() {
    let words = "Digits along an arrow sum to the digit in its circle. ".repeat(5)
        + "Corners are prime, i.e. 2 or 3.";
    let answer = post("/solve", document(&words, json!({})).to_string());
    answer.problem(422, "unsupported", &["\"… Corners are prime, i.e. 2 or 3.\"", "has several solutions"]);
}
