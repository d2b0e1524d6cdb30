use ratatui::style::Style;
use ratatui::text::Span;

use super::{Phase, RetryScreen};
use crate::coach::Grade;
use crate::coach::mastermind::{GuessReview, explain_gain};
use crate::rules::mastermind::Rules;
use crate::rules::words::counted;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Marks, Row};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::words;
use crate::ui::{Face, Message, Role, Theme, grade};

pub fn stage<'a>(screen: &'a RetryScreen, scene: &Scene, theme: &Theme) -> Stage<'a> {
    let is_open = !screen.is_over();
    Stage {
        diagram: diagram(screen),
        board: is_open.then_some(&screen.board),
        notes: screen.notes,
        lead: vec![lead(screen, theme)],
        message: scene.message.cloned().or(screen.hints.message()).or_else(|| judgment(screen)),
        asides: asides(screen).into_iter().map(|it| Span::styled(it, theme.faint())).collect(),
        scores: Vec::new(),
        earlier_hints: if is_open { screen.hints.others() } else { Vec::new() },
    }
}

fn diagram(screen: &RetryScreen) -> Diagram {
    let rules = screen.turn.rules;
    let mut diagram = Diagram::new(rules, &screen.turn.earlier);
    diagram.limit = rules.guess_limit();
    diagram.secret = Some(vec![Face::Covered; rules.size().pegs()]);
    diagram.push_active(Row::open(screen.board.entry.faces()));
    diagram.marks = match &screen.phase {
        Phase::Refuted(tried) | Phase::Found(tried) if screen.hints.message().is_none() => {
            let mut marks = Marks::of(tried);
            // Once the row is changed, its pegs are no longer the ones that the words speak of.
            if screen.board.entry.code() != Ok(tried.clue.guess) {
                marks.pegs.retain(|&(row, _)| row < screen.turn.earlier.len());
            }
            marks
        }
        _ => screen.hints.marks(),
    };
    diagram
}

fn lead(screen: &RetryScreen, theme: &Theme) -> Span<'static> {
    let review = &screen.turn.review;
    let ask = match &screen.phase {
        Phase::Found(tried) if tried.grade == Grade::Best => {
            return theme.label(Role::Good, "Well found");
        }
        Phase::Found(_) => return theme.label(Role::Good, "A good guess"),
        Phase::AnswerShown => return theme.label(Role::Cover, "The answer"),
        _ if review.is_lucky() => format!("Find a surer guess {}.", screen.turn.number()),
        _ if review.grade.is_fault() => format!("Find a better guess {}.", screen.turn.number()),
        _ => format!("Find a good guess {}.", screen.turn.number()),
    };
    Span::styled(ask, Style::new().bold())
}

/// What is said of the latest try, or of the answer.
fn judgment(screen: &RetryScreen) -> Option<Message> {
    match &screen.phase {
        Phase::Asking => None,
        Phase::Judging(judging) => Some(Message::plain(judging.status("Thinking…"))),
        Phase::Refuted(tried) => Some(refutation(tried, screen.turn.rules)),
        Phase::Found(tried) => {
            let sentences = [Some(tried.reasons()), tried.contrast.clone()];
            let words: Vec<String> = sentences.into_iter().flatten().collect();
            Some(Message::toned(Role::Good, words.join(" ")))
        }
        Phase::AnswerShown => {
            let best = &screen.turn.review.best;
            let guess = words::in_names(best.guess, screen.turn.rules);
            let gain = explain_gain(screen.turn.rules, best);
            Some(Message::plain(format!("The best guess was {guess}. {gain}")))
        }
    }
}

fn refutation(tried: &GuessReview, rules: Rules) -> Message {
    let verdict = grade::verdict(&rules.names().in_brief(tried.clue.guess), tried.grade);
    Message::toned(Role::Caution, format!("{verdict} {} Try again.", tried.reasons()))
}

fn asides(screen: &RetryScreen) -> Vec<String> {
    let review = &screen.turn.review;
    if screen.is_over() {
        return vec![format!(
            "In the game it was {}.",
            words::in_names(review.clue.guess, screen.turn.rules)
        )];
    }
    let mut asides = vec![words::still_possible(review.before)];
    if let Some(left) = review.best.guesses_left {
        asides.push(format!("{} left.", counted(left as usize, "guess is", "guesses are")));
    }
    asides.extend(screen.board.slot_notes(&screen.notes));
    asides
}
