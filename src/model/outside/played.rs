//! When a game from elsewhere was played, as people write it.

use itertools::Itertools;
use jiff::civil::{Date, DateTime, Time};
use jiff::{Timestamp, ToSpan, ZonedDateTime};

use crate::rules::words::quoted;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const FIRST_YEAR: i16 = 1970;

/// The more exact ones are first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Played {
    At(Timestamp),
    On(Date),
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("{} is not a date: write it as 2026-03-14, or 2026-03-14 18:30", quoted(.0))]
    Unreadable(String),
    #[error("{} may have the day or the month first: write it as 2026-03-14", quoted(.0))]
    Ambiguous(String),
    #[error("the date {} is in the future", quoted(.0))]
    Future(String),
}

impl Played {
    /// Reads a date and perhaps a time, which is local unless it has an offset.
    pub fn read(text: &str, clock: &ZonedDateTime) -> Result<Self, DateError> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(Self::Unknown);
        }
        let unreadable = || DateError::Unreadable(text.to_owned());
        let played = match (text.parse::<Timestamp>(), text.parse::<DateTime>()) {
            (Ok(time), _) => Self::At(time),
            (_, Ok(local)) if text.contains(':') => {
                Self::at(local, clock).ok_or_else(unreadable)?
            }
            _ => match split_off_time(text).ok_or_else(unreadable)? {
                (day, None) => Self::On(day_in(&day, text)?),
                (day, Some(time)) => {
                    Self::at(day_in(&day, text)?.to_datetime(time), clock).ok_or_else(unreadable)?
                }
            },
        };
        // It may be tomorrow already where the game was played.
        match played.day(clock) {
            Some(day) if day > clock.date().saturating_add(1.day()) => {
                Err(DateError::Future(text.to_owned()))
            }
            Some(day) if day.year() < FIRST_YEAR => Err(unreadable()),
            _ => Ok(played),
        }
    }

    pub(super) fn at(local: DateTime, clock: &ZonedDateTime) -> Option<Self> {
        clock.time_zone().to_timestamp(local).ok().map(Self::At)
    }

    pub(super) fn day(self, clock: &ZonedDateTime) -> Option<Date> {
        match self {
            Self::At(time) => Some(clock.time_zone().to_datetime(time).date()),
            Self::On(day) => Some(day),
            Self::Unknown => None,
        }
    }
}

/// The date in lower case, and the time after it. `None` if that is no time.
fn split_off_time(text: &str) -> Option<(String, Option<Time>)> {
    let text = text.to_lowercase();
    let Some(colon) = text.find(':') else { return Some((text, None)) };
    let (day, time) = text.split_at(text[..colon].trim_end_matches(char::is_numeric).len());
    let time = time.replace(' ', "");
    let formats = ["%H:%M", "%H:%M:%S", "%I:%M%P", "%I:%M:%S%P"];
    let time = formats.iter().find_map(|format| Time::strptime(format, &time).ok())?;
    Some((day.to_owned(), Some(time)))
}

/// The day in `words`, which are a part of `text`.
fn day_in(words: &str, text: &str) -> Result<Date, DateError> {
    let unreadable = || DateError::Unreadable(text.to_owned());
    let is_filler = |word: &str| {
        ["", "at", "of"].contains(&word) || WEEKDAYS.iter().any(|day| word.starts_with(day))
    };
    let parts = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_filler(word));
    let (names, numbers): (Vec<&str>, Vec<&str>) =
        parts.partition(|word| word.starts_with(char::is_alphabetic));
    let number = |word: &&str| word.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse().ok();
    let numbers: Vec<i32> =
        numbers.iter().map(number).collect::<Option<_>>().ok_or_else(unreadable)?;
    let month = |name: &&str| (1..).zip(MONTHS).find(|(_, it)| name.starts_with(it)).map(|it| it.0);
    let [year, month, day] = match (&names.iter().map(month).collect_vec()[..], &numbers[..]) {
        (&[Some(month)], &[year @ (1000..), day] | &[day, year]) => [year, month, day],
        ([], &[digits @ (10_000_000..)]) => [digits / 10_000, digits / 100 % 100, digits % 100],
        ([], &[year @ (1000..), month, day]) => [year, month, day],
        // Where dots stand between them, the day is first.
        ([], &[day, month, year]) if day > 12 || day == month || words.contains('.') => {
            [year, month, day]
        }
        ([], &[month, day @ (13..), year]) => [year, month, day],
        ([], [_, _, _]) => return Err(DateError::Ambiguous(text.to_owned())),
        _ => return Err(unreadable()),
    };
    let date =
        || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
    date().ok_or_else(unreadable)
}
