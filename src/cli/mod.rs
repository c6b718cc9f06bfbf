//! The command line.

mod batch;
mod common_flags;
mod complain;
mod flags;
mod generate;
mod healthcheck;
mod input;
mod output;
mod pipeline;
mod render;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use self::common_flags::formats_but_rows;
use self::complain::complain;
use crate::http::{self, Address, Settings};
use crate::ops::batch::EachPuzzle;
use crate::ops::{
    CanonicalOptions, ConvertOptions, GradeOptions, RateOptions, RenderOptions, ShuffleOptions, SolveOptions,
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
        arguments: batch::BatchArguments<SolveOptions>,
        /// How to write solutions [default: rows if the first puzzle has several lines, else line]
        #[arg(long)]
        format: Option<Format>,
    },
    /// Print each puzzle with its status: unique, multiple, unsolvable or conflict
    Validate(Box<Formatted<ValidateOptions>>),
    /// Print each puzzle with its rating, difficulty and hardest technique
    Rate(Formatted<RateOptions>),
    /// Print the score of each record's `answer`, which is a grid or any text that has one
    Grade(Box<Formatted<GradeOptions>>),
    /// Print the form that each classic puzzle shares with all its disguises
    Canonical(Formatted<CanonicalOptions>),
    /// Print each puzzle in disguise: with other digits, and its rows and columns in another order
    Shuffle(Formatted<ShuffleOptions>),
    /// Draw a puzzle as SVG, or several as pages to print, or put each into words
    Render(Box<batch::BatchArguments<RenderOptions>>),
    /// Print each puzzle as a link for SudokuPad, f-puzzles or the playground
    Convert(Box<Formatted<ConvertOptions>>),
    /// Make puzzles that have one solution, a puzzle a line
    Generate(generate::GenerateArguments),
    /// Ask the local server's /healthz, for a container's health check
    Healthcheck(healthcheck::HealthcheckArguments),
    /// Print the OpenAPI document
    Openapi,
}

#[derive(Args)]
#[group(skip)]
struct Formatted<O: EachPuzzle> {
    #[command(flatten)]
    arguments: batch::BatchArguments<O>,
    /// How to write the results [default: line, unless that would lose some of them]
    #[arg(long, value_parser = formats_but_rows())]
    format: Option<Format>,
}

impl<O: EachPuzzle> Formatted<O> {
    fn run(self) -> io::Result<bool> {
        batch::run(self.arguments, self.format)
    }
}

/// Runs the `sudokud` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        // clap gives the help and the version as errors too.
        Err(text) => return exit_code(print_help_or_version(&text)),
    };
    let command = cli.command.unwrap_or(Command::Serve(Box::new(cli.settings)));
    exit_code(run_command(command))
}

fn print_help_or_version(text: &clap::Error) -> io::Result<bool> {
    text.print()?;
    io::stdout().flush()?;
    Ok(true)
}

/// Returns whether all went well.
fn run_command(command: Command) -> io::Result<bool> {
    match command {
        Command::Serve(settings) => http::serve(*settings).map(|()| true),
        Command::Solve { arguments, format } => batch::run(arguments, format),
        Command::Validate(arguments) => arguments.run(),
        Command::Rate(arguments) => arguments.run(),
        Command::Grade(arguments) => arguments.run(),
        Command::Canonical(arguments) => arguments.run(),
        Command::Shuffle(arguments) => arguments.run(),
        Command::Render(arguments) => render::run(*arguments),
        Command::Convert(arguments) => arguments.run(),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Healthcheck(arguments) => healthcheck::run(arguments, address_served_by),
        Command::Openapi => io::stdout().write_all(http::openapi_yaml().as_bytes()).map(|()| true),
    }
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

/// The address that a command line of this program serves at. `None` if it is no call of the server.
fn address_served_by(command_line: &[&str]) -> Option<Address> {
    let cli = Cli::try_parse_from(command_line).ok()?;
    match cli.command {
        None => Some(cli.settings.address),
        Some(Command::Serve(settings)) => Some(settings.address),
        Some(_) => None,
    }
}
