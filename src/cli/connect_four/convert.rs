//! `pegfall connect4 convert`.

use std::io::{self, Read, Write};

use serde_json::json;

use super::positions::decoded;
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{
    Conventions, Counting, FirstDisc, Game, Grid, MoveError, NotationError, PasteError, Pasted,
    Rules, Transcript, Variant,
};
use crate::solvers::Stop;
use crate::solvers::connect_four::{OrderError, find_order};

#[derive(clap::Args)]
#[command(
    after_help = "Prints the moves in compact form. For a board, it finds an order of moves that \
                        leads there.\n\n\
                        Examples:\n  pegfall connect4 convert '1. d1 d2 2. e1 c1'\n  \
                        pegfall connect4 convert --from-zero 3342\n  \
                        pegfall connect4 show 4453 | pegfall connect4 convert"
)]
pub(super) struct Args {
    /// Count the columns of moves from 0
    #[arg(long)]
    from_zero: bool,
    /// Read a board on which yellow, O or 2 moved first
    #[arg(long)]
    swap_colors: bool,
    /// Read a board on which the disc with this symbol or color moved first
    #[arg(long, value_name = "DISC", allow_hyphen_values = true, conflicts_with = "swap_colors")]
    first: Option<String>,
    /// Print a record with a diagram, to paste in a chat
    #[arg(long)]
    record: bool,
    /// Moves, a link, a board or a record [default: all of standard input]
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    text: Option<String>,
}

/// A board may start with `-`, but a misspelled flag is still wrong usage.
fn not_a_flag(text: &str) -> Result<String, &'static str> {
    let name = text.trim_start_matches('-');
    let is_one_word = !text.contains(char::is_whitespace);
    if name != text && name.starts_with(char::is_alphabetic) && is_one_word {
        return Err("there is no such flag");
    }
    Ok(text.to_owned())
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let text = match &args.text {
        Some(text) => text.clone(),
        None => standard_input()?,
    };
    let conventions = Conventions {
        counting: if args.from_zero { Counting::FromZero } else { Counting::FromOne },
        first_disc: match &args.first {
            Some(name) => FirstDisc::Named(name),
            None if args.swap_colors => FirstDisc::Swapped,
            None => FirstDisc::Usual,
        },
    };
    let pasted = Pasted::read_with(&text, rules, conventions);
    let transcript = match pasted.map_err(|cause| with_advice(cause, &args))? {
        Pasted::Game(transcript) => transcript,
        Pasted::Board(grid) => game_for(&grid).map_err(with_swapping)?.into(),
    };
    let Transcript { game, names } = &transcript;
    let [red, yellow] = names.each_ref().map(|name| name.as_ref().map(|name| name.as_str()));
    let mut json = json!({
        "moves": game.to_string(),
        "size": game.size().to_string(),
        "red": red,
        "yellow": yellow,
    });
    json = super::with_variant(json, game.rules());
    if args.record {
        json["record"] = transcript.to_string().into();
        return Ok(shared.print(&transcript, json)?);
    }
    if game.rules() != rules && !shared.json {
        let _ = writeln!(io::stderr(), "note: these moves need {}", flags_for(game.rules()));
    }
    Ok(shared.print(game, json)?)
}

fn flags_for(rules: Rules) -> String {
    let size = rules.size();
    match rules.variant() {
        Variant::Standard => format!("--size {size}"),
        Variant::PopOut => format!("--size {size} --popout"),
        _ => format!("--size {size} --line {}", rules.line_length()),
    }
}

fn standard_input() -> Result<String, Failure> {
    let text = text_from(io::stdin(), Pasted::MAX_BYTES).map_err(Failure::message)?;
    text.ok_or_else(|| Failure::message(PasteError::TooLong))
}

/// All of `input`, or `None` if it has more than `most_bytes`.
pub(in crate::cli) fn text_from(input: impl Read, most_bytes: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes {
        return Ok(None);
    }
    let text = decoded(&bytes).map_err(|cause| io::Error::other(format!("the input {cause}")))?;
    Ok(Some(text.to_owned()))
}

/// Names the flag that would mend `cause`.
fn with_advice(cause: PasteError, args: &Args) -> Failure {
    match &cause {
        PasteError::Moves(NotationError::NotAColumn { item, .. }) if item == "0" => {
            Failure::message(format!("{cause}, unless you give --from-zero"))
        }
        PasteError::Moves(NotationError::Illegal { cause: MoveError::ColumnFull(_), .. })
            if args.from_zero =>
        {
            Failure::message(format!("{cause}, counting from 1"))
        }
        PasteError::Moves(cause) => Failure::message(super::rules::with_advice(cause)),
        PasteError::WrongCaption { fits_swapped: true, .. } => Failure::message(match args.first {
            Some(_) => format!("{cause} (give the other disc to --first)"),
            None if args.swap_colors => format!("{cause} (leave out --swap-colors)"),
            None => format!("{cause} (--swap-colors)"),
        }),
        PasteError::WhoBegan(_) | PasteError::UnclearCaption { .. } => {
            Failure::message(format!("{cause}, or name the disc that began with --first"))
        }
        PasteError::RowOrFrame { .. }
        | PasteError::BlankCells { .. }
        | PasteError::ListLength { .. } => Failure::message(format!("{cause} (--size)")),
        PasteError::OtherLine { .. } => Failure::message(format!("{cause} (--line)")),
        _ => Failure::message(cause),
    }
}

pub(super) fn game_for(grid: &Grid) -> Result<Game, OrderError> {
    let found =
        with_progress("finding an order of moves", None, |_| find_order(grid, &Stop::new()));
    found.expect("nothing stops the search")
}

fn with_swapping(cause: OrderError) -> Failure {
    let flag = if cause.suggests_swapping() { " (--swap-colors)" } else { "" };
    Failure::message(format!("{cause}{flag}"))
}
