use super::{Action, PlayScreen, play_of};
use crate::model::Record;
use crate::screens::mastermind::board::Board;
use crate::ui::{Key, KeyTable, Rank};

pub fn table(screen: &PlayScreen, record: &Record) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if record.is_finished() {
        keys.key(Key::Char('n'), "new game", Action::NewGame).rank(Rank::Prominent);
        keys.key(Key::Char('v'), "review", Action::Review).rank(Rank::Essential);
        keys.also([(Key::Up, Action::Scroll(-1)), (Key::Down, Action::Scroll(1))]);
        keys.other_keys(Action::SkipCelebration);
    } else {
        keys = screen.board.keys("check guess");
        if screen.board.is_modal() {
            return keys;
        }
        let has_hint = screen.advice.message().is_some();
        keys.key(Key::Char('t'), screen.advice.next_step(play_of(record)), Action::Hint)
            .explain("Help in steps")
            .rank(if has_hint { Rank::Essential } else { Rank::Ordinary });
        screen.advice.hints.bind_recall(&mut keys, Action::RecallHint);
        Board::bind_notes(&mut keys);
        keys.key(Key::Char('.'), "copy last", Action::CopyLast)
            .explain("Copy the last guess")
            .listed_if(record.play.turns() > 0);
        keys.key(Key::Char('n'), "new game", Action::NewGame);
        keys.key(Key::Ctrl('g'), "give up", Action::GiveUp).explain("Give up, and see the code");
        keys.key(Key::Char('v'), "review", Action::Review)
            .explain("Review the finished game")
            .rank(Rank::Unlisted);
    }
    keys.also([(Key::Char('u'), Action::Undo), (Key::Ctrl('r'), Action::Undo)]);
    let pages = [(Key::PageUp, Action::Scroll(-4)), (Key::PageDown, Action::Scroll(4))];
    keys.group("PgUp PgDn", "scroll", pages)
        .explain("Scroll a long game")
        .listed_if(record.play.turns() > 8);
    keys.back("menu");
    keys
}
