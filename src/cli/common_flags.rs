//! The flags that several commands have.

use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::budget::Budget;
use crate::http;
use crate::output::Format;

/// The parser of `--format` for any command but `solve`. Rows have room for a solution and nothing else.
pub fn formats_but_rows() -> impl TypedValueParser<Value = Format> {
    let formats = Format::value_variants().iter().filter(|&&format| format != Format::Rows);
    PossibleValuesParser::new(formats.filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, false))
}

/// How much a command may spend.
#[derive(Args)]
pub struct Effort {
    /// Threads to work on [default: the CPUs available]
    #[arg(long, env = "SUDOKUD_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Time for one puzzle, or for one piece of thousands of classic ones
    #[arg(long, default_value = "60000", value_name = "MS")]
    time_limit_ms: NonZeroU64,
}

impl Effort {
    pub fn threads(&self) -> usize {
        http::threads_or_all(self.threads.map(NonZeroUsize::get))
    }

    pub fn budget(&self) -> Budget {
        Budget::new(Duration::from_millis(self.time_limit_ms.get()))
    }
}
