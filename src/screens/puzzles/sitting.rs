//! What the puzzle screens of both games share.

use ratatui::text::{Line, Span};

use crate::model::{PuzzleRun, Topic};
use crate::screens::{Context, Question, Route, trainer};
use crate::ui::{Key, KeyTable, Rank, Role, Shortcut, Theme};

pub const BEFORE_A_HINT_IN_A_STREAK: Question =
    Question { text: "A hint ends your streak. Take it?", yes: "hint" };
pub const BEFORE_GIVING_UP_A_STREAK: Question =
    Question { text: "Giving up ends your streak. See the solution?", yes: "give up" };

/// What can be done once a puzzle is over.
#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Copy,
    OpenLesson(Topic),
}

/// Binds `Enter`, which if it were held down would go on to spoil the next puzzle.
pub fn bind_next<A: Copy + From<Action>>(keys: &mut KeyTable<A>, run: &PuzzleRun) {
    let brief = if run.has_ended_a_streak() { "new streak" } else { "next" };
    keys.key(Key::Enter, brief, Action::Next.into()).rank(Rank::Prominent).once();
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
        Action::Next => return Some(run.next(cx.seed(), cx.clock.timestamp(), &mut rand::rng())),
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
