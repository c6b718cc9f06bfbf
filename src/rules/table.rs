//! Every key of `rules`: its name, its form, its meaning, and what it compiles to.
//!
//! A row here is all that the parser, the spec, the conflicts, the engines and legends need.

use super::cages::{self, Cage};
use super::compiler::Compiler;
use super::constraints::drawn::Cue;
use super::constraints::{self, Constraint, ConstraintKind};
use super::declare::rules;
use super::layout::Layout;
use super::regions::Regions;
use super::slot::RuleSlot;
use super::{extra_groups, neighbours};
use crate::error::Error;
use crate::model::BoxShape;

/// What others need to know of one key of [`Rules`].
pub struct About {
    pub key: &'static str,
    /// Whether some rules give it a value other than its default.
    pub is_set: fn(&Rules) -> bool,
    /// Adds its groups and conditions. Keys that shape the board add none, as `board.rs` lays that out first.
    compile: fn(&Rules, &mut Compiler) -> Result<(), Error>,
    /// What else titles call it.
    pub aliases: &'static [&'static str],
    /// The name of its `legend_` message, if it needs one of its own.
    pub legend: Option<&'static str>,
    /// Whether an `in_full_` message states it with no picture. A flag that adds units needs none, as those are listed.
    pub has_words_in_full: bool,
    /// The constraints that lift it from the two cells that they join.
    pub lifted_by: &'static [ConstraintKind],
    /// Its key in f-puzzles, if it is a flag there too.
    pub fpuzzles: Option<&'static str>,
    /// Its type in Sudoku Maker, if it is a flag there too.
    pub sudoku_maker: Option<usize>,
    /// The words by which setters describe it, if it is a flag.
    pub cues: &'static [Cue],
}

impl About {
    /// What a row has unless it says otherwise.
    const NOTHING: Self = Self {
        key: "",
        is_set: |_| false,
        compile: |_, _| Ok(()),
        aliases: &[],
        legend: None,
        has_words_in_full: false,
        lifted_by: &[],
        fpuzzles: None,
        sudoku_maker: None,
        cues: &[],
    };
}

rules! {
    /// The shape of the boxes. The default is the squarest that is no taller than wide.
    "box" => box_shape: Option<BoxShape> {}
    /// A jigsaw's regions, in place of the boxes: a label for each cell.
    "regions" => regions: Option<Regions> {
        aliases: &["jigsaw", "squiggly", "irregular", "nonomino"],
    }
    /// No boxes: only rows and columns.
    "latin" => latin: bool {
        aliases: &["calcudoku", "kenken"],
    }
    /// The largest digit, from the grid's longer side, which is the default, to 25.
    "max_digit" => max_digit: Option<usize> {}
    /// Overlapping 9×9 grids: `samurai`, `butterfly`, `sohei`, `windmill`, or a list of their top left cells.
    "layout" => layout: Option<Layout> {
        aliases: &["samurai", "sohei", "butterfly sudoku", "windmill sudoku"],
    }
    /// The two long diagonals hold every digit.
    "diagonals" => diagonals: bool {
        compile: |_, out| extra_groups::diagonals(out),
        aliases: &["sudoku x", "x sudoku"],
        legend: Some("diagonals"),
        cues: &["diagonal repeat|once|different|contain", "sudoku x"],
    }
    /// So do the four extra boxes of a 9×9 Windoku.
    "windows" => windows: bool {
        compile: |_, out| extra_groups::windows(out),
        aliases: &["windoku", "hyper"],
        legend: Some("windows"),
        cues: &["windoku|hyper"],
    }
    /// Cells a knight's move apart differ.
    "anti_knight" => anti_knight: bool {
        compile: |_, out| neighbours::anti_knight(out),
        aliases: &["knight"],
        legend: Some("anti_knight"),
        has_words_in_full: true,
        fpuzzles: Some("antiknight"),
        sudoku_maker: Some(13),
        cues: &["knight|antiknight"],
    }
    /// Cells that touch differ.
    "anti_king" => anti_king: bool {
        compile: |_, out| neighbours::anti_king(out),
        aliases: &["king"],
        legend: Some("anti_king"),
        has_words_in_full: true,
        fpuzzles: Some("antiking"),
        sudoku_maker: Some(12),
        cues: &["king|antiking", "touch diagonal same|identical|equal"],
    }
    /// Killer cages, which don't overlap.
    "cages" => cages: Vec<Cage> {
        compile: |rules, out| cages::compile(&rules.cages, out),
        aliases: &["killer"],
    }
    /// Cells at the same place, in reading order, of their boxes or regions differ.
    "disjoint_groups" => disjoint_groups: bool {
        compile: |_, out| extra_groups::disjoint_groups(out),
        aliases: &["disjoint", "colour sudoku", "color sudoku"],
        legend: Some("disjoint_groups"),
        fpuzzles: Some("disjointgroups"),
        sudoku_maker: Some(14),
        cues: &["disjoint", "same position|place|location box|region"],
    }
    /// Cells that share a side don't differ by 1, unless a `difference` or a `ratio` joins them.
    "non_consecutive" => non_consecutive: bool {
        compile: |rules, out| neighbours::non_consecutive(&rules.constraints, out),
        legend: Some("non_consecutive"),
        has_words_in_full: true,
        lifted_by: &neighbours::DOTS,
        fpuzzles: Some("nonconsecutive"),
        cues: &["nonconsecutive", "consecutive not|non|no|cannot|never|t", "all|every|negative dot|dots|kropki !not"],
    }
    /// Of cells that share a side, neither is twice the other, unless a `difference` or a `ratio` joins them.
    "non_ratio" => non_ratio: bool {
        compile: |rules, out| neighbours::non_ratio(&rules.constraints, out),
        legend: Some("non_ratio"),
        has_words_in_full: true,
        lifted_by: &neighbours::DOTS,
        cues: &["ratio|double not|non|no|cannot|never|t", "all|every|negative dot|dots|kropki !not"],
    }
    /// Cells that share a side don't add up to 5 or 10, unless an `xv` joins them.
    "non_xv" => non_xv: bool {
        compile: |rules, out| neighbours::non_xv(&rules.constraints, out),
        legend: Some("non_xv"),
        has_words_in_full: true,
        lifted_by: &[ConstraintKind::Xv],
        cues: &["sum|add|total 5|five 10|ten not|no|cannot|never|t", "all|every|negative x|v|xs|vs|xv|xvs !not"],
    }
    /// Every 2×2 square has a low, a middle and a high digit. The largest digit is a multiple of 3.
    "global_entropy" => global_entropy: bool {
        compile: |_, out| neighbours::global_entropy(out),
        legend: Some("global_entropy"),
        has_words_in_full: true,
        cues: &["entrop", "2x2 low high"],
    }
    /// Lines, dots, outside clues and other rules about named cells. They may overlap.
    "constraints" => constraints: Vec<Constraint> {
        compile: |rules, out| constraints::compile(&rules.constraints, out),
    }
}

impl Rules {
    /// Compiles each rule that is set. Their order steers the search, so it is always the table's.
    pub(super) fn lay_out(&self, compiler: &mut Compiler) -> Result<(), Error> {
        for about in Self::ABOUT {
            if (about.is_set)(self) {
                (about.compile)(self, compiler).map_err(|error| error.within(about.key))?;
            }
        }
        Ok(())
    }

    /// The names of the `legend_` messages of the rules that are set.
    pub(crate) fn legends(&self) -> impl Iterator<Item = &'static str> {
        Self::ABOUT.iter().filter(|about| (about.is_set)(self)).filter_map(|about| about.legend)
    }

    /// The value of the first key that `is_wanted`, if that key is a flag.
    pub(crate) fn flag(&mut self, is_wanted: impl Fn(&About) -> bool) -> Option<&mut bool> {
        let place = Self::ABOUT.iter().position(is_wanted)?;
        match self.fields().swap_remove(place).slot {
            RuleSlot::Flag(flag) => Some(flag),
            _ => None,
        }
    }

    /// Whether taking a constraint away can only add solutions. That is not so for a dot or a numeral under a negative
    /// rule, which would then apply to its side too.
    pub(crate) fn is_monotonic(&self) -> bool {
        let is_lifted = |about: &About| {
            (about.is_set)(self)
                && self.constraints.iter().any(|constraint| about.lifted_by.contains(&constraint.rule))
        };
        !Self::ABOUT.iter().any(is_lifted)
    }
}
