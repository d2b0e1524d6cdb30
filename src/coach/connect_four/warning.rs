//! The "Careful!" before a move that loses at once.

use super::tactics::WinningLine;
use super::words::side;
use crate::rules::connect_four::{Move, Position, Situation};

pub(crate) struct Warning {
    pub position: Position,
    pub held_back: Move,
    /// The lines that the opponent could complete.
    pub lines: Vec<WinningLine>,
}

impl Warning {
    /// The warning, if `chosen` lets the opponent win at once and another move does not.
    pub fn before(situation: &Situation, chosen: Move) -> Option<Self> {
        let lines = wins_allowed(situation, chosen);
        let position = situation.position();
        let is_safe = |other| wins_allowed(situation, other).is_empty();
        let is_needed = !lines.is_empty() && position.legal_moves().any(is_safe);
        is_needed.then_some(Self { position, held_back: chosen, lines })
    }

    pub fn words(&self) -> String {
        let opponent = self.position.to_move().opponent();
        let has_won = self.position.play(self.held_back).is_ok_and(|next| next.is_over());
        format!(
            "Careful! After {}, {} {} {}.",
            self.held_back.words(),
            side(opponent),
            if has_won { "has" } else { "can make" },
            self.position.rules().variant().line_word(),
        )
    }
}

fn wins_allowed(situation: &Situation, chosen: Move) -> Vec<WinningLine> {
    let opponent = situation.position().to_move().opponent();
    match situation.after(chosen).map(|next| next.position()) {
        Ok(next) if next.winner() == Some(opponent) => WinningLine::held_by(&next, opponent),
        Ok(next) => WinningLine::at_once(&next, opponent),
        Err(_) => Vec::new(),
    }
}
