//! A card of a repertoire, and its line in the asset.
//!
//! A line is `MOVES ROWS SHARE` for a map. For a move it is `MOVES COLUMN SHARE`, and then how often
//! each column is the reply. Shares are in millionths. The asset's first line has how often the
//! opponent opens with each column.

use std::fmt;

use crate::rules::connect_four::{Column, Game, Size};
use crate::solvers::connect_four::Map;

const MILLION: f64 = 1e6;

/// The share of games in which the opponent plays each column.
pub type Replies = [f64; Size::STANDARD.width()];

/// One thing to learn: a position, and what to do there.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub(super) game: Game,
    pub(super) answer: Answer,
    pub(super) share: f64,
    /// What follows a move to remember.
    pub(super) replies: Replies,
}

/// What a [`Card`] teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A move to remember.
    Move(Column),
    /// A map that wins the rest of the game.
    Map(Map),
}

impl Answer {
    /// This answer with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        match self {
            Self::Move(column) => Self::Move(Size::STANDARD.mirror(*column)),
            Self::Map(map) => Self::Map(map.mirrored()),
        }
    }
}

impl Card {
    /// The likeliest way to its position. Its player's earlier moves are those of earlier cards.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its move or its map.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// The move to remember, or the map's first.
    pub fn column(&self) -> Column {
        match self.answer {
            Answer::Move(column) => column,
            Answer::Map(map) => map.step(&map.start()).expect("a map has a first move").column(),
        }
    }

    /// What it adds to the [coverage](super::Repertoire::coverage) of the cards before it.
    pub fn share(&self) -> f64 {
        self.share
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let game = Game::parse(Size::STANDARD, fields.next()?).ok()?;
        let answer = match fields.next()? {
            rows if rows.contains('/') => Answer::Map(Map::parse(&game.position(), rows).ok()?),
            column => Answer::Move(Column::from_symbol(column.parse().ok()?)?),
        };
        Some(Self { game, answer, share: share(fields.next()?)?, replies: replies(fields)? })
    }
}

fn share(millionths: &str) -> Option<f64> {
    Some(f64::from(millionths.parse::<u32>().ok()?) / MILLION)
}

/// Reads a share for each column. Those that are left out are zero.
pub fn replies<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Replies> {
    let mut replies = Replies::default();
    for (reply, field) in replies.iter_mut().zip(fields) {
        *reply = share(field)?;
    }
    Some(replies)
}

/// A move's column, or a map's rows.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(column) => column.fmt(f),
            Self::Map(map) => map.fmt(f),
        }
    }
}

#[cfg(feature = "training")]
impl Card {
    /// A card whose share is still to be worked out. Only a move has `replies`.
    #[doc(hidden)]
    pub fn new(game: Game, answer: Answer, replies: Replies) -> Self {
        Self { game, answer, share: 0.0, replies }
    }

    pub(super) fn line(&self) -> String {
        let line = format!("{} {} {}", self.game, self.answer, millionths(&[self.share]));
        match self.answer {
            Answer::Move(_) => format!("{line} {}", millionths(&self.replies)),
            Answer::Map(_) => line,
        }
    }
}

#[cfg(feature = "training")]
pub fn millionths(shares: &[f64]) -> String {
    itertools::join(shares.iter().map(|share| (share * MILLION).round()), " ")
}
