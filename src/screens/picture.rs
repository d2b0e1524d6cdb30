//! A game of either kind, only to be looked at.

use ratatui::layout::Rect;

use super::{connect_four, mastermind};
use crate::model::{Play, Record};
use crate::ui::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record) {
    let rules = match &record.play {
        Play::ConnectFour(play) => {
            return connect_four::draw_game_picture(canvas, area, &play.game);
        }
        Play::Mastermind(play) => play.game.rules(),
        Play::Breaker(play) => play.rules,
    };
    mastermind::draw_game_picture(
        canvas,
        area,
        rules,
        record.play.clues(),
        record.revealed_secret(),
    );
}
