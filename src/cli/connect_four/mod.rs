//! `pegfall connect4`.

mod convert;
mod play;
mod positions;
mod puzzle;
mod queries;
mod review;
mod rules;
mod solve;

pub(super) use rules::{RulesFlags, game_of, with_variant};

use super::{Failure, Shared};

const EXAMPLES: &str = "\
Examples:
  pegfall connect4 --red Ann --yellow Bo       Two people at one keyboard
  pegfall connect4 --level 8 --computer red    Defend against perfect play
  pegfall connect4 --size 9x7 --moves 55       A larger board, two moves in
  pegfall connect4 --popout --level 4          PopOut
  pegfall connect4 --line 5 --size 9x6         Connect 5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    play: play::PlayArgs,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the board after some moves, and how the game stands
    Show(queries::ShowArgs),
    /// Print the compact moves of a game in any notation, a link, a board or a record
    Convert(convert::Args),
    /// Print the exact score of each position
    Solve(solve::Args),
    /// Print the winning chances of the player to move in each position
    Chance(queries::ChanceArgs),
    /// Print the move that the computer plays in each position
    Move(queries::MoveArgs),
    /// Grade and explain every move of a game
    Review(review::Args),
    /// Open the analysis board
    Analyze(play::AnalyzeArgs),
    /// Print a puzzle of a length or on an idea, and the one move that solves it
    #[command(args = hidden_rules_flags())]
    Puzzle(puzzle::Args),
}

/// Takes the place of the global flags in a command that has only the standard game. The help then
/// leaves them out, and whoever gives one anyway is told why it is refused.
fn hidden_rules_flags() -> Vec<clap::Arg> {
    let flags = <RulesFlags as clap::Args>::augment_args(clap::Command::new("rules"));
    flags.get_arguments().map(|flag| flag.clone().hide(true)).collect()
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    match args.command {
        None => play::play(args.play, rules, shared),
        Some(_) if args.play.is_any_given() => Err(Failure::usage(
            "--level, --moves, --red and --yellow start a game: a command's own flags go after its name",
        )),
        Some(Command::Show(show)) => queries::show(show, rules, shared),
        Some(Command::Convert(convert)) => convert::run(convert, rules, shared),
        Some(Command::Solve(solve)) => solve::run(solve, rules, shared),
        Some(Command::Chance(chance)) => queries::print_chances(chance, rules, shared),
        Some(Command::Move(choose)) => queries::choose(choose, rules, shared),
        Some(Command::Review(review)) => review::run(review, rules, shared),
        Some(Command::Analyze(analyze)) => play::analyze(analyze, rules, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, rules, shared),
    }
}
