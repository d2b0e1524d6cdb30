//! The keys of each part of a review.

use super::reviewed::Branch;
use super::{Action, Mode, ReviewScreen};
use crate::screens::connect_four::attempt::Attempt;
use crate::screens::trainer::bind_lesson;
use crate::ui::{Key, KeyTable, Rank, Shortcut};

pub fn table(screen: &ReviewScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    match &screen.mode {
        Mode::Reading if screen.shown.is_none() => bind_story(screen, &mut keys),
        Mode::Reading => bind_move(screen, &mut keys),
        Mode::InFull { scroll } => bind_full_text(screen, *scroll, &mut keys),
        Mode::Following(line) => {
            line.bind(&mut keys);
            bind_other_branch(screen, &mut keys);
            bind_retry_and_more(&mut keys);
            bind_moments(&mut keys);
        }
        Mode::Mapping(map) => {
            map.bind_win_it(&mut keys, Action::WinIt).rank(Rank::Prominent);
            keys.left_right("step", Action::Step).explain("Step through the game");
            bind_moments(&mut keys);
        }
        Mode::Retrying(retry) => bind_retry(retry, &mut keys),
    }
    if let Some(idea) = screen.named_idea() {
        bind_lesson(&mut keys, Action::OpenLesson(idea));
    }
    keys.shortcut(Shortcut::Mark, Action::Threats).explain("Join every threat's line");
    keys.shortcut(Shortcut::Analyze, Action::Analyze)
        .explain("Open this position on the analysis board");
    if !matches!(screen.mode, Mode::Retrying(_)) {
        screen.board.bind_columns(&mut keys, "try").explain("Try that move on the analysis board");
    }
    keys.shortcut(Shortcut::Copy, Action::Copy)
        .explain("Copy the moves")
        .listed_if(screen.shown.is_none());
    if let Mode::Reading = screen.mode {
        keys.back("back");
    } else {
        keys.key(Key::Esc, "close", Action::Close).explain("Back to the review").rank(Rank::Back);
    }
    keys
}

fn bind_story(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    keys.up_down("see them", Action::NextMoment)
        .explain("Go through the moves to look at")
        .rank(Rank::Essential);
    keys.left_right("step", Action::Step).explain("Step through the game");
    bind_slips(screen, keys);
    keys.shortcut(Shortcut::More, Action::Explain)
        .explain("The whole story, and each side's grades");
    keys.also([(Key::Enter, Action::NextMoment(1)), (Key::End, Action::Show(usize::MAX))]);
    keys.also([
        (Shortcut::Follow.key(), Action::Follow),
        (Shortcut::ShowBest.key(), Action::ShowBranch(Branch::Better)),
    ]);
}

fn bind_move(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    keys.left_right("step", Action::Step).explain("Step through the game").rank(Rank::Essential);
    bind_moments(keys);
    bind_other_branch(screen, keys);
    keys.shortcut(Shortcut::Follow, Action::Follow)
        .explain("Play out what follows the move on the board");
    bind_retry_and_more(keys);
    keys.shortcut(Shortcut::Map, Action::ShowMap)
        .explain("How to win from here")
        .rank(Rank::Unlisted);
    keys.key(Key::Home, "story", Action::Story).explain("Back to the game's story");
    keys.key(Key::End, "last", Action::Show(usize::MAX))
        .explain("The last move")
        .rank(Rank::Unlisted);
    bind_slips(screen, keys);
}

fn bind_full_text(screen: &ReviewScreen, scroll: usize, keys: &mut KeyTable<Action>) {
    let up = Action::ScrollTo(scroll.saturating_sub(1));
    let down = Action::ScrollTo(scroll + 1);
    keys.group("↑↓", "scroll", [(Key::Up, up), (Key::Down, down)]).rank(Rank::Essential);
    keys.left_right("step", Action::Step).explain("Step through the game");
    keys.also([
        (Shortcut::More.key(), Action::Close),
        (Shortcut::Follow.key(), Action::Follow),
        (Shortcut::ShowBest.key(), Action::ShowBranch(screen.branch.other())),
        (Key::Home, Action::Story),
        (Key::Enter, Action::BeginRetry),
    ]);
}

fn bind_retry(retry: &Attempt, keys: &mut KeyTable<Action>) {
    if retry.is_over() {
        keys.key(Key::Enter, "done", Action::Close).rank(Rank::Prominent);
        bind_moments(keys);
    }
    keys.adopt(retry.keys());
    keys.shortcut(Shortcut::PlayOn, Action::PlayOn)
        .explain("Play on against the computer. The game is not kept");
}

fn bind_other_branch(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    keys.shortcut(Shortcut::ShowBest, Action::ShowBranch(screen.branch.other()))
        .called(if screen.branch == Branch::Played { "better" } else { "played" })
        .explain("Show the better move, or the played one again")
        .rank(Rank::Essential)
        .listed_if(screen.shown_move().is_some_and(|found| found.better.is_some()));
}

fn bind_retry_and_more(keys: &mut KeyTable<Action>) {
    keys.key(Key::Enter, "retry", Action::BeginRetry)
        .explain("Look for a better move yourself")
        .rank(Rank::Essential);
    keys.shortcut(Shortcut::More, Action::Explain)
        .explain("The rule, the figures and the rest")
        .rank(Rank::Essential);
}

fn bind_moments(keys: &mut KeyTable<Action>) {
    keys.up_down("moments", Action::NextMoment).explain("Go through the story's moves");
}

fn bind_slips(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    keys.key(Key::Tab, "all errors", Action::NextSlip(1))
        .explain("The next slip, however small. Shift-Tab goes back")
        .listed_if(!screen.reviewed.slips().is_empty());
    keys.also([(Key::BackTab, Action::NextSlip(-1))]);
}
