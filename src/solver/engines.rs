//! The choice of an engine for one puzzle.

use super::classic::Classic;
use super::handover::Handover;
use super::listing::Listing;
use super::search::{Engine, Found, Search};
use super::vector::Backend;
use crate::budget::Budget;
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// Builds the fastest engine for a `grid` under its `rules`, and lends it to `work`.
pub fn with_engine<T>(
    grid: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
    work: impl FnOnce(&mut dyn Engine) -> T,
) -> T {
    if let Some(givens) = grid.as_classic()
        && rules.is_classic_but_for_masks()
    {
        let tree = Classic::new(givens, Backend::chosen()).masked(rules.masks());
        return work(&mut Search::new(tree, rules, budget));
    }
    with_general_engine(rules.candidates(grid), rules, budget, work)
}

/// Builds the general engine and lends it to `work`. If time runs out first, `work` gets an engine whose every
/// search is out of time.
pub fn with_general_engine<T>(
    candidates: Vec<Digits>,
    rules: &CompiledRules,
    budget: &Budget,
    work: impl FnOnce(&mut dyn Engine) -> T,
) -> T {
    match Handover::new(candidates, rules, budget) {
        Ok(mut engine) => work(&mut engine),
        Err(mut out_of_time) => work(&mut out_of_time),
    }
}

/// Counts the solutions of `grid` up to `limit`.
pub fn count(grid: &Grid, rules: &CompiledRules, limit: u64, budget: &Budget) -> Found {
    with_engine(grid, rules, budget, |engine| engine.search(None, limit))
}

/// Counts as [`count`] does, and notes each solution in the `listing`.
pub fn list(grid: &Grid, rules: &CompiledRules, limit: u64, listing: &mut Listing, budget: &Budget) -> Found {
    with_engine(grid, rules, budget, |engine| engine.list(None, limit, listing))
}
