//! The commands that ask one thing about a position: `show`, `chance` and `move`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::positions;
use super::rules::{game_of, with_move, with_variant};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared, export};
use crate::rules::connect_four::{Column, Game, Rules};
use crate::screens::connect_four::{animation_of, picture_of};
use crate::screens::share::{Format, picture_file};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver, chance};
use crate::ui::Theme;
use crate::ui::picture::Caption;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pegfall connect4 show 4453\n  pegfall connect4 show 4453 --picture board.png"
)]
pub(super) struct ShowArgs {
    /// Columns in the order played, such as 4453, or - for the empty board
    moves: String,
    /// Also write the board as .png or .svg, or the whole game as an animated .gif
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

pub(super) fn show(args: ShowArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, &args.moves).map_err(Failure::message)?;
    if let Some(path) = &args.picture {
        export::write(path, &picture(&game, path)?)?;
    }
    let position = game.position();
    let status = position.status();
    let board = position.to_string();
    let json = json!({
        "moves": game.to_string(),
        "size": rules.size().to_string(),
        "board": board.lines().collect::<Vec<_>>(),
        "status": status,
    });
    Ok(shared.print(format!("{board}\n{status}"), with_variant(json, rules))?)
}

/// The bytes of the kind of picture that `path` names.
fn picture(game: &Game, path: &Path) -> Result<Vec<u8>, Failure> {
    let theme = Theme::default();
    match Format::of(path) {
        Some(Format::Gif) => {
            let draw = |_: &_| animation_of(game, theme, &Stop::new());
            Ok(with_progress("drawing", None, draw).expect("nothing stops it"))
        }
        Some(format @ (Format::Png | Format::Svg)) => {
            let title = format!("{}: {}", game.rules().variant().name(), game.position().status());
            let caption = Caption { title, description: Some(format!("Moves: {game}")) };
            Ok(picture_file(&picture_of(game), format, &caption, &theme))
        }
        _ => Err(Failure::usage("--picture: the file's name must end in .png, .svg or .gif")),
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Prints MOVES PERCENT for each position: what the player to move scores, a \
                        draw counting half, when level 4 plays on against level 4. It is an \
                        estimate, and `solve` has the exact result.\n\n\
                        Examples:\n  pegfall connect4 chance 4453\n  \
                        pegfall connect4 chance --size 9x7 < positions.txt"
)]
pub(super) struct ChanceArgs {
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn print_chances(
    args: ChanceArgs,
    rules: Rules,
    shared: &Shared,
) -> Result<(), Failure> {
    positions::answer_each(&args.moves, rules, shared, |game| {
        let chance = chance(&game.position());
        let json = json!({ "moves": game.to_string(), "chance": chance.percent() });
        Ok(shared.print(format!("{game} {chance}"), json)?)
    })
}

#[derive(clap::Args)]
#[command(after_help = "Prints MOVES COLUMN for each position.\n\n\
                        Examples:\n  pegfall connect4 move --level 8 4453\n  \
                        pegfall connect4 move --level 3 --seed 7 < positions.txt")]
pub(super) struct MoveArgs {
    /// How well the computer plays: 1 to 8
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Level,
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn choose(args: MoveArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let mut solver = Solver::default();
    let stop = Stop::new();
    positions::answer_each(&args.moves, rules, shared, |game| {
        let mut choose = || args.level.choose(&mut solver, game, shared.seed(), &stop);
        // No other level ever takes a second, and a spinner costs a thread.
        let choice = match args.level {
            Level::HARDEST => with_progress("thinking", None, |_| choose()),
            _ => choose(),
        };
        let chosen = choice.map_err(Failure::message)?;
        let column = chosen.column().map(Column::number);
        let json = with_move(json!({ "moves": game.to_string(), "column": column }), chosen, rules);
        Ok(shared.print(format!("{game} {}", chosen.symbol()), json)?)
    })
}
