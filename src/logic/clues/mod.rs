//! The techniques of cages and constraints, and the words for their clues.

mod arithmetic;
mod attempt;
mod classes;
mod combinations;
mod facts;
mod fates;
pub mod innies;
pub mod joined;
pub mod long_supposition;
mod names;
pub mod needed_digit;
mod proof_search;
mod question;
mod sentences;
pub mod stated;
mod story;
pub mod suppose;

pub use self::names::noun;
