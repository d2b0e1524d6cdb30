use ratatui::text::Span;

use super::TrainingScreen;
use super::attempt::{Attempt, Phase};
use crate::coach::mastermind::Goal;
use crate::model::{Exercise, MastermindPicture, Notes, Picture, Step};
use crate::rules::mastermind::{Clue, Code, Rules};
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Marks, Row, faces};
use crate::screens::mastermind::stage::Stage;
use crate::screens::trainer::Trainer;
use crate::ui::{Face, Message, Role, Theme};

/// In less room, a page's paragraphs run on.
const PARAGRAPHS_FROM_HEIGHT: u16 = 20;

pub fn stage<'a>(screen: &'a TrainingScreen, scene: &Scene, theme: &Theme) -> Stage<'a> {
    let trainer = &screen.trainer;
    let mut stage = Stage {
        diagram: match trainer.picture() {
            Some(Picture::Mastermind(picture)) => page(picture),
            _ => rows(Rules::default(), &[], None),
        },
        board: None,
        notes: Notes::default(),
        lead: Vec::new(),
        message: None,
        asides: Vec::new(),
        scores: Vec::new(),
        earlier_hints: Vec::new(),
    };
    match (trainer.training.step(), &screen.attempt) {
        (Some(Step::Exercise(exercise)), Some(attempt)) => {
            stage.diagram = diagram(attempt);
            write_exercise(trainer, exercise, attempt, theme, &mut stage);
        }
        (Some(Step::Page { words, .. }), _) => {
            let gap = if scene.area.height >= PARAGRAPHS_FROM_HEIGHT { "\n\n" } else { " " };
            stage.message = Some(Message::plain(words.replace('\n', gap)));
        }
        _ => {
            let closing = trainer.closing(scene.model);
            stage.lead.push(closing.badge(theme));
            stage.message = Some(Message::plain(closing.words));
        }
    }
    stage
}

fn rows(rules: Rules, clues: &[Clue], secret: Option<Code>) -> Diagram {
    let mut diagram = Diagram::new(rules, clues);
    diagram.secret = Some(secret.map_or(vec![Face::Covered; rules.size().pegs()], faces));
    diagram.limit = Some(clues.len().max(1));
    diagram
}

fn page(picture: &MastermindPicture) -> Diagram {
    let mut diagram = rows(picture.rules, &picture.clues, picture.secret);
    diagram.marks.rows.clone_from(&picture.marked);
    diagram
}

fn diagram(attempt: &Attempt) -> Diagram {
    let task = &attempt.task;
    let shown_secret = match (task.goal, &attempt.phase) {
        (Goal::Get { secret, .. }, _) => Some(secret),
        (_, Phase::Solved(..)) => task.secret,
        _ => None,
    };
    let mut diagram = rows(task.rules, &task.clues, shown_secret);
    diagram.limit = Some(task.clues.len() + 1);
    diagram.marks = attempt.hints.marks();
    let mut row = Row::open(attempt.board.entry.faces());
    if let Phase::Refuted(guess, judgment) | Phase::Solved(guess, judgment) = &attempt.phase {
        // Once the row is changed, its pegs are no longer the ones that were judged.
        if attempt.board.entry.code() == Ok(*guess) {
            row.feedback = shown_secret.map(|secret| task.rules.answer(secret, *guess));
        }
        if attempt.hints.message().is_none() {
            diagram.marks = Marks { rows: judgment.rows.clone(), pegs: Vec::new() };
        }
    }
    diagram.push_active(row);
    diagram
}

fn write_exercise<'a>(
    trainer: &Trainer,
    exercise: &Exercise,
    attempt: &'a Attempt,
    theme: &Theme,
    stage: &mut Stage<'a>,
) {
    let verdict = match &attempt.phase {
        Phase::Solved(_, judgment) => {
            stage.lead.push(theme.label(Role::Good, "Solved"));
            stage.message =
                Some(Message::plain(exercise.praise.as_ref().unwrap_or(&judgment.words)));
            if let Some(rule) = trainer.drill_rule() {
                stage.asides.push(Span::styled(rule, theme.ink(Role::Accent)));
            }
            return;
        }
        Phase::Asking => None,
        Phase::Judging(_, judging) => Some(Message::plain(judging.status("Thinking…"))),
        Phase::Answered => Some(Message::toned(Role::Good, "Right. There is its answer: go on.")),
        Phase::Refuted(_, judgment) => {
            Some(Message::toned(Role::Caution, format!("Not that. {}", judgment.words)))
        }
    };
    stage.board = Some(&attempt.board);
    stage.notes = attempt.notes;
    stage.earlier_hints = attempt.hints.others();
    stage.asides.extend(attempt.board.slot_notes(&attempt.notes).map(Span::raw));
    stage.message = attempt.hints.message().or(verdict);
    if stage.message.is_some() {
        stage.lead.push(Span::styled(exercise.ask.clone(), theme.faint()));
    } else {
        stage.message = Some(Message::plain(&exercise.ask));
    }
}
