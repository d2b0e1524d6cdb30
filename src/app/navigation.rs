//! The moves between screens.

use super::App;
use super::screen::Screen;
use crate::model::{Id, Record};
use crate::screens::Route;
use crate::screens::match_play::open_match;

/// Reviews and retries can lead to one another without end. Past this depth the oldest is forgotten.
const MOST_SCREENS: usize = 12;

impl App {
    pub(super) fn open(&mut self, route: Route) {
        if matches!(
            route,
            Route::Menu
                | Route::Game(_)
                | Route::Resume(_)
                | Route::OpenMatch(..)
                | Route::Match(_)
        ) {
            while self.screens.len() > 1 {
                self.back();
            }
        }
        if let (Route::Match(_), [Screen::Menu(menu)]) = (&route, &mut self.screens[..]) {
            menu.view.select_game(&open_match(&self.model).id);
        }
        // There is one analysis board, so a second screen on top of it would show the same.
        if let (Route::Analysis(_), Some(Screen::Analysis(_))) = (&route, self.screens.last()) {
            self.screens.pop();
        }
        let left_screen = match &route {
            Route::Resume(record) => self.resume(record),
            _ => None,
        };
        self.screens
            .extend(left_screen.or_else(|| Screen::new(route, &self.model, &self.now.clock)));
        if self.screens.len() > MOST_SCREENS {
            self.screens.remove(1);
        }
    }

    /// Takes a game up again, and returns the screen that it was left on, if that still fits it.
    fn resume(&mut self, record: &Record) -> Option<Screen> {
        let was_held = self.model.games.resume(record.clone());
        let place = self.left.iter().position(|screen| screen.game() == Some(&record.id))?;
        let mut screen = self.left.remove(place);
        screen.get_mut().on_return();
        was_held.then_some(screen)
    }

    pub(super) fn back(&mut self) {
        if self.screens.len() == 1 {
            return;
        }
        let left = self.screens.pop().expect("there are two");
        if let (Some(game), [Screen::Menu(menu)]) = (left.game(), &mut self.screens[..]) {
            menu.view.select_game(game);
            self.left.push(left);
        }
        self.top_mut().on_return();
    }

    /// Lets go of the games and the left screens that nothing leads back to.
    pub(super) fn release_the_unreachable(&mut self) {
        let games = &mut self.model.games;
        let on_screen: Vec<&Id> = self.screens.iter().filter_map(Screen::game).collect();
        games.release_all_but(&on_screen);
        let under_way = games.under_way();
        self.left.retain(|screen| under_way.iter().any(|game| screen.game() == Some(&game.id)));
    }
}
