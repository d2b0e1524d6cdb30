//! The moves between screens.

use super::App;
use super::screen::Screen;
use crate::screens::Route;

/// Reviews and retries can lead to one another without end. Past this depth the oldest is forgotten.
const MOST_SCREENS: usize = 12;

impl App {
    pub(super) fn open(&mut self, route: Route) {
        let mut kept = None;
        if let Route::Game(record) = &route {
            while self.screens.len() > 1 {
                self.back();
            }
            kept = self.games.take_screen(record);
        }
        let screen = kept.unwrap_or_else(|| Screen::new(route, &self.settings, &self.setups));
        self.screens.last_mut().expect("the menu stays").view_mut().pause();
        self.screens.push(screen);
        if self.screens.len() > MOST_SCREENS {
            self.screens.remove(1);
        }
    }

    pub(super) fn back(&mut self) {
        if self.screens.len() > 1 {
            let mut left = self.screens.pop().expect("there are two");
            left.view_mut().pause();
            let was_game = left.view().game().is_some();
            self.games.keep_screen(left);
            self.refresh_menu(was_game);
        }
    }

    pub(super) fn refresh_menu(&mut self, just_left_a_game: bool) {
        if let Screen::Menu(menu) = &mut self.screens[0] {
            menu.offer(self.games.under_way(), just_left_a_game);
        }
    }
}
