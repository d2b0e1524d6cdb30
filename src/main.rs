//! The `pegfall` program.

fn main() -> std::process::ExitCode {
    pegfall::cli::run()
}
