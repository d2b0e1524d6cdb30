//! The command line: the playing commands, and those that scripts use.

mod connect_four;
mod drills;
mod export;
mod history;
mod import;
mod learn;
mod manual;
mod mastermind;
mod online;
mod play;
mod players;
mod private;
mod shared;
mod stats;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::app::Launch;
use shared::{Failure, Shared};

const EXAMPLES: &str = "\
Examples:
  pegfall                                  Open the menu
  pegfall connect4 --level 3               Play Connect Four against the computer
  pegfall mastermind --preset classic      Break a code of 4 pegs and 6 colors
  pegfall host connect4                    Invite a friend to play online
  pegfall connect4 solve --all 4453        Score every column of a position
  pegfall mastermind solve rrbb=1,0        Get the best next guess";

/// Mastermind and Connect Four in the terminal, with perfect solvers and a coach.
#[derive(Parser)]
#[command(name = "pegfall", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    shared: Shared,
    #[command(subcommand)]
    command: Option<Command>,
}

// Setting up only the command that is named shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play Connect Four, or show, solve and review its positions
    #[command(name = "connect4")]
    ConnectFour(connect_four::Args),
    /// Play Mastermind, or score, solve and review its codes
    Mastermind(mastermind::Args),
    /// Invite a friend to play online, and wait for them
    #[command(after_help = online::HOST_EXAMPLES)]
    Host(online::HostArgs),
    /// Join a friend, by their invitation or their letter
    #[command(after_help = online::JOIN_EXAMPLES)]
    Join(online::JoinArgs),
    /// Open a lesson, or list them
    #[command(after_help = learn::EXAMPLES)]
    Learn(learn::Args),
    /// List the drills that were made from your games
    #[command(after_help = drills::EXAMPLES)]
    Drills(drills::Reviews),
    /// List the stored games, newest first
    #[command(after_help = history::EXAMPLES)]
    History,
    /// Keep games of Connect Four that you played elsewhere
    #[command(after_help = import::EXAMPLES)]
    Import(import::Args),
    /// Print your ratings, results and errors by idea
    #[command(after_help = stats::EXAMPLES)]
    Stats(stats::Args),
    /// List the players who share this folder
    #[command(after_help = players::EXAMPLES)]
    Players,
    /// Print a script that completes pegfall's commands in a shell
    #[command(after_help = manual::COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = manual::MAN_EXAMPLES)]
    Man,
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli { shared, command } =
        Cli::try_parse().unwrap_or_else(|error| without_controls(error).exit());
    let result = match command {
        None => play::run(Launch::Menu, &shared),
        Some(Command::ConnectFour(args)) => connect_four::run(args, &shared),
        Some(Command::Mastermind(args)) => mastermind::run(args, &shared),
        Some(Command::Host(args)) => online::host(args, &shared),
        Some(Command::Join(args)) => online::join(args, &shared),
        Some(Command::Learn(args)) => learn::run(args, &shared),
        Some(Command::Drills(reviews)) => drills::run(&reviews, &shared),
        Some(Command::History) => history::run(&shared),
        Some(Command::Import(args)) => import::run(&args, &shared),
        Some(Command::Stats(args)) => stats::run(&args, &shared),
        Some(Command::Players) => players::run(&shared),
        Some(Command::Completions { shell }) => manual::completions(shell, Cli::command()),
        Some(Command::Man) => manual::man(Cli::command()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Words `error` without control characters. clap quotes a refused argument as it is, so this
/// parses the arguments again with `?` in their place.
fn without_controls(error: clap::Error) -> clap::Error {
    let printable =
        std::env::args_os().map(|arg| arg.to_string_lossy().replace(char::is_control, "?"));
    Cli::try_parse_from(printable).err().unwrap_or(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Cli::command().debug_assert();
    }
}
