//! What the command line decides. Flags win over the settings, and are never saved.

use std::path::PathBuf;

use crate::commentary::connect_four::GUESTS_GAME;
use crate::model::{
    Animation, ConnectFourPlay, Graphics, Lesson, Letter, Match, Name, RelayChoice, Seat, Settings,
    Training,
};
use crate::rules::connect_four::Game;
use crate::rules::mastermind::{self, Rules};
use crate::screens::connect_four::AnalysisStart;
use crate::screens::{self, Context, Request, Route};
use crate::ui::{Abilities, ColorDepth, Theme};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub depth: ColorDepth,
    pub ascii: bool,
    /// What the terminal has told of itself so far.
    pub abilities: Abilities,
    pub graphics: Option<Graphics>,
    pub no_animation: bool,
    /// What everything random follows from.
    pub seed: u64,
    /// From `PEGFALL_RELAY`.
    pub relay: Option<RelayChoice>,
}

impl Options {
    pub(super) fn theme(&self, settings: &Settings) -> Theme {
        let Self { depth, ascii, abilities, .. } = *self;
        Theme {
            depth,
            scheme: settings.theme,
            ascii,
            wants_shapes: settings.disc_shapes,
            abilities,
        }
    }

    pub(super) fn animation(&self, settings: &Settings) -> Animation {
        if self.no_animation { Animation::Off } else { settings.animation }
    }
}

/// Where the program opens.
pub enum Launch {
    Menu,
    /// A game from these moves. People without a name get the ones in the settings.
    ConnectFour(Game, [Seat; 2]),
    Analysis(AnalysisStart),
    /// The list of lessons, and one of them on top of it.
    Learn(Option<&'static Lesson>),
    /// A game with a secret drawn at random.
    Mastermind(Rules),
    /// A game against the evil codemaker.
    EvilMastermind(Rules),
    /// A game whose secret was given.
    MastermindWithSecret(mastermind::Game),
    /// A match that is hosted or joined, and where to write its invitation or its letters.
    Match(Box<Match>, Option<PathBuf>),
    /// The match of a letter, the name to join it by if it is new, and where to write the replies.
    Letter(Letter, Option<Name>, Option<PathBuf>),
}

impl Launch {
    pub(super) fn open(self, cx: &mut Context) {
        match self {
            Self::Menu => {}
            Self::ConnectFour(game, seats) => {
                let seats = cx.model.settings.with_usual_names(seats);
                cx.begin_with_seats(seats, |seats, cx| begin_connect_four(game, seats, cx));
            }
            Self::Analysis(start) => cx.open(Route::Analysis(Box::new(start))),
            Self::Learn(lesson) => {
                cx.open(Route::Learn);
                if let Some(lesson) = lesson {
                    cx.open(Route::Training(Box::new(Training::of_lesson(lesson))));
                }
            }
            Self::Mastermind(rules) => screens::mastermind::begin_solo(rules, cx),
            Self::EvilMastermind(rules) => screens::mastermind::begin_against_evil(rules, cx),
            Self::MastermindWithSecret(game) => screens::mastermind::begin_with_secret(game, cx),
            Self::Letter(letter, name, reply_file) => {
                let name = name.or_else(|| screens::friend::usual_name(cx.model).cloned());
                screens::friend::open_letter(letter, name, reply_file, cx);
            }
            Self::Match(wanted, invitation_file) => {
                screens::friend::launch(wanted, invitation_file, cx)
            }
        }
    }
}

fn begin_connect_four(game: Game, seats: [Seat; 2], cx: &mut Context) {
    let play = ConnectFourPlay::new(game, seats, cx.seed());
    let id = cx.model.games.begin_from(play, cx.clock.timestamp(), &mut rand::rng());
    if cx.model.games[&id].play.is_of_guests() {
        cx.request(Request::Notify(GUESTS_GAME.to_owned()));
    }
    cx.open(Route::Game(id));
}
