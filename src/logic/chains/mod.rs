//! Chains of implications between candidates.

pub mod alternating;
pub mod forcing;
pub mod grouped;
mod grouped_words;
mod implications;
mod proof;
