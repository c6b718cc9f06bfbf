//! The techniques of cages and constraints, and the words for their clues.

mod arithmetic;
mod attempt;
mod classes;
pub mod innies;
pub mod joined;
pub mod needed_digit;
mod question;
pub mod sentences;
pub mod stated;
mod story;
pub mod suppose;
