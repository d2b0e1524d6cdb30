use super::Seat;
use crate::rules::connect_four::Size;
use crate::rules::mastermind::Rules;

/// What was last chosen in each game's setup form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setups {
    /// For Connect Four.
    pub connect_four: ConnectFourSetup,
    /// For Mastermind.
    pub mastermind: MastermindSetup,
}

/// The choices that begin a game of Connect Four. A first game is against an easy level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectFourSetup {
    /// The board.
    pub size: Size,
    /// Red, then yellow.
    pub seats: [Seat; 2],
}

impl Default for ConnectFourSetup {
    fn default() -> Self {
        let seats = [Seat::Person { name: None }, Seat::Computer { level: 2 }];
        Self { size: Size::STANDARD, seats }
    }
}

/// The choices that begin a game of Mastermind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MastermindSetup {
    /// The codes and the limit on guesses.
    pub rules: Rules,
    /// Who makes the code and who breaks it.
    pub mode: Mode,
    /// How well the computer guesses: one of [`BreakerPlay::STRENGTHS`](super::BreakerPlay).
    pub strength: u8,
}

impl Default for MastermindSetup {
    fn default() -> Self {
        Self { rules: Rules::default(), mode: Mode::Solo, strength: 3 }
    }
}

/// Who makes a Mastermind code and who breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// You break the computer's code.
    Solo,
    /// One person enters a code, and another breaks it.
    TwoPlayers,
    /// The computer breaks a code that you keep in your head, and you answer.
    ComputerAsks,
    /// The computer breaks a code that you enter, and you watch.
    ComputerPlays,
}
