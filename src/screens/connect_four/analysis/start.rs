//! What the analysis board opens on.

use crate::model::{Name, Names, Record};
use crate::rules::connect_four::{Game, Move, Player};
use crate::screens::connect_four::play_of;

/// A game for the analysis board. What was there before can be brought back by undo.
#[derive(Clone, Debug)]
pub struct AnalysisStart {
    /// Without one, the board is as it was left.
    pub(super) game: Option<Game>,
    pub(super) shown: usize,
    pub(super) tried: Vec<Move>,
    pub(super) names: Names,
}

impl AnalysisStart {
    /// The board as it was left, which at first is empty.
    pub fn as_left() -> Self {
        Self { game: None, shown: 0, tried: Vec::new(), names: Names::default() }
    }

    /// `game` after its last move.
    pub fn of_game(game: Game) -> Self {
        Self { shown: game.moves().len(), game: Some(game), ..Self::as_left() }
    }

    /// A game of Connect Four after its last move, with its players' names.
    pub fn of_record(record: &Record) -> Self {
        let play = play_of(record);
        let names = Player::BOTH.map(|player| {
            let name = play.name_or_level(player);
            let is_only_the_color = name.eq_ignore_ascii_case(&player.to_string());
            name.parse::<Name>().ok().filter(|_| !is_only_the_color)
        });
        Self::of_game(play.game.clone()).named(names)
    }

    /// Shows the board after this many moves.
    pub fn showing(self, moves: usize) -> Self {
        Self { shown: moves, ..self }
    }

    /// Makes a move from the move shown or tried last, as a variation if the game went on otherwise.
    pub fn trying(mut self, tried: impl Into<Move>) -> Self {
        self.tried.push(tried.into());
        self
    }

    /// Names red's player and yellow's.
    pub fn named(self, names: Names) -> Self {
        Self { names, ..self }
    }
}
