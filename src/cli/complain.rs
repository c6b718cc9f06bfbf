//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a message after the program's name. Unlike `eprintln!`, this doesn't panic when standard error is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "sudokud: {message}");
}
