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

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::budget::Budget;
use crate::http::{self, Settings};
use crate::ops::batch::EachPuzzle;
use crate::ops::{
    CanonicalOptions, ConvertOptions, RateOptions, RenderOptions, ShuffleOptions, SolveOptions,
    ValidateOptions,
};
use crate::output::Format;

/// A fast Sudoku service and solver. Without a command, it serves.
#[derive(Parser)]
#[command(name = "sudokud", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0; 1 when a puzzle was unreadable, had no solution, was left undecided, or had a solution column that was checked and is wrong; \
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
    Validate(Box<Formatted<ValidateOptions>>),
    /// Print each puzzle with its rating, difficulty and hardest technique
    Rate(Formatted<RateOptions>),
    /// Print the form that each classic puzzle shares with all its disguises
    Canonical(Formatted<CanonicalOptions>),
    /// Print each puzzle in disguise: with other digits, and its rows and columns in another order
    Shuffle(Formatted<ShuffleOptions>),
    /// Draw a puzzle as SVG, or several as pages to print
    Render(Box<batch::Arguments<RenderOptions>>),
    /// Print each puzzle as a link for SudokuPad, f-puzzles or the playground
    Convert(Box<Formatted<ConvertOptions>>),
    /// Make puzzles that have one solution, a puzzle a line
    Generate(generate::Arguments),
    /// Ask the local server's /healthz, for a container's health check
    Healthcheck(healthcheck::Arguments),
    /// Print the OpenAPI document
    Openapi,
}

#[derive(Args)]
#[group(skip)]
struct Formatted<O: EachPuzzle> {
    #[command(flatten)]
    arguments: batch::Arguments<O>,
    /// How to write the results [default: line, unless that would lose some of them]
    #[arg(long, value_parser = formats_but_rows())]
    format: Option<Format>,
}

impl<O: EachPuzzle> Formatted<O> {
    fn run(self) -> io::Result<bool> {
        batch::run(self.arguments, self.format)
    }
}

/// Rows have room for a solution and nothing else.
fn formats_but_rows() -> impl TypedValueParser<Value = Format> {
    let formats = Format::value_variants().iter().filter(|&&format| format != Format::Rows);
    PossibleValuesParser::new(formats.filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, false))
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
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        // The help or the version, whose writing may fail as any other.
        Err(text) => return exit_code(text.print().and_then(|()| io::stdout().flush()).map(|()| true)),
    };
    exit_code(match cli.command.unwrap_or(Command::Serve(Box::new(cli.settings))) {
        Command::Serve(settings) => http::serve(*settings).map(|()| true),
        Command::Solve { arguments, format } => batch::run(arguments, format),
        Command::Validate(arguments) => arguments.run(),
        Command::Rate(arguments) => arguments.run(),
        Command::Canonical(arguments) => arguments.run(),
        Command::Shuffle(arguments) => arguments.run(),
        Command::Render(arguments) => batch::render(*arguments),
        Command::Convert(arguments) => arguments.run(),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Healthcheck(arguments) => healthcheck::run(arguments),
        Command::Openapi => io::stdout().write_all(http::openapi_yaml().as_bytes()).map(|()| true),
    })
}

fn exit_code(all_went_well: io::Result<bool>) -> ExitCode {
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
