//! All that there is to know of a kind of constraint. The parser, the spec, the engines, hints, pictures and
//! other programs' formats loop over these definitions, and name no rule themselves.

use super::arguments::{Arguments, Compiled};
use super::drawn::Drawn;
use super::editors::{Element, Entry};
use super::form::{Shape, Takes};
use super::look::Look;
use super::proposal::Proposal;
use crate::model::RuleName;

pub struct Definition {
    /// Its id, how hints treat it, and the words for a conflict: "digits break their", and then its `noun`.
    pub name: RuleName,
    /// What errors and titles call one. Hints and legends have their words in the catalogues, under its id.
    pub noun: &'static str,
    /// What else titles call it.
    pub aliases: &'static [&'static str],
    /// Whether its id is a word that any title or column may have, and so tells of a rule only before "Sudoku".
    pub has_everyday_name: bool,
    /// Whether its `statement_` message is too brief for a reader with no picture, so that it has an `in_full_` one too.
    pub has_words_in_full: bool,
    pub shape: Shape,
    pub takes: &'static [Takes],
    /// Turns a well-formed constraint into primitives.
    pub(super) compile: fn(&Arguments) -> Compiled,
    /// How setters draw it, each with the name of its `legend_` message. The first that fits is taken. If none does,
    /// or if its message is empty, the constraint gets a letter and a sentence of its own.
    pub looks: &'static [(Look, &'static str)],
    /// Its names in f-puzzles, of which the first is written.
    pub fpuzzles: &'static [(&'static str, Entry)],
    /// The types of Sudoku Maker that it states.
    pub sudoku_maker: &'static [(usize, Element)],
    /// How setters draw and describe it where their format has no way to state it.
    pub drawn: &'static [Drawn],
    /// How puzzles are made with it.
    pub proposals: &'static [Proposal],
}

impl Definition {
    /// What a definition has unless it says otherwise.
    pub(super) const USUAL: Self = Self {
        name: RuleName::new("", ""),
        noun: "",
        aliases: &[],
        has_everyday_name: false,
        has_words_in_full: false,
        shape: Shape::Any,
        takes: &[],
        compile: |_| Ok(Vec::new()),
        looks: &[],
        fpuzzles: &[],
        sudoku_maker: &[],
        drawn: &[],
        proposals: &[],
    };
}
