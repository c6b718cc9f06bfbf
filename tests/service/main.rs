//! Tests through the real router, and through the real binary.

mod batch;
mod cli;
mod forms;
mod guards;
mod http;
mod oracle;
mod solve;
mod spec;
mod support;
mod validate;
