//! How a game of Connect Four begins: from a command's flags, or after another.

use jiff::Timestamp;
use rand::CryptoRng;

use crate::model::{ConnectFourPlay, Event, Games, Id, Play, Purpose, Record, Seat, Tally};
use crate::solvers::connect_four::Level;

impl Games {
    /// Takes in `play`. If it has moves already, it is a tryout, and is stored at once.
    pub fn begin_from(
        &mut self,
        play: ConnectFourPlay,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Id {
        let purpose = if play.game.moves().is_empty() { Purpose::Real } else { Purpose::Tryout };
        let id = self.begin(Record::new(Play::ConnectFour(play), purpose, now, rng));
        if purpose == Purpose::Tryout {
            self.store(&id);
        }
        id
    }

    /// Leaves `last` for the next game of its series, or for the first against another level. A
    /// rated game is not abandoned: it waits.
    pub fn begin_after(
        &mut self,
        last: &Record,
        other_level: Option<Level>,
        seed: u64,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Id {
        let Play::ConnectFour(played) = &last.play else { unreachable!("only it has a series") };
        let mut play = played.next_game(last.ending(), seed);
        if let Some((level, person)) = other_level.zip(play.own_color()) {
            play.seats[person.opponent().index()] = Seat::Computer(level);
            play.tally = Tally::default();
        }
        let has_tally = play.tally != Tally::default();
        if !last.is_at_stake() {
            // A game that has a result refuses, and the result stands.
            let _ = self.apply(&last.id, Event::Abandon, now);
        }
        let id =
            self.begin(Record::new(Play::ConnectFour(play), self.purpose_after(last), now, rng));
        if has_tally {
            self.store(&id);
        }
        id
    }
}
