use crate::rules::mastermind::{Color, Game, Size};

/// A game of Mastermind in which a person guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MastermindPlay {
    /// The rules, the secret and the guesses.
    pub game: Game,
    /// Who chose the secret.
    pub maker: Maker,
    /// The colors that the player has crossed off.
    pub notes: Notes,
    /// The player asked to see the secret, which ended the game.
    pub given_up: bool,
}

/// Who chose a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// It was drawn at random.
    Computer,
    /// Someone entered it.
    Person,
}

impl MastermindPlay {
    /// A game with nothing crossed off.
    pub fn new(game: Game, maker: Maker) -> Self {
        Self { game, maker, notes: Notes::default(), given_up: false }
    }
}

/// The colors crossed off for each slot, as a note to self. Slots count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes([[bool; Color::ALL.len()]; Size::MAX_PEGS]);

impl Notes {
    /// Whether `color` is crossed off for `slot`.
    pub fn is_crossed(&self, slot: usize, color: Color) -> bool {
        self.0[slot][color.index()]
    }

    /// Whether `color` is crossed off for every slot of a code of `size`.
    pub fn is_crossed_everywhere(&self, size: Size, color: Color) -> bool {
        (0..size.pegs()).all(|slot| self.is_crossed(slot, color))
    }

    /// The colors crossed off for `slot`, in order.
    pub fn crossed(&self, slot: usize) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| self.is_crossed(slot, color))
    }

    /// Crosses `color` off for `slot`, or brings it back.
    pub fn toggle(&mut self, slot: usize, color: Color) {
        self.0[slot][color.index()] ^= true;
    }

    /// Crosses `color` off for every slot, or brings it back if it already was.
    pub fn toggle_everywhere(&mut self, size: Size, color: Color) {
        let crossed = !self.is_crossed_everywhere(size, color);
        for slot in &mut self.0[..size.pegs()] {
            slot[color.index()] = crossed;
        }
    }
}
