//! What the menu offers.

use ratatui::layout::Rect;

use crate::model::{Games, Kind, Play, Purpose, Record};
use crate::screens::connect_four::AnalysisStart;
use crate::screens::{Request, Route, connect_four, learn, mastermind, picture, puzzles};
use crate::ui::Canvas;

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Continue(&'a Record),
    ConnectFour,
    Mastermind,
    Learn,
    Puzzles,
    Analysis,
    History,
    Settings,
    Quit,
}

impl<'a> Entry<'a> {
    /// The entries that follow the games to continue.
    pub const FIXED: [Self; 8] = [
        Self::ConnectFour,
        Self::Mastermind,
        Self::Learn,
        Self::Puzzles,
        Self::Analysis,
        Self::History,
        Self::Settings,
        Self::Quit,
    ];

    pub fn all(games: &'a Games) -> Vec<Self> {
        games.under_way().into_iter().map(Self::Continue).chain(Self::FIXED).collect()
    }

    pub fn label(self, games: &Games) -> String {
        let label = match self {
            Self::Continue(record) => match (record.play.kind(), record.play.mode()) {
                (kind, _) if record.purpose == Purpose::Tryout && games.has_real_game(kind) => {
                    "Continue tryout"
                }
                (Kind::Breaker, Some(mode)) => &format!("Continue: {}", mode.name()),
                (_, Some(_)) => "Continue Mastermind",
                (_, None) => "Continue Connect Four",
            },
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Learn => "Learn",
            Self::Puzzles => "Puzzles",
            Self::Analysis => "Analyze",
            Self::History => "History and progress",
            Self::Settings => "Settings",
            Self::Quit => "Quit",
        };
        label.to_owned()
    }

    /// Entries of one group stand together.
    pub fn group(self) -> u8 {
        match self {
            Self::Continue(_) => 0,
            Self::ConnectFour | Self::Mastermind | Self::Learn | Self::Puzzles => 1,
            _ => 2,
        }
    }

    pub fn note(self) -> String {
        match self {
            Self::Continue(record) => match record.play.code_rules() {
                Some(rules) => mastermind::summary(record, rules),
                None => connect_four::summary(record),
            },
            Self::ConnectFour => "Get four in a row, against a friend or the computer.".into(),
            Self::Mastermind => "Break a hidden code of colors, or have yours broken.".into(),
            Self::Learn => "A course for each game, and drills from your own mistakes.".into(),
            Self::Puzzles => "A daily puzzle for each game, and more at your level.".into(),
            Self::Analysis => "Explore any position of Connect Four, or paste a game.".into(),
            Self::History => "Your past games, results, accuracy and streaks.".into(),
            Self::Settings => "Names, theme, animation, mouse and aids.".into(),
            Self::Quit => "Your games are kept.".into(),
        }
    }

    pub fn directions(self) -> &'static str {
        match self {
            Self::Continue(Record { play: Play::ConnectFour(_), .. }) | Self::ConnectFour => {
                connect_four::DIRECTIONS
            }
            Self::Continue(_) | Self::Mastermind => mastermind::DIRECTIONS,
            Self::Learn => learn::DIRECTIONS,
            Self::Puzzles => puzzles::DIRECTIONS,
            Self::Analysis => connect_four::ANALYSIS_DIRECTIONS,
            _ => include_str!("../../../assets/directions/menu.txt"),
        }
    }

    pub fn request(self) -> Request {
        Request::Open(match self {
            Self::Continue(record) => Route::Resume(Box::new(record.clone())),
            Self::ConnectFour => Route::ConnectFourSetup,
            Self::Mastermind => Route::MastermindSetup,
            Self::Learn => Route::Learn,
            Self::Puzzles => Route::Puzzles,
            Self::Analysis => Route::Analysis(Box::new(AnalysisStart::as_left())),
            Self::History => Route::History,
            Self::Settings => Route::Settings,
            Self::Quit => return Request::Quit,
        })
    }

    pub fn draw_picture(self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Continue(record) => picture::draw(canvas, area, record),
            Self::Mastermind => mastermind::draw_picture(canvas, area),
            _ => connect_four::draw_picture(canvas, area),
        }
    }
}
