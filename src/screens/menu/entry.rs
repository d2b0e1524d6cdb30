//! What the menu offers.

use ratatui::layout::Rect;

use crate::model::{Games, Id, Kind, Match, Model, Play, Purpose, Record};
use crate::screens::connect_four::AnalysisStart;
use crate::screens::{
    Request, Route, connect_four, friend, learn, mastermind, match_play, picture, puzzles,
};
use crate::ui::Canvas;

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    ContinueMatch(&'a Match),
    Continue(&'a Record),
    ConnectFour,
    Mastermind,
    Friend,
    Learn,
    Puzzles,
    Analysis,
    History,
    Settings,
    Quit,
}

impl<'a> Entry<'a> {
    /// The entries that follow the games to continue.
    pub const FIXED: [Self; 9] = [
        Self::ConnectFour,
        Self::Mastermind,
        Self::Friend,
        Self::Learn,
        Self::Puzzles,
        Self::Analysis,
        Self::History,
        Self::Settings,
        Self::Quit,
    ];

    pub fn all(model: &'a Model) -> Vec<Self> {
        let played = model.matches.to_continue().map(Self::ContinueMatch);
        let games = model.games.under_way().into_iter().map(Self::Continue);
        played.into_iter().chain(games).chain(Self::FIXED).collect()
    }

    /// That of the game or the match that it continues.
    pub fn id(self) -> Option<&'a Id> {
        match self {
            Self::ContinueMatch(played) => Some(&played.id),
            Self::Continue(record) => Some(&record.id),
            _ => None,
        }
    }

    pub fn label(self, games: &Games) -> String {
        let label = match self {
            Self::ContinueMatch(played) => &friend::label(played),
            Self::Continue(record) => match (record.play.kind(), record.play.mode()) {
                (kind, _) if record.purpose == Purpose::Tryout && games.has_real_game(kind) => {
                    "Continue tryout"
                }
                _ if games.waits_beside_another(record) => "Continue rated game",
                (Kind::Breaker, Some(mode)) => &format!("Continue: {}", mode.name()),
                (_, Some(_)) => "Continue Mastermind",
                (_, None) => &format!("Continue {}", connect_four::name(record)),
            },
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Friend => "Play a friend",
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
            Self::ContinueMatch(_) | Self::Continue(_) => 0,
            Self::ConnectFour | Self::Mastermind | Self::Friend | Self::Learn | Self::Puzzles => 1,
            _ => 2,
        }
    }

    pub fn note(self, model: &Model) -> String {
        match self {
            Self::ContinueMatch(played) => match_play::summary(played),
            Self::Friend if model.connectivity.is_none() => {
                "At one keyboard, or by a challenge. This build cannot play online.".into()
            }
            Self::Friend => "Online by an invitation, at one keyboard, or by a challenge.".into(),
            Self::Continue(record) => match record.play.code_rules() {
                Some(rules) => mastermind::summary(record, rules),
                None => connect_four::summary(record),
            },
            Self::ConnectFour => "Get four in a row, against a friend or the computer.".into(),
            Self::Mastermind => {
                "Break a code, have yours broken, or get help at a real board.".into()
            }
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
            Self::ContinueMatch(_) | Self::Friend => match_play::DIRECTIONS,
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
            Self::ContinueMatch(played) => Route::OpenMatch(Box::new(played.clone()), None),
            Self::Friend => Route::Friend,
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
            Self::ContinueMatch(played) => friend::draw_picture(canvas, area, played),
            Self::Mastermind => mastermind::draw_picture(canvas, area),
            _ => connect_four::draw_picture(canvas, area),
        }
    }
}
