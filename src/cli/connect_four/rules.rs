//! The flags that choose the board and the variant.

use serde_json::Value;

use crate::cli::Failure;
use crate::rules::connect_four::{Game, Move, NotationError, Rules, Size, Variant};

#[derive(clap::Args)]
pub(in crate::cli) struct RulesFlags {
    /// The board: 4 to 12 columns by 4 to 9 rows [default: 7x6]
    #[arg(long, global = true, value_name = "WIDTHxHEIGHT")]
    size: Option<Size>,
    /// How many discs in a row win: 3 to 6 [default: 4]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = line)]
    line: Option<Variant>,
    /// PopOut: a move may also pop a disc of one's own out of the bottom row, written p4
    #[arg(long, global = true)]
    popout: bool,
}

fn line(text: &str) -> Result<Variant, &'static str> {
    text.trim().parse().ok().and_then(Variant::with_line).ok_or("give 3, 4, 5 or 6")
}

impl RulesFlags {
    pub(super) fn is_any_given(&self) -> bool {
        self.size.is_some() || self.line.is_some() || self.popout
    }

    pub(in crate::cli) fn rules(&self) -> Result<Rules, Failure> {
        let variant = match (self.line.unwrap_or_default(), self.popout) {
            (variant, false) => variant,
            (Variant::Standard, true) => Variant::PopOut,
            (_, true) => return Err(Failure::usage("PopOut has lines of four: leave out --line")),
        };
        Rules::new(self.size.unwrap_or_default(), variant).map_err(Failure::usage)
    }
}

/// Adds the variant to a JSON object that has the size, unless it is the standard game.
pub(in crate::cli) fn with_variant(mut object: Value, rules: Rules) -> Value {
    if rules.variant() != Variant::Standard {
        object["variant"] = rules.variant().word().into();
    }
    object
}

/// Adds the move to a JSON object that has its column, where that does not tell the whole move.
pub(super) fn with_move(mut object: Value, made: Move, rules: Rules) -> Value {
    if rules.has_pops() {
        object["move"] = made.symbol().into();
    }
    object
}

/// The game of `moves`, or why there is none.
pub(in crate::cli) fn game_of(rules: Rules, moves: &str) -> Result<Game, String> {
    Game::parse(rules, moves).map_err(|cause| with_advice(&cause))
}

/// Names the flag that is missing, if the moves have a pop.
pub(super) fn with_advice(cause: &NotationError) -> String {
    match cause {
        NotationError::NotAColumn { item, .. } if item.starts_with(['p', 'P', '=']) => {
            format!("{cause}, and with --popout also p4 and the like, or =")
        }
        _ => cause.to_string(),
    }
}
