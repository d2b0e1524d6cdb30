use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use super::{PlayScreen, play_of};
use crate::model::{Model, Record};
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Row, faces};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::words;
use crate::ui::{Canvas, Face, Message, Theme};

pub fn stage<'a>(screen: &'a PlayScreen, scene: &Scene, canvas: &Canvas) -> Stage<'a> {
    let record = &scene.model.games[&screen.id];
    let board = (!record.is_finished()).then_some(&screen.board);
    Stage {
        diagram: diagram(screen, record, canvas.now),
        board,
        notes: play_of(record).notes,
        lead: lead(screen, record, &canvas.theme),
        message: scene.message.cloned().or_else(|| board.and(warning_or_hint(screen, scene.model))),
        asides: asides(screen, record, &canvas.theme),
        earlier_hints: screen.advice.hints.others(),
    }
}

pub fn diagram(screen: &PlayScreen, record: &Record, now: Duration) -> Diagram {
    let size = screen.rules.size();
    let mut diagram = Diagram::new(size, record.play.clues());
    diagram.limit = screen.rules.guess_limit();
    diagram.scrolled_back = screen.scrolled_back;
    diagram.answer_gradually(screen.feedback.progress(now));
    let mut secret = vec![Face::Covered; size.pegs()];
    if let Some(code) = record.revealed_secret() {
        let uncovered = (screen.uncovering.progress(now) * size.pegs() as f32) as usize;
        secret[..uncovered].copy_from_slice(&faces(code)[..uncovered]);
    } else {
        diagram.push_active(Row::open(screen.board.entry.faces()));
    }
    diagram.secret = Some(secret);
    diagram.flag_hinted(record.play.hinted_guesses());
    diagram.marks = screen.advice.hints.marks();
    diagram
}

fn lead(screen: &PlayScreen, record: &Record, theme: &Theme) -> Vec<Span<'static>> {
    let mut lead = Vec::from_iter(words::badge(record, theme));
    let size = screen.rules.size();
    let sentence = match record.play.clues().last() {
        Some(clue) => format!("You have {}.", clue.feedback.in_words().replace(" and", "\nand")),
        None if record.is_finished() => return lead,
        None if size.repeats() => {
            format!("Find the code: {} pegs, and colors may repeat.", size.pegs())
        }
        None => format!("Find the code: {} pegs, all different.", size.pegs()),
    };
    lead.push(Span::styled(sentence, Style::new().bold()));
    lead
}

fn warning_or_hint(screen: &PlayScreen, model: &Model) -> Option<Message> {
    let code = screen.board.entry.code().ok();
    let unadvised = code.filter(|_| code != screen.advice.shown_guess());
    let warning = unadvised.and_then(|code| screen.warning(code, model));
    warning.or_else(|| screen.advice.message())
}

fn asides(screen: &PlayScreen, record: &Record, theme: &Theme) -> Vec<Span<'static>> {
    if let Some(code) = record.revealed_secret() {
        return vec![words::the_code_was(code)];
    }
    let mut asides = Vec::from_iter(screen.advice.count().map(words::still_possible));
    if screen.rules.guess_limit().is_some() {
        asides.push(words::status(record) + ".");
    }
    if record.play.turns() == 0 {
        asides.push("Press a color's number, or type its name.".to_owned());
    }
    asides.extend(screen.board.slot_notes(&play_of(record).notes));
    if record.play.hinted_guesses().last().is_some_and(|row| row + 1 == record.play.turns()) {
        asides.push("h marks a hinted guess.".to_owned());
    }
    asides.into_iter().map(|words| Span::styled(words, theme.faint())).collect()
}
