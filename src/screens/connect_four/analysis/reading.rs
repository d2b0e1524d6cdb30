//! Puts what was pasted or typed on the board. Whatever is refused changes nothing.

use super::{AnalysisScreen, Mode, words};
use crate::model::Names;
use crate::rules::connect_four::{Game, Pasted, Rules, Size, Variant};
use crate::screens::Context;
use crate::screens::connect_four::board;
use crate::screens::connect_four::ordering;
use crate::ui::Message;

pub fn read(screen: &mut AnalysisScreen, text: &str, cx: &mut Context) -> Result<(), Message> {
    screen.ordering = None;
    match Pasted::read(text, screen.game.rules()) {
        Ok(Pasted::Game(transcript)) => show(screen, transcript.game, transcript.names, "", cx),
        Ok(Pasted::Board(grid)) => {
            screen.pasted_board = Some(grid);
            screen.ordering = Some(ordering::search(grid));
            cx.say(Message::plain(ordering::WAITING));
        }
        Err(cause) if are_moves_of_a_larger_board(text) => {
            return Err(Message::refusal(format!(
                "{cause}. For a larger board, change the size with s."
            )));
        }
        Err(cause) if are_moves_of_pop_out(text, screen.game.size()) => {
            return Err(Message::refusal(format!("{cause}. For PopOut, press s and Tab.")));
        }
        Err(cause) => return Err(cause.into()),
    }
    Ok(())
}

/// Shows a pasted board once its order of moves has been found.
pub fn tick(screen: &mut AnalysisScreen, cx: &mut Context) {
    let Some(order) = screen.ordering.as_mut().and_then(|search| search.take(cx)) else { return };
    screen.ordering = None;
    match order {
        Ok(game) => {
            show(screen, game, Names::default(), "This is one order of moves that leads here.", cx)
        }
        Err(cause) => {
            let first = if let Mode::Moves = screen.mode { "" } else { "Esc and " };
            let key = board::in_place_of_p(screen.game.rules());
            cx.say(Message::refusal(format!("{cause}. Press {first}{key} to mend it.")));
        }
    }
}

fn show(screen: &mut AnalysisScreen, game: Game, names: Names, remark: &str, cx: &mut Context) {
    screen.mode = Mode::Moves;
    screen.pasted_board = None;
    let has_replaced_moves = cx.model.analysis.replace(game, names);
    let way_back = if has_replaced_moves { words::WAY_BACK } else { "" };
    let words = format!("{remark} {way_back}").trim().to_owned();
    *cx.message = (!words.is_empty()).then(|| Message::plain(words));
}

fn are_moves_of_a_larger_board(text: &str) -> bool {
    let largest = Size::new(*Size::WIDTHS.end(), *Size::HEIGHTS.end()).expect("they are in range");
    Game::parse(largest, text).is_ok()
}

fn are_moves_of_pop_out(text: &str, size: Size) -> bool {
    Rules::new(size, Variant::PopOut).is_ok_and(|rules| Game::parse(rules, text).is_ok())
}
