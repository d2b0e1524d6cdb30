//! Which game to play, and whether one under way will do.

use crate::model::{Maker, Seat};
use crate::rules;

/// The game that a command asks for.
pub enum Wish {
    /// People without a name get the ones in the settings.
    ConnectFour(rules::connect_four::Game, [Seat; 2]),
    /// A person who is to make the code is asked for it.
    Mastermind(rules::mastermind::Rules, Maker),
    MastermindWithSecret(rules::mastermind::Game),
}

/// Which game under way is continued in place of a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Continuing {
    /// The latest of that game, since no flag describes one.
    Any,
    /// One that the flags describe.
    Same,
    /// None, since the flags say how the game begins.
    Never,
}
