//! Games of Connect Four that were played elsewhere, and how each is kept exactly once.

mod played;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ZonedDateTime};
use rand::CryptoRng;

pub use played::{DateError, Played};

use super::{ConnectFourPlay, Ending, Id, Name, Play, Purpose, Record, Seat};
use crate::rules::connect_four::{Concession, Move, Player, Rules, Transcript};

/// A game from elsewhere, and the side that the player had in it.
#[derive(Clone, Debug)]
pub struct OutsideGame {
    pub transcript: Transcript,
    pub own: Player,
    pub played: Played,
    pub concession: Option<Concession>,
}

impl OutsideGame {
    pub fn opponent(&self) -> Option<&Name> {
        self.transcript.names[self.own.opponent().index()].as_ref()
    }

    /// Gives the opponent of `games` this name. If they name several opponents, it goes only to
    /// those who have none, so that nobody is given another's games.
    pub fn name_opponent(games: &mut [Self], name: &Name) {
        let is_of_one = games.iter().filter_map(Self::opponent).map(Name::folded).all_equal();
        for game in games.iter_mut().filter(|game| is_of_one || game.opponent().is_none()) {
            game.transcript.names[game.own.opponent().index()] = Some(name.clone());
        }
    }

    fn into_record(self, id: Id, time: Timestamp) -> Record {
        let Transcript { game, names } = self.transcript;
        // Without a result it is put among the past games, and not offered in the menu.
        let chosen_ending = (!game.position().is_over()).then_some(match self.concession {
            Some(Concession::WonBy(winner)) => Ending::Resigned { by: winner.opponent() },
            Some(Concession::Draw) => Ending::Drawn,
            None => Ending::Abandoned,
        });
        let seat = |it: Player| {
            let name = names[it.index()].clone();
            if it == self.own { Seat::Here(name) } else { Seat::Guest(name) }
        };
        let play = Play::ConnectFour(ConnectFourPlay::new(game, Player::BOTH.map(seat), 0));
        Record {
            chosen_ending,
            is_imported: true,
            ..Record::with_id(id, play, Purpose::Real, time)
        }
    }
}

/// All that two games have in common if they are one, but for their dates.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    rules: Rules,
    moves: Vec<Move>,
    own: Player,
    opponent: Option<String>,
    winner: Option<Player>,
    is_finished: bool,
}

impl Likeness {
    fn of(record: &Record) -> Option<Self> {
        let Play::ConnectFour(play) = &record.play else { return None };
        let own = play.own_color().filter(|_| play.against_computer().is_none())?;
        Some(Self {
            rules: play.game.rules(),
            moves: play.game.moves().to_vec(),
            own,
            opponent: play.seat(own.opponent()).name().map(Name::folded),
            winner: record.ending().and_then(Ending::winner),
            is_finished: record.is_finished(),
        })
    }
}

/// Tells the new games from those that the history has. It goes by the games themselves, so an
/// import that was cut short is completed by running it again.
pub struct Keeper {
    /// When each of the games that are alike was played.
    known: HashMap<Likeness, Vec<Timestamp>>,
    ids: HashSet<Id>,
    clock: ZonedDateTime,
}

impl Keeper {
    pub fn new(history: &[Record], clock: &ZonedDateTime) -> Self {
        let known = history.iter().filter_map(|it| Some((Likeness::of(it)?, it.updated)));
        let ids = history.iter().map(|record| record.id.clone()).collect();
        Self { known: known.into_group_map(), ids, clock: clock.clone() }
    }

    /// The records of those that are new among the `games` of one text, oldest first.
    ///
    /// People do play the same moves twice. So each known game stands for only one game of a text,
    /// and only for one whose date is the same or is not given.
    pub fn new_among(&mut self, games: Vec<OutsideGame>, rng: &mut impl CryptoRng) -> Vec<Record> {
        let count = games.len();
        let mut alike: HashMap<Likeness, Vec<(Played, Record)>> = HashMap::new();
        for (place, game) in games.into_iter().enumerate() {
            let (played, time) = (game.played, self.time_for(game.played, count - place));
            let id = std::iter::repeat_with(|| Id::new(time, rng))
                .find(|it| self.ids.insert(it.clone()));
            let record = game.into_record(id.expect("there is no end to them"), time);
            let likeness = Likeness::of(&record).expect("the player has one side");
            alike.entry(likeness).or_default().push((played, record));
        }
        let mut new = Vec::new();
        for (likeness, mut games) in alike {
            let known = self.known.entry(likeness).or_default();
            let mut unmatched = Unmatched::of(known, &self.clock);
            games.sort_by_key(|&(played, _)| played);
            for (played, record) in games {
                if !unmatched.take(played, &self.clock) {
                    known.push(record.updated);
                    new.push(record);
                }
            }
        }
        new.sort_by_key(|record| record.updated);
        new
    }

    /// A game without a time of day is dated at noon, or else now. A millisecond for each game
    /// keeps them in the order of their text.
    fn time_for(&self, played: Played, places_from_the_end: usize) -> Timestamp {
        let now = self.clock.timestamp();
        let time = match played {
            Played::At(time) => return time,
            Played::On(day) => match Played::at(day.at(12, 0, 30, 0), &self.clock) {
                Some(Played::At(noon)) if day == self.clock.date() => noon.min(now),
                Some(Played::At(noon)) => noon,
                _ => now,
            },
            Played::Unknown => now,
        };
        time.checked_sub(SignedDuration::from_millis(places_from_the_end as i64)).unwrap_or(time)
    }
}

/// The known games of one likeness that stand for no game of the text yet.
struct Unmatched {
    times: HashSet<Timestamp>,
    matched_times: HashSet<Timestamp>,
    days: HashMap<Option<Date>, usize>,
    count: usize,
}

impl Unmatched {
    fn of(times: &[Timestamp], clock: &ZonedDateTime) -> Self {
        Self {
            times: times.iter().copied().collect(),
            matched_times: HashSet::new(),
            days: times.iter().counts_by(|&time| Played::At(time).day(clock)),
            count: times.len(),
        }
    }

    /// Says whether a game that was `played` then is known.
    fn take(&mut self, played: Played, clock: &ZonedDateTime) -> bool {
        let of_its_day = self.days.entry(played.day(clock)).or_default();
        let is_known = match played {
            // Nobody plays one game twice in the same minute, so the text has it twice.
            Played::At(time) if !self.matched_times.insert(time) => return true,
            Played::At(time) => self.times.contains(&time),
            Played::On(_) => *of_its_day > 0,
            Played::Unknown => self.count > 0,
        };
        if is_known {
            *of_its_day = of_its_day.saturating_sub(1);
            self.count -= 1;
        }
        is_known
    }
}
