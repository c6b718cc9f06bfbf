//! Givens, entries and candidates.

use super::Picture;
use super::canvas::{Point, centre, text};
use crate::model::Digits;
use crate::rules::{CompiledRules, Rules};
use crate::words::Joint::Plain;
use crate::words::{Phrase, say};

/// Apart from clues also without colour: lighter, and slanted.
const ENTRY: &str = " font-style=\"italic\" fill=\"#1d4ed8\"";

impl Picture<'_> {
    pub(super) fn symbol(&self, digit: u8) -> String {
        self.wording.symbols.get(usize::from(digit) - 1).map_or_else(|| digit.to_string(), char::to_string)
    }

    /// Each digit has its own place in a square of them, within `reach` of the middle.
    pub(super) fn small_digits(
        &self,
        digits: Digits,
        middle: Point,
        reach: f32,
    ) -> impl Iterator<Item = (Point, f32, String)> {
        let across = (self.topology.max_digit() - 1).isqrt() + 1;
        let step = 2.0 * reach / across as f32;
        digits.iter().map(move |digit| {
            let place = usize::from(digit) - 1;
            let offset = |index: usize| (index as f32 + 0.5) * step - reach;
            let size = step * if digit > 9 { 0.8 } else { 0.92 };
            (
                [middle[0] + offset(place % across), middle[1] + offset(place / across)],
                size,
                self.symbol(digit),
            )
        })
    }
}

pub fn has_corner_clues(rules: &Rules, compiled: &CompiledRules) -> bool {
    !rules.cages.is_empty() || compiled.is_calcudoku()
}

pub fn draw(picture: &Picture) -> String {
    let (mut givens, mut entries, mut marks) = (String::new(), String::new(), String::new());
    let has_corner_clues = has_corner_clues(picture.rules, picture.topology);
    for (index, &digit) in picture.board.cells().iter().enumerate() {
        let at = centre(picture.board.cell(index));
        if digit != 0 {
            let group = if picture.givens.cells()[index] == 0 { &mut entries } else { &mut givens };
            *group += &text(at, if digit > 9 { 52.0 } else { 60.0 }, "", &picture.symbol(digit));
        } else if let Some(candidates) = picture.candidates.filter(|_| !picture.topology.is_gap(index)) {
            // Clear of a cage's sum.
            let (at, reach) = if !has_corner_clues { (at, 40.0) } else { ([at[0] + 2.0, at[1] + 7.0], 31.0) };
            marks.extend(
                picture
                    .small_digits(candidates[index], at, reach)
                    .map(|(at, size, symbol)| text(at, size, "", &symbol)),
            );
        }
    }
    let groups = [
        ("givens", " font-weight=\"bold\"", givens),
        ("entries", ENTRY, entries),
        ("candidates", " fill=\"#444\"", marks),
    ];
    let drawn = groups.into_iter().filter(|group| !group.2.is_empty());
    drawn.map(|(class, style, texts)| format!("<g class=\"{class}\"{style}>\n{texts}</g>\n")).collect()
}

pub fn in_words(picture: &Picture) -> String {
    let [gap, blank] = [say::gap(), say::blank()].map(|word| Phrase::Text(picture.wording.text(&word)));
    let word = |index: usize| match (picture.board.cells()[index], picture.givens.cells()[index]) {
        _ if picture.topology.is_gap(index) => gap.clone(),
        (0, _) => blank.clone(),
        (digit, 0) => say::entered(digit.into()),
        (digit, _) => digit.into(),
    };
    let row = |(index, digits): (usize, &[u8])| {
        let is_blank = digits.iter().all(|&digit| digit == 0);
        let words = Plain(", ").of((index * digits.len()..).take(digits.len()).map(word));
        say::row_in_words((index + 1).into(), if is_blank { blank.clone() } else { words })
    };
    picture.wording.text(&Plain(" ").of(picture.board.rows().enumerate().map(row)))
}
