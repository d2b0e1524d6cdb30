use super::attempt::{Attempt, Phase};
use super::{Action, Shown, TrainingScreen};
use crate::model::Model;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::playout::{self, Playout};
use crate::ui::{Key, KeyTable, Rank};

pub fn table(screen: &TrainingScreen, model: &Model) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    let trainer = &screen.trainer;
    match &screen.shown {
        Some(Shown::Exercise(attempt)) if matches!(attempt.phase, Phase::Solved(_)) => {
            trainer.bind_onward(model, &mut keys);
            bind_line(attempt, &mut keys);
            bind_analysis(&mut keys);
        }
        Some(Shown::Exercise(attempt)) => bind_open_exercise(attempt, &mut keys),
        Some(Shown::Page(page)) => {
            if page.is_waiting() {
                let show_all = playout::Action::Show(usize::MAX).into();
                keys.key(Key::Enter, "show the moves", show_all).rank(Rank::Prominent);
            } else {
                trainer.bind_onward(model, &mut keys);
            }
            trainer.bind_paging(&mut keys);
            bind_play(&page.playout, &mut keys);
            bind_analysis(&mut keys);
        }
        None => {}
    }
    let is_asking = matches!(&screen.shown, Some(Shown::Exercise(attempt)) if attempt.can_drop());
    trainer.bind_always(is_asking, &mut keys);
    keys
}

fn bind_open_exercise(attempt: &Attempt, keys: &mut KeyTable<Action>) {
    match attempt.phase {
        Phase::BetweenLines => {
            keys.key(Key::Enter, "next line", Action::NextLine).rank(Rank::Prominent);
            return bind_analysis(keys);
        }
        Phase::Refuted(_) => {
            keys.key(Key::Enter, "try again", Action::TryAgain).rank(Rank::Prominent);
            keys.also([(Key::Char('u'), Action::TryAgain), (Key::Backspace, Action::TryAgain)]);
            attempt.board.bind_columns(keys, "try").explain("Try that column").rank(Rank::Unlisted);
        }
        _ => attempt.board.bind(keys, true),
    }
    SteppedHint::bind(attempt.hint.as_ref(), keys, Action::Hint);
    bind_line(attempt, keys);
}

fn bind_line(attempt: &Attempt, keys: &mut KeyTable<Action>) {
    if let Some(line) = attempt.line().filter(|line| line.playout.moves().len() > 1) {
        bind_play(&line.playout, keys);
        line.playout.bind(keys);
    }
}

fn bind_play(playout: &Playout, keys: &mut KeyTable<Action>) {
    if !playout.moves().is_empty() {
        keys.key(Key::Char('f'), playout.follow_or_pause(), playout::Action::PlayOrPause.into())
            .explain("Play the moves out, or pause");
    }
}

fn bind_analysis(keys: &mut KeyTable<Action>) {
    keys.key(Key::Char('o'), "analyze", Action::Analyze).explain("Open on the analysis board");
}
