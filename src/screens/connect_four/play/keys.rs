use super::{Action, PlayScreen};
use crate::model::Record;
use crate::screens::connect_four::board::in_place_of_p;
use crate::screens::connect_four::{game_keys, play_of};
use crate::ui::{Key, KeyTable, Rank};

pub fn table(screen: &PlayScreen, record: &Record) -> KeyTable<Action> {
    let play = play_of(record);
    let is_over = record.is_finished();
    let can_drop = !is_over && !play.is_watched();
    let mut keys = KeyTable::default();
    if is_over {
        keys.key(Key::Char('n'), "rematch", Action::NewGame)
            .explain("Rematch, with colors swapped")
            .rank(Rank::Prominent);
        keys.other_keys(Action::SkipCelebration);
    } else if let Some(warning) = &screen.warning {
        keys.key(
            Key::Char(in_place_of_p(play.game.rules())),
            "play it anyway",
            Action::Insist(warning.held_back),
        )
        .explain("Play the move that you were warned of")
        .rank(Rank::Essential);
    } else if play.is_watched() {
        let brief = if screen.is_paused { "play on" } else { "pause" };
        keys.key(Key::Enter, brief, Action::Pause).rank(Rank::Essential);
    }
    screen.board.bind(&mut keys, can_drop);
    game_keys::bind_review(&mut keys, Action::Review, is_over);
    if let Some(level) = screen.standing().map(|standing| standing.next_level)
        && record.rated_level() != Ok(level)
    {
        keys.key(Key::Char('s'), &format!("level {level}"), Action::NewGameAt(level))
            .explain("Start a game at the level to play next")
            .rank(Rank::Essential);
    }
    screen.advice.bind_hint(&mut keys, Action::Hint).listed_if(can_drop);
    keys.key(Key::Char('u'), "undo", Action::Undo).listed_if(!play.game.moves().is_empty());
    keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(!play.undone.is_empty());
    game_keys::bind_aids(&mut keys, Action::Scores, Action::Threats, !is_over);
    if !is_over {
        keys.key(Key::Char('n'), "new game", Action::NewGame);
    }
    game_keys::bind_copy_and_analysis(&mut keys, Action::Copy, Action::Analyze, is_over);
    keys.back(screen.way_back);
    keys
}
