use std::time::Duration;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Span;

use super::thinking::Finding;
use super::{Action, BreakerScreen, Entering, play_of};
use crate::coach::mastermind::explain_basis;
use crate::model::{Notes, Record};
use crate::rules::words::{grouped, listed};
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Place, Row, faces, sign};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::words;
use crate::solvers::mastermind::{Basis, PartSizes};
use crate::ui::{Canvas, Face, Message, Role, Spots, Theme};

pub fn draw(screen: &BreakerScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let record = &scene.model.games[&screen.id];
    let fault = || Some(Message::toned(Role::Bad, fault(screen, record)?));
    let asides = asides(screen, record, scene.model.settings.show_count).into_iter();
    let mut stage = Stage {
        diagram: diagram(screen, record, canvas.now),
        board: screen.entering.as_ref().map(|(_, board)| board),
        notes: Notes::default(),
        lead: lead(screen, record, &canvas.theme),
        message: scene.message.cloned().or_else(fault),
        asides: asides.map(|words| Span::styled(words, canvas.theme.faint())).collect(),
        scores: Vec::new(),
        earlier_hints: Vec::new(),
    };
    let geometry = stage.draw(canvas, scene.area, spots);
    if screen.entering.is_none() && !play_of(record).is_watched() {
        for (row, band) in stage.diagram.filled_rows(&geometry) {
            spots.click(band, Action::GoToRow(row));
        }
    }
}

fn diagram(screen: &BreakerScreen, record: &Record, now: Duration) -> Diagram {
    let play = play_of(record);
    let size = play.rules.size();
    let mut diagram = Diagram::new(play.rules, &play.clues);
    diagram.limit = play.rules.guess_limit();
    let code = screen.revealed.or(play.known_code());
    diagram.secret = Some(code.map_or(vec![Face::Covered; size.pegs()], faces));
    diagram.answer_gradually(screen.feedback.progress(now));
    for row in screen.faulty_rows(record) {
        diagram.rows[row].flag = Some(("!", Role::Bad));
    }
    if !record.is_finished() && screen.conflict().is_none() {
        let guess = screen.open_guess(record).map_or(vec![Face::Empty; size.pegs()], faces);
        diagram.push_active(Row::open(guess));
    }
    match (&screen.entering, diagram.rows.get_mut(screen.row)) {
        (Some((Entering::Secret, board)), _) => {
            diagram.secret = Some(board.entry.faces());
            diagram.active = Some(Place::Secret);
        }
        (Some((Entering::OwnGuess, board)), Some(row)) => row.pegs = board.entry.faces(),
        (None, Some(row)) if screen.takes_answer(record) => {
            row.feedback = screen.answer.feedback().ok();
            diagram.active = Some(Place::Guess(screen.row));
        }
        _ => {}
    }
    diagram
}

fn lead(screen: &BreakerScreen, record: &Record, theme: &Theme) -> Vec<Span<'static>> {
    let bold = |words: String| Span::styled(words, Style::new().bold());
    let answer = Span::styled(screen.answer.words(), theme.strong(Role::Accent));
    match screen.entering {
        Some((Entering::OwnGuess, _)) => vec![bold("Enter the guess to play".into())],
        Some((Entering::Secret, _)) => vec![bold("Enter your code".into())],
        None if !screen.takes_answer(record) => {
            vec![words::badge(record, theme).unwrap_or_else(|| bold(words::status(record)))]
        }
        None if screen.row < record.play.turns() => {
            vec![bold(format!("Correct the answer in row {}:", screen.row + 1)), answer]
        }
        None => vec![bold(format!("{}. How close is it?", words::status(record))), answer],
    }
}

/// What is wrong with the answers.
fn fault(screen: &BreakerScreen, record: &Record) -> Option<String> {
    let rows = screen.faulty_rows(record);
    let first = *rows.first()?;
    let Some(code) = screen.revealed else {
        let numbers = listed(rows.iter().map(|row| row + 1), "and");
        return Some(format!("Rows {numbers} conflict: no code gives these answers."));
    };
    let clue = record.play.clues()[first];
    let right = clue.answer_of(code);
    if play_of(record).rules.is_per_peg() {
        let marks = (0..code.colors().len()).map(|slot| sign(right.pin(slot))).join(" ");
        return Some(format!("Row {} was wrong: its marks are {marks}", first + 1));
    }
    Some(format!(
        "Row {} was wrong: it is {} perfect and {} other, not {} and {}.",
        first + 1,
        right.perfect(),
        right.other(),
        clue.feedback.perfect(),
        clue.feedback.other(),
    ))
}

fn asides(screen: &BreakerScreen, record: &Record, shows_count: bool) -> Vec<String> {
    let mut asides = Vec::new();
    if screen.revealed.is_some() && screen.faulty_rows(record).is_empty() {
        asides.push("Every answer fits your code.".to_owned());
    }
    match screen.finding.get() {
        _ if record.is_finished() => {}
        None => asides.push(screen.finding.status("Thinking…").to_owned()),
        Some(Finding::Conflict(_)) => {}
        Some(Finding::Guess { parts, basis, .. }) => {
            if record.play.turns() == 0 && !play_of(record).is_watched() {
                let is_per_peg = play_of(record).rules.is_per_peg();
                let how = if is_per_peg { "mark each peg" } else { "answer with two digits" };
                asides.push(format!("Think of a code, then {how}."));
            }
            if shows_count {
                asides.push(words::still_possible(parts.total()));
            }
            if screen.own_guess.is_none() && !parts.can_win() {
                asides.push(why_not_the_code(parts, *basis));
            }
            if screen.own_guess.is_none() && *basis == Some(Basis::Sampled) {
                asides.push(explain_basis(Basis::Sampled).to_owned());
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
