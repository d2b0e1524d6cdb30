//! `pegfall connect4 repertoire`.

use serde_json::json;

use super::map::with_map;
use super::positions;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Game, Player, Rules};
use crate::solvers::connect_four::{Advice, Answer, Repertoire};

#[derive(clap::Args)]
#[command(
    after_help = "Prints MOVES COLUMN for each game: what the repertoire of the player to move plays, \
                        from memory, by its map or to win within three. It prints MOVES out if the \
                        game has left it. Red's repertoire wins every game from the first move.\n\n\
                        Examples:\n  pegfall connect4 repertoire 44\n  \
                        pegfall connect4 repertoire --list --side yellow"
)]
pub(super) struct Args {
    /// Print the cards in the order of teaching: MOVES COLUMN for a move, MOVES ROWS for a map
    #[arg(long, conflicts_with = "moves")]
    list: bool,
    /// Whose cards to list [default: red]
    #[arg(long, requires = "list", conflicts_with = "moves", ignore_case = true)]
    side: Option<Side>,
    /// Games, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Red,
    Yellow,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    if rules != Rules::STANDARD {
        return Err(Failure::usage(
            "the repertoire is of the standard game on 7x6: leave out --size, --line and --popout",
        ));
    }
    match args.side {
        _ if !args.list => {
            positions::answer_each(&args.moves, rules, shared, |game| advise(game, shared))
        }
        None | Some(Side::Red) => list(Player::Red, shared),
        Some(Side::Yellow) => list(Player::Yellow, shared),
    }
}

fn advise(game: &Game, shared: &Shared) -> Result<(), Failure> {
    let advice = Repertoire::of(game.position().to_move()).advice(game);
    let (by, map) = match advice {
        Some(Advice::Remembered { .. }) => (Some("memory"), None),
        Some(Advice::Mapped { map, .. }) => (Some("map"), Some(map)),
        Some(Advice::QuickWin { .. }) => (Some("sight"), None),
        None => (None, None),
    };
    let column = advice.map(|advice| advice.column().number());
    let card = advice.and_then(|advice| advice.card()).map(|card| card + 1);
    let json = json!({ "moves": game.to_string(), "column": column, "by": by, "card": card });
    let text = column.map_or("out".to_owned(), |column| column.to_string());
    Ok(shared.print(format!("{game} {text}"), with_map(json, map, shared))?)
}

fn list(player: Player, shared: &Shared) -> Result<(), Failure> {
    for (number, card) in (1..).zip(Repertoire::of(player).cards()) {
        let map = match card.answer() {
            Answer::Map(map) => Some(map),
            Answer::Move(_) => None,
        };
        let json = json!({
            "moves": card.game().to_string(),
            "column": card.column().number(),
            "card": number,
            "share": card.share(),
        });
        shared.print(format!("{} {}", card.game(), card.answer()), with_map(json, map, shared))?;
    }
    Ok(())
}
