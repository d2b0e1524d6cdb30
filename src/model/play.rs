//! A game of any kind, with its seats and its moves.

use super::{
    BreakerPlay, ConnectFourPlay, Ending, Event, Maker, MastermindPlay, Mode, Refusal, Seat,
};
use crate::rules::connect_four::Variant;
use crate::rules::mastermind::{Clue, Rules};

/// The players and the moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    ConnectFour(ConnectFourPlay),
    /// Mastermind, with a person guessing.
    Mastermind(MastermindPlay),
    /// Mastermind, with the computer guessing.
    Breaker(BreakerPlay),
}

/// The kinds of [`Play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    ConnectFour,
    Mastermind,
    Breaker,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::ConnectFour, Self::Mastermind, Self::Breaker];
}

impl Play {
    pub fn kind(&self) -> Kind {
        match self {
            Self::ConnectFour(_) => Kind::ConnectFour,
            Self::Mastermind(_) => Kind::Mastermind,
            Self::Breaker(_) => Kind::Breaker,
        }
    }

    /// The number of moves made or guesses answered.
    pub fn turns(&self) -> usize {
        match self {
            Self::ConnectFour(play) => play.game.moves().len(),
            _ => self.clues().len(),
        }
    }

    /// Whether it is a variant of its game. Another size alone makes none.
    pub fn is_variant(&self) -> bool {
        match self {
            Self::ConnectFour(play) => play.game.rules().variant() != Variant::Standard,
            _ => {
                self.code_rules().is_some_and(Rules::is_variant) || self.mode() == Some(Mode::Evil)
            }
        }
    }

    /// The rules of either kind of Mastermind.
    pub fn code_rules(&self) -> Option<Rules> {
        match self {
            Self::ConnectFour(_) => None,
            Self::Mastermind(play) => Some(play.game.rules()),
            Self::Breaker(play) => Some(play.rules),
        }
    }

    /// The rules by which the guesses are graded.
    pub fn graded_rules(&self) -> Option<Rules> {
        let rules = self.code_rules()?;
        Some(if self.mode() == Some(Mode::Evil) { rules.against_evil() } else { rules })
    }

    /// The mode of either kind of Mastermind.
    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::ConnectFour(_) => None,
            Self::Mastermind(play) if play.maker == Maker::Person => Some(Mode::TwoPlayers),
            Self::Mastermind(play) if play.maker == Maker::Evil => Some(Mode::Evil),
            Self::Mastermind(_) => Some(Mode::Solo),
            Self::Breaker(play) if play.is_watched() => Some(Mode::ComputerPlays),
            Self::Breaker(play) if play.is_at_real_board => Some(Mode::RealBoard),
            Self::Breaker(_) => Some(Mode::ComputerAsks),
        }
    }

    /// The guesses with their answers. Connect Four has none.
    pub fn clues(&self) -> &[Clue] {
        match self {
            Self::ConnectFour(_) => &[],
            Self::Mastermind(play) => play.game.clues(),
            Self::Breaker(play) => &play.clues,
        }
    }

    /// The places, in order and from 0, of the guesses that were made with a hint.
    pub fn hinted_guesses(&self) -> &[usize] {
        let Self::Mastermind(play) = self else { return &[] };
        play.guessing(None).hinted_guesses()
    }

    /// Both seats, unless it is a game of Mastermind outside a match.
    pub fn seats(&self) -> Option<[&Seat; 2]> {
        match self {
            Self::ConnectFour(play) => Some(play.seats.each_ref()),
            Self::Mastermind(play) => play.players.as_ref().map(|it| [&it.maker, &it.guesser]),
            Self::Breaker(_) => None,
        }
    }

    pub fn seats_mut(&mut self) -> Option<[&mut Seat; 2]> {
        match self {
            Self::ConnectFour(play) => Some(play.seats.each_mut()),
            Self::Mastermind(play) => {
                play.players.as_mut().map(|it| [&mut it.maker, &mut it.guesser])
            }
            Self::Breaker(_) => None,
        }
    }

    /// Whether one side was played at another copy. Only its match can go on with such a game.
    pub fn has_seat_elsewhere(&self) -> bool {
        self.seats().into_iter().flatten().any(|seat| matches!(seat, Seat::Elsewhere(_)))
    }

    /// Whether a guest plays and the player does not, so that the game counts for nobody.
    pub fn is_of_guests(&self) -> bool {
        let seats = || self.seats().into_iter().flatten();
        seats().any(|seat| matches!(seat, Seat::Guest(_)))
            && !seats().any(|seat| matches!(seat, Seat::Here(_)))
    }

    /// Whether this is the game `earlier`, with the same moves and perhaps more.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let same_start = match (self, earlier) {
            (Self::ConnectFour(now), Self::ConnectFour(then)) => {
                return now.game.rules() == then.game.rules()
                    && now.game.moves().starts_with(then.game.moves());
            }
            (Self::Mastermind(now), Self::Mastermind(then)) => {
                now.game.secret() == then.game.secret() || now.maker == Maker::Evil
            }
            (Self::Breaker(now), Self::Breaker(then)) => now.secret == then.secret,
            _ => false,
        };
        same_start && self.clues().starts_with(earlier.clues())
    }

    /// The ending that stands on the board.
    pub(super) fn ending(&self) -> Option<Ending> {
        match self {
            Self::ConnectFour(play) => play.ending(),
            Self::Mastermind(play) => play.ending(),
            Self::Breaker(play) => play.ending(),
        }
    }

    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match self {
            Self::ConnectFour(play) => play.apply(event),
            Self::Mastermind(play) => play.apply(event),
            Self::Breaker(play) => play.apply(event),
        }
    }
}
