//! The commands that open a screen: `pegfall connect4` itself, and `analyze`.

use super::rules::game_of;
use crate::app::{AnalysisStart, Launch};
use crate::cli::{Failure, Shared, play};
use crate::model::Seat;
use crate::rules::connect_four::Rules;
use crate::solvers::connect_four::Level;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Options for playing")]
pub(super) struct PlayArgs {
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
    pub(super) fn is_any_given(&self) -> bool {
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

pub(super) fn play(args: PlayArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let moves = args.moves.as_deref().unwrap_or("-");
    let game =
        game_of(rules, moves).map_err(|cause| Failure::Usage(format!("--moves: {cause}")))?;
    let red = args.seat(Side::Red, "--red", args.red.as_deref())?;
    let yellow = args.seat(Side::Yellow, "--yellow", args.yellow.as_deref())?;
    play::run(Launch::ConnectFour(game, [red, yellow]), shared)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 analyze 4453")]
pub(super) struct AnalyzeArgs {
    /// Columns in the order played, such as 4453 [default: the empty board]
    moves: Option<String>,
    /// The name of the first player
    #[arg(long, value_name = "NAME")]
    red: Option<String>,
    /// The name of the second player
    #[arg(long, value_name = "NAME")]
    yellow: Option<String>,
}

pub(super) fn analyze(args: AnalyzeArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, args.moves.as_deref().unwrap_or("-")).map_err(Failure::message)?;
    let red = play::name_in("--red", args.red.as_deref())?;
    let yellow = play::name_in("--yellow", args.yellow.as_deref())?;
    play::run(Launch::Analysis(AnalysisStart::of_game(game).named([red, yellow])), shared)
}
