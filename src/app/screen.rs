//! The screens as one type, and the way of a key from the table to the screen.

use std::time::Duration;

use ratatui::layout::Position;

use super::chrome;
use crate::screens::form::FormScreen;
use crate::screens::help::Help;
use crate::screens::history::HistoryScreen;
use crate::screens::menu::Menu;
use crate::screens::puzzles::PuzzlesScreen;
use crate::screens::settings::SettingsForm;
use crate::screens::{Context, Request, Route, View, connect_four, mastermind};
use crate::storage::{Play, PuzzleGame, Record, Settings, Setups};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::key_table::{Command, KeyTable};
use crate::ui::spots::{Gesture, Spots};
use crate::ui::theme::Theme;

macro_rules! screens {
    ($($variant:ident($state:ty)),* $(,)?) => {
        // There are never more than a few, so their size is no matter.
        #[allow(clippy::large_enum_variant)]
        pub enum Screen {
            $($variant($state)),*
        }

        impl Screen {
            pub fn view(&self) -> &dyn AnyView {
                match self { $(Self::$variant(state) => state),* }
            }

            pub fn view_mut(&mut self) -> &mut dyn AnyView {
                match self { $(Self::$variant(state) => state),* }
            }
        }
    };
}

screens! {
    Menu(Menu),
    Help(Help),
    History(HistoryScreen),
    Settings(FormScreen<SettingsForm>),
    ConnectFourSetup(FormScreen<connect_four::SetupForm>),
    ConnectFour(connect_four::PlayScreen),
    ConnectFourImport(FormScreen<connect_four::ImportForm>),
    ConnectFourReview(connect_four::ReviewScreen),
    ConnectFourPuzzle(connect_four::PuzzleScreen),
    Puzzles(PuzzlesScreen),
    MastermindSetup(FormScreen<mastermind::SetupForm>),
    MastermindSecret(mastermind::SecretScreen),
    Mastermind(mastermind::PlayScreen),
    Breaker(mastermind::BreakerScreen),
    MastermindReview(mastermind::ReviewScreen),
    MastermindPuzzle(mastermind::PuzzleScreen),
}

impl Screen {
    pub fn new(route: Route, settings: &Settings, setups: &Setups) -> Self {
        match route {
            Route::Help(help) => Self::Help(help),
            Route::History => Self::History(HistoryScreen::new()),
            Route::Settings => Self::Settings(FormScreen::new(SettingsForm::new(settings))),
            Route::ConnectFourSetup => Self::ConnectFourSetup(FormScreen::new(
                connect_four::SetupForm::new(&setups.connect_four, settings),
            )),
            Route::MastermindSetup => Self::MastermindSetup(FormScreen::new(
                mastermind::SetupForm::new(setups.mastermind),
            )),
            Route::MastermindSecret(setup) => {
                Self::MastermindSecret(mastermind::SecretScreen::new(setup))
            }
            Route::Game(record) => Self::game(*record),
            Route::Review(record) => match record.play.clone() {
                Play::ConnectFour(play) => {
                    Self::ConnectFourReview(connect_four::ReviewScreen::new(*record, play))
                }
                Play::Mastermind(play) => Self::MastermindReview(mastermind::ReviewScreen::new(
                    *record,
                    play.game.rules(),
                )),
                Play::Breaker(play) => {
                    Self::MastermindReview(mastermind::ReviewScreen::new(*record, play.rules))
                }
            },
            Route::Import => {
                Self::ConnectFourImport(FormScreen::new(connect_four::ImportForm::default()))
            }
            Route::ReviewMoves(game) => {
                Self::ConnectFourReview(connect_four::ReviewScreen::of_moves(game))
            }
            Route::Puzzles => Self::Puzzles(PuzzlesScreen::default()),
            Route::Puzzle(trial) => match trial.result().game {
                PuzzleGame::ConnectFour => {
                    Self::ConnectFourPuzzle(connect_four::PuzzleScreen::new(*trial))
                }
                PuzzleGame::Mastermind => {
                    Self::MastermindPuzzle(mastermind::PuzzleScreen::new(*trial))
                }
            },
            Route::Retry(record) => match record.play.clone() {
                Play::ConnectFour(play) => {
                    Self::ConnectFour(connect_four::PlayScreen::retry(*record, play))
                }
                _ => Self::game(*record),
            },
        }
    }

    fn game(record: Record) -> Self {
        match record.play.clone() {
            Play::ConnectFour(play) => {
                Self::ConnectFour(connect_four::PlayScreen::new(record, play))
            }
            Play::Mastermind(play) => Self::Mastermind(mastermind::PlayScreen::new(record, play)),
            Play::Breaker(play) => Self::Breaker(mastermind::BreakerScreen::new(record, play)),
        }
    }
}

/// A [`View`] with its own type of action out of sight.
pub trait AnyView {
    fn press(&mut self, key: Key, theme: Theme, cx: &mut Context);
    fn point(&mut self, gesture: Gesture, at: Position, scratch: &mut Canvas, cx: &mut Context);
    fn draw(&self, canvas: &mut Canvas);
    fn paste(&mut self, text: &str, cx: &mut Context);
    fn tick(&mut self, cx: &mut Context);
    fn next_change(&self, now: Duration) -> Option<Duration>;
    fn pause(&mut self);
    fn game(&self) -> Option<&Record>;
}

impl<V: View> AnyView for V {
    fn press(&mut self, key: Key, theme: Theme, cx: &mut Context) {
        let command = all_keys(self).command_for(key);
        obey(self, command, theme, cx);
    }

    fn point(&mut self, gesture: Gesture, at: Position, scratch: &mut Canvas, cx: &mut Context) {
        let command = draw_frame(self, scratch).command_for(gesture, at);
        obey(self, command, scratch.theme, cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_frame(self, canvas);
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        View::paste(self, text, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        View::tick(self, cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        View::next_change(self, now)
    }

    fn pause(&mut self) {
        View::pause(self);
    }

    fn game(&self) -> Option<&Record> {
        View::game(self)
    }
}

fn all_keys<V: View>(view: &V) -> KeyTable<V::Action> {
    view.keys().with_common_keys(view.directions().is_some())
}

fn obey<V: View>(
    view: &mut V,
    command: Option<Command<V::Action>>,
    theme: Theme,
    cx: &mut Context,
) {
    match command {
        Some(Command::Act(action)) => view.act(action, cx),
        Some(Command::Back) => cx.request(Request::Back),
        Some(Command::Quit) => cx.request(Request::Quit),
        Some(Command::Help) => cx
            .requests
            .extend(Help::about(view, theme).map(|help| Request::Open(Route::Help(help)))),
        None => {}
    }
}

fn draw_frame<V: View>(view: &V, canvas: &mut Canvas) -> Spots<V::Action> {
    let mut spots = Spots::default();
    view.draw(canvas, chrome::body(canvas.buffer.area), &mut spots);
    chrome::draw_title(canvas, &view.title());
    chrome::draw_key_bar(canvas, &all_keys(view), &mut spots);
    spots
}
