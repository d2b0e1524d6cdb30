//! The rows of the list of puzzles.

use jiff::ZonedDateTime;

use crate::coach::connect_four::PuzzleGoal;
use crate::model::{PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog, PuzzleSeries, Topic};
use crate::ui::cycled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Daily(PuzzleGame),
    Series(PuzzleSeries),
}

impl Offer {
    /// A game's rows, each at its first choice.
    pub fn all_of(game: PuzzleGame) -> Vec<Self> {
        let first_topic = topics(game).next().expect("each game has ideas");
        let mut series = vec![
            PuzzleSeries::Mixed(game),
            PuzzleSeries::Streak(game),
            PuzzleSeries::OnIdea(first_topic),
            PuzzleSeries::Rising(game.main_kind()),
        ];
        match game {
            PuzzleGame::ConnectFour => {
                series.extend([PuzzleGoal::Survive, PuzzleGoal::Draw].map(PuzzleSeries::WithGoal));
            }
            PuzzleGame::Mastermind => series.push(PuzzleSeries::Rising(PuzzleKind::SureGuess)),
        }
        std::iter::once(Self::Daily(game)).chain(series.into_iter().map(Self::Series)).collect()
    }

    /// What `←` and `→` change in its row, if anything.
    pub fn choice(self) -> Option<&'static str> {
        match self {
            Self::Series(PuzzleSeries::OnIdea(_)) => Some("idea"),
            _ if self.kind()? == PuzzleKind::WinIn => Some("length"),
            _ => Some("level"),
        }
    }

    /// The choice that is `step` places on in its row.
    pub fn changed(self, step: isize) -> Self {
        match (self, self.kind()) {
            (Self::Series(PuzzleSeries::OnIdea(topic)), _) => {
                Self::Series(PuzzleSeries::OnIdea(cycled(topics(topic.game()), topic, step)))
            }
            (Self::Series(series), Some(kind)) => {
                let fixed = kind.levels().map(PuzzleSeries::AtLevel);
                let choices = std::iter::once(PuzzleSeries::Rising(kind)).chain(fixed);
                Self::Series(cycled(choices, series, step))
            }
            _ => self,
        }
    }

    pub fn name(self) -> &'static str {
        let Self::Series(series) = self else { return "Daily puzzle" };
        match (series, self.kind()) {
            (PuzzleSeries::Mixed(_), _) => "Mixed",
            (PuzzleSeries::Streak(_), _) => "Streak",
            (PuzzleSeries::OnIdea(_), _) => "By idea",
            (PuzzleSeries::WithGoal(PuzzleGoal::Draw), _) => "Hold the draw",
            (PuzzleSeries::WithGoal(_), _) => "Defense",
            (_, Some(PuzzleKind::FindCode)) => "Find the code",
            (_, Some(PuzzleKind::SureGuess)) => "Sure guess",
            _ => "By length",
        }
    }

    /// What stands at the end of its row.
    pub fn detail(self, log: &PuzzleLog, clock: &ZonedDateTime) -> String {
        let now = clock.timestamp();
        let short = |level: PuzzleLevel| match level.kind() {
            PuzzleKind::WinIn => level.to_string(),
            _ => format!("level {}", level.number()),
        };
        match self {
            Self::Daily(game) => short(PuzzleLevel::daily(game, clock.date())),
            Self::Series(PuzzleSeries::Mixed(_)) => "near your rating".to_owned(),
            Self::Series(PuzzleSeries::Streak(game)) => match log.puzzle_streak(game) {
                streak if streak.current > 0 => {
                    format!("at {} · best {}", streak.current, streak.best)
                }
                streak => format!("best {}", streak.best),
            },
            Self::Series(PuzzleSeries::OnIdea(topic)) => topic.title().to_lowercase(),
            Self::Series(PuzzleSeries::WithGoal(_)) => String::new(),
            Self::Series(PuzzleSeries::Rising(kind)) => {
                format!("auto: {}", short(log.next_level(kind, now)))
            }
            Self::Series(PuzzleSeries::AtLevel(level)) => short(level),
        }
    }

    /// What it is, in at most three lines of the smallest screen.
    pub fn note(self, log: &PuzzleLog, clock: &ZonedDateTime) -> String {
        let series = match self {
            Self::Series(series) => series,
            Self::Daily(game) => {
                return match log.daily(game, clock.date()) {
                    Some(result) => format!("Today's is {}.", log.standing(result)),
                    None => "The same puzzle for everyone today. Solve one each day for a streak."
                        .to_owned(),
                };
            }
        };
        let task = match (series, self.kind()) {
            (PuzzleSeries::Mixed(_), _) => {
                "Puzzles of every kind, chosen to test you. You are not told the idea."
            }
            (PuzzleSeries::Streak(_), _) => {
                "Each puzzle is harder than the last, until your first miss. Leave, and it waits."
            }
            (PuzzleSeries::OnIdea(topic), _) => &topic.meaning(),
            (PuzzleSeries::WithGoal(PuzzleGoal::Draw), _) => {
                "One move holds the draw, and every other loses in the end."
            }
            (PuzzleSeries::WithGoal(_), _) => "You are under attack, and only one move survives.",
            (_, Some(PuzzleKind::FindCode)) => "Find the one code that fits every clue.",
            (_, Some(PuzzleKind::SureGuess)) => "Find the guess that is sure to win in time.",
            _ => "Win in so many moves, and no more.",
        };
        match series {
            PuzzleSeries::Rising(_) => {
                format!("{task} On auto, they get harder as you solve them.")
            }
            _ => task.to_owned(),
        }
    }

    /// The kind whose levels its row offers.
    fn kind(self) -> Option<PuzzleKind> {
        match self {
            Self::Series(PuzzleSeries::Rising(kind)) => Some(kind),
            Self::Series(PuzzleSeries::AtLevel(level)) => Some(level.kind()),
            _ => None,
        }
    }
}

fn topics(game: PuzzleGame) -> impl Iterator<Item = Topic> {
    Topic::all().filter(move |topic| topic.game() == game)
}
