//! How the player's own games went on from each position of their openings.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::{Ending, Play, Purpose, Record, Results};
use crate::rules::connect_four::{Game, Move, Player, Position};

/// A position is in the opening while it has at most this many discs.
pub const OPENING_MOVES: usize = 12;

/// The finished real games in which one person here played, by the positions that they reached.
#[derive(Default)]
pub struct OwnGames(FxHashMap<Position, Vec<Sequel>>);

/// The games that went on from a position in one way.
struct Sequel {
    own_color: Player,
    /// `None` if they ended there.
    next: Option<Move>,
    results: Results,
}

/// The games that reached one position, by any order of moves. Results are the player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Precedents {
    pub results: Results,
    /// How many of them reached its mirror image. Their columns are counted mirrored.
    pub mirrored: u32,
    /// What was played next where it was the player's turn.
    pub own_moves: BTreeMap<Move, Results>,
    /// What was played next where it was the opponent's.
    pub replies: BTreeMap<Move, Results>,
}

impl OwnGames {
    pub fn of(records: &[Record]) -> Self {
        let mut own_games = Self::default();
        for record in records.iter().filter(|it| it.is_finished() && it.purpose == Purpose::Real) {
            if let Play::ConnectFour(play) = &record.play
                && let Some(own_color) = play.own_color()
            {
                own_games.add(&play.game, own_color, record.ending().and_then(Ending::winner));
            }
        }
        own_games
    }

    fn add(&mut self, game: &Game, own_color: Player, winner: Option<Player>) {
        let results = Results {
            won: u32::from(winner == Some(own_color)),
            drawn: u32::from(winner.is_none()),
            lost: u32::from(winner == Some(own_color.opponent())),
            won_with_aids: 0,
        };
        let opening = 0..=game.moves().len().min(OPENING_MOVES);
        let positions = opening.map(|count| (count, game.truncated(count).position()));
        // A game of PopOut can come back to a position, and still counts once.
        for (count, position) in positions.unique_by(|&(_, position)| position) {
            let next = game.moves().get(count).copied();
            let sequels = self.0.entry(position).or_default();
            match sequels.iter_mut().find(|it| it.own_color == own_color && it.next == next) {
                Some(sequel) => sequel.results += results,
                None => sequels.push(Sequel { own_color, next, results }),
            }
        }
    }

    /// The games that reached the position of `game`, or its mirror image.
    pub fn reaching(&self, game: &Game) -> Precedents {
        let position = game.position();
        let mirror = |made: Move| made.map_column(|column| game.size().mirror(column));
        let image = game.mirrored().position();

        let mut precedents = Precedents::default();
        for sequel in self.sequels(&position) {
            precedents.add(sequel, sequel.next, position.to_move());
        }
        if image != position {
            for sequel in self.sequels(&image) {
                precedents.add(sequel, sequel.next.map(mirror), position.to_move());
                precedents.mirrored += sequel.results.games();
            }
        }
        precedents
    }

    fn sequels(&self, position: &Position) -> &[Sequel] {
        self.0.get(position).map_or(&[], Vec::as_slice)
    }
}

impl Precedents {
    fn add(&mut self, sequel: &Sequel, next: Option<Move>, mover: Player) {
        self.results += sequel.results;
        let moves = if sequel.own_color == mover { &mut self.own_moves } else { &mut self.replies };
        if let Some(made) = next {
            *moves.entry(made).or_default() += sequel.results;
        }
    }
}
