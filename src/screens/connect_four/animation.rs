//! A game as pictures for a file: its board, and all its moves as an animation.

use std::time::Duration;

use super::diagram::{Diagram, Falls};
use crate::rules::connect_four::Game;
use crate::solvers::Stop;
use crate::ui::Theme;
use crate::ui::picture::{Animation, Picture};

/// A GIF counts in hundredths of a second, and browsers slow a frame down that has fewer than two.
const FRAME: Duration = Duration::from_millis(30);
const AFTER_A_MOVE: Duration = Duration::from_millis(450);
const AT_THE_END: Duration = Duration::from_secs(4);
/// A longer game, which only PopOut has, shows each move at once. Its file would be too large to send.
const MOST_FALLS: usize = 120;

/// The board after the last move.
pub fn picture_of(game: &Game) -> Picture {
    Diagram::after(game).picture(Duration::ZERO)
}

/// The whole game as a GIF, or `None` if `stop` was raised.
pub fn animation_of(game: &Game, theme: Theme, stop: &Stop) -> Option<Vec<u8>> {
    let total = game.moves().len();
    let at_rest = |game: &Game| frame(game, &Falls::default(), Duration::ZERO);
    let before_the_end = game.truncated(total.saturating_sub(1));
    let mut animation = Animation::new(&[at_rest(&before_the_end), at_rest(game)], theme);
    let mut so_far = Game::new(game.rules());
    for &made in game.moves() {
        animation.add(at_rest(&so_far), AFTER_A_MOVE);
        so_far.play(made).expect("it was played in the game");
        let falls = Falls::of_last_move(&so_far);
        let times = (0..).map(|count| FRAME * count);
        for time in times.take_while(|&time| time < falls.end() && total <= MOST_FALLS) {
            animation.add(frame(&so_far, &falls, time), FRAME);
        }
        if stop.is_raised() {
            return None;
        }
    }
    animation.add(at_rest(game), AT_THE_END);
    Some(animation.finish())
}

fn frame(game: &Game, falls: &Falls, time: Duration) -> Picture {
    let mut diagram = Diagram::after(game);
    diagram.falls = Some(falls);
    diagram.picture(time)
}
