//! A game or a lesson of either kind, only to be looked at.

use ratatui::layout::Rect;

use super::{connect_four, mastermind};
use crate::model::{Lesson, Picture, Play, PuzzleGame, Record};
use crate::ui::{Canvas, Theme, picture};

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

/// The game as it stands, for a file.
pub fn of(record: &Record, theme: &Theme) -> picture::Picture {
    match &record.play {
        Play::ConnectFour(play) => connect_four::picture_of(&play.game),
        _ => mastermind::picture_of(record, theme),
    }
}

/// Draws what stands for `game`.
pub fn draw_emblem(canvas: &mut Canvas, area: Rect, game: PuzzleGame) {
    match game {
        PuzzleGame::ConnectFour => connect_four::draw_picture(canvas, area),
        PuzzleGame::Mastermind => mastermind::draw_picture(canvas, area),
    }
}

/// Draws a lesson's last board that shows something.
pub fn draw_lesson(canvas: &mut Canvas, area: Rect, lesson: &Lesson) {
    let shows_something = |picture: &&Picture| match picture {
        Picture::ConnectFour(it) => !(it.game.moves().is_empty() && it.played.is_empty()),
        Picture::Mastermind(it) => !it.clues.is_empty(),
    };
    match lesson.pictures().rfind(shows_something) {
        Some(Picture::ConnectFour(it)) => connect_four::draw_lesson_picture(canvas, area, it),
        Some(Picture::Mastermind(it)) => {
            mastermind::draw_game_picture(canvas, area, it.rules, &it.clues, it.secret);
        }
        None => draw_emblem(canvas, area, lesson.game),
    }
}
