//! What a finished game did to the rating.

use crate::model::{Ladder, Rating, Record, Unrated};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::Level;

pub struct Standing {
    rating: Rating,
    change: i32,
    pub next_level: Level,
}

impl Standing {
    /// Reads the earlier games, and adds `record`, whether or not the disk took it.
    pub fn after(record: &Record, cx: &Context) -> Pending<Self> {
        let (record, now) = (record.clone(), cx.clock.timestamp());
        Pending::new(move |tools, _| {
            let mut games = tools.files.games();
            games.retain(|game| game.id != record.id);
            let before = Ladder::of(&games, now).rating.value();
            games.push(record.clone());
            let ladder = Ladder::of(&games, now);
            let (change, next_level) = (ladder.rating.value() - before, ladder.next_level());
            Ok(Self { rating: ladder.rating, change, next_level })
        })
    }

    /// On one row if that is `width` enough, and else a sentence to a row.
    pub fn words(&self, width: u16) -> String {
        let Self { rating, change, next_level } = self;
        let words = format!("Rating {rating} ({change:+}). Next: level {next_level}.");
        if words.len() <= width.into() { words } else { words.replace(". ", ".\n") }
    }
}

/// Why a game is not rated, unless nobody would expect it to be.
pub fn why_unrated(cause: Unrated) -> Option<&'static str> {
    match cause {
        Unrated::NotAgainstTheComputer | Unrated::Tryout => None,
        Unrated::OtherBoard => Some("Not rated: it was not on 7×6."),
        Unrated::Variant => Some("Not rated: only the standard game is."),
        Unrated::Declined => Some("Not rated: a rated game was waiting."),
        Unrated::Hint => Some("Not rated: it had a hint."),
        Unrated::Scores => Some("Not rated: scores were shown."),
        Unrated::Threats => Some("Not rated: threats were shown."),
        Unrated::Warnings => Some("Not rated: warnings were on."),
        Unrated::Undo => Some("Not rated: it had an undo."),
    }
}
