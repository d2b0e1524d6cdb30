//! `pegfall connect4`: its subcommands, and the two that open a screen.

mod convert;
mod map;
mod positions;
mod puzzle;
mod queries;
mod repertoire;
mod review;
mod rules;
mod solve;
mod study;
mod timer;

pub(super) use convert::text_from;
pub(super) use rules::{RulesFlags, game_of, with_variant};

use super::{Failure, Shared, play};
use crate::app::{AnalysisStart, Launch};
use crate::model::Seat;
use crate::plain::{Continuing, Wish};
use crate::rules::connect_four::Rules;
use crate::solvers::connect_four::Level;

const EXAMPLES: &str = "\
Examples:
  pegfall connect4 --red Ann --yellow Bo       Two people at one keyboard
  pegfall connect4 --level 8 --computer red    Defend against perfect play
  pegfall connect4 --size 9x7 --moves 55       A larger board, two moves in
  pegfall connect4 --plain --level 2           In lines of text, for a screen reader
  pegfall connect4 --popout --level 4          PopOut
  pegfall connect4 --line 5 --size 9x6         Connect 5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    play: PlayArgs,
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
    /// Print a map for each won position: digits by which a simple rule wins
    Map(map::Args),
    /// Print what the built-in repertoire plays in each game, or list its cards
    #[command(args = hidden_rules_flags())]
    Repertoire(repertoire::Args),
    /// Grade and explain every move of a game
    Review(review::Args),
    /// Open the analysis board
    Analyze(AnalyzeArgs),
    /// List, export and import your studies
    Study(study::Args),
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
        None => play(args.play, &args.rules, shared),
        Some(_) if args.play.is_any_given() => Err(Failure::usage(
            "--level, --moves, --red and --yellow start a game: a command's own flags go after its name",
        )),
        Some(Command::Show(show)) => queries::show(show, rules, shared),
        Some(Command::Convert(convert)) => convert::run(convert, rules, shared),
        Some(Command::Solve(solve)) => solve::run(solve, rules, shared),
        Some(Command::Chance(chance)) => queries::print_chances(chance, rules, shared),
        Some(Command::Move(choose)) => queries::choose(choose, rules, shared),
        Some(Command::Map(map)) => map::run(map, rules, shared),
        Some(Command::Repertoire(args)) => repertoire::run(args, rules, shared),
        Some(Command::Review(review)) => review::run(review, rules, shared),
        Some(Command::Analyze(args)) => analyze(args, rules, shared),
        Some(Command::Study(study)) => study::run(study, rules, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, rules, shared),
    }
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Options for playing")]
struct PlayArgs {
    /// Play against the computer, from 1 (a beginner) to 8 (perfect)
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Which color the computer plays [default: yellow]
    #[arg(long, value_name = "SIDE", requires = "level", ignore_case = true)]
    computer: Option<Side>,
    /// Start after these moves, such as 4453
    #[arg(long)]
    moves: Option<String>,
    /// The name of the first player
    #[arg(long, value_name = "NAME")]
    red: Option<String>,
    /// The name of the second player
    #[arg(long, value_name = "NAME")]
    yellow: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Side {
    Red,
    Yellow,
    Both,
}

impl PlayArgs {
    /// Whether any of these flags was given.
    fn is_any_given(&self) -> bool {
        self.level.is_some() || self.moves.is_some() || self.red.is_some() || self.yellow.is_some()
    }

    fn seat(&self, side: Side, flag: &str, name: Option<&str>) -> Result<Seat, Failure> {
        let name = play::name_in(flag, name)?;
        Ok(match self.level {
            Some(level) if [side, Side::Both].contains(&self.computer.unwrap_or(Side::Yellow)) => {
                Seat::Computer(level)
            }
            _ => Seat::Here(name),
        })
    }
}

fn play(args: PlayArgs, flags: &RulesFlags, shared: &Shared) -> Result<(), Failure> {
    let rules = flags.rules()?;
    let moves = args.moves.as_deref().unwrap_or("-");
    let game =
        game_of(rules, moves).map_err(|cause| Failure::Usage(format!("--moves: {cause}")))?;
    let red = args.seat(Side::Red, "--red", args.red.as_deref())?;
    let yellow = args.seat(Side::Yellow, "--yellow", args.yellow.as_deref())?;
    let continuing = match args.moves {
        Some(_) => Continuing::Never,
        None if args.is_any_given() || flags.is_any_given() => Continuing::Same,
        None => Continuing::Any,
    };
    play::game(Wish::ConnectFour(game, [red, yellow]), continuing, shared)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 analyze 4453")]
struct AnalyzeArgs {
    /// Columns in the order played, such as 4453 [default: the board as you left it]
    moves: Option<String>,
    /// The name of the first player
    #[arg(long, value_name = "NAME")]
    red: Option<String>,
    /// The name of the second player
    #[arg(long, value_name = "NAME")]
    yellow: Option<String>,
}

fn analyze(args: AnalyzeArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, args.moves.as_deref().unwrap_or("-")).map_err(Failure::message)?;
    let red = play::name_in("--red", args.red.as_deref())?;
    let yellow = play::name_in("--yellow", args.yellow.as_deref())?;
    let is_bare =
        args.moves.is_none() && rules == Rules::STANDARD && red.is_none() && yellow.is_none();
    let start = if is_bare {
        AnalysisStart::as_left()
    } else {
        AnalysisStart::of_game(game).named([red, yellow])
    };
    play::run(Launch::Analysis(start), shared)
}
