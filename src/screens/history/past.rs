use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use crate::storage::{History, Reader, Record, Statistics};

/// All that the tabs show, as it stood when it was read.
pub struct Past {
    pub history: History,
    pub statistics: Statistics,
    pub today: Date,
    zone: TimeZone,
}

impl Past {
    /// Waits for the disk, so it belongs in a job.
    pub fn read(reader: &Reader, clock: &ZonedDateTime) -> Self {
        let history = reader.history();
        let statistics = Statistics::of(&history.games);
        Self { history, statistics, today: clock.date(), zone: clock.time_zone().clone() }
    }

    /// When a game was last played, in the player's time zone.
    pub fn time_of(&self, record: &Record) -> DateTime {
        self.zone.to_datetime(record.updated)
    }
}
