//! The `sudokud` command.

fn main() -> std::process::ExitCode {
    sudokud::run()
}
