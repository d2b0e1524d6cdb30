use super::finding::Future;
use super::retry::{self, Outcome, Retry};
use super::state::{Action, Mode, ReviewScreen};
use crate::screens::connect_four::board::in_place_of_p;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::played_line::PlayedLine;
use crate::screens::connect_four::playout;
use crate::screens::trainer::bind_lesson;
use crate::ui::{Key, KeyTable, Rank};

const PLAY_OR_PAUSE: Action = Action::Playout(playout::Action::PlayOrPause);

pub fn table(screen: &ReviewScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    match &screen.mode {
        Mode::Reading if screen.shown.is_none() => bind_story(screen, &mut keys),
        Mode::Reading => bind_move(screen, &mut keys),
        Mode::InFull { scroll } => bind_full_text(*scroll, &mut keys),
        Mode::Following(line) => bind_line(screen, line, &mut keys),
        Mode::Retrying(retry) => bind_retry(retry, &mut keys),
    }
    if let Some(idea) = screen.named_idea() {
        bind_lesson(&mut keys, Action::OpenLesson(idea));
    }
    keys.key(Key::Char('x'), "threats", Action::Threats).explain("Join every threat's line");
    keys.key(Key::Char('o'), "analyze", Action::Analyze)
        .explain("Open this position on the analysis board");
    if !matches!(screen.mode, Mode::Retrying(_)) {
        screen.board.bind_columns(&mut keys, "try").explain("The same, with that move tried");
    }
    keys.key(Key::Char('y'), "copy", Action::Copy)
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
    bind_moments(keys, "key moments", Rank::Essential);
    keys.left_right("step", Action::Step).explain("Step through the game");
    bind_slips(screen, keys);
    keys.key(Key::Char('i'), "grades", Action::Explain).explain("Count each side's grades");
    keys.also([(Key::Enter, Action::NextMoment(1)), (Key::End, Action::Show(usize::MAX))]);
    keys.also([
        (Key::Char('f'), Action::Follow(Future::Played)),
        (Key::Char('t'), Action::Follow(Future::Better)),
    ]);
}

fn bind_move(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    let has_better = screen.finding().is_some_and(|found| found.better.is_some());
    keys.left_right("step", Action::Step).explain("Step through the game").rank(Rank::Essential);
    bind_moments(keys, "moments", Rank::Ordinary);
    bind_follow(screen, Future::Played, keys);
    bind_follow(screen, Future::Better, keys);
    keys.key(Key::Enter, "retry", Action::BeginRetry).explain("Look for a better move yourself");
    keys.key(Key::Char('i'), "more", Action::Explain)
        .explain("The whole explanation")
        .rank(Rank::Essential);
    let other = if screen.future == Future::Played { Future::Better } else { Future::Played };
    keys.key(Key::Char('s'), "switch", Action::Look(other))
        .explain("Show the better move in its place, or the played one again")
        .listed_if(has_better);
    keys.key(Key::Home, "story", Action::Story).explain("Back to the game's story");
    keys.key(Key::End, "last", Action::Show(usize::MAX))
        .explain("The last move")
        .rank(Rank::Unlisted);
    bind_slips(screen, keys);
}

fn bind_full_text(scroll: usize, keys: &mut KeyTable<Action>) {
    let up = Action::ScrollTo(scroll.saturating_sub(1));
    let down = Action::ScrollTo(scroll + 1);
    keys.group("↑↓", "scroll", [(Key::Up, up), (Key::Down, down)]).rank(Rank::Essential);
    keys.left_right("step", Action::Step).explain("Step through the game");
    keys.also([(Key::Char('i'), Action::Close), (Key::Home, Action::Story)]);
    keys.also([
        (Key::Char('f'), Action::Follow(Future::Played)),
        (Key::Char('t'), Action::Follow(Future::Better)),
        (Key::Enter, Action::BeginRetry),
    ]);
}

fn bind_line(screen: &ReviewScreen, line: &PlayedLine, keys: &mut KeyTable<Action>) {
    line.playout.bind(keys);
    for future in [Future::Played, Future::Better] {
        if future == screen.future {
            keys.key(key_of(future), line.playout.play_or_pause(), PLAY_OR_PAUSE);
        } else {
            bind_follow(screen, future, keys);
        }
    }
    keys.key(Key::Enter, "retry", Action::BeginRetry).explain("Look for a better move yourself");
    bind_moments(keys, "moments", Rank::Ordinary);
    keys.also([(Key::Char('i'), Action::Explain)]);
}

fn bind_retry(retry: &Retry, keys: &mut KeyTable<Action>) {
    if let Some(line) = retry.line() {
        if retry.outcome() == Some(Outcome::Wrong) {
            let again = Action::Retry(retry::Action::TryAgain);
            keys.key(Key::Enter, "try again", again).rank(Rank::Prominent);
            keys.also([(Key::Char('u'), again)]);
            retry.board.bind_columns(keys, "try").explain("Try that column").rank(Rank::Unlisted);
            bind_help(retry, keys);
        } else {
            keys.key(Key::Enter, "done", Action::Close).rank(Rank::Prominent);
            bind_moments(keys, "moments", Rank::Ordinary);
        }
        keys.key(Key::Char('f'), line.playout.follow_or_pause(), PLAY_OR_PAUSE)
            .explain("Play out what follows");
        line.playout.bind(keys);
    } else {
        retry.board.bind(keys, true);
        bind_help(retry, keys);
    }
    keys.key(Key::Char(in_place_of_p(retry.before.rules())), "play on", Action::PlayOn)
        .explain("Play on against the computer. The game is not kept");
}

fn bind_help(retry: &Retry, keys: &mut KeyTable<Action>) {
    SteppedHint::bind(retry.hint.as_ref(), keys, Action::Retry(retry::Action::Hint));
    keys.key(Key::Char('s'), "answer", Action::Retry(retry::Action::Reveal))
        .explain("Show the answer");
}

fn key_of(future: Future) -> Key {
    match future {
        Future::Played => Key::Char('f'),
        Future::Better => Key::Char('t'),
    }
}

fn bind_follow(screen: &ReviewScreen, future: Future, keys: &mut KeyTable<Action>) {
    let action = Action::Follow(future);
    match future {
        Future::Played => {
            keys.key(key_of(future), "follow", action).explain("Play out what follows the move")
        }
        Future::Better => keys
            .key(key_of(future), "better", action)
            .explain("Play out the better line")
            .listed_if(screen.finding().is_some_and(|found| found.better.is_some())),
    };
}

fn bind_moments(keys: &mut KeyTable<Action>, brief: &str, rank: Rank) {
    keys.up_down(brief, Action::NextMoment).explain("Jump between key moments").rank(rank);
}

fn bind_slips(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    keys.key(Key::Tab, "all slips", Action::NextSlip(1))
        .explain("The next slip, however small. Shift-Tab goes back")
        .listed_if(!screen.findings.slips().is_empty());
    keys.also([(Key::BackTab, Action::NextSlip(-1))]);
}
