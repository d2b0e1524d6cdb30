use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::thinking::Finding;
use super::{Action, BreakerScreen, State};
use crate::coach::mastermind::explain_basis;
use crate::rules::mastermind::{Outcome, score};
use crate::rules::words::{grouped, listed};
use crate::screens::mastermind::board::{Board, Place, Row, faces};
use crate::screens::mastermind::palette::Palette;
use crate::screens::mastermind::stage::{Saying, Stage};
use crate::screens::mastermind::{entry, words};
use crate::solvers::mastermind::{Basis, PartSizes};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::peg::Face;
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};

pub fn draw(screen: &BreakerScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let entry = if let State::ChangingGuess(entry) | State::Revealing(entry) = &screen.state {
        Some(entry)
    } else {
        None
    };
    let action = |color| entry::Action::Place(color).into();
    let stage = Stage {
        board: board(screen, canvas.now),
        entry,
        lead: lead(screen, &canvas.theme),
        urgent: urgent(screen),
        asides: asides(screen)
            .into_iter()
            .map(|words| Saying::new(words, canvas.theme.faint()))
            .collect(),
        palette: entry.map(|_| Palette { size: screen.size(), crossed: Vec::new(), action }),
    };
    let geometry = stage.draw(canvas, area, spots);
    if matches!(screen.state, State::Answering) && !screen.is_watched() {
        for (row, band) in
            stage.board.visible_rows(&geometry).filter(|&(row, _)| row < stage.board.rows.len())
        {
            spots.click(band, Action::GoToRow(row));
        }
    }
}

fn board(screen: &BreakerScreen, now: Duration) -> Board {
    let (play, size) = (&screen.play, screen.size());
    let mut board = Board::new(size, &play.clues);
    board.limit = play.rules.guess_limit();
    let found =
        play.clues.last().filter(|_| play.outcome() == Outcome::Solved).map(|clue| clue.guess);
    board.secret = Some(
        play.secret.or(screen.revealed).or(found).map_or(vec![Face::Covered; size.pegs()], faces),
    );
    if let Some(latest) = board.rows.last_mut() {
        latest.appeared = (screen.feedback.progress(now) * size.pegs() as f32) as usize;
    }
    for row in screen.faulty_rows() {
        board.rows[row].flag = Some(("!", Role::Bad));
    }
    if !screen.is_over() && !screen.has_conflict() {
        board.push_active(Row::open(
            screen.open_guess().map_or(vec![Face::Empty; size.pegs()], faces),
        ));
    }
    match (&screen.state, board.rows.get_mut(screen.row)) {
        (State::Revealing(entry), _) => {
            (board.secret, board.active, board.cursor) =
                (Some(entry.faces()), Some(Place::Secret), entry.cursor());
        }
        (State::ChangingGuess(entry), Some(row)) => {
            (row.pegs, board.cursor) = (entry.faces(), entry.cursor())
        }
        (_, Some(row)) if screen.takes_answer() => {
            row.feedback = screen.answer.feedback(size).ok();
            board.active = Some(Place::Guess(screen.row));
        }
        _ => {}
    }
    board
}

fn lead(screen: &BreakerScreen, theme: &Theme) -> Vec<Saying> {
    let (play, bold) = (&screen.play, Style::new().bold());
    let heading = match (&screen.state, play.outcome()) {
        (State::ChangingGuess(_), _) => Saying::new("Enter the guess to play", bold),
        (State::Revealing(_), _) => Saying::new("Enter your code", bold),
        _ if screen.takes_answer() => {
            let question = match screen.row < play.clues.len() {
                true => format!("Correct the answer in row {}:", screen.row + 1),
                false => format!("{}. How close is it?", words::turn(play.rules, &play.clues)),
            };
            return vec![
                Saying::new(question, bold),
                Saying::new(screen.answer.words(), theme.strong(Role::Accent)),
            ];
        }
        (_, Outcome::Solved) => Saying::new(
            format!(" Solved in {} ", words::guesses(play.clues.len())),
            theme.badge(Role::Perfect),
        ),
        (_, Outcome::OutOfGuesses) => Saying::new(" Out of guesses ", theme.badge(Role::Bad)),
        (_, Outcome::InProgress) => Saying::new(words::turn(play.rules, &play.clues), bold),
    };
    vec![heading]
}

fn urgent(screen: &BreakerScreen) -> Option<Remark> {
    if let State::AskingToLeave = screen.state {
        return Some(Remark::toned(Role::Caution, "Leave this game for a new one?"));
    }
    let faulty = screen.faulty_rows();
    let numbers = listed(faulty.iter().map(|row| row + 1), "and");
    let fault = match (screen.revealed, faulty.first()) {
        (Some(code), Some(&row)) => {
            let clue = screen.play.clues[row];
            let (right, given) = (score(code, clue.guess), clue.feedback);
            Some(format!(
                "Row {} was wrong: it is {} perfect and {} other, not {} and {}.",
                row + 1,
                right.perfect(),
                right.other(),
                given.perfect(),
                given.other(),
            ))
        }
        (None, Some(_)) => Some(format!("Rows {numbers} conflict: no code gives these answers.")),
        (_, None) => None,
    };
    screen.remark.clone().or(fault.map(|words| Remark::toned(Role::Bad, words)))
}

fn asides(screen: &BreakerScreen) -> Vec<String> {
    let mut asides = Vec::new();
    if screen.revealed.is_some() && screen.faulty_rows().is_empty() {
        asides.push("Every answer fits your code.".to_owned());
    }
    match screen.thinking.finding() {
        _ if screen.is_over() => {}
        None => asides.push("Thinking…".to_owned()),
        Some(Finding::Conflict(_)) => {}
        Some(Finding::Guess { parts, basis, .. }) => {
            if screen.play.clues.is_empty() && !screen.is_watched() {
                asides.push("Think of a code, then answer with two digits.".to_owned());
            }
            asides.extend(screen.shows_count.then(|| words::still_possible(parts.total())));
            if screen.own_guess.is_none() {
                asides.extend((!parts.can_win()).then(|| why_not_the_code(parts, *basis)));
                asides.extend(
                    basis
                        .filter(|&basis| basis == Basis::Sampled)
                        .map(|basis| explain_basis(basis).to_owned()),
                );
            }
        }
    }
    asides
}

/// A guess that cannot be the code looks like a fault unless it is explained.
fn why_not_the_code(parts: &PartSizes, basis: Option<Basis>) -> String {
    let worst = grouped(parts.worst_case());
    match basis {
        Some(_) => format!("This is a probe: it cannot be your code, but leaves at most {worst}."),
        None => "This cannot be your code: at this strength it overlooks answers.".to_owned(),
    }
}
