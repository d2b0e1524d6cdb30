use std::time::Duration;

use ratatui::style::Style;

use super::{Action, PlayScreen, State};
use crate::rules::mastermind::Outcome;
use crate::screens::Context;
use crate::screens::mastermind::board::{Board, Row, faces};
use crate::screens::mastermind::palette::Palette;
use crate::screens::mastermind::stage::{Saying, Stage};
use crate::screens::mastermind::{crossing, words};
use crate::ui::flow::Remark;
use crate::ui::peg::Face;
use crate::ui::theme::{Role, Theme};

pub fn stage<'a>(screen: &'a PlayScreen, theme: &Theme, now: Duration) -> Stage<'a, Action> {
    let is_open = !screen.is_over();
    Stage {
        board: board(screen, now),
        entry: (is_open && screen.state == State::Guessing).then_some(&screen.entry),
        lead: lead(screen, theme),
        urgent: urgent(screen),
        asides: asides(screen, theme),
        palette: is_open.then(|| palette(screen)),
    }
}

pub fn hidden_rows(screen: &PlayScreen, cx: &Context) -> usize {
    // Rows are hidden only at the smallest scale, which is the same in every theme.
    let theme = Theme::default();
    let stage = stage(screen, &theme, cx.now);
    stage.board.hidden_rows(&stage.arrange(cx.area, &theme).0)
}

fn board(screen: &PlayScreen, now: Duration) -> Board {
    let (game, pegs) = (&screen.play.game, screen.size().pegs());
    let so_far = |progress: f32| (progress * pegs as f32) as usize;
    let mut board = Board::new(screen.size(), game.clues());
    board.limit = game.rules().guess_limit();
    board.scrolled_back = screen.scrolled_back;
    if let Some(latest) = board.rows.last_mut() {
        latest.appeared = so_far(screen.feedback.progress(now));
    }
    let mut secret = faces(game.secret());
    let uncovered = if screen.is_over() { so_far(screen.uncovering.progress(now)) } else { 0 };
    secret[uncovered..].fill(Face::Covered);
    board.secret = Some(secret);
    if !screen.is_over() {
        board.push_active(Row::open(screen.entry.faces()));
        board.cursor = if let State::Crossing(crossing) = screen.state {
            crossing.slot
        } else {
            screen.entry.cursor()
        };
    }
    board
}

fn lead(screen: &PlayScreen, theme: &Theme) -> Vec<Saying> {
    let game = &screen.play.game;
    let result = match game.outcome() {
        Outcome::Solved => {
            Some((format!(" Solved in {} ", words::guesses(game.clues().len())), Role::Perfect))
        }
        Outcome::OutOfGuesses => Some((" Out of guesses ".to_owned(), Role::Bad)),
        Outcome::InProgress => {
            screen.play.given_up.then(|| (" You gave up ".to_owned(), Role::Cover))
        }
    };
    let answer = game
        .clues()
        .last()
        .map(|clue| format!("You have {}.", clue.feedback.in_words().replace("and ", "and\n")));
    let opening = || {
        format!(
            "Find the code: {} pegs, {}.",
            screen.size().pegs(),
            if screen.size().repeats() { "and colors may repeat" } else { "all different" }
        )
    };
    let result = result.map(|(words, role)| Saying::new(words, theme.badge(role)));
    let answer = answer.or_else(|| result.is_none().then(opening));
    result.into_iter().chain(answer.map(|words| Saying::new(words, Style::new().bold()))).collect()
}

fn urgent(screen: &PlayScreen) -> Option<Remark> {
    let question = match screen.state {
        State::AskingToLeave => "Leave this game for a new one?".to_owned(),
        State::AskingToGiveUp => "Give up, and see the code?".to_owned(),
        State::Crossing(crossing) => return Some(crossing.question()),
        State::Guessing if screen.is_over() => return screen.remark.clone(),
        State::Guessing => {
            let unadvised =
                screen.entry.code().ok().filter(|&code| Some(code) != screen.advice.shown_guess());
            let warning = || screen.warning(unadvised?);
            let hint = || Some(Remark::toned(Role::Good, screen.advice.words()?));
            return screen.remark.clone().or_else(warning).or_else(hint);
        }
    };
    Some(Remark::toned(Role::Caution, question))
}

fn asides(screen: &PlayScreen, theme: &Theme) -> Vec<Saying> {
    let game = &screen.play.game;
    if screen.is_over() {
        return vec![Saying::new(
            format!("The code was {}.", words::in_names(game.secret())),
            Style::new(),
        )];
    }
    let count = screen.advice.count.map(words::still_possible);
    let turn =
        game.rules().guess_limit().map(|_| format!("{}.", words::turn(game.rules(), game.clues())));
    count
        .into_iter()
        .chain(turn)
        .chain(
            game.clues().is_empty().then(|| "Press a color's number, or type its name.".to_owned()),
        )
        .chain(crossing::slot_notes(screen.size(), &screen.play.notes))
        .map(|words| Saying::new(words, theme.faint()))
        .collect()
}

fn palette(screen: &PlayScreen) -> Palette<Action> {
    let crossing = if let State::Crossing(crossing) = screen.state { Some(crossing) } else { None };
    crossing::palette(screen.size(), &screen.play.notes, &screen.entry, crossing)
}
