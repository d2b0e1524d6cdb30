//! The moves between screens.

use super::App;
use super::screen::Screen;
use crate::model::Id;
use crate::screens::Route;

/// Reviews and retries can lead to one another without end. Past this depth the oldest is forgotten.
const MOST_SCREENS: usize = 12;

impl App {
    pub(super) fn open(&mut self, route: Route) {
        if let Route::Game(_) | Route::Resume(_) = route {
            while self.screens.len() > 1 {
                self.back();
            }
        }
        let mut left_screen = None;
        if let Route::Resume(record) = &route {
            let was_held = self.model.games.resume((**record).clone());
            let mut found = self.left.extract_if(.., |screen| screen.game() == Some(&record.id));
            left_screen = found.next().filter(|_| was_held);
        }
        if let Some(screen) = &mut left_screen {
            screen.get_mut().on_return();
        }
        let screen =
            left_screen.unwrap_or_else(|| Screen::new(route, &self.model, &self.now.clock));
        self.screens.push(screen);
        if self.screens.len() > MOST_SCREENS {
            self.screens.remove(1);
        }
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
