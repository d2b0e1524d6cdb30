//! `pegfall connect4 puzzle`.

use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::coach::connect_four::{CollectedPuzzle, Idea, Puzzle};
use crate::rules::connect_four::{Rules, Variant};
use crate::rules::words::{is_same_name, listed};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Solver, SolverOptions};

/// A puzzle takes many small searches, which gain nothing from a large table or from threads.
const MEMORY_MIB: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Prints the puzzle's moves, and the first column of its solution.\n\n\
                        Examples:\n  pegfall connect4 puzzle --win-in 4 --seed 7\n  \
                        pegfall connect4 puzzle --idea odd-threat --json")]
#[group(required = true, multiple = false)]
pub(super) struct Args {
    /// The winner's own moves, the winning one included: 2 to 8
    #[arg(long, value_name = "N", value_parser = win_in, allow_negative_numbers = true)]
    win_in: Option<usize>,
    /// What it turns on, such as block, double-threat or odd-threat
    #[arg(long, value_name = "NAME", value_parser = idea)]
    idea: Option<Idea>,
}

/// By its name or its title, in any case and however it is spaced.
fn idea(text: &str) -> Result<Idea, String> {
    let is_meant =
        |idea: &Idea| is_same_name(idea.name(), text) || is_same_name(idea.title(), text);
    Idea::all().find(is_meant).ok_or_else(|| format!("give {}", listed(Idea::all(), "or")))
}

fn win_in(text: &str) -> Result<usize, &'static str> {
    let number = text.trim().parse().ok().filter(|number| Puzzle::WIN_IN.contains(number));
    number.ok_or("give a number from 2 to 8")
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    if rules.variant() != Variant::Standard {
        return Err(Failure::usage(
            "puzzles are of the standard game: leave out --line and --popout",
        ));
    }
    if rules != Rules::STANDARD {
        return Err(Failure::usage("puzzles are always 7x6: leave out --size"));
    }
    match (args.win_in, args.idea) {
        (Some(win_in), _) => print_of_length(win_in, shared),
        (None, Some(idea)) => print_on_idea(idea, shared),
        (None, None) => Err(Failure::usage("give --win-in or --idea")),
    }
}

fn print_on_idea(idea: Idea, shared: &Shared) -> Result<(), Failure> {
    let seed = shared.seed();
    let CollectedPuzzle { puzzle, rating, .. } = CollectedPuzzle::on(idea, seed);
    let json = json!({
        "moves": puzzle.game.to_string(),
        "column": puzzle.column.number(),
        "idea": idea.name(),
        "rating": rating,
        "goal": puzzle.goal.name(),
        "seed": seed,
    });
    Ok(shared.print(format!("{} {}", puzzle.game, puzzle.column), json)?)
}

fn print_of_length(win_in: usize, shared: &Shared) -> Result<(), Failure> {
    let options = SolverOptions::default().with_threads(1).with_memory_mib(MEMORY_MIB);
    let mut solver = Solver::new(options).map_err(Failure::message)?;
    let seed = shared.seed();
    let puzzle =
        Puzzle::generate(&mut solver, win_in, seed, &Stop::new()).map_err(Failure::message)?;
    let moves = puzzle.game.to_string();
    let column = puzzle.column;
    let text = format!("{moves} {column}");
    let json = json!({ "moves": moves, "column": column.number(), "win_in": win_in, "seed": seed });
    Ok(shared.print(text, json)?)
}
