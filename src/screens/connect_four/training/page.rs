//! The board of a lesson's page.

use crate::coach::connect_four::Plan;
use crate::model::ConnectFourPicture;
use crate::rules::connect_four::Game;
use crate::screens::Context;
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::playout::Playout;

/// The first disc waits for as long as this many moves take, so that the words can be read.
const READING_TIME: u64 = 4;

pub struct Page {
    pub playout: Playout,
    plan: Option<Plan>,
}

impl Page {
    /// Its moves are played out after a pause. With animation off they wait for a key.
    pub fn new(picture: &ConnectFourPicture, cx: &Context) -> Self {
        let mut page = Self::of_game(&picture.game, cx);
        page.playout.extend(&picture.played);
        page.playout.go_on_after(READING_TIME, cx);
        page.playout.lines.clone_from(&picture.lines);
        page.plan = Plan::of(&picture.game.position()).filter(|_| picture.shows_plan);
        page
    }

    pub fn of_game(game: &Game, cx: &Context) -> Self {
        Self { playout: Playout::new(game, &[], cx), plan: None }
    }

    /// Whether its moves are still to be seen, and do not come by themselves.
    pub fn is_waiting(&self) -> bool {
        self.playout.shown() == 0 && self.playout.is_paused()
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.playout.diagram();
        if self.playout.shown() == 0 {
            diagram.last = None;
        }
        if let Some(plan) = &self.plan {
            diagram.show_plan(plan);
        }
        diagram
    }
}
