//! A game of Connect Four with its seats, and the tally of a series.

mod beginning;

use super::{Ending, Event, Refusal, Seat, SeatAids};
use crate::rules::connect_four::{Game, Move, Player};
use crate::solvers::connect_four::Level;

/// A game of Connect Four and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectFourPlay {
    pub game: Game,
    /// Red, then yellow.
    pub seats: [Seat; 2],
    pub seat_aids: [SeatAids; 2],
    /// What the computer's choices follow from.
    pub seed: u64,
    /// The earlier games of this series of rematches.
    pub tally: Tally,
    /// The moves that were taken back, the next to redo last. They are not stored.
    pub undone: Vec<Move>,
}

/// The results of a series of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The wins of whoever is red now, then of whoever is yellow.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    /// The tally with one more game, if its ending is a result.
    pub fn with(mut self, ending: Option<Ending>) -> Self {
        if let Some(winner) = ending.and_then(Ending::winner) {
            self.wins[winner.index()] = self.wins[winner.index()].saturating_add(1);
        } else if ending == Some(Ending::Drawn) {
            self.draws = self.draws.saturating_add(1);
        }
        self
    }
}

impl ConnectFourPlay {
    /// The first game of a series.
    pub fn new(game: Game, seats: [Seat; 2], seed: u64) -> Self {
        Self {
            game,
            seats,
            seat_aids: Default::default(),
            seed,
            tally: Tally::default(),
            undone: Vec::new(),
        }
    }

    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub fn seat_to_move(&self) -> &Seat {
        self.seat(self.game.position().to_move())
    }

    pub fn aids_to_move(&self) -> SeatAids {
        self.seat_aids[self.game.position().to_move().index()]
    }

    /// Whether nobody at this keyboard plays.
    pub fn is_watched(&self) -> bool {
        !self.seats.iter().any(Seat::is_here)
    }

    /// The color of the player whose record this is, if the game counts for them.
    pub fn own_color(&self) -> Option<Player> {
        let is_own = |&it: &Player| self.seat(it).is_own_beside(self.seat(it.opponent()));
        Player::BOTH.into_iter().find(is_own)
    }

    /// The color of the person here, player or guest, if there is exactly one.
    pub fn lone_color(&self) -> Option<Player> {
        let is_alone =
            |&it: &Player| self.seat(it).is_here() && !self.seat(it.opponent()).is_here();
        Player::BOTH.into_iter().find(is_alone)
    }

    /// The player's own color and the computer's level, if those two meet.
    pub fn against_computer(&self) -> Option<(Player, Level)> {
        Some((self.own_color()?, self.opposing_level()?))
    }

    /// The level that a player or a guest is up against.
    pub fn opposing_level(&self) -> Option<Level> {
        self.seat(self.lone_color()?.opponent()).level()
    }

    /// What `player` is called: a name, `You`, `Computer`, `Friend`, `Red` or `Yellow`.
    pub fn name(&self, player: Player) -> &str {
        match self.seat(player).name() {
            Some(name) => name.as_str(),
            None if self.own_color() == Some(player) => "You",
            None if self.opposing_level().is_some() => "Computer",
            None if self.lone_color().is_some() => Seat::NAMELESS_FRIEND,
            None if player == Player::Red => "Red",
            None => "Yellow",
        }
    }

    /// Refuses unless a person here is to move.
    pub fn require_own_turn(&self) -> Result<(), Refusal> {
        match self.seat_to_move() {
            Seat::Here(_) | Seat::Guest(_) => Ok(()),
            Seat::Computer(_) => Err(Refusal::OutOfTurn { whose: "the computer's" }),
            Seat::Elsewhere(_) => Err(Refusal::OutOfTurn { whose: "the other player's" }),
        }
    }

    /// The next game of the series. After a result the players swap colors, and take their wins
    /// and their aids.
    pub fn next_game(&self, ending: Option<Ending>, seed: u64) -> Self {
        let mut next = Self::new(Game::new(self.game.rules()), self.seats.clone(), seed);
        next.seat_aids = self.seat_aids;
        next.tally = self.tally.with(ending);
        if ending.is_some_and(|ending| ending != Ending::Abandoned) {
            next.seats.reverse();
            next.seat_aids.reverse();
            next.tally.wins.reverse();
        }
        next
    }

    /// `game`, with the person here as `player`, against this game's computer or else the hardest.
    pub fn played_on(&self, game: Game, player: Player, seed: u64) -> Self {
        let level = self.opposing_level().unwrap_or(Level::HARDEST);
        let mut seats = [Seat::Computer(level), Seat::Computer(level)];
        seats[player.index()] = Seat::Here(self.seat(player).name().cloned());
        let mut play = Self::new(game, seats, seed);
        play.seat_aids[player.index()] = self.seat_aids[player.index()];
        play
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let position = self.game.position();
        match position.winner() {
            Some(by) => Some(Ending::Won { by }),
            None => position.is_over().then_some(Ending::Drawn),
        }
    }

    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Move(_) | Event::Reply(_) if self.ending().is_some() => Err(Refusal::GameOver),
            Event::Move(chosen) => {
                self.require_own_turn()?;
                self.make(chosen)
            }
            Event::Reply(_) if self.seat_to_move().is_here() => {
                Err(Refusal::OutOfTurn { whose: "the other player's" })
            }
            Event::Reply(chosen) => self.make(chosen),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            _ => Err(Refusal::NotInThisGame),
        }
    }

    fn make(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.game.play(chosen)?;
        self.undone.clear();
        Ok(())
    }

    /// Undo and redo stop at the turns of a person here, or at every turn of a watched game.
    fn stops_after(&self, moves: usize) -> bool {
        self.is_watched() || self.seats[moves % 2].is_here()
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let stop = (0..self.game.moves().len()).rfind(|&moves| self.stops_after(moves));
        let stop = stop.ok_or(Refusal::NothingToUndo { what: "move" })?;
        while self.game.moves().len() > stop {
            self.undone.extend(self.game.undo());
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if self.undone.is_empty() {
            return Err(Refusal::NothingToRedo { what: "move" });
        }
        while let Some(undone) = self.undone.pop() {
            self.game.play(undone)?;
            if self.stops_after(self.game.moves().len()) {
                break;
            }
        }
        Ok(())
    }
}
