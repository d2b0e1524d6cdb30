//! What the puzzle screens of both games share.

use ratatui::text::{Line, Span};

use crate::model::{PuzzleRun, Topic};
use crate::screens::{Context, Question, Request, Route, trainer};
use crate::ui::{Key, KeyTable, Rank, Role, Shortcut, Theme};

/// What is asked before a hint, if it would cost the player something.
pub fn before_a_hint(run: &PuzzleRun) -> Option<Question> {
    let text = if run.has_streak_at_stake() {
        "A hint ends your streak. Take it?"
    } else {
        "A hint counts as a miss. Take it?"
    };
    run.is_at_stake().then_some(Question { text, yes: "hint" })
}

/// What is asked before the solution is shown, if that would cost the player something.
pub fn before_giving_up(run: &PuzzleRun) -> Option<Question> {
    let text = if run.has_streak_at_stake() {
        "Giving up ends your streak. See the solution?"
    } else {
        "Giving up counts as a miss. See the solution?"
    };
    run.is_at_stake().then_some(Question { text, yes: "give up" })
}

/// What can be done once a puzzle is over.
#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Copy,
    OpenLesson(Topic),
}

/// Binds `Enter`, which if it were held down would go on to spoil the next puzzle.
pub fn bind_next<A: Copy + From<Action>>(keys: &mut KeyTable<A>, run: &PuzzleRun) {
    let brief = match run.has_ended_a_streak() {
        _ if run.is_alone() => "done",
        true => "new streak",
        false => "next",
    };
    keys.key(Key::Enter, brief, Action::Next.into()).rank(Rank::Prominent).once();
}

pub fn bind_back<A: Copy>(keys: &mut KeyTable<A>, run: &PuzzleRun) {
    keys.back(if run.is_alone() { "back" } else { "puzzles" });
}

pub fn bind_lesson<A: Copy + From<Action>>(keys: &mut KeyTable<A>, topic: Topic) {
    trainer::bind_lesson(keys, Action::OpenLesson(topic).into());
}

pub fn bind_copy<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
    keys.shortcut(Shortcut::Copy, Action::Copy.into())
        .called("copy result")
        .explain("Copy your result, without spoilers");
}

/// Does what was asked, and returns the next puzzle if it was that.
pub fn act(action: Action, run: &PuzzleRun, cx: &mut Context) -> Option<PuzzleRun> {
    match action {
        Action::Next if run.is_alone() => cx.request(Request::Back),
        Action::Next => return run.next(cx.seed(), cx.clock.timestamp(), &mut rand::rng()),
        Action::Copy => cx.copy(run.share_text()),
        Action::OpenLesson(topic) => cx.open(Route::Lesson(topic)),
    }
    None
}

/// `Rating 1612 +12`, for the title's row.
pub fn rating(run: &PuzzleRun, theme: &Theme) -> Line<'static> {
    let (rating, change) = run.rating();
    let mut line = Line::from(Span::styled(format!("Rating {rating}"), theme.faint()));
    if change != 0 {
        let role = if change > 0 { Role::Good } else { Role::Bad };
        line.push_span(Span::styled(format!(" {change:+}"), theme.strong(role)));
    }
    line.push_span(" ");
    line
}
