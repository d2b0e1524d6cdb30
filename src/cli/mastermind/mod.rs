//! `pegfall mastermind`.

mod chance;
mod clues;
mod puzzle;
mod review;
mod rules;
mod score;
mod solve;
mod strategy;
mod threads;
mod values;

use super::{Failure, Shared, play};
use crate::app::Launch;
use crate::rules::mastermind::{Game, Rules};
use rules::RulesFlags;

const EXAMPLES: &str = "\
Examples:
  pegfall mastermind                          4 pegs, 4 colors, guesses until it is solved
  pegfall mastermind --preset super           5 pegs, 8 colors, 12 guesses
  pegfall mastermind --pegs 3 --secret rgb    A code for someone else to break";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
    /// Play against this code, in place of a random one
    #[arg(long, value_name = "CODE", help_heading = "Options for playing")]
    secret: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the perfect matches and other correct colors of a guess
    Score(score::Args),
    /// Count the codes that fit some clues, and print the next guess
    Solve(solve::Args),
    /// Play a strategy against every secret, and print how many guesses it takes
    Strategy(strategy::Args),
    /// Grade each guess of a game
    Review(review::Args),
    /// Print clues that exactly one code fits
    Puzzle(puzzle::Args),
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    let rules = args.rules.rules().map_err(Failure::usage)?;
    match args.command {
        None => play::run(launch(rules, args.secret.as_deref())?, shared),
        Some(_) if args.secret.is_some() => {
            Err(Failure::usage("--secret starts a game, so it takes no command"))
        }
        Some(Command::Score(score)) => score::run(score, rules.size(), shared),
        Some(Command::Solve(solve)) => solve::run(solve, rules, shared),
        Some(Command::Strategy(strategy)) => strategy::run(strategy, rules, shared),
        Some(Command::Review(review)) => review::run(review, rules, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, rules.size(), shared),
    }
}

fn launch(rules: Rules, secret: Option<&str>) -> Result<Launch, Failure> {
    let Some(secret) = secret else { return Ok(Launch::Mastermind(rules)) };
    let game = rules.size().parse_code(secret).and_then(|secret| Game::new(rules, secret));
    game.map(Launch::MastermindWithSecret)
        .map_err(|cause| Failure::Usage(format!("--secret: {cause}")))
}
