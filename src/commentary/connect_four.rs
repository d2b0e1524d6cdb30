//! What is said of a game of Connect Four.

use jiff::Timestamp;

use crate::coach::connect_four::{Evaluation, MoveReview, Reader, Story};
use crate::model::{ConnectFourPlay, Ending, Ladder, RatedResult, Rating, Record, Unrated};
use crate::rules::connect_four::{Game, Move, Player, Position, Situation, Variant};
use crate::rules::words::capitalized;
use crate::solvers::connect_four::Level;

pub const AID_COST: &str = "After an aid, a loss is still rated and a win is not.";
pub const RESULT_STANDS: &str = "The result stands. Playing on from here is a tryout.";
pub const GUESTS_GAME: &str = "A guest's game counts for nobody. --player NAME makes a player.";

/// What a finished game did to the rating.
pub struct Standing {
    pub rating: Rating,
    pub change: i32,
    pub next_level: Level,
}

impl Standing {
    /// Adds `result` to the `stored` ones, whether or not the disk took it.
    pub fn after(result: &RatedResult, mut stored: Vec<RatedResult>, now: Timestamp) -> Self {
        stored.retain(|other| other != result);
        let before = Ladder::after(stored.clone(), now).rating.value();
        stored.push(result.clone());
        let ladder = Ladder::after(stored, now);
        let (change, next_level) = (ladder.rating.value() - before, ladder.next_level());
        Self { rating: ladder.rating, change, next_level }
    }
}

/// A player's name, with the level if it is the computer.
pub fn full_name(play: &ConnectFourPlay, player: Player) -> String {
    match play.seat(player).level() {
        Some(level) => format!("{}, level {level}", play.name(player)),
        None => play.name(player).to_owned(),
    }
}

/// `7×6 · against level 3`.
pub fn setup(record: &Record, play: &ConnectFourPlay) -> String {
    let tryout = if record.is_tryout_from_the_start() { " · tryout" } else { "" };
    let opponents = match play.opposing_level() {
        Some(level) => format!("against level {level}"),
        None if play.is_watched() => "the computer plays itself".to_owned(),
        None => "two players".to_owned(),
    };
    let guest = if record.play.is_of_guests() { " · as a guest" } else { "" };
    format!("{} · {opponents}{guest}{tryout}", play.game.size().on_screen())
}

/// What a game under way has at stake, if anything.
pub fn stake(record: &Record) -> Option<&'static str> {
    if record.is_under_way() && record.rated_level().is_ok() {
        Some("Rated game")
    } else {
        record.is_at_stake().then_some("Rated if lost")
    }
}

pub fn rated_game_waits(waiting: &ConnectFourPlay) -> String {
    let (_, level) = waiting.against_computer().expect("a rated game has a level");
    format!("A rated game against level {level} waits.")
}

/// Why a finished game did not count, unless nobody would expect it to.
pub fn why_unrated(record: &Record) -> Option<&'static str> {
    if !record.is_finished() || record.rated_result().is_some() {
        return None;
    }
    match record.rated_level().err()? {
        Unrated::NotAgainstTheComputer | Unrated::Tryout => None,
        Unrated::OtherBoard => Some("Not rated: it was not on 7×6."),
        Unrated::Variant => Some("Not rated: only the standard game is."),
        Unrated::Declined => Some("Not rated: a rated game was waiting."),
        Unrated::Hint => Some("Not rated: it had a hint."),
        Unrated::Scores => Some("Not rated: scores were shown."),
        Unrated::Threats => Some("Not rated: threats were shown."),
        Unrated::Warnings => Some("Not rated: warnings were on."),
        Unrated::Undo => Some("Not rated: it had an undo."),
    }
}

/// `Column 4 wins in 9 turns.`
pub fn forecast(scored: Move, evaluation: Evaluation) -> String {
    let name = scored.opening_words();
    match evaluation.forecast() {
        Some(forecast) => format!("{name} {forecast}."),
        None => format!("{name}: {evaluation}, an estimate."),
    }
}

pub fn no_threats(variant: Variant) -> String {
    format!("Nobody threatens {} yet.", variant.line_word())
}

/// The story of a game, told to a player who stands so on the `ladder`.
pub fn story(
    record: &Record,
    play: &ConnectFourPlay,
    reviews: &[MoveReview],
    ladder: &Ladder,
) -> Story {
    let rating = ladder.strength_against(play.against_computer().map(|(_, level)| level));
    let resigned = match record.ending() {
        Some(Ending::Resigned { by }) => Some(by),
        _ => None,
    };
    Story::of(&play.game, reviews, Reader { side: play.own_color(), rating }, resigned)
}

/// What stands before a story's moments.
pub fn moments_heading(count: usize) -> &'static str {
    if count > 1 { "Moves to look at, the main one first" } else { "The move to look at" }
}

/// `You missed a block`.
pub fn moment(play: &ConnectFourPlay, review: &MoveReview) -> String {
    let is_own = play.own_color() == Some(review.player);
    let who = if is_own { "You".to_owned() } else { capitalized(review.player) };
    let deed = review.explanation.as_ref().map_or("", |explanation| &explanation.deed);
    format!("{who} {deed}")
}

/// How a game of PopOut ended, where the board does not show it.
fn ending_in_pop_out(game: &Game) -> Option<String> {
    let position = game.position();
    let last_mover = capitalized(Player::BOTH[(game.moves().len() + 1) % 2]);
    Some(match (game.moves().last()?, position.winner()) {
        (Move::TakeDraw, _) => format!("{last_mover} took the draw."),
        (_, Some(winner)) if winner == position.to_move() => {
            format!("{last_mover}'s pop made four for {}.", capitalized(winner))
        }
        _ if game.is_drawn_by_repetition() => "This position stood for the third time.".to_owned(),
        (_, None) if game.moves().len() == Game::MOST_MOVES => {
            "A game is drawn after 1,000 moves.".to_owned()
        }
        _ => return None,
    })
}

/// What a player of PopOut has to know of the position, and may not see.
pub fn notice_in_pop_out(game: &Game) -> Option<String> {
    let position = game.position();
    if position.is_over() {
        ending_in_pop_out(game)
    } else if position.is_full() {
        Some("The board is full. Pop a disc, or take the draw with =.".to_owned())
    } else if Situation::from(game).repeated().contains(&position) {
        Some("This position has stood twice. A third time is a draw.".to_owned())
    } else {
        None
    }
}

/// Who could win by a pop, if it were their turn: `Red makes four by popping column 4.`
pub fn pop_threats(position: &Position) -> Option<String> {
    let of = |player: Player| {
        let wins = position.wins_at_once(player);
        let (pop, _) = wins.iter().find(|(win, _)| matches!(win, Move::Pop(_)))?;
        Some(format!("{} makes four by {}.", capitalized(player), pop.words()))
    };
    Player::BOTH.into_iter().filter_map(of).reduce(|red, yellow| format!("{red} {yellow}"))
}
