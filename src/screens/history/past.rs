use jiff::ZonedDateTime;
use jiff::civil::DateTime;

use crate::model::{Id, Ladder, Rating, Record};
use crate::screens::jobs::Pending;
use crate::storage::History;

/// The games, as they stood when they were read.
pub struct Past {
    pub history: History,
    pub rating: Rating,
    pub clock: ZonedDateTime,
}

impl Past {
    pub fn read(clock: &ZonedDateTime) -> Pending<Self> {
        let clock = clock.clone();
        Pending::new(move |tools, _| {
            let history = tools.files.history();
            let rating = Ladder::of(&history.games, clock.timestamp()).rating;
            Ok(Self { history, rating, clock: clock.clone() })
        })
    }

    /// When a game was last played, in the player's time zone.
    pub fn time_of(&self, record: &Record) -> DateTime {
        self.clock.time_zone().to_datetime(record.updated)
    }

    /// How many files have this name, whether they could be read or not.
    pub fn files_named(&self, id: &Id) -> usize {
        let History { games, unreadable, .. } = &self.history;
        games.iter().filter(|game| game.id == *id).count()
            + unreadable.iter().filter(|file| file.path.ends_with(id.file_name())).count()
    }
}
