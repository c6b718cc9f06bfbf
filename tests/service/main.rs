//! Tests through the real router, and through the real binary.

mod batch;
mod cli;
mod compat;
mod forms;
mod generate;
mod guards;
mod hint;
mod http;
mod oracle;
mod rate;
mod rules;
mod solve;
mod spec;
mod support;
mod validate;
