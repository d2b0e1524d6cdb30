//! Which games the history shows.

use itertools::Itertools;
use strum::{Display, VariantArray};

use super::{ConnectFourPlay, Ending, Maker, Name, Play, PuzzleGame, Record};
use crate::rules::connect_four::Player;
use crate::solvers::connect_four::Level;

/// A part that is `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<PuzzleGame>,
    pub against: Option<Against>,
    pub result: Option<OwnResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Against {
    Computer,
    #[strum(to_string = "Level {0}")]
    Level(Level),
    People,
    #[strum(to_string = "{0}")]
    Person(Name),
}

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum OwnResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl Filter {
    pub fn admits(&self, record: &Record) -> bool {
        self.admits_game_of(record)
            && self.against.as_ref().is_none_or(|wanted| opponents_in(record).contains(wanted))
            && self.result.is_none_or(|wanted| self.result_of(record) == Some(wanted))
    }

    /// Everyone who was played in those of `games` that are of the chosen game.
    pub fn opponents(&self, games: &[Record]) -> Vec<Against> {
        let games = games.iter().filter(|record| self.admits_game_of(record));
        games.flat_map(opponents_in).unique().sorted().collect()
    }

    fn admits_game_of(&self, record: &Record) -> bool {
        let is_connect_four = matches!(record.play, Play::ConnectFour(_));
        self.game.is_none_or(|game| (game == PuzzleGame::ConnectFour) == is_connect_four)
    }

    /// Between two people at one keyboard, the player is whoever faces the chosen opponent.
    fn result_of(&self, record: &Record) -> Option<OwnResult> {
        let ending = match record.ending() {
            None | Some(Ending::Abandoned) => return Some(OwnResult::Unfinished),
            Some(Ending::Drawn) => return Some(OwnResult::Drawn),
            Some(ending) => ending,
        };
        let has_won = match (&record.play, &self.against) {
            (Play::ConnectFour(play), Some(Against::Person(name))) => {
                play.seat(ending.winner()?).name() != Some(name)
            }
            _ => record.is_success()?,
        };
        Some(if has_won { OwnResult::Won } else { OwnResult::Lost })
    }
}

fn opponents_in(record: &Record) -> Vec<Against> {
    match &record.play {
        Play::ConnectFour(play) => opponents_at_connect_four(play),
        Play::Mastermind(play) if play.maker == Maker::Person => {
            let seats = play.players.iter().flat_map(|it| [&it.maker, &it.guesser]);
            let others = seats.filter(|seat| !(seat.is_here() && record.play.has_seat_elsewhere()));
            let named = others.filter_map(|seat| seat.name().cloned().map(Against::Person));
            named.chain([Against::People]).collect()
        }
        Play::Mastermind(_) | Play::Breaker(_) => vec![Against::Computer],
    }
}

fn opponents_at_connect_four(play: &ConnectFourPlay) -> Vec<Against> {
    let others = Player::BOTH.into_iter().filter(|&player| play.own_color() != Some(player));
    let both_ways = |player| match play.seat(player).level() {
        Some(level) => [Some(Against::Computer), Some(Against::Level(level))],
        None => [Some(Against::People), play.seat(player).name().cloned().map(Against::Person)],
    };
    others.flat_map(both_ways).flatten().collect()
}
