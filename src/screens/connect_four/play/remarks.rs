//! What is said of a game, on its scoreboard.

use super::standing::why_unrated;
use super::{Action, PlayScreen};
use crate::coach::connect_four::Evaluation;
use crate::model::{Model, Purpose, Record};
use crate::rules::connect_four::{Move, Player};
use crate::screens::Scene;
use crate::screens::connect_four::{play_of, words};
use crate::ui::{Message, Panel, Role, Theme};

/// What there is to say: the screen's message, or else a warning, the hint or else a comment.
pub fn words(
    screen: &PlayScreen,
    record: &Record,
    scene: &Scene,
    width: u16,
    theme: &Theme,
) -> Panel<'static, Action> {
    let mut panel = Panel::new(width);
    if let Some(message) = scene.message {
        panel.message(message, theme);
    } else if let Some(warning) = &screen.warning {
        panel.message(&warning.message(), theme);
    } else if screen.advice.has_hint() {
        screen.advice.write_hint(theme, &mut panel);
    } else if let Some(standing) = screen.standing() {
        panel.message(&Message::plain(standing.words(width)), theme);
    } else if would_forfeit(record, scene.model) {
        let words = "A move here loses the rated game that you left.";
        panel.message(&Message::toned(Role::Caution, words), theme);
    } else if let Some(comment) = comment(screen, record) {
        panel.message(&comment, theme);
    }
    panel
}

/// A new game takes the place of the old one with its first move.
fn would_forfeit(record: &Record, model: &Model) -> bool {
    record.purpose == Purpose::Real
        && record.play.turns() == 0
        && model.games.rated_game().is_some()
}

/// The one thing that is most worth saying of the position.
fn comment(screen: &PlayScreen, record: &Record) -> Option<Message> {
    let PlayScreen { advice, board, .. } = screen;
    let play = play_of(record);
    let position = play.game.position();
    let variant = position.rules().variant();
    let words = if record.is_finished() {
        let unrated = || Some(why_unrated(record.rated_level().err()?)?.to_owned());
        words::notice_in_pop_out(&play.game).or_else(unrated)?
    } else if screen.is_paused {
        "Paused.".to_owned()
    } else if advice.shows_scores && play.seat_to_move().is_here() {
        let at_cursor = [Move::Drop(board.cursor()), Move::Pop(board.cursor())];
        let forecasts =
            at_cursor.into_iter().filter_map(|it| Some(forecast(it, advice.score(it)?)));
        forecasts.reduce(|drop, pop| format!("{drop} {pop}"))?
    } else if !advice.shows_threats {
        words::notice_in_pop_out(&play.game)?
    } else if let Some(pop_threats) = words::pop_threats(&position) {
        pop_threats
    } else if Player::BOTH.into_iter().all(|player| position.threats(player).is_empty()) {
        format!("Nobody threatens {} yet.", variant.line_word())
    } else {
        format!("R and Y mark cells that make {}.", variant.line_word())
    };
    Some(Message::plain(words))
}

fn forecast(scored: Move, evaluation: Evaluation) -> String {
    let name = scored.opening_words();
    match evaluation.forecast() {
        Some(forecast) => format!("{name} {forecast}."),
        None => format!("{name}: {evaluation}, an estimate."),
    }
}
