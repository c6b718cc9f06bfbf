//! The command line.

mod batch;
mod flags;
mod generate;
mod healthcheck;
mod input;
mod pipeline;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use crate::budget::Budget;
use crate::format::Format;
use crate::http::{self, Settings};
use crate::ops::{RateOptions, SolveOptions, ValidateOptions};

/// A fast Sudoku service and solver. Without a command, it serves.
#[derive(Parser)]
#[command(name = "sudokud", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0; 1 when a puzzle was unreadable, had no solution or was left undecided; \
    2 for a wrong call or an I/O error."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for serving")]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the HTTP service
    Serve(Box<Settings>),
    /// Solve the puzzles in a file, or on standard input
    Solve {
        #[command(flatten)]
        arguments: batch::Arguments<SolveOptions>,
        /// How to write solutions [default: rows if the first puzzle has several lines, else line]
        #[arg(long)]
        format: Option<Format>,
    },
    /// Print each puzzle with its status: unique, multiple, unsolvable or conflict
    Validate(Box<batch::Arguments<ValidateOptions>>),
    /// Print each puzzle with its rating, difficulty and hardest technique
    Rate(batch::Arguments<RateOptions>),
    /// Make puzzles that have one solution, a puzzle a line
    Generate(generate::Arguments),
    /// Ask the local server's /healthz, for a container's health check
    Healthcheck(healthcheck::Arguments),
    /// Print the OpenAPI document
    Openapi,
}

/// How much a command may spend.
#[derive(Args)]
struct Effort {
    /// Threads to work on [default: the CPUs available]
    #[arg(long, env = "SUDOKUD_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Time for one puzzle, or for one piece of thousands of classic ones
    #[arg(long, default_value = "60000", value_name = "MS")]
    time_limit_ms: NonZeroU64,
}

impl Effort {
    fn threads(&self) -> usize {
        http::threads_or_all(self.threads.map(NonZeroUsize::get))
    }

    fn budget(&self) -> Budget {
        Budget::new(Duration::from_millis(self.time_limit_ms.get()))
    }
}

/// Runs the `sudokud` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let all_went_well = match cli.command.unwrap_or(Command::Serve(Box::new(cli.settings))) {
        Command::Serve(settings) => http::serve(*settings).map(|()| true),
        Command::Solve { arguments, format } => batch::run(arguments, format),
        Command::Validate(arguments) => batch::run(*arguments, Some(Format::Line)),
        Command::Rate(arguments) => batch::run(arguments, Some(Format::Line)),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Healthcheck(arguments) => healthcheck::run(arguments),
        Command::Openapi => io::stdout().write_all(http::openapi_yaml().as_bytes()).map(|()| true),
    };
    match all_went_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        // The reader has what it wanted, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain(error);
            ExitCode::from(2)
        }
    }
}

/// Unlike `eprintln!`, this doesn't panic when standard error is closed.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "sudokud: {message}");
}
