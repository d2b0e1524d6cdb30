//! Follows a game through a repertoire.

use super::quick_win::{QUICK_WIN, has_won, quick_win};
use super::{Answer, Repertoire};
use crate::rules::connect_four::{Column, Game, Position, Rules};
use crate::solvers::connect_four::{Map, Step};

/// What a repertoire plays in a game. It is turned the way that the game is, which may be the
/// mirror image of the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is returned, and never kept in numbers")]
pub enum Advice {
    /// A move from memory.
    Remembered {
        /// The number of the card.
        card: usize,
        /// The move.
        column: Column,
    },
    /// The move of a map, which may have begun some moves ago.
    Mapped {
        /// The number of the card.
        card: usize,
        /// What is left of its map.
        map: Map,
        /// The move.
        step: Step,
    },
    /// A win within three moves, which needs no card.
    QuickWin {
        /// The move.
        column: Column,
        /// The moves that it takes, this one included.
        moves: usize,
    },
}

impl Advice {
    /// The column to play.
    pub const fn column(&self) -> Column {
        match *self {
            Self::Remembered { column, .. } | Self::QuickWin { column, .. } => column,
            Self::Mapped { step, .. } => step.column(),
        }
    }

    /// The number of the card that teaches it.
    pub const fn card(&self) -> Option<usize> {
        match *self {
            Self::Remembered { card, .. } | Self::Mapped { card, .. } => Some(card),
            Self::QuickWin { .. } => None,
        }
    }

    /// The advice of `card`'s map in a later `position`.
    fn of_map(card: usize, map: &Map, position: &Position) -> Option<Self> {
        Some(Self::Mapped { card, map: map.continued_from(position)?, step: map.step(position)? })
    }
}

/// A move by which a player left their repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// How many moves came before it.
    pub moves: usize,
    /// What the repertoire plays instead.
    pub advice: Advice,
}

/// Where a game stands in a repertoire, after a move of the repertoire's player.
#[derive(Clone, Copy)]
enum Course {
    /// A card or a quick win may come next.
    Open,
    /// The map of this card is being followed.
    Mapped(usize, Map),
    /// Only a transposition to a card leads back.
    Left,
}

impl Repertoire {
    /// What to play next in `game`. `None` if the game has left the repertoire, is over, or waits
    /// for the other player. A game that comes to a card by other moves is in the repertoire.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        self.advice_on(self.follow(game)?.0, &game.position())
    }

    /// The player's first move in `game` that was not the repertoire's, where that had one. Any
    /// move that wins within three counts as the repertoire's.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        self.follow(game)?.1
    }

    /// Where `game` stands now, and its first departure. `None` if it has other rules.
    fn follow(&self, game: &Game) -> Option<(Course, Option<Departure>)> {
        let mut position =
            Some(Position::new(game.rules())).filter(|it| it.rules() == Rules::STANDARD)?;
        let (mut course, mut departure) = (Course::Open, None);
        for (moves, &made) in game.moves().iter().enumerate() {
            let next = position.play(made).ok()?;
            if position.to_move() == self.player {
                let advice = self.advice_on(course, &position);
                course = advice.map_or(Course::Left, |it| course_after(it, &position, &next));
                if let (Some(advice), Course::Left) = (advice, course) {
                    departure.get_or_insert(Departure { moves, advice });
                }
            }
            position = next;
        }
        Some((course, departure))
    }

    fn advice_on(&self, course: Course, position: &Position) -> Option<Advice> {
        if position.to_move() != self.player {
            return None;
        }
        let quick =
            || quick_win(position).map(|(column, moves)| Advice::QuickWin { column, moves });
        match course {
            Course::Open => self.advice_of_card(position).or_else(quick),
            Course::Mapped(card, map) => Advice::of_map(card, &map, position),
            Course::Left => self.advice_of_card(position),
        }
    }

    fn advice_of_card(&self, position: &Position) -> Option<Advice> {
        let card = self.find(position)?;
        let is_mirrored = self.cards[card].game.position() != *position;
        let answer = self.cards[card].answer;
        match if is_mirrored { answer.mirrored() } else { answer } {
            Answer::Move(column) => Some(Advice::Remembered { card, column }),
            Answer::Map(map) => Advice::of_map(card, &map, position),
        }
    }
}

/// The course of a game that went from `position`, where there was this `advice`, to `next`.
fn course_after(advice: Advice, position: &Position, next: &Position) -> Course {
    let advised = position.play(advice.column()).ok();
    // On a symmetrical board, the mirror image of the advice is as good.
    let is_mirrored = advised != Some(*next);
    if is_mirrored && advised != Some(next.mirrored()) {
        return if has_won(next, QUICK_WIN - 1) { Course::Open } else { Course::Left };
    }
    match advice {
        Advice::Mapped { card, map, .. } => {
            Course::Mapped(card, if is_mirrored { map.mirrored() } else { map })
        }
        Advice::Remembered { .. } | Advice::QuickWin { .. } => Course::Open,
    }
}
