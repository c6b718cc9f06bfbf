//! Tests through the real router, and through the real binary.

mod batch;
mod checker;
mod cli;
mod compat;
mod constraints;
mod forms;
mod fpuzzles;
mod generate;
mod guards;
mod hint;
mod http;
mod misreads;
mod oracle;
mod pipes;
mod protocol;
mod rate;
mod round_trip;
mod rules;
mod solve;
mod spec;
mod stalls;
mod steps;
mod support;
mod validate;
mod variants;
