//! Takes in what is pasted or typed: moves, a board or a study.

use super::studying::{self, Subject};
use super::{AnalysisScreen, Mode, show};
use crate::model::Sheet;
use crate::rules::connect_four::{Annotated, Archived, Game, Pasted, Rules, Size, Variant};
use crate::screens::Context;
use crate::screens::connect_four::ordering;
use crate::ui::{Message, Shortcut};

/// Takes the text in the field, once it has been entered.
pub(super) fn take_entered(screen: &mut AnalysisScreen, cx: &mut Context) -> Result<(), Message> {
    let Mode::Typing(field, subject) = &mut screen.mode else { return Ok(()) };
    if !studying::is_ready_for(subject, &screen.library) {
        return Ok(());
    }
    match (field.take_entered(cx.now), subject) {
        (None, _) => Ok(()),
        (Some(text), Subject::Moves) => read(screen, &text, cx),
        (Some(text), Subject::Comment) => studying::take_comment(screen, &text, cx),
        (Some(text), Subject::Name | Subject::NewName(_)) => studying::take_name(screen, &text, cx),
    }
}

/// Puts what was pasted or typed on the board. Whatever is refused changes nothing.
pub(super) fn read(
    screen: &mut AnalysisScreen,
    text: &str,
    cx: &mut Context,
) -> Result<(), Message> {
    screen.ordering = None;
    screen.pasted_game = Archived::only_in(text, screen.game.rules()).ok();
    if let Some(annotated) = Annotated::find(text, screen.game.rules()) {
        studying::take_pasted(screen, annotated?, cx);
        return Ok(());
    }
    match Pasted::read(text, screen.game.rules()) {
        Ok(Pasted::Game(transcript)) => studying::take_pasted(screen, transcript.into(), cx),
        Ok(Pasted::Board(grid)) => {
            screen.pasted_board = Some(grid);
            screen.ordering = Some(ordering::search(grid));
            cx.say(Message::plain(ordering::WAITING));
        }
        Err(cause) if are_moves_of_a_larger_board(text) => {
            return Err(Message::refusal(format!(
                "{cause}. For a larger board, change the size with *."
            )));
        }
        Err(cause) if are_moves_of_pop_out(text, screen.game.size()) => {
            return Err(Message::refusal(format!("{cause}. For PopOut, press * and Tab.")));
        }
        Err(cause) => return Err(cause.into()),
    }
    Ok(())
}

/// Shows a pasted board once its order of moves has been found.
pub(super) fn take_order(screen: &mut AnalysisScreen, cx: &mut Context) {
    let Some(order) = screen.ordering.as_mut().and_then(|search| search.take(cx)) else { return };
    screen.ordering = None;
    match order {
        Ok(game) => show(
            screen,
            Sheet::of_position(game),
            "This is one order of moves that leads here.",
            cx,
        ),
        Err(cause) => {
            let first = if let Mode::Moves = screen.mode { "" } else { "Esc and " };
            let key = Shortcut::Edit.key().label();
            cx.say(Message::refusal(format!("{cause}. Press {first}{key} to mend it.")));
        }
    }
}

fn are_moves_of_a_larger_board(text: &str) -> bool {
    let largest = Size::new(*Size::WIDTHS.end(), *Size::HEIGHTS.end()).expect("they are in range");
    Game::parse(largest, text).is_ok()
}

fn are_moves_of_pop_out(text: &str, size: Size) -> bool {
    Rules::new(size, Variant::PopOut).is_ok_and(|rules| Game::parse(rules, text).is_ok())
}
