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
    /// A game's rows, with the first of its themes.
    pub fn all_of(game: PuzzleGame) -> [Self; 4] {
        let (mixed, streak) = (PuzzleSeries::Mixed(game), PuzzleSeries::Streak(game));
        [
            Self::Daily(game),
            Self::Series(mixed),
            Self::Series(streak),
            Self::Series(themes(game)[0]),
        ]
    }

    /// Whether its row offers the themes.
    pub fn is_theme(self) -> bool {
        !matches!(
            self,
            Self::Daily(_) | Self::Series(PuzzleSeries::Mixed(_) | PuzzleSeries::Streak(_))
        )
    }

    /// The theme that is `step` places on.
    pub fn changed(self, step: isize) -> Self {
        match self {
            Self::Series(theme) if self.is_theme() => {
                Self::Series(cycled(themes(theme.game()), theme, step))
            }
            _ => self,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily(_) => "Daily",
            Self::Series(PuzzleSeries::Mixed(_)) => "Mixed",
            Self::Series(PuzzleSeries::Streak(_)) => "Streak",
            Self::Series(_) => "Theme",
        }
    }

    /// What stands at the end of its row.
    pub fn detail(self, log: &PuzzleLog, clock: &ZonedDateTime) -> String {
        let series = match self {
            Self::Daily(game) => return level_name(PuzzleLevel::daily(game, clock.date())),
            Self::Series(series) => series,
        };
        match series {
            PuzzleSeries::Mixed(_) => "near your rating".to_owned(),
            PuzzleSeries::Streak(game) => match log.puzzle_streak(game) {
                streak if streak.current > 0 => {
                    format!("at {} · best {}", streak.current, streak.best)
                }
                streak => format!("best {}", streak.best),
            },
            PuzzleSeries::OnIdea(topic) => topic.title().to_lowercase(),
            PuzzleSeries::WithGoal(PuzzleGoal::Draw) => "hold the draw".to_owned(),
            PuzzleSeries::WithGoal(_) => "defense".to_owned(),
            PuzzleSeries::Rising(kind) => {
                format!("auto: {}", level_name(log.next_level(kind, clock.timestamp())))
            }
            PuzzleSeries::AtLevel(level) => level_name(level),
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
            _ => "Win in so many turns, and no more.",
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

/// A game's themes: its kinds at the player's level, its goals, its ideas, and then each fixed level.
fn themes(game: PuzzleGame) -> Vec<PuzzleSeries> {
    let (kinds, goals): (&[PuzzleKind], &[PuzzleGoal]) = match game {
        PuzzleGame::ConnectFour => (&[PuzzleKind::WinIn], &[PuzzleGoal::Survive, PuzzleGoal::Draw]),
        PuzzleGame::Mastermind => (&[PuzzleKind::FindCode, PuzzleKind::SureGuess], &[]),
    };
    let mut themes: Vec<PuzzleSeries> = kinds.iter().copied().map(PuzzleSeries::Rising).collect();
    themes.extend(goals.iter().copied().map(PuzzleSeries::WithGoal));
    themes.extend(Topic::all().filter(|topic| topic.game() == game).map(PuzzleSeries::OnIdea));
    themes.extend(kinds.iter().flat_map(|kind| kind.levels()).map(PuzzleSeries::AtLevel));
    themes
}

fn level_name(level: PuzzleLevel) -> String {
    match level.kind() {
        PuzzleKind::FindCode => format!("find the code {}", level.number()),
        PuzzleKind::SureGuess => format!("sure guess {}", level.number()),
        _ => level.to_string(),
    }
}
