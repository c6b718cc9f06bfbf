//! A whole puzzle in words, for a reader who has no picture. It is both the plain text and a picture's `<desc>`.
//!
//! A legend explains marks, and leaves it to the picture to show where they are. These sentences name the cells.

use super::legend::{basic_rule, cage_in_words};
use super::picture::Picture;
use crate::budget::OutOfTime;
use crate::model::{Cell, Group, UnitKind};
use crate::output::printable;
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

impl Picture<'_> {
    /// The title, the author and [all sentences](Self::in_words), each on a line.
    pub fn as_text(&self) -> Result<String, OutOfTime> {
        let mut lines = Vec::from_iter(self.caption.title.clone());
        if let Some(author) = self.caption.author.as_deref() {
            lines.push(self.wording.text(&say::by(author.into())));
        }
        lines.extend(self.in_words()?);
        Ok(lines.iter().map(|line| printable(line) + "\n").collect())
    }

    /// The sentences that give the board, its digits, and every rule with all its cells.
    pub(super) fn in_words(&self) -> Result<Vec<String>, OutOfTime> {
        let mut sentences = Vec::new();
        let mut add = |sentence: Phrase| {
            sentences.push(self.wording.text(&sentence));
            self.budget.check()
        };
        let max_digit = self.compiled.max_digit();
        let parts = [
            self.board_in_words(),
            self.rows_in_words(),
            self.candidates_in_words(),
            self.listed_units_in_words(),
            self.rules.flags_in_words(max_digit),
        ];
        for sentence in parts.into_iter().flatten() {
            add(sentence)?;
        }
        for cage in &self.rules.cages {
            match (&cage.cells[..], cage.sum) {
                (&[cell], Some(sum)) => add(say::placed(cell.into(), sum.into()).into_sentence())?,
                // One cell without a sum demands nothing.
                ([_], None) => {}
                _ => add(cage_in_words(cage))?,
            }
        }
        let mut last_label = None;
        for constraint in &self.rules.constraints {
            // Constraints in a row that share a label have it once, above them all.
            if let Some(label) = &constraint.label
                && last_label != Some(label)
            {
                add(label.as_str().into())?;
            }
            last_label = constraint.label.as_ref();
            add(constraint.in_full(max_digit).into_sentence())?;
        }
        for remark in self.remarks {
            add(remark.clone())?;
        }
        Ok(sentences)
    }

    /// The board's size, how its cells are named, its basic rule and its boxes.
    fn board_in_words(&self) -> Vec<Phrase> {
        let Self { compiled, .. } = self;
        let extent = compiled.extent();
        let mut sentences = vec![
            say::board_in_words(extent.rows.into(), extent.cols.into()),
            basic_rule(self, say::lines_and_listed_regions()),
        ];
        if !self.wording.symbols.is_empty() {
            sentences.push(say::symbols_in_words(compiled.max_digit().into()));
        }
        if compiled.cells().count() < extent.area() {
            sentences.push(say::gaps_in_words());
        }
        if let Some(shape) = compiled.box_shape() {
            let boxes = And.of(compiled.regions().map(|group| self.corners_of(group)));
            sentences.push(say::boxes_in_words(shape.rows.into(), shape.cols.into(), boxes));
        }
        sentences
    }

    /// The top left and the bottom right cell of a box, as in `r1c1–r3c3`.
    fn corners_of(&self, group: &Group) -> Phrase {
        let corners = [group.cells.first(), group.cells.last()].into_iter().flatten();
        Plain("–").of(corners.map(|&index| self.board.cell(index)))
    }

    /// A sentence for each row, with all its cells.
    fn rows_in_words(&self) -> Vec<Phrase> {
        let gap = Phrase::Text(self.wording.text(&say::gap()));
        let blank = Phrase::Text(self.wording.text(&say::blank()));
        let cell_in_words = |index: usize| -> Phrase {
            let digit = self.board.cells()[index];
            if self.compiled.is_gap(index) {
                gap.clone()
            } else if digit == 0 {
                blank.clone()
            } else if self.givens.cells()[index] == 0 {
                say::entered(digit.into())
            } else {
                digit.into()
            }
        };
        let extent = self.board.extent();
        let mut sentences = Vec::new();
        for row in 0..extent.rows {
            let cells = (0..extent.cols).map(|col| cell_in_words(extent.index(Cell { row, col })));
            sentences.push(say::row_in_words((row + 1).into(), Plain(", ").of(cells)));
        }
        sentences
    }

    /// A sentence for each blank, if the picture shows candidates.
    fn candidates_in_words(&self) -> Vec<Phrase> {
        let Some(candidates) = self.candidates else { return Vec::new() };
        let of_cell = |index: usize| {
            say::candidates_in_words(self.board.cell(index).into(), Or.of(candidates[index].iter()))
        };
        self.compiled.blanks(self.board).map(of_cell).collect()
    }

    /// A sentence for each region, diagonal, window and disjoint group, with all its cells.
    fn listed_units_in_words(&self) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        for groups in self.compiled.groups().chunk_by(|one, next| one.rule == next.rule) {
            let name = match groups[0].rule.unit_kind() {
                Some(UnitKind::Region) => say::unit_region,
                Some(UnitKind::Diagonal) => say::unit_diagonal,
                Some(UnitKind::Window) => say::unit_window,
                Some(UnitKind::Group) => say::unit_group,
                _ => continue,
            };
            // A group that a constraint makes is stated with that constraint.
            for (index, group) in groups.iter().filter(|group| group.source.is_none()).enumerate() {
                sentences.push(say::unit_in_words(name((index + 1).into()), And.of(self.cells_of(group))));
            }
        }
        sentences
    }
}
